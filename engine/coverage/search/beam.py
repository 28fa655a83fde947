"""Beam search for the set of options that gains the most within a length."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sumlens.engine.coverage.concepts.worth import earlier_uses
from sumlens.engine.support.arrays import Bools, Floats, Ints, offsets_of
from sumlens.engine.support.progress import checkpoint

_WIDEST = 40
_WORK = 6e7  # look-ups, which bounds the time whatever the length
_FORMS_OF_ONE_SET = 3  # without this cap, trimmings of the same few sentences would fill the beam
_BARRED = 1e12
FULL = 0.9  # of the length

State = tuple[int, ...]  # options; the first opens the summary


@dataclass(frozen=True, eq=False)
class Problem:
    """An option is a sentence, whole or trimmed. Sentences are numbered within the shortlist."""

    sentence: Ints  # for each option
    concepts: Sequence[Ints]  # with repeats
    lengths: Ints
    bonus: Floats  # its own gains less its own risks
    worth: Floats  # [concept, uses so far]; the last column is 0
    clash: Floats  # [sentence, sentence]: the cost of having both, which may be negative or infinite
    after_opening: Floats  # [opening sentence, sentence]: its cost in a summary that opens so
    jump: Floats  # [opening sentence, sentence]: a further cost, unless the sentence before it is there too
    follows: Bools  # [sentence, sentence]: whether the first comes straight after the second in their article
    needs: Floats  # [option, name]: what it costs while nothing gives the name's full form
    gives: Bools  # [option, name]
    shortfall: float  # the cost of each unit of length by which a summary is not FULL

    @cached_property
    def _uses(self) -> tuple[Ints, Ints, Ints, Floats]:
        """Each use's concept, numbered afresh, and its level; each option's first use; those concepts' worth."""
        sizes = [len(own) + 1 for own in self.concepts]  # one use of nothing, so that no option is empty
        known, concept = np.unique(np.concatenate([np.append(own, -1) for own in self.concepts]), return_inverse=True)
        level = earlier_uses(np.repeat(np.arange(len(sizes)), sizes) * len(known) + concept)
        return concept, level, offsets_of(sizes), self.worth[known] * (known >= 0)[:, None]

    @cached_property
    def _clash(self) -> Floats:
        clash = np.minimum(self.clash, _BARRED)
        np.fill_diagonal(clash, _BARRED)
        return clash

    def unexplained(self, state: State) -> Floats:
        """[option, name]: what its bare names would cost beside the state."""
        return self.needs * ~self.gives[list(state)].any(0)

    def _costs(self, held: Ints) -> Floats:
        """What each sentence would cost beside those held. It may also spare one of them its jump."""
        if not len(held):
            return np.zeros(len(self.clash))
        jump = self.jump[held[0]]
        jumps = jump * ~self.follows[:, held].any(1) - jump[held] @ self.follows[held]
        return self._clash[held].sum(0) + self.after_opening[held[0]] + jumps

    def gains(self, states: Sequence[State]) -> Floats:
        """[state, option]: what the option would add, or -inf if it may not join."""
        concept, level, starts, worth = self._uses
        held, found = np.zeros((len(states), len(worth)), np.int64), np.zeros((len(states), len(self.lengths)))
        for row, state in enumerate(states):
            members = list(state)
            if members:
                uses = np.concatenate([concept[starts[option] : starts[option + 1]] for option in members])
                held[row] = np.bincount(uses, minlength=len(worth))
            missing = ~self.gives[members].any(0)
            names = self.gives @ (self.needs[members].sum(0) * missing) - self.needs @ missing
            found[row] = names - self._costs(self.sentence[members])[self.sentence]
        cells = concept * worth.shape[1] + np.minimum(held[:, concept] + level, worth.shape[1] - 1)
        found += np.add.reduceat(worth.take(cells), starts[:-1], axis=1) + self.bonus
        return np.where(found < -_BARRED / 2, -np.inf, found)

    def length(self, state: State) -> int:
        return int(self.lengths[list(state)].sum())

    def with_passages(self, passages: Sequence[State]) -> "Problem":
        """The same, with one more option and sentence for each group of options that join together."""
        count, groups = len(self.clash), [list(passage) for passage in passages]
        holds = np.eye(count + len(groups), count)
        for row, group in enumerate(groups):
            holds[count + row, self.sentence[group]] = 1
        first, last = ([*range(count), *(self.sentence[group[end]] for group in groups)] for end in (0, -1))
        inner = [np.triu(self._clash[np.ix_(self.sentence[group], self.sentence[group])], 1).sum() for group in groups]
        gives = np.vstack([self.gives, *(self.gives[group].any(0) for group in groups)])
        needs = [self.needs[group].max(0) * ~self.gives[group].any(0) for group in groups]
        return replace(
            self,
            sentence=np.append(self.sentence, count + np.arange(len(groups))),
            concepts=[*self.concepts, *(np.concatenate([self.concepts[each] for each in group]) for group in groups)],
            lengths=np.array([*self.lengths, *map(self.length, passages)]),
            bonus=np.append(self.bonus, [self.bonus[group].sum() - cost for group, cost in zip(groups, inner)]),
            clash=holds @ self._clash @ holds.T,
            after_opening=self.after_opening @ holds.T,
            jump=self.jump[:, first],
            follows=self.follows[np.ix_(first, last)],
            needs=np.vstack([self.needs, *needs]),
            gives=gives,
        )

    def loss(self, state: State) -> Floats:
        """What the state would lose with each of its options."""
        others = [state[:place] + state[place + 1 :] for place in range(len(state))]
        return self.gains(others)[np.arange(len(state)), list(state)]


