"""Running a method, and explaining any sentence's score under it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.subsets import MainText, main_text_of
from sumlens.engine.meaning.find import Search, search_for
from sumlens.engine.meaning.index import best_index
from sumlens.engine.scoring.focus import focus_of
from sumlens.engine.scoring.parts import Context, Evidence, total
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.reasons import (
    Reason,
)
from sumlens.engine.selection.selector import Constraints, Pick, Selection
from sumlens.engine.similarity.needs import Needs
from sumlens.engine.summaries.plugins import FAILURES, failure
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.summaries.widening import widened
from sumlens.engine.support.arrays import Floats, Ints, best_first
from sumlens.engine.support.errors import Cancelled, SumLensError


@dataclass(frozen=True)
class Steering:
    """What the user asks of every method. Sentences are named by id."""

    budget: Budget = Budget()  # noqa: RUF009 (immutable)
    query: str = ""
    pinned: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()


@dataclass(frozen=True)
class ExplainedPart:
    name: str
    description: str
    value: float
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class Explanation:
    index: int
    score: float
    rank: int
    selected: bool
    reason: Reason
    parts: tuple[ExplainedPart, ...]


@dataclass(frozen=True, eq=False)
class Summary:
    corpus: Corpus
    variant: Variant
    steering: Steering
    selection: Selection
    notes: tuple[str, ...]
    scores: Floats
    ranks: Ints  # from 1

    @property
    def picks(self) -> tuple[Pick, ...]:
        return self.selection.picks

    @cached_property
    def chosen(self) -> dict[int, Pick]:
        return {pick.index: pick for pick in self.picks}

    @cached_property
    def excluded(self) -> frozenset[int]:
        return frozenset(self.corpus.indices_of(self.steering.excluded))

    @property
    def lines(self) -> list[str]:
        return [pick.text for pick in self.picks]

    @property
    def length(self) -> str:
        budget = self.steering.budget
        return budget.describe(budget.length(self.lines))

    def explain(self, index: int) -> Explanation:
        """A plug-in's code runs here too, since evidence is listed on demand."""
        try:
            return self._explain(index)
        except (Cancelled, SumLensError):
            raise
        except FAILURES as error:
            raise failure(error, self.variant.name) from error

    def _explain(self, index: int) -> Explanation:
        parts = tuple(
            ExplainedPart(part.name, part.description, float(part.values[index]), tuple(part.evidence(index)))
            for part in self.selection.parts
        )
        score, rank = float(self.scores[index]), int(self.ranks[index])
        return Explanation(index, score, rank, index in self.chosen, self.selection.reason(index), parts)


def _search(corpus: Corpus, question: str, notes: list[str]) -> Search | None:
    index, why_words_only = corpus.memo(best_index)
    if why_words_only:
        notes += ["The focus matches identical words only.", why_words_only]
    try:
        search = corpus.memo(search_for, index, question)
        if len(search.ranked):
            return search
        why_none = search.why_none
    except SumLensError as error:  # it has no words, or is not in English
        why_none = str(error)
    notes.append(f"{why_none} The summary is a general one.")
    return None


def summarize(corpus: Corpus, variant: Variant, steering: Steering) -> Summary:
    method = variant.method
    notes = []
    method.check_size(len(corpus))
    if Needs.ENTITIES in method.needs:
        corpus = corpus.with_entities()
    main_text = main_text_of(corpus, corpus.indices_of(steering.pinned))
    focus = None
    if steering.query.strip() and not method.takes_focus:
        notes.append(f"{method.label} is a baseline, and ignores the focus.")
    elif steering.query.strip() and (search := _search(corpus, steering.query, notes)):
        focus = focus_of(search, main_text)
    context = Context(main_text, variant.settings, focus)
    constraints = Constraints(
        steering.budget, main_text.indices_of(steering.pinned), main_text.indices_of(steering.excluded)
    )
    parts = tuple(part for scorer in method.scorers if (part := scorer.part(context)))
    selection = method.selector.select(context, constraints, parts)
    if isinstance(main_text, MainText) and main_text is not corpus:
        selection = widened(selection, main_text, corpus)
    scores = total(selection.parts)
    ranked = best_first(scores)
    ranked = ranked[np.argsort(~corpus.main_text[ranked], kind="stable")]  # the main text first
    every_note = dict.fromkeys(filter(None, [*notes, *selection.notes, selection.why_no_encoder]))
    return Summary(corpus, variant, steering, selection, tuple(every_note), scores, np.argsort(ranked) + 1)


def top_sentences(summaries: Sequence[Summary], most: int) -> list[int]:
    """Those that any of these summaries chose or ranks highest, in reading order."""
    standing = np.min([summary.ranks for summary in summaries], axis=0)
    standing[[index for summary in summaries for index in summary.chosen]] = 0
    ranked = np.argsort(standing, kind="stable")
    return sorted(ranked[(summaries[0].corpus.main_text | (standing == 0))[ranked]][:most].tolist())
