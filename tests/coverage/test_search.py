from itertools import combinations

import numpy as np
import pytest
from scipy import sparse

from sumlens.engine.coverage.search.beam import Problem, search


@pytest.mark.parametrize("seed", range(10))
def test_the_search_finds_the_best_set_of_a_small_problem(seed):
    random, size = np.random.default_rng(seed), 9
    worth = np.pad(np.sort(random.random((15, 3)))[:, ::-1], ((0, 0), (0, 1)))
    concepts, costs = [random.integers(0, 15, random.integers(2, 9)) for _ in range(size)], random.integers(3, 10, size)
    penalties, clashes = random.random(size) / 2, np.diag(np.full(size, np.inf))
    clashes[0, 1] = clashes[1, 0] = np.inf
    clashes[4, 5] = clashes[5, 4] = 0.7
    needs, gives = (sparse.csr_array(np.eye(size, dtype=np.float32)[:, [option]]) for option in (2, 3))

    def value(options):
        if costs[list(options)].sum() > 20 or {0, 1} <= set(options) or (2 in options and 3 not in options):
            return -1
        counts = np.bincount(np.concatenate([concepts[option] for option in options]))
        penalty = penalties[list(options)].sum() + 0.7 * ({4, 5} <= set(options))
        return sum(worth[concept, :count].sum() for concept, count in enumerate(counts)) - penalty

    best = max(value(options) for count in range(1, 7) for options in combinations(range(size), count))
    assert value(
        search(Problem(concepts, worth, costs, np.arange(size), penalties, clashes, needs, gives), (), 20)
    ) == pytest.approx(best)