def _run(
    problem: Problem, starts: dict[State, float], allowed: Bools, room: int, width: int, price: float | None
) -> tuple[State, float]:
    """States are ranked by value less `price` for each unit of length, or with no price by gain for each unit."""

    def final(values: Floats, lengths: Ints) -> Floats:
        return values - problem.shortfall * np.maximum(FULL * room - lengths, 0)

    states, values = list(starts), np.array(list(starts.values()))
    best: tuple[State, float] = (), -np.inf
    while states:
        checkpoint()
        spent = np.array([problem.length(state) for state in states])
        if (top := final(values, spent)).max() > best[1] + 1e-6:
            best = states[int(top.argmax())], float(top.max())
        gains, lengths = problem.gains(states), spent[:, None] + problem.lengths
        totals = values[:, None] + gains
        improves = allowed & (lengths <= room) & (final(totals, lengths) > top[:, None])
        merit = np.where(improves, gains / problem.lengths if price is None else totals - price * lengths, -np.inf)
        finished = np.where(improves, final(totals, lengths), -np.inf)
        if finished.max() > best[1] + 1e-6:
            row, option = divmod(int(finished.argmax()), len(problem.lengths))
            best = (*states[row], option), float(finished.max())
        following = _best_distinct(problem, states, np.round(merit, 6), width)
        states = [(*states[row], option) for row, option in following]
        values = np.array([totals[at] for at in following])
    return best


def _best_distinct(problem: Problem, states: list[State], merit: Floats, width: int) -> list[tuple[int, int]]:
    found, forms = [], dict[frozenset[int], set[frozenset[int]]]()
    places = np.flatnonzero(np.isfinite(merit))
    for place in places[np.argsort(-merit.flat[places], kind="stable")[: 20 * width]].tolist():
        row, option = divmod(place, merit.shape[1])
        options = frozenset((*states[row], option))
        seen = forms.setdefault(frozenset(problem.sentence[list(options)].tolist()), set())
        if options not in seen and len(seen) < _FORMS_OF_ONE_SET:
            seen.add(options)
            found.append((row, option))
            if len(found) == width:
                break
    return found


def search(problem: Problem, starts: dict[State, float], allowed: Bools, room: int) -> State:
    """The best extension of any of `starts`, each of which comes with its value."""
    greedy, value = _run(problem, starts, allowed, room, 1, None)
    uses = sum(len(problem.concepts[option]) for option in np.flatnonzero(allowed).tolist())
    width = min(_WIDEST, int(_WORK / (uses * len(greedy) + 1)))
    if width < 2 or not greedy:
        return greedy
    found, better = _run(problem, starts, allowed, room, width, 0.75 * max(value, 0) / problem.length(greedy))
    return found if better > value else greedy
