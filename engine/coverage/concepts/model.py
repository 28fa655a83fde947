"""Two small networks, which predict the share of people's summaries that hold a concept once, twice, and so on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from sumlens import resources
from sumlens.engine.coverage.concepts.features import Table, pair_table, word_table
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.arrays import Floats, logistic, times
from sumlens.engine.support.trained import check_features, load_weights

PATH = resources.FOLDER / "concepts.npz"
LENGTHS = (100, 250)  # words: there is a prediction for a summary of each length
LEVELS = 6


@dataclass(frozen=True, eq=False)
class ConceptModel:
    arrays: Mapping[str, Any]  # for "word" and "pair": two layers, and the names of their features

    def scores(self, kind: str, table: Table) -> Floats:
        """[concept, length, level]: the log-odds of one more use, given the uses before."""
        check_features(PATH, self.arrays[f"{kind}.names"], table.names)
        hidden, bias, output, last_bias = (self.arrays[f"{kind}.{name}"] for name in ("w1", "b1", "w2", "b2"))
        units = np.maximum(times(table.values, hidden) + bias, 0)
        return (units @ output + last_bias).reshape(len(units), len(LENGTHS), LEVELS)

    def pair_table(self, corpus: Corpus, word_scores: Floats) -> Table:
        return pair_table(corpus, word_scores[:, :, 0])

    def shares(self, corpus: Corpus) -> tuple[Floats, Floats]:
        """[concept, length, level], for the words and for the pairs."""
        words = self.scores("word", word_table(corpus))
        pairs = self.scores("pair", self.pair_table(corpus, words))
        return np.cumprod(logistic(words), axis=2), np.cumprod(logistic(pairs), axis=2)


@cache
def shipped_model() -> ConceptModel:
    return ConceptModel(load_weights(PATH))
