"""Sentences as bags of stems."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from sumlens.engine.language.bags import Bags, bags_of, sentence_bags
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.tokens import Words
from sumlens.engine.similarity.equations import Equation, Quantity
from sumlens.engine.similarity.features import Family, FeatureMap, FeatureSimilarity, dot_product, feature_kernel
from sumlens.engine.similarity.kernel import Reads
from sumlens.engine.support.arrays import Floats, Ints, best_first, ratio

if TYPE_CHECKING:  # SciPy is slow to load, and the default method needs none of it
    from scipy import sparse


def counts_in(words: Words) -> sparse.csr_array:
    """[sentence, term]"""
    from scipy import sparse

    places = words.sentence[words.content], words.term[words.content]
    return sparse.csr_array((np.ones(len(places[0])), places), (words.sentences, len(words.vocabulary.idf)))


def term_counts(corpus: Corpus) -> sparse.csr_array:
    return counts_in(corpus.words)


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    result = matrix.copy()
    result.data *= np.repeat(ratio(1.0, np.sqrt(matrix.power(2).sum(1))), np.diff(matrix.indptr))
    return result


def tf_vectors(corpus: Corpus) -> Bags:
    words = corpus.words
    return bags_of(words, words.content, np.ones(len(words.vocabulary.idf)))


def tf_idf_vectors(corpus: Corpus) -> sparse.csr_array:
    weighted = corpus.memo(term_counts).copy()
    weighted.data *= corpus.words.vocabulary.idf[weighted.indices]
    return unit_rows(weighted)


def most_alike(corpus: Corpus, index: int) -> Ints:
    """The main text's other sentences, by falling cosine with this one."""
    bags = corpus.memo(sentence_bags)
    order = best_first(bags.dot(bags.vector(index)))
    return order[corpus.main_text[order] & (order != index)]


def mead_vectors(corpus: Corpus) -> Bags:
    """Tf-idf over every word. MEAD has no list of stop words, and leaves them to IDF."""
    words = corpus.words
    return bags_of(words, words.term > 0, words.vocabulary.idf + 1e-6)


def _norms(tokens: Words) -> Floats:
    return np.sqrt(np.bincount(tokens.sentence, tokens.vocabulary.idf[tokens.term] * tokens.tf_idf, tokens.sentences))


def _weighted_words(tokens: Words, norms: Floats) -> Family:
    token = np.flatnonzero(tokens.content)
    weight = ratio(tokens.vocabulary.idf[tokens.term[token]], norms[tokens.sentence[token]])
    return Family(token, tokens.term[token], weight, lambda at: f"“{tokens.text(at)}”")


def _words(tokens: Words) -> FeatureMap:
    return FeatureMap([_weighted_words(tokens, _norms(tokens))])


def _equations(pair: Words) -> list[Equation]:
    shared, (first, second) = dot_product(pair, _weighted_words(pair, np.ones(2))), _norms(pair).tolist()
    cosine = Quantity("A · B", shared) / (Quantity("‖A‖", first) * Quantity("‖B‖", second))
    meaning = "Each sentence is a vector of its words' tf-idf weights. A · B adds their products over the shared words."
    return [Equation("Cosine", cosine, meaning, "Erkan and Radev 2004")]


class _Cosines:
    """LexRank's walk needs only `times`, which can do without SciPy."""

    def __init__(self, words: Words) -> None:
        self._words, self._bags = words, bags_of(words, words.content, words.vocabulary.idf).shared()
        self._diagonal = self._bags.lengths() ** 2

    def times(self, vector: Floats) -> Floats:
        return self._bags.dot(self._bags.total(vector)) - self._diagonal * vector

    def dense(self) -> Floats:
        return FeatureSimilarity(self._words, _words(self._words)).dense()


_BY_FEATURES = feature_kernel(
    "cosine",
    "Cosine",
    "Shared words, with rare words counting for more.",
    _words,
    reads=Reads.WORDS,
    top=1,
    equations=_equations,
)
COSINE = replace(_BY_FEATURES, build=_Cosines)
