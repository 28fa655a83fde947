"""One cluster's work. A task carries its own text, so a worker on another machine needs no shared disk."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from sumlens.engine.evaluation.rouge import METRICS, RougeCounts, Score, rouge, rouge_words
from sumlens.engine.evaluation.rouge_score_package import PACKAGE_METRICS, package_rouge
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.library import analyse_folder, with_sentences
from sumlens.engine.reading.document import Folder
from sumlens.engine.reading.folder import read_texts
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.plugins import PluginFile, load_code, loaded_files
from sumlens.engine.summaries.runner import run_methods
from sumlens.engine.summaries.summary import Steering, Summary
from sumlens.engine.summaries.variant import Sweep, Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import cause


@dataclass(frozen=True)
class Plan:
    methods: tuple[str, ...]  # as the user wrote them, so some may be sweeps
    budget: Budget
    model: str | None = None
    use_cache: bool = True
    stemming: bool = True
    rouge_score: bool = False  # whether to add that package's figures
    plugins: tuple[PluginFile, ...] = field(default_factory=loaded_files)

    @property
    def variants(self) -> list[Variant]:
        return list(dict.fromkeys(variant for text in self.methods for variant in Variant.parse_all(text)))

    @property
    def sweeps(self) -> list[Sweep]:
        return list(dict.fromkeys(sweep for text in self.methods for sweep in Sweep.parse_all(text)))

    @property
    def metrics(self) -> tuple[str, ...]:
        return (*METRICS, *PACKAGE_METRICS) if self.rouge_score else METRICS


@dataclass(frozen=True)
class Task:
    plan: Plan
    references: tuple[str, ...] = ()
    given: dict[str, str] = field(default_factory=dict)  # other systems' summaries, by name
    articles: Folder | dict[str, str] | None = None  # a row's texts are read by the worker
    query: str = ""
    problems: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scored:
    """One system's summary of one cluster."""

    text: str
    scores: dict[str, Score]  # by metric
    words: int
    redundancy: float


@dataclass(frozen=True)
class Outcome:
    scored: dict[str, Scored]  # by system
    problems: tuple[str, ...]
    why_no_encoder: str = ""  # if a method had to do without one


def redundancy(text: str) -> float:
    """The percentage of its word pairs that it has used before."""
    pairs = list(pairwise(rouge_words(text)))
    return 100 * (1 - len(set(pairs)) / len(pairs)) if pairs else 0.0


def _summaries(task: Task, articles: Folder | dict[str, str], problems: list[str]) -> dict[str, Summary]:
    plan = task.plan
    for file in plan.plugins:
        load_code(file)
    variants = plan.variants
    if isinstance(articles, dict):
        articles = with_sentences(replace(read_texts(articles), root=Path("this row")))
    problems += [f"{skipped.path} {skipped.reason}" for skipped in articles.skipped]
    analyser = Analyser(plan.model, Cache() if plan.use_cache else None, processes=1)  # clusters fill the cores
    library = analyse_folder(articles, analyser)
    corpus = library.corpus_with_copies() if plan.budget.cut else library.corpus()  # DUC's entrants counted them all
    found = {}
    for variant, result in run_methods(corpus, variants, Steering(plan.budget, task.query), together=True):
        if isinstance(result, SumLensError):
            problems.append(f"{variant.name}: {result}")
        else:
            found[variant.name] = result
    return found


def run_task(task: Task) -> Outcome:
    plan = task.plan
    problems = list(task.problems)
    made: dict[str, Summary] = {}
    if task.articles:
        try:
            made = _summaries(task, task.articles, problems)
        except Exception as error:  # whatever went wrong here, the other clusters' work is kept
            return Outcome({}, (*problems, cause(error)))  # for every system, so that their means stay comparable
    references = [RougeCounts(text, plan.budget, stemming=plan.stemming) for text in task.references]

    def score(text: str) -> Scored:
        scores = rouge(RougeCounts(text, plan.budget, stemming=plan.stemming), references)
        if plan.rouge_score:
            scores |= package_rouge(text, task.references, stemming=plan.stemming)
        return Scored(text, scores, len(text.split()), redundancy(text))

    summaries = {name: "\n".join(summary.lines) + "\n" for name, summary in made.items()} | task.given
    why_no_encoder = max((summary.selection.why_no_encoder for summary in made.values()), default="")
    by_text = {text: score(text) for text in set(summaries.values())}  # a sweep often gives one summary many times
    return Outcome({name: by_text[text] for name, text in summaries.items()}, tuple(problems), why_no_encoder)
