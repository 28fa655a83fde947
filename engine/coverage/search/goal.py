"""What a summary is after: which sentences may be chosen, and what covering and answering are worth."""

import numpy as np

from sumlens.engine.coverage.concepts.places import typicality
from sumlens.engine.coverage.concepts.worth import Worth, focus_strength
from sumlens.engine.coverage.search import prices
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.scoring.parts import Context
from sumlens.engine.selection.eligibility import Rule, eligibility, too_short
from sumlens.engine.selection.selector import Constraints
from sumlens.engine.support.arrays import Floats

ANSWERS = 0.5  # a sentence that is nearer the focus than this answers it. The nearest has 1.
_NEAR_THE_FOCUS = 0.06
_ONE_STORY = 0.15  # the typicality of the middle article, in a folder that is mostly one story
_ASTRAY = 0.3  # of that
_OVERHEAD = 5  # words: a short sentence needs about so many from its neighbours
# The longer a summary is, the more of any sentence it has already.
_LENGTHS, _STILL_NEW = (100, 250, 1_000, 10_000), (1, 0.6, 0.3, 0.05)


def _off_story(corpus: Corpus) -> Rule:
    typical = corpus.memo(typicality)
    middle = np.median(typical)
    is_astray = (typical < _ASTRAY * middle) & (middle > _ONE_STORY)
    return Rule(is_astray[corpus.document], "its page is about another story")


def _off_focus(context: Context, nearness: Floats) -> Rule:
    """What stands beside an answer, or opens its article, is its context, and so is not off the focus."""
    corpus = context.corpus
    is_near = nearness >= _NEAR_THE_FOCUS * focus_strength(context) ** 2
    is_answer = nearness > ANSWERS
    has_next = np.diff(corpus.document) == 0
    is_near[:-1] |= is_answer[1:] & has_next
    is_near[1:] |= is_answer[:-1] & has_next
    is_near |= (corpus.position == 1) & np.isin(corpus.document, corpus.document[is_answer])
    return Rule(~is_near, "it has too little to do with your focus")


class Goal:
    """Its arrays have a value for each sentence of the corpus. Worth is in the concepts' units."""

    def __init__(self, context: Context, constraints: Constraints, worth: Worth) -> None:
        self.context = context
        self.corpus = context.corpus
        self.focus = context.focus
        self.constraints = constraints
        self.budget = constraints.budget
        self.worth = worth

        self.nearness = self.focus.part.values if self.focus else np.zeros(len(self.corpus))
        off_topic = _off_focus(context, self.nearness) if self.focus else _off_story(self.corpus)
        rules = [off_topic, too_short(self.corpus, context.settings["shortest"])]
        self.unmarked = eligibility(self.corpus, Constraints(self.budget), rules)  # as if no pin or exclusion were set
        self.eligible = eligibility(self.corpus, constraints, rules)

        self.sentences_held = self.budget.room / self.eligible.costs.mean()  # by a summary of this length
        self.word_worth = self._worth_of_the_last_word()
        self.as_answer = self.word_worth * prices.ANSWER * focus_strength(context) ** 2 * self.nearness

    def for_each_word(self, values: Floats) -> Floats:
        return values / (self.corpus.word_counts + _OVERHEAD)

    def _worth_of_the_last_word(self) -> float:
        """What turns a price in words into worth. It is read off a sentence that ranks a little too low to get in."""
        rising = np.sort(self.for_each_word(self.worth.alone)[self.unmarked.allowed])
        rank = min(int(2 * self.sentences_held) + 1, len(rising))
        runner_up = rising[-rank] if rank else 1
        still_new = np.interp(np.log(self.budget.words), np.log(_LENGTHS), _STILL_NEW)
        return max(float(runner_up * still_new), 1e-9)
