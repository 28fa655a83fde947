"""The sentences that the search chooses among, and what is known of each. Only these are encoded or parsed."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sumlens.engine.coverage.clarity.counts import counts_differ, one_toll
from sumlens.engine.coverage.clarity.repeats import repeats
from sumlens.engine.coverage.clarity.verdicts import verdicts
from sumlens.engine.coverage.search.ending import ending
from sumlens.engine.coverage.search.goal import Goal
from sumlens.engine.coverage.search.passages import passages_around
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.selection.selector import Pick
from sumlens.engine.support.arrays import Bools, Floats, best_first

LIKELY = 0.5  # a chance: more likely than not
USUAL_REPEAT = 0.12  # two sentences on one story often have this chance of a repeat, so it means nothing
# Each listed sentence is encoded, and each trimmed one parsed, so these sizes bound the time.
_LISTED = 30
_FOR_EACH_HELD = 5  # more, for each sentence that the summary holds
_FOR_EACH_EXCLUSION = 4
_MOST_LISTED = 1_500
_TRIMMED = 0.7  # of the shortlist, from the top
_LEADS = 8  # that are listed whatever their rank, since one of them is likely to open
_ENDINGS = 4  # likewise


@dataclass(frozen=True, eq=False)
class Option:
    pick: Pick
    place: int
    risk: float = 0  # that its deletions do harm


def _listed(goal: Goal, allowed: Bools, count: int) -> list[int]:
    """The best sentences for their length, then those that may open, end or stand before the very best."""
    corpus = goal.corpus
    merit = goal.for_each_word(goal.worth.alone) + goal.for_each_word(goal.as_answer)
    ranked = best_first(np.where(allowed, merit, -np.inf))[: allowed.sum()]
    leads = ranked[corpus.position[ranked] == 1][:_LEADS]
    endings = ranked[corpus.memo(ending)[ranked]][:_ENDINGS]
    very_best = ranked[: count // 4]
    before = very_best[very_best > corpus.starts[corpus.document[very_best]]] - 1
    listed = np.concatenate([ranked[:count], leads, endings, before[allowed[before]]])
    return list(dict.fromkeys(listed.tolist()))


def _repeats(corpus: Corpus, sentences: tuple[int, ...]) -> Floats:
    chance = np.maximum(repeats(corpus, sentences), one_toll([corpus.texts[index] for index in sentences]))
    np.fill_diagonal(chance, 0)
    return chance


class Shortlist:
    """Its arrays are by place."""

    def __init__(self, goal: Goal, *, trim: bool) -> None:
        self.goal = goal
        corpus = self.corpus = goal.corpus
        marks = goal.constraints

        # The first choice ignores the user's marks. Spare sentences may then fill the gaps that those leave.
        fits = goal.eligible.costs <= goal.budget.room
        may_fit = fits | goal.budget.cut | trim
        count = min(_MOST_LISTED, int(_LISTED + _FOR_EACH_HELD * goal.sentences_held))
        self.first = _listed(goal, goal.unmarked.allowed & may_fit, count)
        spare = _listed(goal, goal.eligible.allowed & may_fit, count + _FOR_EACH_EXCLUSION * len(marks.excluded))
        passages = passages_around(corpus, self.first)
        quoting = [index for passage in passages for index in passage]

        self.indices = tuple(dict.fromkeys([*self.first, *quoting, *spare, *marks.pinned, *marks.excluded]))
        self.sentences = np.array(self.indices)
        self.places = {index: place for place, index in enumerate(self.indices)}
        self.passages = [tuple(self.places[index] for index in passage) for passage in passages]
        self.is_first = np.isin(self.sentences, self.first + quoting)
        self.is_spare = np.isin(self.sentences, spare + quoting)
        self.is_excluded = np.isin(self.sentences, marks.excluded)

        self.article = corpus.document[self.sentences]
        self.same_article = self.article[:, None] == self.article
        # [sentence, other]: whether it comes straight after the other, and the chance that they state one fact
        self.follows: Bools = (self.sentences[:, None] == self.sentences + 1) & self.same_article
        self.verdicts = verdicts(corpus, self.indices)
        self.repeats: Floats = corpus.memo(_repeats, self.indices)

        # The one hard rule: someone's words must not pass for the summary's own. It is waived if nothing passes.
        self.needs_speaker = (self.chances("is_inside_quotation") > 0) | (self.chances("speakerless") > LIKELY)
        passes = self.is_spare & ~self.is_excluded & ~self.needs_speaker & fits[self.sentences]
        self.is_rough = not passes.any() and not marks.pinned
        self.may_stand_alone = ~self.needs_speaker | self.is_rough

        self.options = [Option(Pick(index, corpus.texts[index]), place) for index, place in self.places.items()]
        if trim:
            self._add_trims(self.first[: int(_TRIMMED * count)])

    def _add_trims(self, indices: list[int]) -> None:
        from sumlens.engine.coverage.trimming.trims import trims  # whole sentences need none of its imports

        for index, found in zip(indices, trims(self.corpus, indices) if indices else []):
            self.options += [Option(trim.pick, self.places[index], trim.risk) for trim in found]

    def chances(self, question: str) -> Floats:
        return np.array([getattr(verdict, question) for verdict in self.verdicts])

    @cached_property
    def updated_by(self) -> Floats:
        """[sentence, other]: the chance that the other is later, and gives a new number for the same thing."""
        days = self.corpus.days[self.article]
        is_later = (days[:, None] > 0) & (days[:, None] < days)
        chance = self.repeats * (is_later & (self.repeats > USUAL_REPEAT))
        texts = [self.corpus.texts[index] for index in self.indices]
        for old, new in zip(*np.nonzero(chance)):
            chance[old, new] *= counts_differ(texts[old], texts[new])
        return chance
