"""The coverage methods: the sentences that together cover the most of what a person would mention, and read well."""

from functools import partial

import numpy as np

from sumlens.engine.coverage.clarity.encoding import why_no_encoder
from sumlens.engine.coverage.concepts.model import ConceptModel, shipped_model
from sumlens.engine.coverage.concepts.worth import focus_strength, worth_for
from sumlens.engine.coverage.explanation.phrases import phrase_part
from sumlens.engine.coverage.search import prices
from sumlens.engine.coverage.search.beam import FULL
from sumlens.engine.coverage.search.choice import choose, cut_to_fill
from sumlens.engine.coverage.search.order import reading_order
from sumlens.engine.coverage.search.passages import passages_around
from sumlens.engine.coverage.search.shortlist import Shortlist
from sumlens.engine.coverage.search.story import ending, off_story
from sumlens.engine.coverage.settings import SETTINGS
from sumlens.engine.scoring.parts import Context, Part
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.eligibility import Rule, eligibility, too_short
from sumlens.engine.selection.reasons import Reason
from sumlens.engine.selection.selector import Constraints, Selection, Selector
from sumlens.engine.support.arrays import Bools, Floats, best_first

_LISTED, _LISTED_FOR_EACH = 30, 5  # sentences on the shortlist, and more for each that the summary holds
_MOST_LISTED = 1_500
_FOR_EACH_EXCLUSION = 4
_TRIMMED = 0.7  # of the shortlist, from the top
_LEADS = 8  # that are listed whatever their rank, since one of them is likely to open
_OVERHEAD = 5  # words: a short sentence needs about so many from its neighbours
_NEAR_THE_FOCUS = 0.06  # of the best answer
_ANSWERS = 5  # that may open a summary


def _off_focus(context: Context) -> Rule:
    """What stands beside an answer, or opens its article, is its context."""
    assert context.focus is not None
    corpus, near = context.corpus, context.focus.part.values
    is_near = near >= _NEAR_THE_FOCUS * focus_strength(context) ** 2
    is_answer, joined = near > 0.5, np.diff(corpus.document) == 0
    is_near[:-1] |= is_answer[1:] & joined
    is_near[1:] |= is_answer[:-1] & joined
    is_near |= (corpus.position == 1) & np.isin(corpus.document, corpus.document[is_answer])
    return Rule(~is_near, "it has too little to do with your focus")


def _word_worth(density: Floats, budget: Budget, fill: float) -> float:
    """What the last word of such a summary is worth. The longer it is, the more of any sentence it has already."""
    runner_up = np.sort(density)[-min(int(2 * fill) + 1, len(density))] if len(density) else 1
    still_new = np.interp(np.log(budget.words), np.log([100, 250, 1_000, 10_000]), [1, 0.6, 0.3, 0.05])
    return max(float(runner_up * still_new), 1e-9)


def _listed(context: Context, merit: Floats, allowed: Bools, count: int) -> list[int]:
    """The best sentences for their length, then those that may open, end or stand before the very best."""
    corpus = context.corpus
    ranked = best_first(np.where(allowed, merit, -np.inf))[: allowed.sum()]
    leads, ends = (ranked[own[ranked]][:_LEADS] for own in (corpus.position == 1, corpus.memo(ending)))
    best = ranked[: count // 4]
    before = best[best > corpus.starts[corpus.document[best]]] - 1
    listed = np.concatenate([ranked[:count], leads, ends[: _LEADS // 2], before[allowed[before]]])
    return list(dict.fromkeys(listed.tolist()))


def _notes(context: Context, budget: Budget, length: int, allowed: Bools, *, is_rough: bool) -> tuple[str, ...]:
    notes = ["No sentence here stands well alone, so read these in their articles."] if is_rough else []
    if why_no_encoder(context.corpus):
        notes.append("Without the encoder, this summary may read a little worse.")
    if length >= FULL * budget.limit:
        return tuple(notes)
    corpus = context.corpus
    if budget.length(corpus.texts) <= 1.5 * budget.limit:
        why = "the articles have little more to say"
    elif context.focus and not allowed.all():
        why = "nothing else that bears on your focus fits"
    else:
        why = "the other sentences are too long for the room left, repeat these, or cannot stand alone"
    return (*notes, f"This is {length:,} of {budget}, because {why}.")


def select(
    trim: bool, model: ConceptModel | None, context: Context, constraints: Constraints, _: tuple[Part, ...]
) -> Selection:
    corpus, budget, focus = context.corpus, constraints.budget, context.focus
    worth = worth_for(context, model or shipped_model(), budget.words)
    astray = _off_focus(context) if focus else Rule(corpus.memo(off_story), "its page is about another story")
    rules = [astray, too_short(corpus, context.settings["shortest"])]
    # The first choice ignores the user's marks, which then change as little of it as they can.
    unmarked, eligible = (eligibility(corpus, each, rules) for each in (Constraints(budget), constraints))
    fits = budget.cut | trim | (eligible.costs <= budget.room)
    density, fill = worth.alone / (corpus.word_counts + _OVERHEAD), budget.room / eligible.costs.mean()
    word = _word_worth(density[unmarked.allowed], budget, fill)
    answering = focus.part.values * word * prices.ANSWER * focus_strength(context) ** 2 if focus else 0
    merit = density + answering / (corpus.word_counts + _OVERHEAD)
    count = min(_MOST_LISTED, int(_LISTED + _LISTED_FOR_EACH * fill))
    first = _listed(context, merit, unmarked.allowed & fits, count)
    spare = _listed(context, merit, eligible.allowed & fits, count + _FOR_EACH_EXCLUSION * len(constraints.excluded))
    passages = passages_around(corpus, first)
    quoting = [index for passage in passages for index in passage]
    sentences = list(dict.fromkeys([*first, *quoting, *spare, *constraints.pinned, *constraints.excluded]))
    to_trim = first[: int(_TRIMMED * count)] if trim else []
    shortlist = Shortlist(context, budget, worth, word, sentences, passages, to_trim)
    answers = best_first(focus.part.values[first])[:_ANSWERS].tolist() if focus else []
    is_first, is_spare = (np.isin(sentences, [*listed, *quoting]) for listed in (first, spare))
    choice = choose(shortlist, is_first, is_spare, constraints, answers)
    picks = [*reading_order(shortlist, choice.options), *cut_to_fill(shortlist, choice, budget)]
    part = phrase_part(worth)

    def reason(index: int) -> Reason:
        from sumlens.engine.coverage.explanation.reasons import Reasons  # most summaries are never asked why

        return Reasons(context, constraints, eligible, worth, shortlist, choice, picks).of(index)

    length = budget.length([pick.text for pick in picks])
    notes = _notes(context, budget, length, eligible.allowed, is_rough=choice.is_rough)
    parts = (part, focus.part.times(float(part.values.max()) * focus_strength(context))) if focus else (part,)
    return Selection(tuple(picks), parts, reason, notes, why_no_encoder(corpus))


def coverage(*, trim: bool, model: ConceptModel | None = None) -> Selector:
    """Training tries other models than the one that ships."""
    return Selector(partial(select, trim, model), SETTINGS)
