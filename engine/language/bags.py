"""Sentences and articles as unit tf-idf vectors of their content words, in plain NumPy."""

from dataclasses import dataclass

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.tokens import Words
from sumlens.engine.support.arrays import Bools, Floats, Ints, ratio


@dataclass(frozen=True, eq=False)
class Bags:
    """A sparse matrix, in order of row. SciPy's takes a fifth of a second to import."""

    row: Ints
    term: Ints
    value: Floats
    rows: int
    terms: int

    def dot(self, vector: Floats) -> Floats:
        return np.bincount(self.row, self.value * vector[self.term], self.rows).astype(float)

    def total(self, weights: Floats | Bools | None = None) -> Floats:
        """The sum of the rows."""
        values = self.value if weights is None else self.value * weights[self.row]
        return np.bincount(self.term, values, self.terms).astype(float)

    def lengths(self) -> Floats:
        return np.sqrt(np.bincount(self.row, self.value**2, self.rows))

    def shared(self) -> "Bags":
        """Without the terms of one row alone, which add to no product of two."""
        kept = np.bincount(self.term, minlength=self.terms)[self.term] > 1
        return Bags(self.row[kept], self.term[kept], self.value[kept], self.rows, self.terms)

    def vector(self, row: int) -> Floats:
        own, found = slice(*np.searchsorted(self.row, [row, row + 1])), np.zeros(self.terms)
        found[self.term[own]] = self.value[own]
        return found


def _bags(row: Ints, term: Ints, weight: Floats, rows: int, terms: int) -> Bags:
    keys, place = np.unique(row.astype(np.int64) * terms + term, return_inverse=True)
    row, term = (part.astype(np.int32) for part in np.divmod(keys, terms))
    value = np.bincount(place, weight, len(keys))
    return Bags(row, term, ratio(value, np.sqrt(np.bincount(row, value**2, rows))[row]), rows, terms)


def bags_of(words: Words, counted: Bools, weights: Floats) -> Bags:
    """A row for each sentence. `counted` is by token, and `weights` by term."""
    term = words.term[counted]
    return _bags(words.sentence[counted], term, weights[term], words.sentences, len(weights))


def sentence_bags(corpus: Corpus) -> Bags:
    return bags_of(corpus.words, corpus.words.content, corpus.words.vocabulary.idf)


def article_bags(corpus: Corpus) -> Bags:
    bags = corpus.memo(sentence_bags)
    return _bags(corpus.document[bags.row], bags.term, bags.value, len(corpus.documents), bags.terms)
