"""Running an evaluation for the window, and making one of its clusters a workspace."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sumlens.engine.evaluation.data.columns import Columns, UnclearColumns
from sumlens.engine.evaluation.data.contents import contents_of
from sumlens.engine.evaluation.data.data_set import Source
from sumlens.engine.evaluation.data.rows import NoTargets, Row
from sumlens.engine.evaluation.run import Evaluation, Experiment, evaluate
from sumlens.engine.evaluation.sets import file_name
from sumlens.engine.evaluation.task import Plan
from sumlens.engine.summaries.given import GivenSummary
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.folders import data_folder
from sumlens.engine.support.progress import Progress
from sumlens.engine.support.storage import write_atomically
from sumlens.engine.support.wording import cause
from sumlens.engine.workspace.choices import Workspace


@dataclass(frozen=True, eq=False)
class Request:
    """Each is a key of its own, since the set's files may have changed since the last."""

    source: Source
    plan: Plan
    systems: tuple[Path, ...]


@dataclass(frozen=True)
class Unclear:
    """The user must say which columns to read or, with no columns, where the references are."""

    path: Path
    columns: Columns | None = None


def run_request(request: Request, progress: Progress) -> Evaluation | Unclear:
    if not (request.plan.methods or request.systems):
        raise SumLensError("Choose a method from the Methods menu, or add another system.")
    try:
        experiment = Experiment.of(request.source, request.plan, request.systems, progress)
    except UnclearColumns as error:
        return Unclear(request.source.path, error.columns)
    except NoTargets:
        return Unclear(request.source.path)
    return evaluate(experiment, progress=progress)


def _as_files(row: Row) -> Path:
    """A workspace names its articles by path. They are kept with the user's data, so that it can be saved."""
    digest = hashlib.sha256(repr(row.articles).encode()).hexdigest()[:16]
    own = data_folder() / "clusters" / digest
    folder = own / file_name(row.name) / "docs"
    try:
        own.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SumLensError(f"Could not make {folder}: {cause(error)}.") from error
    for name, text in row.texts.items():
        write_atomically(folder / name, text.encode(), disposable=True)
    return folder


def cluster_workspace(evaluation: Evaluation, name: str, systems: Sequence[str]) -> Workspace:
    """These systems' columns, as they were evaluated, and then the references'."""
    plan, cluster, systems = (
        evaluation.experiment.plan,
        evaluation.experiment.clusters[name],
        list(dict.fromkeys(systems)),
    )
    contents, methods = contents_of(cluster), {variant.name: variant for variant in plan.variants}
    folder = _as_files(cluster) if isinstance(cluster, Row) else cluster.articles
    others = [GivenSummary(each, evaluation.scored[each][name].text) for each in systems if each not in methods]
    references = [
        GivenSummary(f"Reference {each.name.removesuffix('.txt')}", each.text) for each in contents.references
    ]
    # Opening a folder finds a refs/ of its own, and a reference must not count twice.
    is_found = (folder.with_name("refs") if folder.name == "docs" else folder / "refs").is_dir()
    return Workspace(
        (folder.absolute(),),
        tuple(methods[each] for each in systems if each in methods),
        plan.budget,
        contents.query,
        references=() if is_found else contents.references,
        checked=(*others, *references),
    )
