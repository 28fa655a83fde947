"""The sentences that the search chooses among, and what each one's risks cost. Only these are encoded or parsed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sumlens.engine.coverage.clarity.counts import counts_differ, one_toll
from sumlens.engine.coverage.clarity.flow import flow
from sumlens.engine.coverage.clarity.repeats import repeats
from sumlens.engine.coverage.clarity.verdicts import Verdict, verdicts
from sumlens.engine.coverage.concepts.places import lateness
from sumlens.engine.coverage.concepts.worth import Worth, focus_strength
from sumlens.engine.coverage.search import prices
from sumlens.engine.coverage.search.beam import Problem, State, search
from sumlens.engine.coverage.search.story import ending
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import TOKEN
from sumlens.engine.scoring.parts import Context
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.selector import Pick
from sumlens.engine.support.arrays import Bools, Floats, ratio

_LIKELY = 0.5
_SEQUEL = 0.3  # the chance that the last article leads with a sequel, and not with the main event
_USUAL = 0.12  # two sentences on one story often have this chance of a repeat, and it costs nothing
_WORDS_OF_A_SENTENCE = 0.6  # what each word costs when the length is counted in sentences


def _is_untrue_alone(verdict: Verdict) -> bool:
    """The one hard rule: someone's words must not pass for the summary's own."""
    return verdict.is_inside_quotation or verdict.speakerless > _LIKELY


def _repeats(corpus: Corpus, sentences: tuple[int, ...]) -> Floats:
    texts = np.unique([corpus.texts[index].casefold() for index in sentences], return_inverse=True)[1]
    tolls = one_toll([corpus.texts[index] for index in sentences])
    chance = np.where(texts[:, None] == texts, 1, np.maximum(repeats(corpus, sentences), tolls))
    np.fill_diagonal(chance, 0)
    return chance


@dataclass(frozen=True, eq=False)
class Option:
    pick: Pick
    place: int  # of its sentence in the shortlist
    risk: float = 0  # that its deletions do harm


class Shortlist:
    """`word` is what one word of summary is worth, which turns prices into the concepts' units."""

    def __init__(
        self,
        context: Context,
        budget: Budget,
        worth: Worth,
        word: float,
        sentences: Sequence[int],
        passages: Sequence[range],
        to_trim: Sequence[int],
    ) -> None:
        self.corpus, self.sentences, self._indices = context.corpus, np.array(sentences), tuple(sentences)
        self._context, self._budget, self._worth, self._word = context, budget, worth, word
        self._full_price = word * context.settings["clarity"]  # for what may mislead
        self._price = self._full_price * float(np.interp(len(self.corpus.documents), prices.ARTICLES, prices.SHARES))
        self.places = {index: place for place, index in enumerate(sentences)}
        self.verdicts: list[Verdict] = verdicts(self.corpus, sentences)
        self.repeats: Floats = self.corpus.memo(_repeats, self._indices)
        self.is_true_alone = ~np.array([_is_untrue_alone(verdict) for verdict in self.verdicts])
        self.passages = [tuple(self.places[index] for index in passage) for passage in passages]
        # A whole sentence's option has its place's number.
        self.options = [Option(Pick(index, self.corpus.texts[index]), place) for place, index in enumerate(sentences)]
        if to_trim:
            from sumlens.engine.coverage.trimming.trims import trims

            for index, found in zip(to_trim, trims(self.corpus, to_trim)):
                self.options += [Option(trim.pick, self.places[index], trim.risk) for trim in found]

    def chances(self, name: str) -> Floats:
        return np.array([getattr(verdict, name) for verdict in self.verdicts])

    @cached_property
    def follows(self) -> Bools:
        """[sentence, other]: whether the sentence comes straight after the other in its article."""
        article = self.corpus.document[self.sentences]
        return (self.sentences[:, None] == self.sentences + 1) & (article[:, None] == article)

    @cached_property
    def updated_by(self) -> Floats:
        """[sentence, other]: the chance that the other is later, and gives a new number for the same thing."""
        days = self.corpus.days[self.corpus.document[self.sentences]]
        found = self.repeats * ((days[:, None] > 0) & (days[:, None] < days) & (self.repeats > _USUAL))
        for old, new in zip(*np.nonzero(found)):
            found[old, new] *= counts_differ(*(self.corpus.texts[index] for index in self.sentences[[old, new]]))
        return found

    @cached_property
    def risks(self) -> dict[str, Floats]:
        """What each sentence's own risks cost."""
        return {
            "broken": self._price * prices.BROKEN * self.chances("broken"),
            "speakerless": self._full_price * prices.SPEAKERLESS * self.chances("speakerless") * self.is_true_alone,
            "outdated": self._price * prices.OUTDATED * self.updated_by.max(1),
        }

    @cached_property
    def weak_opening(self) -> Floats:
        """What it costs to open with each sentence. A first sentence cannot lean on anything."""
        unknown_name = np.array([max(verdict.short_names.values(), default=0) for verdict in self.verdicts])
        opens = self.chances("opens") * (1 - _SEQUEL * lateness(self.corpus)[self.corpus.document[self.sentences]])
        weakness = prices.WEAK_OPENING * (1 - ratio(opens, opens.max()))
        weakness += prices.SHORT_NAME * unknown_name + prices.FAULT * np.sqrt(self.chances("leans"))
        return self._price * weakness * max(self._budget.words / 100, 1)  # all the rest hangs on it

    def _clash(self) -> Floats:
        apart = ~(self.follows | self.follows.T) | (self.repeats == 1)  # a writer seldom says it twice running
        clash = self._price * prices.REPEAT * np.maximum(self.repeats - _USUAL, 0) * apart
        clash[(self.repeats > min(self._context.settings["redundancy"], 0.999)) & apart] = np.inf
        # A first report of "at least six" stays true, so it may tell the event if the last count comes too.
        is_floor = np.array(["at least" in self.corpus.texts[index].casefold() for index in self._indices])
        updates = (self.updated_by > _LIKELY) & (is_floor & (self.chances("opens") > _LIKELY))[:, None]
        updates &= (self.updated_by.max(1) < _LIKELY) & (repeats(self.corpus, self._indices) < _LIKELY)
        forgiven = updates * self.risks["outdated"][:, None]
        return np.where(updates | updates.T, -forgiven - forgiven.T, clash)

    def _in_place(self) -> tuple[Floats, Floats]:
        """[opening, sentence]: what it costs wherever it stands, and what a jump to it costs besides."""
        following, jumping = (self._price * prices.FAULT * each for each in self.corpus.memo(flow, self._indices))
        article = self.corpus.document[self.sentences]
        is_earlier = (self.sentences[:, None] > self.sentences) & (article[:, None] == article)
        going_back = self._price * prices.GOES_BACK * (is_earlier & (self._context.focus is None))
        jump = jumping - following + self._full_price * prices.LEANS * self.chances("leans") ** 2
        return following + going_back, jump * ~np.eye(len(article), dtype=bool)

    def _kept(self, pick: Pick) -> Bools | None:
        if not pick.deleted:
            return None
        starts = np.array([token.start() for token in TOKEN.finditer(self.corpus.texts[pick.index])])
        return ~np.any([(start <= starts) & (starts < end) for start, end in pick.deleted], axis=0)

    def _names(self) -> tuple[Floats, Bools]:
        names = sorted({name for verdict in self.verdicts for name in verdict.short_names})
        needs, gives = (np.zeros((len(self.options), len(names)), kind) for kind in (float, bool))
        for number, option in enumerate(self.options):
            verdict, text = self.verdicts[option.place], self.corpus.texts[option.pick.index]
            lost = " ".join(text[start:end] for start, end in option.pick.deleted).casefold()
            needs[number] = [verdict.short_names.get(name, 0) for name in names]
            gives[number] = [name in verdict.introduces and name.casefold() not in lost for name in names]
        return needs * self._full_price * prices.SHORT_NAME, gives

    @cached_property
    def problem(self) -> Problem:
        context, options, budget = self._context, self.options, self._budget
        place, texts = np.array([option.place for option in options]), [option.pick.text for option in options]
        concepts = [self._worth.uses_in(option.pick.index, self._kept(option.pick))[0] for option in options]
        trim_risk = self._full_price * prices.TRIM * np.array([each.risk for each in options])
        bonus = -np.sum(list(self.risks.values()), axis=0)[place] - trim_risk
        if budget.unit == "sentences":
            bonus -= self._word * _WORDS_OF_A_SENTENCE * Budget().costs(texts)
        # The ending is one more concept, which any of its sentences covers.
        told = np.zeros((1, self._worth.values.shape[1]), np.float32)
        if context.focus:
            kept_whole = np.array([not option.pick.deleted for option in options])
            answers = context.focus.part.values[self.sentences[place]] * np.where(kept_whole, 1, 0.5)
            bonus += self._word * prices.ANSWER * focus_strength(context) ** 2 * answers
        else:
            told[0, 0], ends = self._word * prices.ENDING, self.corpus.memo(ending)[self.sentences[place]]
            concepts = [
                np.append(own, [len(self._worth.values)] * int(end)).astype(int) for own, end in zip(concepts, ends)
            ]
        shortfall = self._word * prices.SHORTFALL * budget.words / budget.room
        worth = np.vstack([self._worth.values, told])
        return Problem(
            place,
            concepts,
            budget.costs(texts),
            bonus,
            worth,
            self._clash(),
            *self._in_place(),
            self.follows,
            *self._names(),
            shortfall,
        )

    @cached_property
    def _with_passages(self) -> Problem:
        return self.problem.with_passages(self.passages)

    def extend(self, starts: dict[State, float], allowed: Bools, room: int) -> State:
        """The best summary that begins as one of `starts`. `allowed` marks the sentences that may join it."""
        singles = (allowed & self.is_true_alone)[self.problem.sentence]
        is_open = np.array([*singles, *(allowed[list(passage)].all() for passage in self.passages)])
        members = [*((option,) for option in range(len(singles))), *self.passages]
        return tuple(each for option in search(self._with_passages, starts, is_open, room) for each in members[option])
