"""Sentences as bags of stems."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.tokens import Words
from sumlens.engine.similarity.features import Family, FeatureMap, feature_kernel
from sumlens.engine.similarity.kernel import Reads
from sumlens.engine.support.arrays import ratio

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


def mead_vectors(corpus: Corpus) -> sparse.csr_array:
    """Tf-idf over every word. MEAD has no list of stop words, and leaves them to IDF."""
    from scipy import sparse

    tokens, idf = corpus.words, corpus.words.vocabulary.idf
    sentence, term = tokens.sentence[tokens.term > 0], tokens.term[tokens.term > 0]
    return unit_rows(sparse.csr_array((idf[term] + 1e-6, (sentence, term)), (len(corpus), len(idf))))


def _words(tokens: Words) -> FeatureMap:
    token = np.flatnonzero(tokens.content)
    idf, sentence = tokens.vocabulary.idf[tokens.term[token]], tokens.sentence[token]
    norm = np.sqrt(np.bincount(sentence, idf * tokens.tf_idf[token], tokens.sentences))
    return FeatureMap([Family(token, tokens.term[token], ratio(idf, norm[sentence]), lambda t: f"“{tokens.text(t)}”")])


COSINE = feature_kernel(
    "cosine", "Cosine", "Shared words, with rare words counting for more.", _words, reads=Reads.WORDS
)
