"""A coverage score, itemised: what a sentence's concepts are worth, and how much of it the summary has already."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from sumlens.engine.coverage.concepts.value import by_sentence, standalone, value_of_uses
from sumlens.engine.coverage.concepts.weights import Concepts
from sumlens.engine.coverage.search.candidates import Candidate
from sumlens.engine.coverage.statements import (
    SaidIn,
    SmallWords,
)
from sumlens.engine.scoring.parts import Evidence, Part, itemise
from sumlens.engine.scoring.statements import (
    Count,
    FoundIn,
    Mention,
)
from sumlens.engine.support.arrays import Floats, Ints


class _Kind(NamedTuple):
    noun: str
    description: str


_KINDS = (
    _Kind("word", "Words that no other chosen sentence covers, each weighed by how likely a person is to use it."),
    _Kind("pair", "The same for two words in a row."),
    _Kind("link", "The same for a word and its dependent, or a verb and its who or what."),
)
_SAID = "What its concepts would be worth, had other chosen sentences not covered them."


class Contributions:
    """What each sentence adds to the chosen ones, concept by concept."""

    def __init__(self, concepts: Concepts, weights: Floats, chosen: Sequence[Candidate]) -> None:
        self._concepts, self._weights = concepts, weights
        self._chosen = {candidate.pick.index: candidate for candidate in chosen}
        self._held = np.zeros(len(weights), np.int32)
        for candidate in chosen:
            np.add.at(self._held, candidate.concepts, 1)

    def _entries(self, index: int) -> tuple[Ints, Floats, Floats]:
        """A sentence's concepts, what each adds to the other chosen sentences, and what they have taken from it."""
        if candidate := self._chosen.get(index):
            concepts, uses = np.unique(candidate.concepts, return_counts=True)
        else:
            row = slice(*self._concepts.counts.indptr[index : index + 2])
            concepts, uses = self._concepts.counts.indices[row], self._concepts.counts.data[row]
        weights, rows = self._weights[concepts], np.arange(len(concepts))
        new = value_of_uses(weights, rows, self._held[concepts] - uses * bool(candidate), uses)
        return concepts, new, value_of_uses(weights, rows, 0, uses) - new

    def added(self, index: int) -> float:
        return float(self._entries(index)[1].sum())

    def says_most_of(self, index: int, others: Sequence[int]) -> int:
        concepts, _, said = self._entries(index)
        return max(others, key=lambda other: said[np.isin(concepts, self._chosen[other].concepts)].sum())

    def _itemise(
        self, index: int, concepts: Ints, values: Floats, describe: Callable[[int, float], Evidence], noun: str
    ) -> list[Evidence]:
        """Any summary needs its "the" and "of", so they have weight, but they tell a reader nothing one by one."""
        plain = ~self._concepts.has_content[concepts] & (values > 0)
        items = itemise(concepts[~plain], values[~plain], describe, noun)
        if plain.any():
            example = self._concepts.wording(int(concepts[plain][values[plain].argmax()]), index)
            items.append(Evidence(SmallWords(example), float(values[plain].sum())))
        return items

    def _new(self, kind: int, index: int) -> list[Evidence]:
        corpus = self._concepts.corpus

        def describe(concept: int, value: float) -> Evidence:
            holders = self._concepts.holders(concept)
            articles = Count(len(corpus.articles_of(holders)), "article")
            return Evidence(FoundIn(self._concepts.wording(concept, index), articles), value, holders=holders)

        concepts, new, _ = self._entries(index)
        own = self._concepts.kind(concepts) == kind
        return self._itemise(index, concepts[own], new[own], describe, _KINDS[kind].noun)

    def _said(self, index: int) -> list[Evidence]:
        def describe(concept: int, value: float) -> Evidence:
            other = next(i for i, candidate in self._chosen.items() if i != index and concept in candidate.concepts)
            return Evidence(
                SaidIn(self._concepts.wording(concept, index), Mention.of(self._concepts.corpus, other)), value
            )

        concepts, _, said = self._entries(index)
        return self._itemise(index, concepts, said, describe, "concept")

    def parts(self) -> tuple[Part, ...]:
        counts, starts = self._concepts.counts, self._concepts.starts
        new = by_sentence(counts, value_of_uses(self._weights, counts.indices, self._held[counts.indices], counts.data))
        values = (new @ np.eye(len(_KINDS))[self._concepts.kind(np.arange(starts[-1]))]).T
        said = standalone(counts, self._weights) - values.sum(0)
        for index in self._chosen:  # these are measured against the others, and as trimmed
            concepts, added, taken = self._entries(index)
            values[:, index], said[index] = np.bincount(self._concepts.kind(concepts), added, len(_KINDS)), taken.sum()
        parts = [
            Part(f"New {kind.noun}s", kind.description, values[number], partial(self._new, number))
            for number, kind in enumerate(_KINDS)
        ]
        return *parts, Part("Already said", _SAID, said, self._said)
