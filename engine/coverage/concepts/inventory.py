"""The concepts in some sentences: words, pairs of adjacent words, and links in the tree or the frames."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.labels import RELATIONS, ROLES
from sumlens.engine.language.tokens import Tokens
from sumlens.engine.support.arrays import Ints, numbered, ranges
from sumlens.engine.support.progress import checkpoint

WORD, PAIR, LINK = range(3)
_ARTICLES_PER_USE = 60  # in a large folder, a pair must recur to be worth weighing
_CORE = ROLES.among("ARG0 ARG1")


@dataclass(frozen=True, eq=False)
class Occurrences:
    """One kind of concept. For words, `first` and `second` are the same token."""

    keys: Ints  # for each concept
    concept: Ints  # the rest have one entry for each occurrence, in order of sentence
    first: Ints
    second: Ints

    @cached_property
    def example(self) -> Ints:
        """Each concept's earliest occurrence."""
        earliest = np.zeros(len(self.keys), np.int64)
        earliest[self.concept[::-1]] = np.arange(len(self.concept))[::-1]
        return earliest


def pair_keys(tokens: Tokens, first: Ints, second: Ints) -> Ints:
    return tokens.term[first].astype(np.int64) * len(tokens.vocabulary.idf) + tokens.term[second]


def _collect(keys: Ints, first: Ints, second: Ints, least: float) -> Occurrences:
    checkpoint()
    distinct, concept = numbered(keys)
    if least > 1:
        kept = np.bincount(concept)[concept] >= least
        return _collect(keys[kept], first[kept], second[kept], 1)
    return Occurrences(distinct, concept.astype(np.int32), first.astype(np.int32), second.astype(np.int32))


def span_tokens(corpus: Corpus, spans: Ints) -> tuple[Ints, Ints, Ints]:
    """For these rows of corpus.spans: every token in them, its row among them, and each row's predicate."""
    base = corpus.tokens.offsets[np.searchsorted(corpus.span_offsets, spans, "right") - 1]
    rows = corpus.spans[spans]
    return *ranges(base + rows["start"], base + rows["end"]), base + rows["predicate"]


def _links(corpus: Corpus) -> tuple[Ints, Ints]:
    """(head, dependent) for content words: arcs, across a preposition too, and verbs with their ARG0 and ARG1."""
    tokens = corpus.tokens
    dependent = np.flatnonzero(tokens.content)
    head = tokens.head[dependent]
    head = np.where(tokens.relation[dependent] == RELATIONS["pobj"], tokens.head[head], head)
    # Roles reach what arcs do not: shared subjects, relative clauses, controlled verbs.
    spans = np.flatnonzero(_CORE[corpus.spans["role"]] & (corpus.spans["end"] - corpus.spans["start"] < 12))
    token, row, predicate = span_tokens(corpus, spans)
    first, last = token[np.searchsorted(row, row)], token[np.searchsorted(row, row, "right") - 1]
    is_top = (tokens.head[token] < first) | (tokens.head[token] > last)
    is_top &= tokens.content[token] & (tokens.head[token] != predicate[row])
    head, dependent = np.append(head, predicate[row][is_top]), np.append(dependent, token[is_top])
    kept = np.flatnonzero(tokens.content[head] & (head != dependent))
    kept = kept[np.argsort(dependent[kept], kind="stable")]
    return head[kept], dependent[kept]


def inventory(corpus: Corpus) -> tuple[Occurrences, Occurrences, Occurrences]:
    tokens, least = corpus.tokens, min(5, len(corpus.documents) / _ARTICLES_PER_USE)
    words = np.flatnonzero(tokens.term)
    within = tokens.sentence[words[:-1]] == tokens.sentence[words[1:]]
    pairs, links = (words[:-1][within], words[1:][within]), _links(corpus)
    return (
        _collect(tokens.term[words], words, words, 1),
        _collect(pair_keys(tokens, *pairs), *pairs, least),
        _collect(pair_keys(tokens, *links), *links, least),
    )
