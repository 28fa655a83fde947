"""Many sets give an article's references a row each. Those rows are one cluster, or intervals and p would be false."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from sumlens.engine.evaluation.data.rows import Row


def _task_of(row: Row) -> Hashable:
    """What a system is given. A bad row stays apart, to be named."""
    if row.fault:
        return row.number
    return tuple(" ".join(article.split()) for article in row.articles), row.query


def joined(rows: Sequence[Row]) -> tuple[list[Row], list[str]]:
    """The clusters, each named after its first row, and the name of each row's cluster."""
    alike: dict[Hashable, list[Row]] = {}
    for row in rows:
        alike.setdefault(_task_of(row), []).append(row)
    cluster_of = {row.number: row for row in rows}
    for group in alike.values():
        if len({row.references for row in group}) > 1:
            references = dict.fromkeys(reference for row in group for reference in row.references)
            cluster = replace(group[0], references=tuple(references))
            cluster_of |= {row.number: cluster for row in group}
    clusters = [cluster for number, cluster in cluster_of.items() if cluster.number == number]
    return clusters, [cluster.name for cluster in cluster_of.values()]
