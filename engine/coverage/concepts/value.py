"""What the concepts in a sentence add up to, when each further use of one is worth less."""

import numpy as np
from scipy import sparse

from sumlens.engine.support.arrays import Floats, Ints


def value_of_uses(weights: Floats, concepts: Ints, held: Ints | int, uses: Ints) -> Floats:
    """The worth of `uses` more uses of each concept, after `held`."""
    totals, top = np.pad(weights.cumsum(1), ((0, 0), (1, 0))), weights.shape[1]
    return totals[concepts, np.minimum(held + uses, top)] - totals[concepts, np.minimum(held, top)]


def by_sentence(counts: sparse.csr_array, values: Floats) -> sparse.csr_array:
    return sparse.csr_array((values, counts.indices, counts.indptr), counts.shape)


def standalone(counts: sparse.csr_array, weights: Floats) -> Floats:
    """Each sentence's worth in an otherwise empty summary."""
    return by_sentence(counts, value_of_uses(weights, counts.indices, 0, counts.data)).sum(1)
