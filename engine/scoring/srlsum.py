"""SrlSum (Aksoy et al. 2009): a sentence scores for its likeness to frequent semantic arguments."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.labels import ROLES
from sumlens.engine.scoring.parts import Context, Evidence, Part, Scorer, itemise, weight
from sumlens.engine.scoring.statements import (
    Excerpt,
    FrequentPhrase,
)
from sumlens.engine.similarity.cosine import counts_in, unit_rows
from sumlens.engine.similarity.needs import Needs
from sumlens.engine.support.arrays import Ints, ranges

if TYPE_CHECKING:  # SciPy is slow to load, and the default method needs none of it
    from scipy import sparse

_COUNTS = np.array([name.startswith(("ARG", "C-")) for name in ROLES.names])
_BASE_ROLE = np.array([ROLES[name.removeprefix("C-")] for name in ROLES.names])
_CONTINUED = np.array([f"C-{name}" in ROLES.names for name in ROLES.names])


@dataclass(frozen=True, eq=False)
class Phrases:
    """The main frames' arguments, stemmed and without stop words. Arguments with the same stems are one phrase."""

    vectors: sparse.csr_array  # [phrase, term], unit length
    frequency: Ints
    span: Ints  # rows of corpus.spans, with
    sentence: Ints  # the sentence of each,
    phrase: Ints  # and its phrase


def phrases(corpus: Corpus) -> Phrases:
    from scipy import sparse

    tokens, spans = corpus.tokens, corpus.spans
    span = np.flatnonzero(spans["main"] & _COUNTS[spans["role"]])
    sentence = np.searchsorted(corpus.span_offsets, span, "right") - 1
    role = _BASE_ROLE[spans["role"][span]]
    # A C- part joins the argument that it continues.
    keys = np.where(_CONTINUED[role], -(sentence * len(ROLES) + role) - 1, span)
    distinct, argument = np.unique(keys, return_inverse=True)
    base = tokens.offsets[sentence]
    token, owner = ranges(base + spans["start"][span], base + spans["end"][span])
    content = tokens.content[token]
    places = argument[owner[content]], tokens.term[token[content]]
    bags = sparse.csr_array((np.ones(len(places[0]), np.int64), places), (len(distinct), len(tokens.vocabulary.idf)))

    fingerprint = bags @ np.random.default_rng(0).integers(1, 2**52, bags.shape[1])
    _, first, phrase, frequency = np.unique(fingerprint, return_index=True, return_inverse=True, return_counts=True)
    kept = fingerprint[argument] != 0
    return Phrases(unit_rows(bags[first].astype(float)), frequency, span[kept], sentence[kept], phrase[argument[kept]])


def argument_frequencies(corpus: Corpus, index: int) -> dict[tuple[int, int], int]:
    """How often each of a sentence's main arguments occurs, by (predicate, start)."""
    found = corpus.memo(phrases)
    places = slice(*np.searchsorted(found.sentence, [index, index + 1]))
    keys = corpus.spans[found.span[places]][["predicate", "start"]].tolist()
    return dict(zip(keys, found.frequency[found.phrase[places]].tolist()))


def argument_score(corpus: Corpus) -> Part:
    """Algorithm 1. The sum of cos(S, P) x N over phrases is S . (the sum of P x N), so it takes linear time."""
    found, sentences = corpus.memo(phrases), unit_rows(counts_in(corpus.tokens))

    def describe(phrase: int, value: float) -> Evidence:
        places = np.flatnonzero(found.phrase == phrase)
        span = corpus.spans[found.span[places[0]]]
        text = corpus.sentence(found.sentence[places[0]]).span(span["start"], span["end"])
        says = FrequentPhrase(Excerpt(text), int(found.frequency[phrase]))
        return Evidence(says, value, holders=np.unique(found.sentence[places]).tolist())

    def evidence(index: int) -> list[Evidence]:
        terms = found.vectors @ sentences[[index]].toarray()[0] * found.frequency
        return itemise(np.arange(len(terms)), terms, describe, "argument")

    description = "Its likeness to the phrases (who, what, when, where) that the articles repeat most."
    return Part("Frequent arguments", description, sentences @ (found.frequency @ found.vectors), evidence)


def _score(context: Context) -> Part:
    return context.corpus.memo(argument_score).over_best()


SRLSUM = Scorer(_score, weight("arguments", "Arguments", "holding frequent arguments"), needs=Needs.TREES | Needs.ROLES)
