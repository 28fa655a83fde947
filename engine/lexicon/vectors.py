"""Word vectors: RoBERTa's whole words, reduced to 64 dimensions."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from sumlens import resources
from sumlens.engine.support.arrays import Floats, Ints
from sumlens.engine.support.trained import load_weights

PATH = resources.FOLDER / "vectors.npz"


@cache
def _table() -> tuple[dict[str, int], Ints, Floats]:
    arrays = load_weights(PATH)
    words = arrays["words"].tobytes().decode().split()
    return dict(zip(words, range(len(words)))), arrays["values"], arrays["scale"]


def word_vectors(words: Iterable[str]) -> Floats:
    """An unknown word gets zeros."""
    rows, values, scale = _table()
    found = np.array([rows.get(word) or rows.get(word.lower(), 0) for word in words], np.intp)
    return values.take(found, 0) * scale.take(found, 0)
