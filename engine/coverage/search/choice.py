"""Choosing the summary, and then applying each exclusion and pin as the smallest change to it."""

from dataclasses import dataclass, replace

import numpy as np

from sumlens.engine.coverage.search.beam import search
from sumlens.engine.coverage.search.costs import weak_opening
from sumlens.engine.coverage.search.problem import Problem, State
from sumlens.engine.coverage.search.shortlist import LIKELY, Shortlist
from sumlens.engine.selection.selector import Pick
from sumlens.engine.support.arrays import Bools, best_first

_OPENERS = 8  # that are tried
_ANSWERS_TRIED = 5  # as the opening
_SAME_FACT = 0.3  # a likelier repeat of an excluded sentence may not replace it


@dataclass(frozen=True, eq=False)
class Choice:
    options: State
    allowed: Bools  # the sentences that could still have joined


class Chooser:
    """Throughout, `allowed` marks the sentences that may join, and `gone` those that must leave."""

    def __init__(self, shortlist: Shortlist, problem: Problem) -> None:
        self._shortlist = shortlist
        self._problem = problem
        self._with_passages = problem.with_passages(shortlist.passages)
        self._room = shortlist.goal.budget.room
        self._places = np.arange(len(shortlist.sentences))

    def choose(self) -> Choice:
        shortlist = self._shortlist
        marks = shortlist.goal.constraints
        choice = Choice(self._from_an_answer() or self._from_an_opener(shortlist.is_first), shortlist.is_spare)
        for index in marks.excluded:
            choice = self._exclude(choice, shortlist.places[index])
        state = choice.options
        pins: State = ()
        for index in marks.pinned:
            pins += (shortlist.places[index],)
            state = self._pin(state, pins, choice.allowed)
        if not state:  # the exclusions' facts were all that the articles had
            state = self._from_an_opener(shortlist.is_spare & ~shortlist.is_excluded)
        return Choice(state, choice.allowed)

    def cut_to_fill(self, choice: Choice) -> list[Pick]:
        """Under `cut`, the best further sentences, the last of them cut off at the length."""
        problem = self._problem
        budget = self._shortlist.goal.budget
        state = choice.options
        picks = []
        while budget.cut and (left := self._room - problem.length(state)) > 0:
            merit = np.where(self._singles(choice.allowed), problem.gains([state])[0] / problem.lengths, -np.inf)
            if not np.isfinite(merit.max()):
                break
            state += (int(merit.argmax()),)
            pick = self._shortlist.options[state[-1]].pick
            picks.append(replace(pick, text=budget.shorten(pick.text, left)))
        return picks

    def _singles(self, allowed: Bools) -> Bools:
        """The options that may join by themselves, and not only in a passage."""
        return (allowed & self._shortlist.may_stand_alone)[self._problem.sentence]

    def _extend(self, starts: dict[State, float], allowed: Bools) -> State:
        """The best summary that begins as one of `starts`."""
        passages = self._shortlist.passages
        may_join = np.array([*self._singles(allowed), *(allowed[list(passage)].all() for passage in passages)])
        members = [(option,) for option in range(len(self._problem.sentence))] + passages
        found = search(self._with_passages, starts, may_join, self._room)
        return tuple(member for option in found for member in members[option])

    def _openings(self, kept: State, allowed: Bools) -> dict[State, float]:
        """The best ways to put a first sentence before `kept`, each with its gain."""
        problem = self._problem
        gains = problem.gains([kept])[0] - weak_opening(self._shortlist)[problem.sentence]
        fits = self._singles(allowed) & np.isfinite(gains) & (problem.lengths <= self._room - problem.length(kept))
        if not fits.any():
            return {}
        usual_rate = np.median(np.maximum(gains[fits], 0) / problem.lengths[fits])
        ranked = best_first(np.where(fits, gains - usual_rate * problem.lengths, -np.inf))[: fits.sum()]
        return {(option, *kept): float(gains[option]) for option in ranked[:_OPENERS].tolist()}

    def _from_an_opener(self, allowed: Bools) -> State:
        starts = self._openings((), allowed)
        return self._extend(starts, allowed) if starts else ()

    def _from_an_answer(self) -> State:
        """With a focus, the best answer that fits opens, alone or with its speaker."""
        shortlist = self._shortlist
        if shortlist.goal.focus is None:
            return ()
        for place in best_first(shortlist.goal.nearness[shortlist.first])[:_ANSWERS_TRIED].tolist():
            forms: list[State] = [passage for passage in shortlist.passages if place in passage]
            if shortlist.may_stand_alone[place]:
                forms = [(option,) for option in np.flatnonzero(self._problem.sentence == place).tolist()]
            for form in forms:
                if self._problem.length(form) <= self._room:
                    return self._extend({form: 0}, shortlist.is_first)
        return ()

    def _without(self, state: State, gone: Bools, pins: State = ()) -> State:
        """What leans on a sentence that goes must go too, as must the rest of a quotation. Pins stay."""
        shortlist = self._shortlist
        sentence = self._problem.sentence
        leans = shortlist.chances("leans") > LIKELY
        is_held = np.isin(self._places, sentence[list(state)])
        stays = is_held & ~gone
        while True:
            in_passages = [place for passage in shortlist.passages if stays[list(passage)].all() for place in passage]
            lacks_speaker = ~shortlist.may_stand_alone & ~np.isin(self._places, [*in_passages, *pins])
            lacks_context = leans & shortlist.follows[:, is_held & ~stays].any(1)
            stranded = stays & (lacks_speaker | lacks_context)
            if not stranded.any():
                return tuple(option for option in state if option in pins or stays[sentence[option]])
            stays &= ~stranded

    def _exclude(self, choice: Choice, place: int) -> Choice:
        """Take the sentence out, and fill the gap with anything but its fact in other words."""
        shortlist = self._shortlist
        is_neighbour = shortlist.follows[place] | shortlist.follows[:, place]
        same_fact = (shortlist.repeats[place] > _SAME_FACT) & ~is_neighbour
        gone = (self._places == place) | (same_fact & np.isinf(self._problem.clash[place]))
        allowed = choice.allowed & ~gone & ~same_fact
        kept = self._without(choice.options, gone)
        if kept == choice.options:
            return Choice(kept, allowed)
        lost_its_opening = kept[:1] != choice.options[:1]
        openings = self._openings(kept, allowed) if lost_its_opening else {}
        return Choice(self._extend(openings or {kept: 0}, allowed), allowed)

    def _pin(self, state: State, pins: State, allowed: Bools) -> State:
        """Add the last of `pins`, and drop what it repeats and then whatever is missed least."""
        problem = self._problem
        pin = pins[-1]
        if pin in state:
            return state
        repeated = np.isinf(problem.clash[pin]) & (self._places != pin)
        others = tuple(option for option in self._without(state, repeated, pins) if problem.sentence[option] != pin)
        has_its_opening = others[:1] == state[:1]
        kept = (*others, pin) if has_its_opening else (pin, *others)
        while problem.length(kept) > self._room:
            kept = self._without(kept, self._places == problem.sentence[self._least_missed(kept, pins)], pins)
        return self._extend({kept: 0}, allowed)

    def _least_missed(self, state: State, pins: State) -> int:
        """Of a state that is too long. One sentence that makes room is better than two, and the opening goes last."""
        excess = self._problem.length(state) - self._room
        loss = dict(zip(state, self._problem.loss(state)))

        def reluctance(option: int) -> tuple[bool, bool, int, float]:
            room_made = min(int(self._problem.lengths[option]), excess)
            return option in pins, option == state[0], -room_made, loss[option]

        return min(state, key=reluctance)
