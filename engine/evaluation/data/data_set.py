"""Opening a set, whatever its layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sumlens.engine.evaluation.data.columns import Columns, listed
from sumlens.engine.evaluation.data.files import JSON, TABLES, layout_of, unpacked_name
from sumlens.engine.evaluation.data.parallel import targets_of
from sumlens.engine.evaluation.data.repeats import joined
from sumlens.engine.evaluation.data.rows import Row, find_targets, read_parallel, read_records
from sumlens.engine.evaluation.sets import Cluster, NoClusters, find_clusters, visible
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, silent
from sumlens.engine.support.wording import counted


@dataclass(frozen=True)
class Source:
    """Where a set is, and what the user says of it."""

    path: Path
    limit: int | None = None  # the first so many clusters, bad ones too
    articles: tuple[str, ...] = ()  # columns
    references: tuple[str, ...] = ()  # columns, or for parallel files, the targets


class Entry(NamedTuple):
    """A row or a folder as the set lists it, which is how another system's file lists its summaries."""

    id: str  # as given, so perhaps empty or repeated
    cluster: str


@dataclass(frozen=True)
class DataSet:
    path: Path
    clusters: Sequence[Cluster | Row]
    entries: Sequence[Entry]
    is_limited: bool  # there may be more clusters than these
    columns: Columns | None = None
    targets: tuple[Path, ...] = ()

    @property
    def inputs(self) -> list[Path]:
        """The files and folders that hold its articles and references."""
        folders = [cluster for cluster in self.clusters if isinstance(cluster, Cluster)]
        if not folders:
            return [self.path, *self.targets]
        return [path for cluster in folders for path in (cluster.articles, *cluster.references)]

    @property
    def description(self) -> str:
        """What was taken for what, since a wrong guess would give wrong scores."""
        if self.columns:
            articles, references = listed(self.columns.articles), listed(self.columns.references)
        elif self.targets:
            articles, references = listed([self.path.name]), listed([target.name for target in self.targets])
        else:
            return ""
        taken = f"The articles are from {articles}, and the references from {references}."
        if len(self.entries) == len(self.clusters):
            return taken
        rows = f"{len(self.entries):,} rows make {counted(len(self.clusters), 'cluster')}"
        return f"{taken} Rows with the same articles share their references, so {rows}."


def _only_file(folder: Path, error: NoClusters) -> Path:
    files = [path for path in visible(folder) if path.is_file()]
    found = [path for path in files if unpacked_name(path).suffix.lower() in (*TABLES, *JSON)]
    found += [path for path in files if path not in found and targets_of(path)]
    if len(found) > 1:
        raise SumLensError(f"{folder} holds {listed([path.name for path in found])}: choose one of these files.")
    if not found:
        raise error
    return found[0]


def open_set(source: Source, progress: Progress = silent) -> DataSet:
    path, limit = source.path, source.limit
    if path.is_dir():
        try:
            clusters = find_clusters(path)
        except NoClusters as error:
            path = _only_file(path, error)
        else:
            if source.articles or source.references:
                raise SumLensError(f"{path} is a folder of clusters, so it has no columns to choose from.")
            taken = clusters[:limit]
            return DataSet(path, taken, [Entry(each.name, each.name) for each in taken], len(taken) < len(clusters))
    columns, targets = None, []
    if layout_of(path) != "lines":
        rows, columns = read_records(path, source.articles, source.references, limit, progress)
    elif source.articles:
        raise SumLensError(f"{path} has no columns: each of its lines is a cluster's articles.")
    else:
        targets = find_targets(path, source.references)
        rows = read_parallel(path, targets, limit, progress)
    if not rows:
        raise SumLensError(f"{path} has no rows of data.")
    distinct, names = joined(rows)
    entries = [Entry(row.id, name) for row, name in zip(rows, names)]
    return DataSet(path, distinct, entries, len(rows) == limit, columns, tuple(targets))
