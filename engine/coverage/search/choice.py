"""Choosing the summary, and then applying each exclusion and pin as the smallest change to it."""

from dataclasses import dataclass, replace

import numpy as np

from sumlens.engine.coverage.search.beam import State
from sumlens.engine.coverage.search.shortlist import Shortlist
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.selector import Constraints, Pick
from sumlens.engine.support.arrays import Bools, best_first

_OPENERS = 8  # that are tried
_LEANS = 0.5  # a likelier sentence goes when the one before it does
_SAME_FACT = 0.3  # a likelier repeat of an excluded sentence may not replace it


@dataclass(frozen=True, eq=False)
class Choice:
    options: State  # the first opens the summary
    allowed: Bools  # the sentences that were still open at the end
    is_rough: bool  # nothing could stand alone


def _open_with(shortlist: Shortlist, kept: State, allowed: Bools, room: int) -> dict[State, float]:
    """The best ways to add a first sentence, each with its gain."""
    problem = shortlist.problem
    gains = problem.gains([kept])[0] - shortlist.weak_opening[problem.sentence]
    fits = np.isfinite(gains) & (problem.lengths <= room - problem.length(kept))
    fits &= (allowed & shortlist.is_true_alone)[problem.sentence]
    usual = np.median(np.maximum(gains[fits], 0) / problem.lengths[fits]) if fits.any() else 0
    best = best_first(np.where(fits, gains - usual * problem.lengths, -np.inf))[: min(fits.sum(), _OPENERS)]
    return {(option, *kept): float(gains[option]) for option in best.tolist()}


def _first_choice(shortlist: Shortlist, allowed: Bools, room: int, answers: list[int]) -> State:
    problem = shortlist.problem
    for place in answers:  # the best answer that fits, alone or with its speaker
        forms: list[State] = [passage for passage in shortlist.passages if place in passage]
        if shortlist.is_true_alone[place]:
            forms = [(option,) for option in np.flatnonzero(problem.sentence == place).tolist()]
        for form in forms:
            if allowed[problem.sentence[list(form)]].all() and problem.length(form) <= room:
                return shortlist.extend({form: 0}, allowed, room)
    starts = _open_with(shortlist, (), allowed, room)
    return shortlist.extend(starts, allowed, room) if starts else ()


def _without(shortlist: Shortlist, state: State, gone: Bools, pins: State = ()) -> State:
    """`gone` marks sentences. What leans on them goes too, as does the rest of a quotation."""
    sentence, leans = shortlist.problem.sentence, shortlist.chances("leans") > _LEANS
    held, places = sentence[list(state)], np.arange(len(gone))
    is_held = np.isin(places, held)
    gone = gone & is_held
    while True:
        whole = [place for each in shortlist.passages if (is_held & ~gone)[list(each)].all() for place in each]
        is_stranded = ~shortlist.is_true_alone & ~np.isin(places, [*whole, *pins])
        more = is_held & ~gone & (is_stranded | (leans & shortlist.follows[:, gone].any(1)))
        if not more.any():
            return tuple(option for option in state if option in pins or not gone[sentence[option]])
        gone = gone | more


def _refill(shortlist: Shortlist, before: State, kept: State, allowed: Bools, room: int) -> State:
    starts = {kept: 0.0}
    if before[:1] != kept[:1]:
        starts = _open_with(shortlist, kept, allowed, room) or starts
    return shortlist.extend(starts, allowed, room)


def _pin(shortlist: Shortlist, state: State, pins: State, allowed: Bools, room: int) -> State:
    """Add the last of `pins`, and drop what it repeats and then whatever is missed least."""
    problem, pin = shortlist.problem, pins[-1]
    if pin in state:
        return state
    repeated = np.isinf(problem.clash[pin]) & (np.arange(len(problem.clash)) != pin)
    others = tuple(each for each in _without(shortlist, state, repeated, pins) if problem.sentence[each] != pin)
    kept = (*others, pin) if others[:1] == state[:1] else (pin, *others)
    while (over := problem.length(kept) - room) > 0:
        lengths, loss = problem.lengths[list(kept)], np.nan_to_num(problem.loss(kept), neginf=0)
        # One sentence that makes room is better than two, and the opening goes last.
        order = sorted(range(len(kept)), key=lambda n: (kept[n] in pins, n == 0, -min(int(lengths[n]), over), loss[n]))
        kept = _without(shortlist, kept, np.arange(len(problem.clash)) == problem.sentence[kept[order[0]]], pins)
    return shortlist.extend({kept: 0}, allowed, room)


def choose(shortlist: Shortlist, first: Bools, spare: Bools, constraints: Constraints, answers: list[int]) -> Choice:
    """`first` marks the sentences of the first choice, and `spare` those that may fill a gap after an edit too."""
    room, places = constraints.budget.room, np.arange(len(spare))
    excluded = [shortlist.places[index] for index in constraints.excluded]
    kept, fits = spare & ~np.isin(places, excluded), shortlist.problem.lengths[places] <= room
    if is_rough := not (kept & shortlist.is_true_alone & fits).any() and not constraints.pinned:
        shortlist.is_true_alone[:] = True  # better than no summary, and it comes with a note
    state, allowed = _first_choice(shortlist, first, room, answers), spare
    for place in excluded:
        same_fact = (shortlist.repeats[place] > _SAME_FACT) & ~shortlist.follows[place] & ~shortlist.follows[:, place]
        gone = (places == place) | (same_fact & np.isinf(shortlist.problem.clash[place]))
        allowed = allowed & ~gone & ~same_fact
        if (left := _without(shortlist, state, gone)) != state:
            state = _refill(shortlist, state, left, allowed, room)
    pins = tuple(shortlist.places[index] for index in constraints.pinned)
    for count in range(1, len(pins) + 1):
        state = _pin(shortlist, state, pins[:count], allowed, room)
    if not state:  # the exclusions' facts were all that the articles had
        state = _first_choice(shortlist, kept, room, [])
    return Choice(state, allowed, is_rough)


def cut_to_fill(shortlist: Shortlist, choice: Choice, budget: Budget) -> list[Pick]:
    """Under `cut`, the best further sentences, the last of them cut off at the length."""
    problem, state, picks = shortlist.problem, choice.options, []
    is_open = (choice.allowed & shortlist.is_true_alone)[problem.sentence]
    while budget.cut and (left := budget.room - problem.length(state)) > 0:
        merit = np.where(is_open, problem.gains([state])[0] / problem.lengths, -np.inf)
        if not np.isfinite(merit.max()):
            break
        state = (*state, int(merit.argmax()))
        pick = shortlist.options[state[-1]].pick
        picks.append(replace(pick, text=budget.shorten(pick.text, left)))
    return picks
