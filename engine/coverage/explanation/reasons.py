"""Why a coverage summary has a sentence, or does not, in a reader's words."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from sumlens.engine.coverage.concepts.worth import Worth
from sumlens.engine.coverage.explanation import statements as says
from sumlens.engine.coverage.explanation.phrases import by_phrase, phrase_part, phrases_of, shares_of
from sumlens.engine.coverage.search.choice import Choice
from sumlens.engine.coverage.search.shortlist import Shortlist
from sumlens.engine.coverage.search.story import ending
from sumlens.engine.scoring.parts import Context
from sumlens.engine.scoring.statements import Count, Excerpt, Mention, Statement
from sumlens.engine.selection.eligibility import Eligibility
from sumlens.engine.selection.reasons import PINNED, Reason, RuledOut
from sumlens.engine.selection.selector import Constraints, Pick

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
    def __init__(
        self,
        context: Context,
        constraints: Constraints,
        eligible: Eligibility,
        worth: Worth,
        shortlist: Shortlist,
        choice: Choice,
        picks: Sequence[Pick],
    ) -> None:
        self._corpus, self._focus, self._constraints = context.corpus, context.focus, constraints
        self._eligible, self._worth, self._shortlist, self._choice = eligible, worth, shortlist, choice
        self._chosen = [pick.index for pick in picks]

    def of(self, index: int) -> Reason:
        if index in self._constraints.pinned:
            return PINNED
        if index not in self._chosen and (objection := self._eligible.objection(index)):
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
        state, problem = self._choice.options, self._shortlist.problem
        others = [problem.concepts[option] for option in state if self._shortlist.options[option].pick.index != index]
        held = np.bincount(np.concatenate([np.zeros(0, int), *others]), minlength=len(problem.worth))
        deleted = [
            span
            for option in state
            if (pick := self._shortlist.options[option].pick).index == index
            for span in pick.deleted
        ]
        phrases = self._corpus.memo(phrases_of, index)
        stays = [not any(start <= (each.start + each.end) / 2 < end for start, end in deleted) for each in phrases]
        best = sorted(np.argsort(-by_phrase(self._worth, index, phrases, held) * stays, kind="stable")[:2].tolist())
        excerpts = [Excerpt(phrases[place].text) for place in best]
        return says.Both(*excerpts) if len(excerpts) == 2 else excerpts[0]

    @cached_property
    def _scores(self) -> np.ndarray:
        return phrase_part(self._worth).values

    def _job(self, index: int) -> str | Statement:
        """What else it does for the summary, or else why its rank is no obstacle."""
        shortlist = self._shortlist
        following = shortlist.places.get(index + 1) if index + 1 in self._chosen else None
        if self._focus and self._focus.part.values[index] > 0.5:
            return " It is among the closest matches to your focus."
        if index == self._chosen[0]:
            return " It makes the best opening."
        if following is not None and (
            shortlist.verdicts[following].leans > _LIKELY or not shortlist.is_true_alone[following]
        ):
            return says.SetsUp(self._mention(following))
        if not self._focus and self._corpus.memo(ending)[index]:
            return " It tells how the story ends."
        higher = int(np.count_nonzero(np.delete(self._scores, self._chosen) > self._scores[index]))
        return says.HigherOnesFailed(Count(higher, "sentence")) if higher > _LOW_RANK * len(self._chosen) else ""

    def _repeat(self, place: int, other: int) -> Statement:
        """Only a sentence that has most of its telling words is said to be much like it."""
        own, theirs = self._shortlist.sentences[[place, other]]
        share = shares_of(self._corpus, self._corpus.texts[own])[theirs]
        is_alike = share >= _HALF or self._shortlist.repeats[place, other] == 1
        return (says.Overlaps if is_alike else says.MayRepeat)(self._mention(other))

    def _why_not(self, index: int) -> Statement:
        shortlist, state, problem = self._shortlist, self._choice.options, self._shortlist.problem
        budget, length = self._constraints.budget, self._constraints.budget.length([self._corpus.texts[index]])
        if length > budget.limit:
            return RuledOut(f"it has {budget.describe(length)}, more than the whole summary may")
        if (place := shortlist.places.get(index)) is None:
            return says.NotListed(Count(len(shortlist.sentences), "sentence"))
        verdict = shortlist.verdicts[place]
        if not shortlist.is_true_alone[place]:
            return RuledOut("it is only part of a quotation" if verdict.is_inside_quotation else _RISKS["speakerless"])
        if not self._choice.allowed[place] and (excluded := [shortlist.places[i] for i in self._constraints.excluded]):
            return says.ExcludedFact(self._mention(max(excluded, key=lambda other: shortlist.repeats[place, other])))
        chosen = problem.sentence[list(state)]
        if np.isinf(clashes := problem.clash[place, chosen]).any():
            return self._repeat(place, int(chosen[(shortlist.repeats[place, chosen] * np.isinf(clashes)).argmax()]))
        gain, usual = problem.gains([state])[0, place], max(self._usual_gain, 1e-9) * problem.lengths[place]
        costs = {name: float(values[place]) for name, values in shortlist.risks.items()}
        costs |= {"repeats": clashes.max(initial=0), "name": problem.unexplained(state)[place].sum()}
        costs["strays"] = problem.after_opening[chosen[:1], place].sum()
        costs["jump"] = problem.jump[chosen[:1], place].sum() * (not shortlist.follows[place, chosen].any())
        worst = max(costs, key=costs.__getitem__)
        if gain < usual <= gain + costs[worst] or gain <= 0 < gain + costs[worst]:  # without it, it would compete
            return self._risk(worst, place, int(chosen[clashes.argmax()]) if len(chosen) else place)
        if gain < usual:
            return says.AddsLess(max(gain / usual, 0), self._news(index))
        return says.DoesNotFit(self._news(index), budget.describe(length))

    def _risk(self, name: str, place: int, likest: int) -> Statement:
        verdict = self._shortlist.verdicts[place]
        if name == "jump" and verdict.leans > _LIKELY:
            return says.Leans(Excerpt(verdict.leaning_word))
        if name == "outdated":
            return says.Outdated(self._mention(int(self._shortlist.updated_by[place].argmax())))
        return self._repeat(place, likest) if name == "repeats" else RuledOut(_RISKS[name])

    @cached_property
    def _usual_gain(self) -> float:
        """Of the chosen sentences, for each unit of length."""
        state, problem = self._choice.options, self._shortlist.problem
        return float(np.nan_to_num(problem.loss(state), neginf=0).sum() / problem.length(state)) if state else 0
