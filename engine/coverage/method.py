"""The coverage methods: choose the sentences that together cover the most concept weight, and read well."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from sumlens.engine.coverage.clarity.model import ClarityModel, shipped_model
from sumlens.engine.coverage.concepts.features import alikeness, relevance
from sumlens.engine.coverage.concepts.model import ConceptModel
from sumlens.engine.coverage.concepts.weights import FOCUS_STRENGTH, KIND_WEIGHTS, concepts_of, focus_strength, worth
from sumlens.engine.coverage.explanation.itemised import Account
from sumlens.engine.coverage.explanation.reasons import Reasons
from sumlens.engine.coverage.search.candidates import Forms
from sumlens.engine.coverage.search.choice import choose
from sumlens.engine.coverage.search.order import narrative_order
from sumlens.engine.coverage.search.pool import Pool, freshness
from sumlens.engine.coverage.search.repeats import REDUNDANCY
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.scoring.parts import Context, Part
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.eligibility import SHORTEST, Bar, eligibility, too_short
from sumlens.engine.selection.selector import PINNED, Constraints, Reason, Selection, Selector

_ONE_STORY = 0.1  # every training cluster is more alike than this
_NEAR = 0.2  # of the best sentence's likeness to the query


class Models(NamedTuple):
    """Training tries others than the ones that ship."""

    concepts: ConceptModel | None = None
    clarity: ClarityModel | None = None


_SHIPPED = Models()


def _mid_story(corpus: Corpus, budget: Budget) -> Bar:
    """The clarity model takes it that the reader knows the story, which a mixed folder's summary cannot tell."""
    leads = [corpus.texts[index] for index in np.flatnonzero(corpus.position == 1)]
    is_mixed = alikeness(corpus) < _ONE_STORY and budget.length(leads) > 3 * budget.limit
    return (corpus.position > 1) & is_mixed, "the articles tell many stories, so only their first sentences stand alone"


def _off_focus(context: Context) -> Bar:
    """Articles' first sentences stay, since they set the scene."""
    near = context.corpus.memo(relevance, context.query)
    is_far = near["own"] + near["beside"] / 2 < _NEAR * focus_strength(context)
    return is_far & (context.corpus.position > 1), "it is too far from your focus"


def _for_length(context: Context, budget: Budget) -> Context:
    """A long summary holds the common single words anyway, so they count for less."""
    share = max(0.4, freshness(budget)) ** 1.5
    return replace(context, settings={**context.settings, "words": context.settings["words"] * share})


def select(trim: bool, models: Models, context: Context, constraints: Constraints, _: tuple[Part, ...]) -> Selection:
    corpus, weights = context.corpus, worth(_for_length(context, constraints.budget), models.concepts)
    astray = _off_focus(context) if context.query else _mid_story(corpus, constraints.budget)
    eligible = eligibility(corpus, constraints, [astray, too_short(corpus, context.settings["shortest"])])
    forms = corpus.memo(Forms, models.clarity or shipped_model())
    pool = Pool(context, forms, eligible, weights, constraints, trim)
    chosen, piece = choose(pool, weights, constraints)
    picks = [form.pick for form in narrative_order(corpus, chosen)] + ([piece] if piece else [])
    account = Account(corpus.memo(concepts_of), weights, chosen)
    reasons = Reasons(corpus, constraints.budget, pool, chosen, account)

    def reason(index: int) -> Reason:
        if index in constraints.pinned:
            return PINNED
        if any(pick.index == index for pick in picks):
            return reasons.chosen(index)
        if not chosen:
            return Reason("Left out: no room.")
        return eligible.objection(index) or reasons.left_out(index)

    return Selection(tuple(picks), account.parts(), reason)


def coverage(*, trim: bool, models: Models = _SHIPPED) -> Selector:
    settings = (*KIND_WEIGHTS, FOCUS_STRENGTH, REDUNDANCY, replace(SHORTEST, default=7))
    return Selector(partial(select, trim, models), settings)
