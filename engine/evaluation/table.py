"""From each cluster's scores to the table of systems."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass

import numpy as np

from sumlens.engine.evaluation.rouge import METRICS, Score
from sumlens.engine.evaluation.statistics import interval, paired_test

ByCluster = Mapping[str, Mapping[str, Score]]  # cluster, then metric


@dataclass(frozen=True)
class MetricResult:
    mean: Score
    interval: tuple[float, float] | None  # of recall; None with one cluster
    p: float | None  # of recall, against the best system on this metric; None for the best, or with one cluster
    is_best: bool


@dataclass(frozen=True)
class Row:
    name: str
    results: dict[str, MetricResult]
    clusters: ByCluster


def tabulate(scores: Mapping[str, ByCluster]) -> tuple[Row, ...]:
    scores = {name: found for name, found in scores.items() if found}
    rows = tuple(Row(name, {}, found) for name, found in scores.items())
    for metric in METRICS if rows else ():
        recall = {name: {c: s[metric].recall for c, s in found.items()} for name, found in scores.items()}
        # A system that skipped clusters has no comparable mean, so the best is among the most complete.
        best = max(recall, key=lambda name: (len(recall[name]), sum(recall[name].values())))
        for row in rows:
            own = recall[row.name]
            gaps = np.array(
                [value - recall[best][cluster] for cluster, value in own.items() if cluster in recall[best]]
            )
            mean = Score(*np.mean([astuple(found[metric]) for found in row.clusters.values()], axis=0).tolist())
            p = None if row.name == best else paired_test(gaps)
            row.results[metric] = MetricResult(mean, interval(np.array(list(own.values()))), p, row.name == best)
    return rows
