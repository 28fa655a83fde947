"""Why a coverage summary has a sentence, or does not, in a reader's words."""

from collections.abc import Sequence

import numpy as np

from sumlens.engine.coverage.explanation import statements as says
from sumlens.engine.coverage.explanation.phrases import by_phrase, phrase_part, phrases_of, shares_of
from sumlens.engine.coverage.search.choice import Choice
from sumlens.engine.coverage.search.costs import own_risks
from sumlens.engine.coverage.search.ending import ending
from sumlens.engine.coverage.search.goal import ANSWERS
from sumlens.engine.coverage.search.problem import Problem
from sumlens.engine.coverage.search.shortlist import Shortlist
from sumlens.engine.scoring.statements import Count, Excerpt, Mention, Statement
from sumlens.engine.selection.reasons import PINNED, Reason, RuledOut
from sumlens.engine.selection.selector import CharacterRanges, Pick

_HALF = 0.5  # of a sentence's words, with rare ones counting for more
_LEAD = 2  # sentences
_LIKELY = 0.3
_LOW_RANK = 3  # times the number of sentences chosen
_RISKS = {
    "broken": "it seems not to be a whole, plain sentence",
    "speakerless": "it seems to be an opinion or a quotation, and does not say whose",
    "strays": "it seems to stray from the opening, or to go back before it",
    "jump": "it may not read well here, without the sentence before it",
    "name": "it has a surname or an acronym that the summary would not explain",
}


