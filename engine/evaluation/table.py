"""From each cluster's scores to the table of systems, and to the gaps between two of them."""

from collections import defaultdict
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
    p: float | None  # against the baseline; None for the baseline itself, or with one cluster
    is_best: bool
    baseline: str


@dataclass(frozen=True)
class SystemResult:
    name: str
    results: dict[str, MetricResult]
    clusters: ByCluster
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


def tabulate(
    scored: Mapping[str, ByCluster], metrics: Sequence[str], measure: str = "recall", baseline: str | None = None
) -> dict[str, SystemResult]:
    """With no baseline, each p is against the best system on its metric."""
    table = {
        name: SystemResult(
            name, {}, found, fmean(each.words for each in found.values()), fmean(e.redundancy for e in found.values())
        )
        for name, found in scored.items()
    }
    to_test: dict[int, dict[tuple[str, str], list[float]]] = defaultdict(dict)  # by their number of clusters
    for metric in metrics:
        values = {name: _values(found, metric, measure) for name, found in scored.items()}
        # A system that skipped clusters has no comparable mean, so the best is among the most complete.
        best = max(values, key=lambda name: (len(values[name]), sum(values[name].values())))
        against = baseline or best
        for name, own in values.items():
            mean = Score(**{each: fmean(_values(scored[name], metric, each).values()) for each in MEASURES})
            span = interval(np.array(list(own.values())))
            table[name].results[metric] = MetricResult(mean, getattr(mean, measure), span, None, name == best, against)
            if name != against:
                other = values.get(against, {})
                differences = [value - other[cluster] for cluster, value in own.items() if cluster in other]
                to_test[len(differences)][name, metric] = differences
    for tests in to_test.values():
        for (name, metric), p in zip(tests, paired_tests(np.array(list(tests.values())))):
            table[name].results[metric] = replace(table[name].results[metric], p=p)
    return table
