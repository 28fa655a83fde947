"""Evaluating methods and other systems on a set of clusters."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import Path

from sumlens.engine.evaluation.data.contents import contents_of, read_summary
from sumlens.engine.evaluation.data.data_set import DataSet, Source, open_set
from sumlens.engine.evaluation.data.rows import Row
from sumlens.engine.evaluation.data.systems import read_systems
from sumlens.engine.evaluation.scheduler import on_dask
from sumlens.engine.evaluation.sets import Cluster, System, file_name
from sumlens.engine.evaluation.task import Outcome, Plan, Scored, Task, run_task
from sumlens.engine.language.library import read_articles
from sumlens.engine.language.model import ensure_model
from sumlens.engine.reading.document import Skipped, Unreadable
from sumlens.engine.saving.saver import Saver
from sumlens.engine.stories.summaries import encoder_notes
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, silent
from sumlens.engine.support.wording import cause, printable
from sumlens.engine.support.workers import Workers, cores


@dataclass(frozen=True, eq=False)
class Experiment:
    """All that is to be scored, read and matched up. A wrong call fails here, before any slow work."""

    plan: Plan
    data: DataSet
    systems: Sequence[System]

    @classmethod
    def of(cls, source: Source, plan: Plan, systems: Sequence[Path] = (), progress: Progress = silent) -> "Experiment":
        try:
            data = open_set(source, progress)
            return cls(plan, data, read_systems(systems, data, [variant.name for variant in plan.variants]))
        except OSError as error:
            raise SumLensError(f"{error.filename} cannot be opened: {cause(error)}.") from error

    @property
    def names(self) -> list[str]:
        return [*(variant.name for variant in self.plan.variants), *(system.name for system in self.systems)]

    @cached_property
    def clusters(self) -> dict[str, Cluster | Row]:
        return {cluster.name: cluster for cluster in self.data.clusters}


@dataclass(frozen=True, eq=False)
class Evaluation:
    experiment: Experiment
    scored: dict[str, dict[str, Scored]]  # by system, then by cluster
    problems: tuple[Skipped, ...]


def _given(cluster: Cluster | Row, systems: Sequence[System], problems: list[str]) -> dict[str, str]:
    given = {}
    for system in systems:
        summary = system.summaries.get(cluster.name)
        if summary is None:
            problems.append(f"{system.name} has no summary of it")
        elif isinstance(summary, Unreadable):
            problems.append(f"its row in {system.name} {summary}")
        elif isinstance(summary, str):
            given[system.name] = summary
        elif (text := read_summary(summary, problems, may_be_empty=True)) is not None:
            given[system.name] = text
    return given


def _task(cluster: Cluster | Row, experiment: Experiment) -> Task:
    plan, contents = experiment.plan, contents_of(cluster)
    if not contents.references:
        return Task(plan, problems=contents.problems)
    problems, articles = list(contents.problems), None
    given = _given(cluster, experiment.systems, problems)
    if plan.methods:
        try:
            articles = cluster.texts if isinstance(cluster, Row) else read_articles([cluster.articles])
        except SumLensError as error:
            return Task(plan, problems=(*problems, str(error)))
    references = tuple(reference.text for reference in contents.references)
    return Task(plan, references, given, articles, contents.query, tuple(problems))


def _on_cores(count: int, tasks: Iterable[Task], tick: Callable[[], None]) -> Iterator[tuple[int, Outcome]]:
    with contextlib.closing(Workers(count)) as workers:
        yield from workers.map(run_task, tasks, tick)


def _file_in(out: Path, method: str, cluster: str) -> Path:
    return out / method.replace(":", "_") / f"{file_name(cluster)}.txt"


def _write(path: Path, text: str, saver: Saver) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SumLensError(f"Could not make {path.parent}: {cause(error)}.") from error
    saver.save(path, printable(text).encode())


def evaluate(
    experiment: Experiment,
    *,
    out: Path | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
    progress: Progress = silent,
) -> Evaluation:
    plan, clusters = experiment.plan, experiment.data.clusters
    methods = [variant.name for variant in plan.variants]
    saver = Saver(experiment.data.inputs, overwrite=overwrite)
    if out:  # before any slow work, and before any of them is replaced
        for method, cluster in product(methods, clusters):
            saver.check(_file_in(out, method, cluster.name))
    if plan.methods and not scheduler:
        ensure_model(plan.model, progress)  # once, not in every worker
    tasks = (_task(cluster, experiment) for cluster in clusters)
    outcomes: dict[int, Outcome] = {}

    def tick() -> None:
        progress("Evaluating", len(outcomes), len(clusters))

    finished = on_dask(scheduler, tasks, tick) if scheduler else _on_cores(min(cores(), len(clusters)), tasks, tick)
    for index, outcome in finished:
        outcomes[index] = outcome
        if out:
            for method in outcome.scored.keys() & methods:
                _write(_file_in(out, method, clusters[index].name), outcome.scored[method].text, saver)
    done = [(cluster.name, outcomes[index]) for index, cluster in enumerate(clusters)]
    problems = tuple(Skipped(cluster, problem) for cluster, outcome in done for problem in outcome.problems)
    for note in encoder_notes(outcome.why_no_encoder for outcome in outcomes.values()):
        problems += (Skipped(experiment.data.path.name, note),)
    scored = {
        name: {c: outcome.scored[name] for c, outcome in done if name in outcome.scored} for name in experiment.names
    }
    if not any(scored.values()):
        first = problems[0]
        raise SumLensError(f"No cluster in {experiment.data.path} could be scored. {first.path}: {first.reason}")
    return Evaluation(experiment, {name: found for name, found in scored.items() if found}, problems)
