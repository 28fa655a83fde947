"""Sentences and articles as unit tf-idf vectors of their content words, in plain NumPy."""

from dataclasses import dataclass

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.arrays import Bools, Floats, Ints, ratio


@dataclass(frozen=True, eq=False)
class Bags:
    """A sparse matrix, in order of row. SciPy's would cost the default method a fifth of a second to import."""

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

    def vector(self, row: int) -> Floats:
        own, found = slice(*np.searchsorted(self.row, [row, row + 1])), np.zeros(self.terms)
        found[self.term[own]] = self.value[own]
        return found


def _bags(row: Ints, term: Ints, weight: Floats, rows: int, terms: int) -> Bags:
    keys, place = np.unique(row.astype(np.int64) * terms + term, return_inverse=True)
    row, term = (part.astype(np.int32) for part in np.divmod(keys, terms))
    value = np.bincount(place, weight, len(keys))
    return Bags(row, term, ratio(value, np.sqrt(np.bincount(row, value**2, rows))[row]), rows, terms)


def sentence_bags(corpus: Corpus) -> Bags:
    words, idf = corpus.words, corpus.words.vocabulary.idf
    term = words.term[words.content]
    return _bags(words.sentence[words.content], term, idf[term], len(corpus), len(idf))


def article_bags(corpus: Corpus) -> Bags:
    bags = corpus.memo(sentence_bags)
    return _bags(corpus.document[bags.row], bags.term, bags.value, len(corpus.documents), bags.terms)
