"""Array idioms that several stages share."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]


def offsets_of(lengths: ArrayLike) -> Ints:
    """Where each of a row of runs starts, and where the last one ends."""
    return np.concatenate(([0], np.cumsum(lengths, dtype=np.int64)))


def ranges(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """The members of each [start, end) in turn, and the range that each belongs to."""
    lengths = ends - starts
    owner = np.repeat(np.arange(len(starts)), lengths)
    return np.arange(len(owner)) + (starts - offsets_of(lengths)[:-1])[owner], owner


def numbered(keys: Ints) -> tuple[Ints, Ints]:
    """The distinct keys in order, and each key's place among them."""
    if len(keys) and (top := int(keys.max())) < 8 * len(keys):
        present = np.zeros(top + 1, bool)  # dense keys need no sort
        present[keys] = True
        return np.flatnonzero(present), (np.cumsum(present, dtype=np.int32) - 1)[keys]
    return np.unique(keys, return_inverse=True)


def best_first(values: Floats) -> Ints:
    """Indices by falling value. Rounding lets ties fall in reading order, whatever the float noise."""
    return np.argsort(-np.round(values, 11), kind="stable")


def ratio(top: ArrayLike, bottom: ArrayLike) -> Floats:
    """top / bottom, and 0 where bottom is 0."""
    top, bottom = np.broadcast_arrays(top, bottom)
    return np.divide(top, bottom, out=np.zeros(top.shape), where=bottom != 0)


def times(rows: Floats, weights: Floats) -> Floats:
    """rows @ weights. With thousands of rows, OpenBLAS can be three times as fast this way round."""
    return (weights.mT @ rows.mT).mT


def logistic(scores: Floats) -> Floats:
    """Log-odds as chances, without overflow."""
    return 0.5 + 0.5 * np.tanh(scores / 2)


def unit_vectors(vectors: Floats) -> Floats:
    """Each row scaled to length 1. A row of zeros stays so."""
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)
