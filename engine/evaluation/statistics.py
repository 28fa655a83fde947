"""Intervals and significance over clusters. One cluster shows nothing about chance, so it gives neither."""

from itertools import product

import numpy as np

from sumlens.engine.support.arrays import Floats

_ROUNDS, _DRAWS = 10, 1_000  # drawn in rounds to bound memory on large sets
_MOST_ENUMERATED = 13  # clusters: up to here, there are fewer ways to flip their signs than draws


def interval(values: Floats) -> tuple[float, float] | None:
    """Student's 95% interval for a mean percentage. A bootstrap's is far too narrow on few clusters."""
    from scipy.special import stdtrit

    if len(values) < 2:
        return None
    margin = stdtrit(len(values) - 1, 0.975) * values.std(ddof=1) / np.sqrt(len(values))
    return max(0.0, float(values.mean() - margin)), min(100.0, float(values.mean() + margin))


def paired_test(differences: Floats) -> float | None:
    """The two-sided p of a permutation test: how often random signs give as large a mean difference."""
    if len(differences) < 2:
        return None
    observed = abs(differences.sum()) - 1e-9
    if len(differences) <= _MOST_ENUMERATED:
        every_way = np.array(list(product((-1.0, 1.0), repeat=len(differences))))
        return float((np.abs(every_way @ differences) >= observed).mean())
    random = np.random.default_rng(0)
    sums = [random.choice([-1.0, 1.0], (_DRAWS, len(differences))) @ differences for _ in range(_ROUNDS)]
    return (int((np.abs(sums) >= observed).sum()) + 1) / (_ROUNDS * _DRAWS + 1)
