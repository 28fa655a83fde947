"""Beam search for the set of candidates that covers the most weight within the length."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sumlens.engine.support.arrays import Floats, Ints, numbered
from sumlens.engine.support.progress import checkpoint

_WIDEST_BEAM = 60
_SHORTLIST = 20  # extensions looked at, for each place in the beam
_MOST_TRIMMINGS = 3  # of one set of sentences
_LENGTH_PRICE = 0.75  # of what the greedy summary gains for each unit of length
_WORK = 1.5e8  # multiplications, which bounds the time whatever the length


@dataclass(frozen=True, eq=False)
class Problem:
    concepts: Sequence[Ints]  # for each option, with repeats
    worth: Floats  # [concept, uses so far]; the last column is 0
    costs: Ints
    group: Ints  # options of one group are candidates from one sentence
    penalties: Floats  # for each option
    clashes: Floats  # [group, group]: the penalty for having both, which may be infinite
    needs: sparse.csr_array  # [option, thing]: an option may join only once others have given all that it needs
    gives: sparse.csr_array


class _Search:
    def __init__(self, problem: Problem) -> None:
        self._problem, options = problem, len(problem.costs)
        owner = np.repeat(np.arange(options), [len(concepts) for concepts in problem.concepts])
        used, concept = numbered(np.concatenate(problem.concepts).astype(np.int64))
        self._counts = sparse.csr_array((np.ones(len(owner), np.int32), (owner, concept)), (options, len(used)))
        self._worth, self._levels = problem.worth[used].astype(np.float32), problem.worth.shape[1]
        # An option's nth use of a concept is a column of its own, so that gains are one sparse product.
        order = np.argsort(key := owner * len(used) + concept, kind="stable")
        nth = np.minimum(np.arange(len(key)) - np.searchsorted(key[order], key[order]), self._levels - 1)
        columns, column = numbered(concept[order].astype(np.int64) * self._levels + nth)
        self._concept, self._nth = np.divmod(columns, self._levels)
        self._uses = sparse.csr_array((np.ones(len(key), np.float32), (owner[order], column)), (options, len(columns)))
        self._clashes = np.minimum(problem.clashes, 1e30).astype(np.float32)  # infinity times 0 is not a number
        self.size = len(key) + 10 * len(columns)

    def _gains(self, states: list[tuple[int, ...]], room: int) -> tuple[Floats, Ints]:
        """[state, option] gains, -inf where the option may not join; and each state's cost."""
        problem = self._problem
        members = np.zeros((len(problem.costs), len(states)), np.float32)
        for number, state in enumerate(states):
            members[list(state), number] = 1
        rows = np.flatnonzero(members.any(1))
        held = (self._counts[rows].T @ members[rows]).astype(np.int32)[self._concept]
        gains = (
            self._uses @ self._worth[self._concept[:, None], np.minimum(held + self._nth[:, None], self._levels - 1)]
        )
        spent = (problem.costs @ members).astype(np.int64)
        gains -= problem.penalties[:, None] + (self._clashes[:, problem.group[rows]] @ members[rows])[problem.group]
        barred = problem.needs @ (problem.gives.T @ members == 0).astype(np.float32) > 0
        barred |= problem.costs[:, None] + spent > room
        return np.where(barred | (gains <= 0), -np.inf, gains).T, spent

    def run(self, start: tuple[int, ...], room: int, width: int, price: float | None) -> tuple[tuple[int, ...], float]:
        """States are ranked by value less `price` for each unit of length, or with no price by value per unit."""
        states, values, best = [start], np.zeros(1), (start, 0.0)
        while states:
            checkpoint()
            gains, spent = self._gains(states, room)
            totals, costs = values[:, None] + gains, self._problem.costs
            state, option = np.unravel_index(totals.argmax(), totals.shape)
            if totals[state, option] > best[1] + 1e-6:
                best = (*states[state], int(option)), float(totals[state, option])
            merit = (gains / costs if price is None else totals - price * (spent[:, None] + costs)).ravel()
            top = np.argpartition(-merit, min(_SHORTLIST * width, len(merit) - 1))[: _SHORTLIST * width]
            following: dict[frozenset[int], tuple[tuple[int, ...], float]] = {}
            trimmings: dict[frozenset[int], int] = {}
            for place in sorted(top[np.isfinite(merit[top])].tolist(), key=lambda place: (-merit[place], place)):
                number, added = divmod(place, len(costs))
                extended = (*states[number], added)
                sentences = frozenset(self._problem.group[list(extended)].tolist())
                # Without this cap, trimmings of the same few sentences would fill the beam.
                if frozenset(extended) not in following and trimmings.setdefault(sentences, 0) < _MOST_TRIMMINGS:
                    trimmings[sentences] += 1
                    following[frozenset(extended)] = extended, totals[number, added]
                    if len(following) == width:
                        break
            states, values = [state for state, _ in following.values()], np.array([v for _, v in following.values()])
        return best


def search(problem: Problem, start: tuple[int, ...], room: int) -> tuple[int, ...]:
    """The best options found, in an order that meets their needs. `start` is kept."""
    searcher = _Search(problem)
    greedy, value = searcher.run(start, room, 1, None)
    spent = problem.costs[list(greedy[len(start) :])].sum()
    width = min(_WIDEST_BEAM, int(_WORK / (searcher.size * (len(greedy) + 1) + 1)))
    if width < 2 or not spent:
        return greedy
    found, better = searcher.run(start, room, width, _LENGTH_PRICE * value / spent)
    return found if better > value else greedy
