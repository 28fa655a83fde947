"""A small network that predicts the share of human summaries that would hold a concept once, twice, and so on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from sumlens import resources
from sumlens.engine.coverage.concepts.features import general_features, meanings, query_features, word_rows
from sumlens.engine.coverage.concepts.inventory import WORD, inventory
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.arrays import Floats, logistic, times
from sumlens.engine.support.progress import checkpoint
from sumlens.engine.support.trained import check_features

PATH = resources.FOLDER / "concepts.npz"
LEVELS = 6
_ROWS_AT_ONCE = 20_000


def inputs(corpus: Corpus, query: tuple[int, ...], kind: int) -> Iterator[Floats]:
    """One kind's rows, in pieces. A word also sees its vector, and a pair the features of both its words."""
    tables = list(zip(corpus.memo(general_features), corpus.memo(query_features, query)))
    parts = () if kind == WORD else word_rows(corpus, corpus.memo(inventory)[kind])
    for start in range(0, max(len(tables[kind][0].values), 1), _ROWS_AT_ONCE):
        checkpoint()
        rows = slice(start, start + _ROWS_AT_ONCE)
        own = [table.values[rows] for table in tables[kind]]
        more = [table.values[words[rows]] for words in parts for table in tables[WORD]] or [corpus.memo(meanings)[rows]]
        yield np.hstack(own + more)


def feature_names(corpus: Corpus, query: tuple[int, ...], kind: int) -> list[str]:
    """The columns of `inputs`."""
    tables = zip(corpus.memo(general_features), corpus.memo(query_features, query))
    names = [general.names + of_query.names for general, of_query in tables]
    if kind == WORD:
        return names[WORD] + [f"plain.vector {number}" for number in range(corpus.memo(meanings).shape[1])]
    return names[kind] + [f"{name} of the {which} word" for which in ("first", "second") for name in names[WORD]]


@dataclass(frozen=True, eq=False)
class ConceptModel:
    arrays: Mapping[str, Any]  # for each kind, two layers and the names of their features

    def predict(self, corpus: Corpus, query: tuple[int, ...], kind: int) -> Floats:
        """[concept, level]. Each level is a chance given the one before, so the shares can only fall."""
        check_features(PATH, self.arrays[f"{kind}.names"], feature_names(corpus, query, kind))
        hidden, bias, output, last_bias = (self.arrays[f"{kind}.{name}"] for name in ("w1", "b1", "w2", "b2"))
        units = (np.maximum(times(rows, hidden) + bias, 0) for rows in inputs(corpus, query, kind))
        scores = np.vstack([own @ output + last_bias for own in units])
        return np.cumprod(logistic(scores.astype(np.float64)), axis=1)


@cache
def shipped_model() -> ConceptModel:
    with np.load(PATH) as file:
        return ConceptModel(dict(file))
