"""Sentences as bags of the parser's terms, which are what the concepts are made of."""

import numpy as np
from scipy import sparse

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.similarity.cosine import counts_in, unit_rows
from sumlens.engine.support.arrays import Floats


def term_counts(corpus: Corpus) -> sparse.csr_array:
    return counts_in(corpus.tokens)


def tf_idf_vectors(corpus: Corpus) -> sparse.csr_array:
    weighted = corpus.memo(term_counts).copy()
    weighted.data *= corpus.tokens.vocabulary.idf[weighted.indices]
    return unit_rows(weighted)


def parsed_terms(corpus: Corpus, query: tuple[int, ...]) -> tuple[int, ...]:
    spellings = [corpus.words.vocabulary.spellings[term] for term in query]
    return tuple(sorted(set(corpus.tokens.vocabulary.terms_of(spellings)) & set(corpus.tokens.term.tolist())))


def query_vector(corpus: Corpus, query: tuple[int, ...]) -> Floats:
    vector = np.zeros(len(corpus.tokens.vocabulary.idf))
    vector[list(query)] = corpus.tokens.vocabulary.idf[list(query)]
    return vector / (np.linalg.norm(vector) or 1)
