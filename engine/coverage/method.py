"""The coverage methods: choose the sentences that together cover the most concept weight, and read well."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from sumlens.engine.coverage.clarity.model import ClarityModel, shipped_model
from sumlens.engine.coverage.concepts.features import alikeness, relevance
from sumlens.engine.coverage.concepts.model import ConceptModel
from sumlens.engine.coverage.concepts.weights import concepts_of, focus_strength, worth
from sumlens.engine.coverage.explanation.itemised import Contributions
from sumlens.engine.coverage.explanation.reasons import Reasons
from sumlens.engine.coverage.search.candidates import Candidates
from sumlens.engine.coverage.search.choice import choose
from sumlens.engine.coverage.search.order import narrative_order
from sumlens.engine.coverage.search.pool import Pool, share_still_new
from sumlens.engine.coverage.settings import SETTINGS
from sumlens.engine.coverage.terms import parsed_terms
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.scoring.parts import Context, Part
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.eligibility import Rule, eligibility, too_short
from sumlens.engine.selection.reasons import (
    PINNED,
    Reason,
)
from sumlens.engine.selection.selector import Constraints, Selection, Selector

_ONE_STORY = 0.1  # every training cluster is more alike than this
_MANY_LEADS = 3  # times the length: with so many first sentences to choose from, no other is needed
_LEAST_WORD_SHARE = 0.4
_NEAR = 0.2  # of the best sentence's likeness to the query


class Models(NamedTuple):
    """Training tries others than the ones that ship."""

    concepts: ConceptModel | None = None
    clarity: ClarityModel | None = None


_SHIPPED = Models()


def _mid_story(corpus: Corpus, budget: Budget) -> Rule:
    """The clarity model takes it that the reader knows the story, which a mixed folder's summary cannot tell."""
    leads = [corpus.texts[index] for index in np.flatnonzero(corpus.position == 1)]
    is_mixed = alikeness(corpus) < _ONE_STORY and budget.length(leads) > _MANY_LEADS * budget.limit
    why = "the articles tell many stories, so only their first sentences stand alone"
    return Rule((corpus.position > 1) & is_mixed, why)


def _off_focus(context: Context) -> Rule:
    """Articles' first sentences stay, since they set the scene."""
    near = context.corpus.memo(relevance, context.query)
    is_far = near["own"] + near["beside"] / 2 < _NEAR * focus_strength(context)
    return Rule(is_far & (context.corpus.position > 1), "it is too far from your focus")


def _for_length(context: Context, budget: Budget) -> Context:
    """A long summary holds the common single words anyway, so they count for less."""
    share = max(_LEAST_WORD_SHARE, share_still_new(budget)) ** 1.5
    return replace(context, settings={**context.settings, "words": context.settings["words"] * share})


def select(trim: bool, models: Models, context: Context, constraints: Constraints, _: tuple[Part, ...]) -> Selection:
    context = replace(context, query=parsed_terms(context.corpus, context.query) if context.query else ())
    corpus, weights = context.corpus, worth(_for_length(context, constraints.budget), models.concepts)
    astray = _off_focus(context) if context.query else _mid_story(corpus, constraints.budget)
    eligible = eligibility(corpus, constraints, [astray, too_short(corpus, context.settings["shortest"])])
    candidates = corpus.memo(Candidates, models.clarity or shipped_model())
    pool = Pool(context, candidates, eligible, weights, constraints, trim)
    chosen, piece = choose(pool, weights, constraints)
    picks = [candidate.pick for candidate in narrative_order(corpus, chosen)] + ([piece] if piece else [])
    contributions = Contributions(corpus.memo(concepts_of), weights, chosen)
    reasons = Reasons(corpus, constraints.budget, pool, chosen, contributions)

    def reason(index: int) -> Reason:
        if index in constraints.pinned:
            return PINNED
        if any(pick.index == index for pick in picks):
            return reasons.chosen(index)
        if not chosen:
            return Reason("Left out: no room.")
        return eligible.objection(index) or reasons.left_out(index)

    return Selection(tuple(picks), contributions.parts(), reason)


def coverage(*, trim: bool, models: Models = _SHIPPED) -> Selector:
    return Selector(partial(select, trim, models), SETTINGS)
