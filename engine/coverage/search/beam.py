"""Beam search for the set of options that gains the most within a length."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from sumlens.engine.coverage.search.problem import Problem, State
from sumlens.engine.support.arrays import Bools, Floats, Ints
from sumlens.engine.support.progress import checkpoint

FULL = 0.9  # of the length
_WIDEST = 40
_WORK = 6e7  # look-ups, which bounds the time whatever the length
_LOOKED_AT = 20  # candidates for each place in the beam
_FORMS_OF_ONE_SET = 3  # without this cap, trimmings of the same few sentences would fill the beam
_ROOM_IS_WORTH = 0.75  # of what the greedy summary gained from it, since a summary's last words gain less
_DECIMALS = 6  # so that float noise decides nothing


@dataclass(frozen=True, eq=False)
class _Search:
    problem: Problem
    starts: dict[State, float]
    allowed: Bools
    room: int

    def _if_finished(self, values: Floats, lengths: Ints) -> Floats:
        return values - self.problem.shortfall * np.maximum(FULL * self.room - lengths, 0)

    def run(self, *, width: int, room_price: float | None = None) -> tuple[State, float]:
        """Grow `width` states by an option at a time, and return the best that was met, with its value.

        States of unlike length are compared by charging for their room or, with no price, by their last gain's rate.
        """
        problem = self.problem
        states = list(self.starts)
        values = np.array(list(self.starts.values()))
        spent = np.array([problem.length(state) for state in states])
        at_start = self._if_finished(values, spent)
        best = states[at_start.argmax()]
        best_value = float(at_start.max())
        while states:
            checkpoint()
            gains = problem.gains(states)  # this and the rest are [state, option]
            totals = values[:, None] + gains
            lengths = spent[:, None] + problem.lengths
            finished = self._if_finished(totals, lengths)
            improves = self.allowed & (lengths <= self.room) & (finished > self._if_finished(values, spent)[:, None])
            finished[~improves] = -np.inf
            if finished.max() > best_value + 10**-_DECIMALS:
                row, option = divmod(int(finished.argmax()), len(problem.lengths))
                best = (*states[row], option)
                best_value = float(finished.max())
            merit = gains / problem.lengths if room_price is None else totals - room_price * lengths
            steps = self._best_distinct(states, np.where(improves, merit, -np.inf), width)
            states = [(*states[row], option) for row, option in steps]
            values = np.array([totals[step] for step in steps])
            spent = np.array([lengths[step] for step in steps])
        return best, best_value

    def _best_distinct(self, states: list[State], merit: Floats, width: int) -> list[tuple[int, int]]:
        """The best (state's row, option) pairs, leaving out those that reach the same set in another order."""
        cells = np.flatnonzero(np.isfinite(merit))
        ranked = cells[np.argsort(-merit.flat[cells].round(_DECIMALS), kind="stable")]
        forms = defaultdict[frozenset[int], set[frozenset[int]]](set)  # by set of sentences
        steps = []
        for cell in ranked[: _LOOKED_AT * width].tolist():
            row, option = divmod(cell, merit.shape[1])
            options = frozenset((*states[row], option))
            seen = forms[frozenset(self.problem.sentence[list(options)].tolist())]
            if options not in seen and len(seen) < _FORMS_OF_ONE_SET:
                seen.add(options)
                steps.append((row, option))
                if len(steps) == width:
                    break
        return steps


def search(problem: Problem, starts: dict[State, float], allowed: Bools, room: int) -> State:
    """The best extension of any of `starts`, each of which comes with its value.

    A greedy run goes first. It shows what room is worth, and how wide a beam there is time for.
    """
    beam = _Search(problem, starts, allowed, room)
    greedy, greedy_value = beam.run(width=1)
    uses = sum(len(problem.concepts[option]) for option in np.flatnonzero(allowed).tolist())
    width = min(_WIDEST, int(_WORK / (uses * len(greedy) + 1)))
    if width < 2 or not greedy:
        return greedy
    found, value = beam.run(width=width, room_price=_ROOM_IS_WORTH * max(greedy_value, 0) / problem.length(greedy))
    return found if value > greedy_value else greedy
