"""Sentences as bags of stems."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.tokens import Words
from sumlens.engine.similarity.equations import Equation, Quantity
from sumlens.engine.similarity.features import Family, FeatureMap, dot_product, feature_kernel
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


def tf_vectors(corpus: Corpus) -> sparse.csr_array:
    return unit_rows(corpus.memo(term_counts))


def tf_idf_vectors(corpus: Corpus) -> sparse.csr_array:
    weighted = corpus.memo(term_counts).copy()
    weighted.data *= corpus.words.vocabulary.idf[weighted.indices]
    return unit_rows(weighted)


def most_alike(corpus: Corpus, index: int) -> Ints:
    """The story's other sentences, by falling cosine with this one."""
    vectors = corpus.memo(tf_idf_vectors)
    order = best_first(vectors @ vectors[[index]].toarray()[0])
    return order[corpus.story[order] & (order != index)]


def mead_vectors(corpus: Corpus) -> sparse.csr_array:
    """Tf-idf over every word. MEAD has no list of stop words, and leaves them to IDF."""
    from scipy import sparse

    tokens, idf = corpus.words, corpus.words.vocabulary.idf
    sentence, term = tokens.sentence[tokens.term > 0], tokens.term[tokens.term > 0]
    return unit_rows(sparse.csr_array((idf[term] + 1e-6, (sentence, term)), (len(corpus), len(idf))))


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


COSINE = feature_kernel(
    "cosine",
    "Cosine",
    "Shared words, with rare words counting for more.",
    _words,
    reads=Reads.WORDS,
    top=1,
    equations=_equations,
)
