"""What one cluster holds, whether it is a folder or a row."""

from dataclasses import dataclass
from pathlib import Path

from sumlens.engine.evaluation.data.rows import Row
from sumlens.engine.evaluation.sets import Cluster
from sumlens.engine.reading.document import Reference, Unreadable
from sumlens.engine.reading.folder import read_reference


@dataclass(frozen=True)
class Contents:
    references: tuple[Reference, ...]  # none, if the cluster cannot be scored
    query: str = ""
    problems: tuple[str, ...] = ()


def read_summary(path: Path, problems: list[str], *, may_be_empty: bool = False) -> str | None:
    try:
        return read_reference(path, may_be_empty=may_be_empty).text
    except Unreadable as error:
        problems.append(f"{path} {error}")
        return None


def contents_of(cluster: Cluster | Row) -> Contents:
    if isinstance(cluster, Row):
        if cluster.fault:
            return Contents(
                (), problems=(f"{f'row {cluster.number}' if cluster.name == cluster.id else 'it'} {cluster.fault}",)
            )
        numbered = enumerate(cluster.references, 1)
        return Contents(tuple(Reference(f"{number}.txt", text) for number, text in numbered), cluster.query)
    problems: list[str] = []
    references = tuple(
        Reference(path.name, text) for path in cluster.references if (text := read_summary(path, problems))
    )
    if not references:
        return Contents((), problems=(*problems, "it has no references"))
    query = read_summary(cluster.query, problems, may_be_empty=True) if cluster.query else ""
    return Contents(references, query or "", tuple(problems))
