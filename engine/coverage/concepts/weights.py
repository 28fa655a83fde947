"""Every concept's worth, and where each occurs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from sumlens.engine.coverage.concepts.features import relevance
from sumlens.engine.coverage.concepts.inventory import LINK, PAIR, WORD, Occurrences, inventory, pair_keys
from sumlens.engine.coverage.concepts.model import LEVELS, ConceptModel, shipped_model
from sumlens.engine.coverage.settings import KIND_WEIGHTS
from sumlens.engine.coverage.statements import (
    Link,
)
from sumlens.engine.coverage.terms import query_vector
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.scoring.parts import Context
from sumlens.engine.scoring.statements import (
    Excerpt,
)
from sumlens.engine.support.arrays import Bools, Floats, Ints, offsets_of

_QUERY_WORD_BONUS = 3
_BONUS_DECAY = 0.7  # with each further use of the word
_SHORT_QUERY = 4  # content words


@dataclass(frozen=True, eq=False)
class Concepts:
    """All kinds, numbered in one run."""

    corpus: Corpus
    kinds: tuple[Occurrences, ...]

    @cached_property
    def starts(self) -> Ints:
        return offsets_of([len(found.keys) for found in self.kinds])

    @cached_property
    def counts(self) -> sparse.csr_array:
        """[sentence, concept]"""
        sentence = self.corpus.tokens.sentence
        rows = np.concatenate([sentence[found.first] for found in self.kinds])
        columns = np.concatenate([found.concept + np.int32(start) for found, start in zip(self.kinds, self.starts)])
        return sparse.csr_array((np.ones(len(rows), np.int16), (rows, columns)), (len(self.corpus), self.starts[-1]))

    def kind(self, concepts: Ints) -> Ints:
        return np.searchsorted(self.starts, concepts, "right") - 1

    @cached_property
    def has_content(self) -> Bools:
        """Whether each concept is more than stop words."""
        content = self.corpus.tokens.content
        return np.concatenate([content[f.first[f.example]] | content[f.second[f.example]] for f in self.kinds])

    @cached_property
    def _offsets(self) -> list[Ints]:
        sentence = self.corpus.tokens.sentence
        return [np.searchsorted(sentence[found.second], np.arange(len(self.corpus) + 1)) for found in self.kinds]

    def _uses(self, index: int) -> Ints:
        """[(concept, first token, second token), use] in one sentence."""
        base = self.corpus.tokens.offsets[index]
        own = (slice(offsets[index], offsets[index + 1]) for offsets in self._offsets)
        return np.hstack(
            [
                (start + found.concept[uses], found.first[uses] - base, found.second[uses] - base)
                for found, start, uses in zip(self.kinds, self.starts, own)
            ]
        )

    def among(self, index: int, kept: Sequence[int]) -> Ints:
        """The concepts in some of a sentence's tokens, with repeats."""
        tokens, row = self.corpus.tokens, slice(*self.counts.indptr[index : index + 2])
        base, stop = tokens.offsets[index : index + 2]
        if len(kept) == stop - base:
            return self.counts.indices[row].repeat(self.counts.data[row])
        concept, first, second = self._uses(index)
        stays, is_word = np.zeros(stop - base, bool), tokens.term[base:stop] > 0
        stays[kept] = True
        # A deletion puts two words side by side, which may be a known pair.
        left = np.flatnonzero(stays & is_word)
        joins = np.flatnonzero(np.diff(np.cumsum(is_word)[left]) > 1)
        keys, known = pair_keys(tokens, base + left[joins], base + left[joins + 1]), self.kinds[PAIR].keys
        rows = np.searchsorted(known, keys).clip(max=len(known) - 1)
        joined = self.starts[PAIR] + rows[known[rows] == keys] if len(known) else rows[:0]
        return np.append(concept[stays[first] & stays[second]], joined)

    def lost(self, index: int, spans: Sequence[tuple[int, int]], worth: Floats) -> Floats:
        """For each span of a sentence, the worth of the concepts that would go with it."""
        concept, first, second = self._uses(index)
        start, end = np.array(spans, np.int64).reshape(-1, 2, 1).transpose(1, 0, 2)
        return (((start <= first) & (first < end)) | ((start <= second) & (second < end))) @ worth[concept]

    def holders(self, concept: int) -> list[int]:
        kind = int(self.kind(np.array(concept)))
        found = self.kinds[kind]
        return np.unique(
            self.corpus.tokens.sentence[found.first[found.concept == concept - self.starts[kind]]]
        ).tolist()

    def wording(self, concept: int, index: int) -> Excerpt | Link:
        """The concept as this sentence writes it."""
        kind, tokens = int(self.kind(np.array(concept))), self.corpus.tokens
        found = self.kinds[kind]
        place = found.example[concept - self.starts[kind]]
        first, second = (tokens.spelling(tokens.term[side[place]], index) for side in (found.first, found.second))
        if kind == WORD:
            return Excerpt(first)
        if kind == LINK:
            return Link(Excerpt(first), Excerpt(second))
        space = "" if second.startswith(("'", "’", "n't")) else " "
        return Excerpt(f"{first}{space}{second}")


def concepts_of(corpus: Corpus) -> Concepts:
    return Concepts(corpus, corpus.memo(inventory))


def _predicted(corpus: Corpus, query: tuple[int, ...], model: ConceptModel) -> list[Floats]:
    return [model.predict(corpus, query, kind) for kind in (WORD, PAIR, LINK)]


def _nearness(corpus: Corpus, query: tuple[int, ...]) -> Floats:
    """For each concept, the share of its uses that are in or beside a sentence on the query, from 0 to 1."""
    near, counts = corpus.memo(relevance, query), corpus.memo(concepts_of).counts
    on_topic = np.minimum(1, 2 * near["own"] ** 1.5 + near["beside"] / 2 + near["related"] ** 2 / 2)
    return np.sqrt((on_topic @ counts) / counts.sum(0))


def focus_strength(context: Context) -> float:
    """The model learned from long queries on folders all about them. A short focus needs a push of its own."""
    return context.settings["focus"] * min(1, _SHORT_QUERY / len(context.query)) ** 1.5


def worth(context: Context, model: ConceptModel | None = None) -> Floats:
    """[concept, n]: what the summary gains by its (n + 1)th use of the concept. The last column is 0."""
    corpus, query, settings = context.corpus, context.query, context.settings
    shares = corpus.memo(_predicted, query, model or shipped_model())
    weights = np.vstack([share * settings[setting.name] for share, setting in zip(shares, KIND_WEIGHTS)])
    if query:
        strength, words = focus_strength(context), corpus.memo(inventory)[WORD].keys
        weights *= (1 - strength + strength * corpus.memo(_nearness, query))[:, None]
        bonus = _QUERY_WORD_BONUS * query_vector(corpus, query)[list(query)] ** 2 / np.sqrt(len(query))
        weights[np.searchsorted(words, query)] += strength * bonus[:, None] * _BONUS_DECAY ** np.arange(LEVELS)
    return np.pad(weights, ((0, 0), (0, 1)))
