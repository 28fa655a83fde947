"""Evaluating methods and other systems on a set of clusters."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sumlens.engine.evaluation.scheduler import on_dask
from sumlens.engine.evaluation.sets import Cluster, System, find_clusters, find_systems
from sumlens.engine.evaluation.table import Row, tabulate
from sumlens.engine.evaluation.task import Outcome, Plan, Task, run_task
from sumlens.engine.language.library import read_articles
from sumlens.engine.language.model import ensure_model
from sumlens.engine.reading.document import Skipped, Unreadable
from sumlens.engine.reading.folder import read_reference
from sumlens.engine.selection.budget import Budget
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, silent
from sumlens.engine.support.storage import write_atomically
from sumlens.engine.support.wording import cause
from sumlens.engine.support.workers import Workers, cores


@dataclass(frozen=True)
class Evaluation:
    budget: Budget
    clusters: int
    rows: tuple[Row, ...]
    problems: tuple[Skipped, ...]


def _task(cluster: Cluster, plan: Plan, systems: Sequence[System]) -> Task:
    problems = []

    def read(path: Path, *, may_be_empty: bool = False) -> str | None:
        try:
            return read_reference(path, may_be_empty=may_be_empty).text
        except Unreadable as error:
            problems.append(f"{path} {error}")
            return None

    references = tuple(filter(None, map(read, cluster.references)))
    if not references:
        return Task(plan, problems=(*problems, "it has no references"))
    given, folder = {}, None
    for system in systems:
        if cluster.name not in system.files:
            problems.append(f"{system.name} has no summary of it")
        elif (text := read(system.files[cluster.name], may_be_empty=True)) is not None:
            given[system.name] = text
    try:
        folder = read_articles([cluster.articles]) if plan.methods else None
    except SumLensError as error:
        problems.append(str(error))
    query = read(cluster.query, may_be_empty=True) if cluster.query else ""
    return Task(plan, references, given, folder, query or "", tuple(problems))


def _systems(folders: Sequence[Path], clusters: Sequence[Cluster], taken: Sequence[str]) -> list[System]:
    names, systems = set(taken), []
    for system in (system for folder in folders for system in find_systems(folder, clusters)):
        name = system.name
        while name in names:
            name += "'"
        names.add(name)
        systems.append(replace(system, name=name))
    return systems


def _on_cores(count: int, tasks: Iterable[Task], tick: Callable[[], None]) -> Iterator[tuple[int, Outcome]]:
    with contextlib.closing(Workers(count)) as workers:
        yield from workers.map(run_task, tasks, tick)


def _write(out: Path, cluster: Cluster, outcome: Outcome) -> None:
    for name, text in outcome.summaries.items():
        folder = out / name.replace(":", "_")
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SumLensError(f"Could not make {folder}: {cause(error)}.") from error
        write_atomically(folder / f"{cluster.name}.txt", text.encode())


def evaluate(
    root: Path,
    plan: Plan,
    *,
    systems: Sequence[Path] = (),
    out: Path | None = None,
    scheduler: str | None = None,
    progress: Progress = silent,
) -> Evaluation:
    try:
        clusters = find_clusters(root)
        others = _systems(systems, clusters, plan.methods)
    except OSError as error:
        raise SumLensError(f"{error.filename} cannot be opened: {cause(error)}.") from error
    if plan.methods and not scheduler:
        ensure_model(plan.model, progress)  # once, not in every worker
    tasks = (_task(cluster, plan, others) for cluster in clusters)
    outcomes: dict[int, Outcome] = {}

    def tick() -> None:
        progress("Evaluating", len(outcomes), len(clusters))

    finished = on_dask(scheduler, tasks, tick) if scheduler else _on_cores(min(cores(), len(clusters)), tasks, tick)
    for index, outcome in finished:
        outcomes[index] = outcome
        if out:
            _write(out, clusters[index], outcome)
    done = [(cluster.name, outcomes[index]) for index, cluster in enumerate(clusters)]
    problems = tuple(Skipped(cluster, problem) for cluster, outcome in done for problem in outcome.problems)
    names = [*plan.methods, *(system.name for system in others)]
    rows = tabulate(
        {name: {c: outcome.scores[name] for c, outcome in done if name in outcome.scores} for name in names}
    )
    if not rows:
        raise SumLensError(f"No cluster in {root} could be scored. {problems[0].path}: {problems[0].reason}")
    return Evaluation(plan.budget, len(clusters), rows, problems)
