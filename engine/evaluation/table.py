"""From each cluster's scores to the table of systems, and to the gaps between two of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from sumlens.engine.evaluation.rouge import Score
from sumlens.engine.evaluation.statistics import interval, paired_tests
from sumlens.engine.evaluation.task import Scored

MEASURES = {"recall": "recall", "f1": "F1", "precision": "precision"}  # each field of a Score, in words
ByCluster = Mapping[str, Scored]


@dataclass(frozen=True)
class MetricResult:
    mean: Score
    value: float  # the mean of the chosen measure, which the rest are about too
    interval: tuple[float, float] | None  # None with one cluster
    p: float | None  # against the baseline; None for the baseline itself, or with under two shared clusters
    is_best: bool
    baseline: str


@dataclass(frozen=True)
class SystemResult:
    name: str
    results: dict[str, MetricResult]
    clusters: ByCluster  # all that it was scored on
    averaged: int  # how many of them its means are over
    words: float
    redundancy: float


@dataclass(frozen=True)
class Gap:
    """Two systems' scores on one cluster."""

    cluster: str
    first: float
    second: float

    @property
    def gap(self) -> float:
        return self.first - self.second


def _values(clusters: ByCluster, metric: str, measure: str) -> dict[str, float]:
    return {cluster: getattr(each.scores[metric], measure) for cluster, each in clusters.items()}


def gaps(first: ByCluster, second: ByCluster, metric: str, measure: str) -> list[Gap]:
    """For the clusters that both have, starting where the first loses most."""
    own, other = _values(first, metric, measure), _values(second, metric, measure)
    return sorted((Gap(name, own[name], other[name]) for name in own if name in other), key=lambda each: each.gap)


def shared_clusters(scored: Mapping[str, ByCluster]) -> list[str]:
    """Those that every system was scored on. Clusters differ more than systems do, so only these can rank them."""
    first, *others = scored.values()
    return [cluster for cluster in first if all(cluster in other for other in others)]


def _without_results(name: str, every: ByCluster, averaged: ByCluster) -> SystemResult:
    words = fmean(each.words for each in averaged.values())
    redundancy = fmean(each.redundancy for each in averaged.values())
    return SystemResult(name, {}, every, len(averaged), words, redundancy)


def tabulate(
    scored: Mapping[str, ByCluster],
    metrics: Sequence[str],
    measure: str = "recall",
    baseline: str | None = None,
    shared: Sequence[str] | None = None,
) -> dict[str, SystemResult]:
    """Every mean is over the `shared` clusters. If there are none, each is over its own, and none is compared.

    With no baseline, each p is against the best system on its metric.
    """
    shared = shared_clusters(scored) if shared is None else shared
    averaged = {name: {cluster: found[cluster] for cluster in shared or found} for name, found in scored.items()}
    table = {name: _without_results(name, scored[name], averaged[name]) for name in scored}
    to_test: dict[tuple[str, str], list[float]] = {}
    for metric in metrics:
        values = {name: _values(found, metric, measure) for name, found in averaged.items()}
        best = max(values, key=lambda name: sum(values[name].values())) if shared else ""
        against = baseline or best
        for name, own in values.items():
            mean = Score(**{each: fmean(_values(averaged[name], metric, each).values()) for each in MEASURES})
            span = interval(np.array(list(own.values())))
            table[name].results[metric] = MetricResult(mean, getattr(mean, measure), span, None, name == best, against)
            if name != against and against in values:
                to_test[name, metric] = [own[cluster] - values[against][cluster] for cluster in shared]
    if to_test:
        for (name, metric), p in zip(to_test, paired_tests(np.array(list(to_test.values())))):
            table[name].results[metric] = replace(table[name].results[metric], p=p)
    return table
