"""The clarity model: small networks for sentences, pairs and deletions. Training runs this same code on PyTorch."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np

from sumlens import resources
from sumlens.engine.coverage.clarity.encoding import SCALE
from sumlens.engine.support.arrays import Floats, Ints, unit_vectors
from sumlens.engine.support.trained import check_features, load_weights

PATH = resources.FOLDER / "clarity.npz"
LAYERS = 2
LEANS, SHORT_NAME = range(2)  # what is asked of each word
QUESTIONS = ("leans", "speakerless", "broken", "strays", "opens")  # and of each sentence
Array = Any  # NumPy's or PyTorch's
Features = Mapping[str, Any]  # by name; arrays that broadcast together


def stacked(features: Features) -> Floats:
    return np.stack(np.broadcast_arrays(*features.values()), -1, dtype=np.float32)


@dataclass(frozen=True, eq=False)
class ClarityModel:
    arrays: dict[str, Array]
    library: Any = np

    def inputs(self, layer: str, features: Features) -> Floats:
        check_features(PATH, self.arrays[f"{layer}.names"].tolist(), list(features))
        return stacked(features)

    @cached_property
    def _rows(self) -> dict[str, dict[str, int]]:
        tables = {table: self.arrays.get(f"{table}.names", np.array([])).tolist() for table in ("spellings", "symbols")}
        return {table: {name: row for row, name in enumerate(names)} for table, names in tables.items()}

    def numbered(self, table: str, symbols: list[str]) -> list[int]:
        """Rows of a table of embeddings. Row 0 is for what training seldom saw."""
        rows = self._rows[table]
        return [rows.get(symbol, 0) for symbol in symbols]

    def whitened(self, vectors: Ints) -> Floats:
        """Without what all words have in common, so that unrelated ones have a cosine near 0."""
        centre, matrix = self.arrays["centre"], self.arrays["whitening"]
        return unit_vectors(vectors.astype(np.float32) @ matrix - SCALE * centre @ matrix)

    def _linear(self, layer: str, x: Array) -> Array:
        return x @ self.arrays[layer] + self.arrays[f"{layer}.bias"]

    def _relu(self, x: Array) -> Array:
        return x.clip(min=0)

    def sentences(self, vectors: Array, spellings: Array, words: Array, whole: Array, is_word: Array) -> Array:
        """Log-odds as [sentence, token, question] and [sentence, question]. Each row ends in padding."""
        xp, is_word = self.library, is_word[..., None]
        own = vectors @ self.arrays["vectors"] + self.arrays["spellings"][spellings] + self._linear("words", words)
        state, context = self._relu(own) * is_word, self._linear("whole", whole)
        for layer in range(LAYERS):
            near = xp.concatenate([xp.roll(state, 1, 1), state, xp.roll(state, -1, 1)], -1)
            far = self._linear(f"far {layer}", xp.amax(state, 1)) + context
            state = state + self._relu(self._linear(f"near {layer}", near) + far[:, None]) * is_word
        by_word = self._linear("by word", state) - 30 * (1 - is_word)
        pooled = xp.concatenate([xp.amax(state, 1), state.sum(1) / (is_word.sum(1) + 1), context], -1)
        by_sentence = self._linear("by sentence", self._relu(self._linear("pooled", pooled)))
        # A sentence leans if any of its words does.
        return by_word, by_sentence + xp.amax(by_word[..., LEANS], 1)[:, None] * self.arrays["worst word"]

    def pairs(self, features: Array) -> Array:
        """The log-odds that the first of two sentences says what the second does."""
        return self._linear("by pair", self._relu(self._linear("pairs", features)))[..., 0]

    def deletions(self, symbols: Array, features: Array, vectors: Array) -> Array:
        """The log-odds that a deletion does harm."""
        own = self.arrays["symbols"][symbols].sum(1) + self._linear("spans", features) + vectors @ self.arrays["edges"]
        return self._linear("by span", self._relu(own))[..., 0]


@cache
def shipped_model() -> ClarityModel:
    return ClarityModel(load_weights(PATH))
