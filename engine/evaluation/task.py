"""One cluster's work. A task carries its own text, so a worker on another machine needs no shared disk."""

from dataclasses import dataclass, field

from sumlens.engine.evaluation.rouge import Counted, Score, rouge
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.library import analyse_folder
from sumlens.engine.reading.document import Folder
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.plugins import PluginFile, load_code, loaded_files
from sumlens.engine.summaries.runner import run_methods
from sumlens.engine.summaries.summary import Steering
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import cause


@dataclass(frozen=True)
class Plan:
    methods: tuple[str, ...]
    budget: Budget
    model: str | None = None
    use_cache: bool = True
    stemming: bool = True
    plugins: tuple[PluginFile, ...] = field(default_factory=loaded_files)


@dataclass(frozen=True)
class Task:
    plan: Plan
    references: tuple[str, ...] = ()
    given: dict[str, str] = field(default_factory=dict)  # other systems' summaries, by name
    folder: Folder | None = None
    query: str = ""
    problems: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    summaries: dict[str, str]
    scores: dict[str, dict[str, Score]]
    problems: tuple[str, ...]


def _summaries(task: Task, folder: Folder, problems: list[str]) -> dict[str, str]:
    plan = task.plan
    for file in plan.plugins:
        load_code(file)
    variants = [Variant.parse(name) for name in plan.methods]
    problems += [f"{skipped.path} {skipped.reason}" for skipped in folder.skipped]
    analyser = Analyser(plan.model, Cache() if plan.use_cache else None, processes=1)  # clusters fill the cores
    library = analyse_folder(folder, analyser, entities=any(variant.method.needs_entities for variant in variants))
    corpus = library.corpus_with_copies() if plan.budget.cut else library.corpus()  # DUC's entrants counted them all
    found = {}
    for variant, result in run_methods(corpus, variants, Steering(plan.budget, task.query)):
        if isinstance(result, SumLensError):
            problems.append(f"{variant.name}: {result}")
        else:
            found[variant.name] = "\n".join(result.lines) + "\n"
    return found


def run_task(task: Task) -> Outcome:
    plan, problems, summaries = task.plan, list(task.problems), {}
    if task.folder:
        try:
            summaries = _summaries(task, task.folder, problems)
        except Exception as error:  # whatever went wrong here, the other clusters' work is kept
            problems.append(cause(error))
    references = [Counted(text, plan.budget, stemming=plan.stemming) for text in task.references]
    scores = {
        name: rouge(Counted(text, plan.budget, stemming=plan.stemming), references)
        for name, text in (summaries | task.given).items()
    }
    return Outcome(summaries, scores, tuple(problems))
