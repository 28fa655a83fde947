"""Other systems' summaries: a folder of files, or one file with a line or a row for each cluster."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from sumlens.engine.evaluation.data.cells import summaries_in
from sumlens.engine.evaluation.data.columns import id_column, output_column
from sumlens.engine.evaluation.data.data_set import DataSet
from sumlens.engine.evaluation.data.files import Record, layout_of, lines, records, unpacked_name
from sumlens.engine.evaluation.data.rows import SAMPLE_ROWS, Row, column_names, id_in, is_count_sure, one_for_each
from sumlens.engine.evaluation.sets import System, find_systems
from sumlens.engine.reading.document import Unreadable
from sumlens.engine.support.errors import SumLensError

_PLAIN_SUFFIXES = (".txt", ".csv", ".tsv", ".json", ".jsonl", ".ndjson")  # any other, as in test.bart, is a name


def _summary(cell: object) -> str | Unreadable:
    try:
        return cell if isinstance(cell, Unreadable) else "\n".join(summaries_in(cell))
    except Unreadable as error:
        return error


def _cell(record: Record, column: str) -> object:
    if isinstance(record, Unreadable):
        return record
    return Unreadable(f"has no “{column}”") if record.get(column) is None else record[column]


def _by_order(path: Path, cells: Iterable[object], data: DataSet) -> dict[str, object]:
    rows = [cluster for cluster in data.clusters if isinstance(cluster, Row)]
    if data.is_limited and rows and not is_count_sure(data.path, rows):
        raise SumLensError(
            f"{data.path} has damaged rows that cannot be counted, so the rows of {path.name} cannot be matched to "
            "them in order. Mend those rows, or give both files an “id” column."
        )
    names = [entry.cluster for entry in data.entries]
    given = list(islice(cells, len(names) if data.is_limited else None))
    if len(given) == len(data.clusters):  # rows that repeat an article may have one summary between them
        return _first_of_each(list(dict.fromkeys(names)), given)
    return _first_of_each(names, one_for_each(path, given, len(names), data.path.name, is_limited=data.is_limited))


def _first_of_each(clusters: Sequence[str], cells: Sequence[object]) -> dict[str, object]:
    """A cluster of several rows is scored on the summary of its first."""
    found: dict[str, object] = {}
    for cluster, cell in zip(clusters, cells):
        found.setdefault(cluster, cell)
    return found


def _sharing_an_id(clusters: Sequence[str], cells: Sequence[object], *, is_limited: bool) -> dict[str, object]:
    """Rows that share an id are matched in order, where the two files' counts allow it."""
    distinct = list(dict.fromkeys(clusters))
    if len(cells) == len(distinct) or len(distinct) == 1:
        return _first_of_each(distinct, cells)
    if len(cells) == len(clusters) or (is_limited and len(cells) > len(clusters)):
        return _first_of_each(clusters, cells)
    unclear = Unreadable(f"cannot be told: its id has {len(clusters):,} rows in the set, and {len(cells):,} there")
    return dict.fromkeys(distinct, unclear)


def _by_id(path: Path, cells: Iterable[tuple[str, object]], data: DataSet) -> dict[str, object]:
    clusters: dict[str, list[str]] = {}
    for entry in data.entries:
        clusters.setdefault(entry.id, []).append(entry.cluster)
    given: dict[str, list[object]] = {}
    missing = len(data.entries)
    for name, cell in cells:
        if name in clusters:
            given.setdefault(name, []).append(cell)
            missing -= len(given[name]) <= len(clusters[name])
        if not missing:  # the rest of a large file need not be read
            break
    if not any(given):
        example = next(filter(None, clusters))
        raise SumLensError(
            f"{path} has none of the set's ids, such as “{example}”. To match its rows in order, remove its ids."
        )
    found: dict[str, object] = {}
    for name in filter(given.__contains__, clusters):
        for cluster, cell in _sharing_an_id(clusters[name], given[name], is_limited=data.is_limited).items():
            found.setdefault(cluster, cell)
    return found


def _cells(path: Path, data: DataSet) -> dict[str, object]:
    if layout_of(path) == "lines":
        with closing(lines(path)) as given:
            return _by_order(path, given, data)
    with closing(records(path)) as found:
        sample = list(islice(found, SAMPLE_ROWS))
        names = column_names(path, sample)
        column, ids, rows = output_column(path, names), id_column(names), chain(sample, found)
        if ids and any(entry.id for entry in data.entries):
            return _by_id(path, ((id_in(record, ids), _cell(record, column)) for record in rows), data)
        return _by_order(path, (_cell(record, column) for record in rows), data)


def _systems_at(path: Path, data: DataSet) -> list[System]:
    if path.is_dir():
        return find_systems(path, [cluster.name for cluster in data.clusters])
    name = unpacked_name(path)
    summaries = {cluster: _summary(cell) for cluster, cell in _cells(path, data).items()}
    return [System(name.stem if name.suffix.lower() in _PLAIN_SUFFIXES else name.name, summaries)]


def read_systems(paths: Sequence[Path], data: DataSet, taken: Sequence[str]) -> list[System]:
    """Each has a name of its own. Files of one name, as in bart/test.hypo and t5/test.hypo, add their folders'."""
    found = [(path, system) for path in paths for system in _systems_at(path, data)]
    given, names, systems = [system.name for _, system in found], set(taken), []
    for path, system in found:
        name = f"{path.absolute().parent.name}/{system.name}" if given.count(system.name) > 1 else system.name
        while name in names:
            name += "'"
        names.add(name)
        systems.append(replace(system, name=name))
    return systems
