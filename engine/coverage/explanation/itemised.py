"""A coverage score, itemised: what a sentence's concepts are worth, and how much of it the summary has already."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from scipy import sparse

from sumlens.engine.coverage.concepts.weights import Concepts
from sumlens.engine.coverage.search.candidates import Form
from sumlens.engine.scoring.parts import Evidence, Part, itemise
from sumlens.engine.support.arrays import Floats, Ints
from sumlens.engine.support.wording import counted

_KINDS = (
    ("New words", "Words that no other chosen sentence covers, each weighed by how likely a person is to use it."),
    ("New pairs", "The same for two words in a row."),
    ("New links", "The same for a word and its dependent, or a verb and its who or what."),
)
_SAID = "What its concepts would be worth, had other chosen sentences not covered them."


def _value(weights: Floats, concepts: Ints, held: Ints | int, uses: Ints) -> Floats:
    """The worth of `uses` more uses of each concept, after `held`."""
    totals, top = np.pad(weights.cumsum(1), ((0, 0), (1, 0))), weights.shape[1]
    return totals[concepts, np.minimum(held + uses, top)] - totals[concepts, np.minimum(held, top)]


def _by_sentence(counts: sparse.csr_array, values: Floats) -> sparse.csr_array:
    return sparse.csr_array((values, counts.indices, counts.indptr), counts.shape)


def standalone(counts: sparse.csr_array, weights: Floats) -> Floats:
    """Each sentence's worth in an otherwise empty summary."""
    return _by_sentence(counts, _value(weights, counts.indices, 0, counts.data)).sum(1)


class Account:
    def __init__(self, concepts: Concepts, weights: Floats, chosen: Sequence[Form]) -> None:
        self._concepts, self._weights = concepts, weights
        self._chosen = {form.pick.index: form for form in chosen}
        self._held = np.zeros(len(weights), np.int32)
        for form in chosen:
            np.add.at(self._held, form.concepts, 1)

    def _entries(self, index: int) -> tuple[Ints, Floats, Floats]:
        """A sentence's concepts, what each adds to the other chosen sentences, and what they have taken from it."""
        if form := self._chosen.get(index):
            concepts, uses = np.unique(form.concepts, return_counts=True)
        else:
            row = slice(*self._concepts.counts.indptr[index : index + 2])
            concepts, uses = self._concepts.counts.indices[row], self._concepts.counts.data[row]
        weights, rows = self._weights[concepts], np.arange(len(concepts))
        new = _value(weights, rows, self._held[concepts] - uses * bool(form), uses)
        return concepts, new, _value(weights, rows, 0, uses) - new

    def added(self, index: int) -> float:
        return float(self._entries(index)[1].sum())

    def says_most_of(self, index: int, others: Sequence[int]) -> int:
        concepts, _, said = self._entries(index)
        return max(others, key=lambda other: said[np.isin(concepts, self._chosen[other].concepts)].sum())

    def _itemise(
        self, concepts: Ints, values: Floats, describe: Callable[[int, float], Evidence], noun: str
    ) -> list[Evidence]:
        """Any summary needs its "the" and "of", so they have weight, but they tell a reader nothing one by one."""
        plain = ~self._concepts.has_content[concepts] & (values > 0)
        items = itemise(concepts[~plain], values[~plain], describe, noun)
        if plain.any():
            example = self._concepts.label(int(concepts[plain][values[plain].argmax()]))
            items.append(Evidence(f"small words, such as {example}", float(values[plain].sum())))
        return items

    def _new(self, kind: int, index: int) -> list[Evidence]:
        corpus = self._concepts.corpus

        def describe(concept: int, value: float) -> Evidence:
            holders = self._concepts.holders(concept)
            articles = counted(len(corpus.articles_of(holders)), "article")
            return Evidence(f"{self._concepts.label(concept)}, in {articles}", value, holders=holders)

        concepts, new, _ = self._entries(index)
        own = self._concepts.kind(concepts) == kind
        return self._itemise(concepts[own], new[own], describe, _KINDS[kind][0][4:-1])

    def _said(self, index: int) -> list[Evidence]:
        def describe(concept: int, value: float) -> Evidence:
            other = next(i for i, form in self._chosen.items() if i != index and concept in form.concepts)
            return Evidence(f"{self._concepts.label(concept)} in {self._concepts.corpus.id(other)}", value, other)

        concepts, _, said = self._entries(index)
        return self._itemise(concepts, said, describe, "concept")

    def parts(self) -> tuple[Part, ...]:
        counts, starts = self._concepts.counts, self._concepts.starts
        new = _by_sentence(counts, _value(self._weights, counts.indices, self._held[counts.indices], counts.data))
        values = (new @ np.eye(len(_KINDS))[self._concepts.kind(np.arange(starts[-1]))]).T
        said = standalone(counts, self._weights) - values.sum(0)
        for index in self._chosen:  # these are measured against the others, and as trimmed
            concepts, added, taken = self._entries(index)
            values[:, index], said[index] = np.bincount(self._concepts.kind(concepts), added, len(_KINDS)), taken.sum()
        parts = [Part(*_KINDS[kind], values[kind], partial(self._new, kind)) for kind in range(len(_KINDS))]
        return *parts, Part("Already said", _SAID, said, self._said)