class Reasons:
    def __init__(self, shortlist: Shortlist, problem: Problem, choice: Choice, picks: Sequence[Pick]) -> None:
        self._goal = shortlist.goal
        self._corpus = shortlist.corpus
        self._shortlist = shortlist
        self._problem = problem
        self._choice = choice
        self._chosen = [pick.index for pick in picks]
        self._held = problem.sentence[list(choice.options)]  # places, without what was cut to fill

    def of(self, index: int) -> Reason:
        if index in self._goal.constraints.pinned:
            return PINNED
        if index not in self._chosen and (objection := self._goal.eligible.objection(index)):
            return objection
        support = self._support(index) if len(self._corpus.documents) > 1 else ""
        if index in self._chosen:
            return Reason(says.Chosen(support, self._news(index), self._job(index)))
        return Reason(says.LeftOut(self._why_not(index), support))

    def _mention(self, place: int) -> Mention:
        return Mention.of(self._corpus, int(self._shortlist.sentences[place]))

    def _support(self, index: int) -> str | Statement:
        corpus = self._corpus
        alike = np.append(np.flatnonzero(shares_of(corpus, corpus.texts[index]) >= _HALF), index)
        if (articles := len(corpus.articles_of(alike.tolist()))) == 1:
            return " No sentence of another article has half of its key words."
        in_lead = len(corpus.articles_of(alike[corpus.position[alike] <= _LEAD].tolist()))
        return says.KeyWordsIn(articles, len(corpus.documents), in_lead)

    def _news(self, index: int) -> Excerpt | says.Both:
        """Its phrases that add most to the other chosen sentences."""
        held = np.zeros(len(self._problem.worth), int)
        deleted: CharacterRanges = ()
        for option in self._choice.options:
            pick = self._shortlist.options[option].pick
            if pick.index == index:
                deleted = pick.deleted
            else:
                np.add.at(held, self._problem.concepts[option], 1)
        phrases = self._corpus.memo(phrases_of, index)
        stays = [not any(start <= (each.start + each.end) / 2 < end for start, end in deleted) for each in phrases]
        added = by_phrase(self._goal.worth, index, phrases, held) * stays
        best = sorted(np.argsort(-added, kind="stable")[:2].tolist())
        excerpts = [Excerpt(phrases[place].text) for place in best]
        return says.Both(*excerpts) if len(excerpts) == 2 else excerpts[0]

    def _job(self, index: int) -> str | Statement:
        """What else it does for the summary, or else why its rank is no obstacle."""
        shortlist = self._shortlist
        following = shortlist.places.get(index + 1) if index + 1 in self._chosen else None
        if self._goal.nearness[index] > ANSWERS:
            return " It is among the closest matches to your focus."
        if index == self._chosen[0]:
            return " It makes the best opening."
        if following is not None and (
            shortlist.verdicts[following].leans > _LIKELY or not shortlist.may_stand_alone[following]
        ):
            return says.SetsUp(self._mention(following))
        if not self._goal.focus and self._corpus.memo(ending)[index]:
            return " It tells how the story ends."
        scores = phrase_part(self._goal.worth).values
        higher = int(np.count_nonzero(np.delete(scores, self._chosen) > scores[index]))
        return says.HigherOnesFailed(Count(higher, "sentence")) if higher > _LOW_RANK * len(self._chosen) else ""

    def _repeat(self, place: int, other: int) -> Statement:
        """Only a sentence that has most of its telling words is said to be much like it."""
        own, theirs = self._shortlist.sentences[[place, other]]
        share = shares_of(self._corpus, self._corpus.texts[own])[theirs]
        is_alike = share >= _HALF or self._shortlist.repeats[place, other] == 1
        return (says.Overlaps if is_alike else says.MayRepeat)(self._mention(other))

    def _why_not(self, index: int) -> Statement:
        """The first rule that kept it out, or else how it lost."""
        shortlist = self._shortlist
        budget = self._goal.budget
        length = budget.length([self._corpus.texts[index]])
        if length > budget.limit:
            return RuledOut(f"it has {budget.describe(length)}, more than the whole summary may")
        if (place := shortlist.places.get(index)) is None:
            return says.NotListed(Count(len(shortlist.sentences), "sentence"))
        if not shortlist.may_stand_alone[place]:
            is_inside = shortlist.verdicts[place].is_inside_quotation
            return RuledOut("it is only part of a quotation" if is_inside else _RISKS["speakerless"])
        excluded = [shortlist.places[each] for each in self._goal.constraints.excluded]
        if excluded and not self._choice.allowed[place]:
            return says.ExcludedFact(self._mention(max(excluded, key=lambda other: shortlist.repeats[place, other])))
        barring = self._held[np.isinf(self._problem.clash[place, self._held])]
        if len(barring):
            return self._repeat(place, barring[shortlist.repeats[place, barring].argmax()])

        gain = self._problem.gains([self._choice.options])[0, place]
        usual = self._usual_rate() * self._problem.lengths[place]
        costs = self._costs(place)
        worst = max(costs, key=costs.__getitem__)
        if gain < usual <= gain + costs[worst] or gain <= 0 < gain + costs[worst]:  # without it, it would compete
            return self._risk(worst, place)
        if gain < usual:
            return says.AddsLess(max(gain / usual, 0), self._news(index))
        return says.DoesNotFit(self._news(index), budget.describe(length))

    def _costs(self, place: int) -> dict[str, float]:
        """What each of a sentence's risks would cost in this summary."""
        problem = self._problem
        opening = self._held[:1]
        costs = {name: float(values[place]) for name, values in own_risks(self._shortlist).items()}
        costs["repeats"] = problem.clash[place, self._held].max(initial=0)
        costs["name"] = problem.needs[place, problem.unexplained(self._choice.options)].sum()
        costs["strays"] = problem.after_opening[opening, place].sum()
        costs["jump"] = 0 if problem.follows[place, self._held].any() else problem.jump[opening, place].sum()
        return costs

    def _risk(self, name: str, place: int) -> Statement:
        verdict = self._shortlist.verdicts[place]
        if name == "jump" and verdict.leans > _LIKELY:
            return says.Leans(Excerpt(verdict.leaning_word))
        if name == "outdated":
            return says.Outdated(self._mention(int(self._shortlist.updated_by[place].argmax())))
        if name == "repeats":
            return self._repeat(place, self._held[self._problem.clash[place, self._held].argmax()])
        return RuledOut(_RISKS[name])

    def _usual_rate(self) -> float:
        """What the chosen sentences gain for each unit of length."""
        state = self._choice.options
        rate = self._problem.loss(state).sum() / self._problem.length(state) if state else 0
        return max(float(rate), 1e-9)
