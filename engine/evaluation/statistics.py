"""Intervals and significance over clusters. One cluster shows nothing about chance, so it gives neither."""

from itertools import product

import numpy as np

from sumlens.engine.support.arrays import Floats

_DRAWS = 10_000
_SIGNS_AT_ONCE = 2_000_000  # bounds the memory on large sets
_MOST_ENUMERATED = 13  # clusters: up to here, there are fewer ways to flip their signs than draws


def interval(values: Floats) -> tuple[float, float] | None:
    """Student's 95% interval for a mean percentage. A bootstrap's is far too narrow on few clusters."""
    from scipy.special import stdtrit

    if len(values) < 2:
        return None
    margin = stdtrit(len(values) - 1, 0.975) * values.std(ddof=1) / np.sqrt(len(values))
    return max(0.0, float(values.mean() - margin)), min(100.0, float(values.mean() + margin))


def paired_tests(differences: Floats) -> list[float | None]:
    """For each row, the two-sided p of a permutation test: how often random signs give as large a mean difference.

    The rows share their draws, which are most of the cost.
    """
    tests, clusters = differences.shape
    if clusters < 2:
        return [None] * tests
    observed = np.abs(differences.sum(axis=1)) - 1e-9
    if clusters <= _MOST_ENUMERATED:
        every_way = np.array(list(product((-1.0, 1.0), repeat=clusters)))
        return (np.abs(every_way @ differences.T) >= observed).mean(axis=0).tolist()
    random, step, as_large = np.random.default_rng(0), _SIGNS_AT_ONCE // clusters + 1, np.zeros(tests)
    for drawn in range(0, _DRAWS, step):
        signs = random.choice([-1.0, 1.0], (min(step, _DRAWS - drawn), clusters))
        as_large += (np.abs(signs @ differences.T) >= observed).sum(axis=0)
    return ((as_large + 1) / (_DRAWS + 1)).tolist()
