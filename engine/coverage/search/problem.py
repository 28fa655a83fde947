"""The choice of a summary as plain arrays, and what each option would add to a summary so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from sumlens.engine.coverage.concepts.worth import earlier_uses
from sumlens.engine.support.arrays import Bools, Floats, Ints, offsets_of

_BARRED = 1e12  # stands for an infinite cost in products, where 0 times infinity would be NaN

State = tuple[int, ...]  # options; the first opens the summary


class _Uses(NamedTuple):
    """Every option's concepts in one row, so that one look-up values them all."""

    concept: Ints  # numbered afresh, without those that no option has
    earlier: Ints  # uses of the same concept in the same option
    starts: Ints  # each option's first use
    worth: Floats  # [concept, uses so far]


@dataclass(frozen=True, eq=False)
class Problem:
    sentence: Ints  # each option's place
    concepts: Sequence[Ints]  # each option's, with repeats
    lengths: Ints
    bonus: Floats  # its own gains less its own risks
    worth: Floats  # [concept, uses so far]; the last column is 0
    clash: Floats  # [sentence, sentence]: the cost of having both, which may be negative or infinite
    after_opening: Floats  # [opening sentence, sentence]: its cost in a summary that opens so
    jump: Floats  # [opening sentence, sentence]: a further cost, unless the sentence before it is there too
    follows: Bools  # [sentence, sentence]: whether the first comes straight after the second in their article
    needs: Floats  # [option, name]: what it costs while nothing gives the name's full form
    gives: Bools  # [option, name]
    shortfall: float  # the cost of each unit of length by which a summary is not full

    def length(self, state: State) -> int:
        return int(self.lengths[list(state)].sum())

    def gains(self, states: Sequence[State]) -> Floats:
        """[state, option]: what the option would add, or -inf if it may not join."""
        gains = np.array([self._name_gains(state) - self._costs(state) for state in states])
        gains += self._concept_gains(states) + self.bonus
        return np.where(gains < -_BARRED / 2, -np.inf, gains)

    def loss(self, state: State) -> Floats:
        """What the state would lose without each of its options. One that could not rejoin is no loss."""
        others = [state[:number] + state[number + 1 :] for number in range(len(state))]
        return np.nan_to_num(self.gains(others)[np.arange(len(state)), list(state)], neginf=0)

    @cached_property
    def _uses(self) -> _Uses:
        padded = [np.append(own, -1) for own in self.concepts]  # one use of nothing, so that no option is empty
        sizes = [len(own) for own in padded]
        known, concept = np.unique(np.concatenate(padded), return_inverse=True)
        option = np.repeat(np.arange(len(sizes)), sizes)
        earlier = earlier_uses(option * len(known) + concept)
        return _Uses(concept, earlier, offsets_of(sizes), self.worth[known] * (known >= 0)[:, None])

    def _concept_gains(self, states: Sequence[State]) -> Floats:
        uses = self._uses
        concepts, levels = uses.worth.shape
        held = np.zeros((len(states), concepts), np.int64)
        for row, state in enumerate(states):
            if state:
                used = [uses.concept[uses.starts[option] : uses.starts[option + 1]] for option in state]
                held[row] = np.bincount(np.concatenate(used), minlength=concepts)
        level = np.minimum(held[:, uses.concept] + uses.earlier, levels - 1)
        return np.add.reduceat(uses.worth.take(uses.concept * levels + level), uses.starts[:-1], axis=1)

    def unexplained(self, state: State) -> Bools:
        """The names that nothing in the state gives in full."""
        return self.gives[list(state)].sum(0) == 0

    def _name_gains(self, state: State) -> Floats:
        """Each option gains by the state's bare names that it explains, and pays for its own."""
        unexplained = self.unexplained(state)
        owed = self.needs[list(state)].sum(0) * unexplained
        return self.gives @ owed - self.needs @ unexplained

    @cached_property
    def _clash(self) -> Floats:
        clash = np.minimum(self.clash, _BARRED)
        np.fill_diagonal(clash, _BARRED)  # no sentence comes twice, in any form
        return clash

    def _costs(self, state: State) -> Floats:
        """What each option would cost beside the state. It may also spare the sentence after it a jump."""
        if not state:
            return np.zeros(len(self.sentence))
        held = self.sentence[list(state)]
        opening = held[0]
        own_jump = self.jump[opening] * ~self.follows[:, held].any(1)
        spared_jump = self.jump[opening][held] @ self.follows[held]
        return (self._clash[held].sum(0) + self.after_opening[opening] + (own_jump - spared_jump))[self.sentence]

    def with_passages(self, passages: Sequence[State]) -> "Problem":
        """The same, with one more option and sentence for each passage: whole sentences that join together."""
        count = len(self.clash)
        groups = [list(passage) for passage in passages]
        holds = np.eye(count + len(groups), count)  # [sentence or passage, sentence]
        for row, group in enumerate(groups, count):
            holds[row, group] = 1
        first = [*range(count), *(group[0] for group in groups)]
        last = [*range(count), *(group[-1] for group in groups)]
        concepts = [np.concatenate([self.concepts[option] for option in group]) for group in groups]
        bonus = [self.bonus[group].sum() - np.triu(self._clash[np.ix_(group, group)], 1).sum() for group in groups]
        needs = [self.needs[group].max(0) * ~self.gives[group].any(0) for group in groups]
        gives = [self.gives[group].any(0) for group in groups]
        return replace(
            self,
            sentence=np.append(self.sentence, count + np.arange(len(groups))),
            concepts=[*self.concepts, *concepts],
            lengths=np.array([*self.lengths, *map(self.length, passages)]),
            bonus=np.append(self.bonus, bonus),
            clash=holds @ self._clash @ holds.T,
            after_opening=self.after_opening @ holds.T,
            jump=self.jump[:, first],
            follows=self.follows[np.ix_(first, last)],
            needs=np.vstack([self.needs, *needs]),
            gives=np.vstack([self.gives, *gives]),
        )
