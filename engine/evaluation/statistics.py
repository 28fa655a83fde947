"""Intervals and significance over clusters. Both are seeded, so a rerun gives the same figures."""

import numpy as np

from sumlens.engine.support.arrays import Floats

_ROUNDS, _DRAWS = 10, 1_000  # drawn in rounds to bound memory on large sets


def interval(values: Floats) -> tuple[float, float]:
    """The 95% percentile bootstrap interval of the mean."""
    random = np.random.default_rng(0)
    means = [random.choice(values, (_DRAWS, len(values))).mean(1) for _ in range(_ROUNDS)]
    low, high = np.percentile(means, [2.5, 97.5])
    return float(low), float(high)


def paired_test(differences: Floats) -> float:
    """The two-sided p of a permutation test: how often random signs give as large a mean difference."""
    random, observed = np.random.default_rng(0), abs(differences.sum()) - 1e-9
    sums = [random.choice([-1.0, 1.0], (_DRAWS, len(differences))) @ differences for _ in range(_ROUNDS)]
    return (int((np.abs(sums) >= observed).sum()) + 1) / (_ROUNDS * _DRAWS + 1)
