"""Scores that add up a weight for each word: Centroid and term frequency."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.scoring.parts import Context, Evidence, Part, Scorer, itemise, weight
from sumlens.engine.scoring.statements import (
    Count,
    Excerpt,
    FoundIn,
)
from sumlens.engine.similarity.cosine import term_counts
from sumlens.engine.similarity.needs import Needs
from sumlens.engine.support.arrays import Floats, best_first

if TYPE_CHECKING:  # SciPy is slow to load, and the default method needs none of it
    from scipy import sparse

_CENTROID_THRESHOLD = 3
_CENTROID_WORDS_PER_ARTICLE = 8


def _word_sum(corpus: Corpus, name: str, description: str, matrix: sparse.csr_array, weights: Floats) -> Part:
    def describe(index: int, term: int, value: float) -> Evidence:
        holders = np.searchsorted(matrix.indptr, np.flatnonzero(matrix.indices == term), "right") - 1
        says = FoundIn(Excerpt(corpus.words.spelling(term, index)), Count(len(holders), "sentence"))
        return Evidence(says, value, holders=holders.tolist())

    def evidence(index: int) -> list[Evidence]:
        row = slice(*matrix.indptr[index : index + 2])
        values = matrix.data[row] * weights[matrix.indices[row]]
        return itemise(matrix.indices[row], values, partial(describe, index), "word")

    return Part(name, description, matrix @ weights, evidence).over_best()


def _centroid(context: Context) -> Part:
    corpus, counts = context.corpus, context.corpus.memo(term_counts)
    weights = counts.sum(0) / len(corpus.documents) * corpus.words.vocabulary.idf
    kept = weights > _CENTROID_THRESHOLD
    kept[best_first(weights)[: _CENTROID_WORDS_PER_ARTICLE * len(corpus.documents)]] = True
    description = "Its words that are common in these articles and rare elsewhere."
    return _word_sum(corpus, "Centroid", description, counts, weights * kept)


def _term_frequency(context: Context) -> Part:
    counts = context.corpus.memo(term_counts)
    description = "How often each of its words occurs in all the articles."
    return _word_sum(context.corpus, "Term frequency", description, counts.sign(), counts.sum(0))


CENTROID = Scorer(_centroid, weight("centroid", "Centroid", "holding the articles' typical words"), needs=Needs.NOTHING)
TERM_FREQUENCY = Scorer(_term_frequency, needs=Needs.NOTHING)
