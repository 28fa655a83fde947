"""The concepts in some articles: stemmed words, and pairs of them that stand side by side."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.tokens import Words
from sumlens.engine.support.arrays import Bools, Floats, Ints, numbered
from sumlens.engine.support.progress import checkpoint

_ARTICLES_PER_USE = 60  # in a large folder, a pair must recur to be worth weighing


@dataclass(frozen=True, eq=False)
class Occurrences:
    """One kind of concept. For words, `first` and `second` are the same token."""

    keys: Ints  # for each concept
    concept: Ints  # the rest have one entry for each occurrence, in reading order
    first: Ints
    second: Ints
    sentence: Ints

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.concept, minlength=len(self.keys))

    def total(self, values: Floats | Bools) -> Floats:
        """Each concept's sum over its occurrences."""
        return np.bincount(self.concept, values, len(self.keys)).astype(float)

    def mean(self, values: Floats | Bools) -> Floats:
        return self.total(values) / self.counts

    def greatest(self, values: Floats | Bools) -> Floats:
        found = np.zeros(len(self.keys))
        np.maximum.at(found, self.concept, values.astype(float))
        return found


def pair_keys(words: Words, first: Ints, second: Ints) -> Ints:
    return words.term[first].astype(np.int64) * len(words.vocabulary.idf) + words.term[second]


def _collect(words: Words, keys: Ints, first: Ints, second: Ints, least: float = 1) -> Occurrences:
    checkpoint()
    distinct, concept = numbered(keys)
    if least > 1:
        kept = np.bincount(concept)[concept] >= least
        return _collect(words, keys[kept], first[kept], second[kept])
    first, second = first.astype(np.int32), second.astype(np.int32)
    return Occurrences(distinct, concept.astype(np.int32), first, second, words.sentence[first])


def inventory(corpus: Corpus) -> tuple[Occurrences, Occurrences]:
    """The words, and the pairs."""
    words, least = corpus.words, min(5, len(corpus.documents) / _ARTICLES_PER_USE)
    tokens = np.flatnonzero(words.term)
    within = words.sentence[tokens[:-1]] == words.sentence[tokens[1:]]
    first, second = tokens[:-1][within], tokens[1:][within]
    return (
        _collect(words, words.term[tokens], tokens, tokens),
        _collect(words, pair_keys(words, first, second), first, second, least),
    )
