"""Choosing among a pool's forms, so that one states the main event and each has what it leans on."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from sumlens.engine.coverage.search import prices
from sumlens.engine.coverage.search.beam import Problem, search
from sumlens.engine.coverage.search.candidates import Form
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


def _openings(options: list[Form]) -> list[tuple[Form, float]]:
    """The forms that may come first, each with its price for being less apt than the best."""
    able = [form for form in options if not form.needs]
    best = max(form.opens for form in able)
    return [(form, prices.WEAK_OPENING * (best - form.opens)) for form in able if form.opens >= _LEAST_APT * best]


def _problem(pool: Pool, weights: Floats, constraints: Constraints) -> tuple[Problem, list[Form]]:
    """Pinned sentences are the first options."""
    sentences = pool.sentences
    options = [form for usable in sentences for form in usable]
    needs, gives = [form.needs for form in options], [form.gives for form in options]
    penalties = [sum(pool.penalties(form)) for form in options]
    if not constraints.pinned:
        needs = [own | {_OPENING} for own in needs]
        for form, price in _openings(options):
            options.append(form)
            needs.append(frozenset())
            gives.append(form.gives | {_OPENING})
            penalties.append(sum(pool.penalties(form)) + pool.word * price)
    group = {usable[0].pick.index: number for number, usable in enumerate(sentences)}
    things = {thing: number for number, thing in enumerate(sorted(frozenset().union(*needs)))}
    problem = Problem(
        [form.concepts for form in options],
        weights,
        constraints.budget.costs([form.pick.text for form in options]),
        np.array([group[form.pick.index] for form in options]),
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


def choose(pool: Pool, weights: Floats, constraints: Constraints) -> tuple[list[Form], Pick | None]:
    """The chosen forms, and under `cut` the piece of one more that fills the length."""
    budget, (problem, options) = constraints.budget, _problem(pool, weights, constraints)
    chosen = _solve(problem, tuple(range(len(constraints.pinned))), budget.room)
    left, piece = budget.room - int(problem.costs[list(chosen)].sum()), None
    if budget.cut and left > 0:
        costs = np.where(problem.costs > left, left, budget.room + 1)
        costs[list(chosen)] = problem.costs[list(chosen)]
        for number in _solve(replace(problem, costs=costs), chosen, budget.room)[len(chosen) :]:
            piece = replace(options[number].pick, text=budget.shorten(options[number].pick.text, left))
    return [options[number] for number in chosen], piece
