"""Choosing among a pool's candidates, so that one states the main event and each has what it leans on."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from sumlens.engine.coverage import prices
from sumlens.engine.coverage.search.beam import Problem, search
from sumlens.engine.coverage.search.candidates import Candidate
from sumlens.engine.coverage.search.pool import Pool
from sumlens.engine.selection.selector import Constraints, Pick
from sumlens.engine.support.arrays import Floats, offsets_of

_OPENING = "the main event"
_LEAST_APT = 0.3  # of the best opener's chance


def _incidence(sets: Sequence[frozenset[str]], things: dict[str, int]) -> sparse.csr_array:
    rows = [[things[thing] for thing in members if thing in things] for members in sets]
    columns = np.array([column for row in rows for column in row], np.int64)
    return sparse.csr_array(
        (np.ones(len(columns), np.float32), columns, offsets_of([*map(len, rows)])), (len(rows), len(things))
    )


def _openings(options: list[Candidate]) -> list[tuple[Candidate, float]]:
    """The candidates that may come first, each with its price for being less apt than the best."""
    able = [candidate for candidate in options if not candidate.needs]
    best = max(candidate.opens for candidate in able)
    return [
        (candidate, prices.WEAK_OPENING * (best - candidate.opens))
        for candidate in able
        if candidate.opens >= _LEAST_APT * best
    ]


def _problem(pool: Pool, weights: Floats, constraints: Constraints) -> tuple[Problem, list[Candidate]]:
    """Pinned sentences are the first options."""
    sentences = pool.sentences
    options = [candidate for usable in sentences for candidate in usable]
    needs, gives = [candidate.needs for candidate in options], [candidate.gives for candidate in options]
    penalties = [sum(pool.penalties(candidate)) for candidate in options]
    if not constraints.pinned:
        needs = [own | {_OPENING} for own in needs]
        for candidate, price in _openings(options):
            options.append(candidate)
            needs.append(frozenset())
            gives.append(candidate.gives | {_OPENING})
            penalties.append(sum(pool.penalties(candidate)) + pool.word_worth * price)
    group = {usable[0].pick.index: number for number, usable in enumerate(sentences)}
    things = {thing: number for number, thing in enumerate(sorted(frozenset().union(*needs)))}
    problem = Problem(
        [candidate.concepts for candidate in options],
        weights,
        constraints.budget.costs([candidate.pick.text for candidate in options]),
        np.array([group[candidate.pick.index] for candidate in options]),
        np.array(penalties, np.float32),
        pool.clashes(list(group)),
        _incidence(needs, things),
        _incidence(gives, things),
    )
    return problem, options


def _solve(problem: Problem, start: tuple[int, ...], room: int) -> tuple[int, ...]:
    if chosen := search(problem, start, room):
        return chosen
    # Nothing is worth its risk, but a summary was asked for.
    opening = (problem.needs.sum(1) == 0) & (problem.costs <= room)
    return search(problem, tuple(np.flatnonzero(opening)[:1].tolist()), room)


def choose(pool: Pool, weights: Floats, constraints: Constraints) -> tuple[list[Candidate], Pick | None]:
    """The chosen candidates, and under `cut` the piece of one more that fills the length."""
    budget, (problem, options) = constraints.budget, _problem(pool, weights, constraints)
    chosen = _solve(problem, tuple(range(len(constraints.pinned))), budget.room)
    left, piece = budget.room - int(problem.costs[list(chosen)].sum()), None
    if budget.cut and left > 0:
        costs = np.where(problem.costs > left, left, budget.room + 1)
        costs[list(chosen)] = problem.costs[list(chosen)]
        for number in _solve(replace(problem, costs=costs), chosen, budget.room)[len(chosen) :]:
            piece = replace(options[number].pick, text=budget.shorten(options[number].pick.text, left))
    return [options[number] for number in chosen], piece
