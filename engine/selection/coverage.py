"""The coverage methods: choose the sentences that together cover the most concept weight, and read well."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy import sparse

from engine.arrays import Floats, best_first, offsets_of
from engine.language.corpus import Corpus
from engine.language.labels import IS_NOUN
from engine.scoring.concepts.features import relevance
from engine.scoring.concepts.inventory import WORD
from engine.scoring.concepts.model import ConceptModel
from engine.scoring.concepts.weights import FOCUS_STRENGTH, KIND_WEIGHTS, concepts_of, focus_strength, worth
from engine.scoring.parts import Context, Part
from engine.selection.account import Account, standalone
from engine.selection.budget import Budget
from engine.selection.eligibility import SHORTEST, Bar, Eligibility, eligibility, too_short
from engine.selection.forms import Form, Forms
from engine.selection.narrative import narrative_order, with_an_opening
from engine.selection.repeats import REDUNDANCY, repeats
from engine.selection.search import Problem, search
from engine.selection.selector import PINNED, Constraints, Pick, Reason, Selection, Selector
from engine.similarity.cosine import term_counts

_KEY_NOUNS = 12  # for a summary of four sentences
_TOP = 3  # past this place in its article, a sentence needs two of them
_NEAR = 0.2  # of the best sentence's likeness to the query
_POOL = 100  # sentences that the search considers, and more for a long summary
_LARGEST_POOL = 2_000


def _off_topic(corpus: Corpus, weights: Floats, budget: Budget, query: tuple[int, ...]) -> Bar:
    """A sentence without the key nouns would be chosen only to fill a gap, and reads as a stray."""
    tokens, words = corpus.tokens, corpus.memo(concepts_of).kinds[WORD]
    is_noun = (
        np.bincount(words.concept, (tokens.content & IS_NOUN[tokens.tag])[words.first]) > np.bincount(words.concept) / 2
    )
    sentences = budget.room / corpus.memo(_mean_cost, replace(budget, limit=1))
    keys = words.keys[
        best_first(weights[: len(words.keys)].sum(1) * is_noun)[: round(_KEY_NOUNS * max(1, sentences / 4))]
    ]
    holds = corpus.memo(term_counts)[:, keys].sign().sum(1) >= 1 + (corpus.position > _TOP)
    holds |= corpus.memo(term_counts)[:, list(query)].sum(1) > 0
    return ~holds & (corpus.position > 1), "it says too little about the main people, places and things"


def _off_focus(context: Context) -> Bar:
    """Articles' first sentences stay, since they set the scene."""
    near = context.corpus.memo(relevance, context.query)
    is_far = near["own"] + near["beside"] / 2 < _NEAR * focus_strength(context)
    return is_far & (context.corpus.position > 1), "it is too far from your focus"


def _mean_cost(corpus: Corpus, budget: Budget) -> float:
    return float(budget.costs(corpus.texts[:2000]).mean())


def _pool(
    corpus: Corpus, eligible: Eligibility, weights: Floats, constraints: Constraints, trim: bool
) -> list[list[Form]]:
    """The readable forms of the sentences with most weight for their length. Pinned sentences come first, whole."""
    forms, budget = corpus.memo(Forms), constraints.budget
    density = standalone(corpus.memo(concepts_of).counts, weights) / (corpus.word_counts + 5)
    ranked = best_first(np.where(eligible.allowed, density, -1))[: eligible.allowed.sum()].tolist()
    ranked = [index for index in ranked if index not in constraints.pinned]
    wanted = min(_LARGEST_POOL, _POOL + int(4 * budget.room / eligible.costs.mean()))

    def fits(form: Form) -> bool:
        return budget.cut or budget.costs([form.pick.text])[0] <= budget.room

    pinned = [forms.of(index, trim=False) for index in constraints.pinned]
    pool: list[list[Form]] = []
    for index in ranked[: 10 * wanted]:
        if usable := [form for form in forms.of(index, trim=trim) if not form.fault and fits(form)]:
            pool.append(usable)
            if len(pool) == wanted:
                break
    if pinned:
        return pinned + pool
    if any(not form.needs for usable in pool for form in usable):
        return with_an_opening(corpus, pool, weights)
    # Nothing here can stand alone, and a rough summary is better than none.
    fitting = [index for index in ranked if budget.cut or eligible.costs[index] <= budget.room]
    return [[replace(forms.of(index, trim=False)[0], needs=frozenset())] for index in fitting[:wanted]]


def _incidence(sets: Sequence[frozenset[str]], things: dict[str, int]) -> sparse.csr_array:
    rows = [[things[thing] for thing in members if thing in things] for members in sets]
    columns = np.array([column for row in rows for column in row], np.int64)
    return sparse.csr_array(
        (np.ones(len(columns), np.float32), columns, offsets_of([*map(len, rows)])), (len(rows), len(things))
    )


def _choose(
    context: Context, constraints: Constraints, pool: list[list[Form]], weights: Floats
) -> tuple[list[Form], Pick | None]:
    """The chosen forms, and under `cut` the piece of one more that fills the length."""
    corpus, budget, options = context.corpus, constraints.budget, [form for usable in pool for form in usable]
    wholes = [corpus.memo(Forms).of(usable[0].pick.index, trim=False)[0] for usable in pool]
    things = {thing: number for number, thing in enumerate(sorted({thing for form in options for thing in form.needs}))}
    problem = Problem(
        [form.concepts for form in options],
        weights,
        budget.costs([form.pick.text for form in options]),
        np.repeat(np.arange(len(pool)), [len(usable) for usable in pool]),
        repeats(corpus, wholes, context.settings["redundancy"]),
        _incidence([form.needs for form in options], things),
        _incidence([form.gives for form in options], things),
    )
    chosen = search(problem, tuple(range(len(constraints.pinned))), budget.room)
    if not chosen and not budget.cut:  # every weight is 0
        chosen = (next(number for number, form in enumerate(options) if not form.needs),)
    left, piece = budget.room - int(problem.costs[list(chosen)].sum()), None
    if budget.cut and left > 0:
        costs = np.where(problem.costs > left, left, budget.room + 1)
        costs[list(chosen)] = problem.costs[list(chosen)]
        for number in search(replace(problem, costs=costs), chosen, budget.room)[len(chosen) :]:
            piece = replace(options[number].pick, text=budget.shorten(options[number].pick.text, left))
    return [options[number] for number in chosen], piece


def _why_left_out(
    context: Context, budget: Budget, index: int, chosen: list[Form], account: Account, trim: bool
) -> Reason:
    corpus, forms = context.corpus, context.corpus.memo(Forms)
    whole, *trimmed = forms.of(index, trim=trim)
    wholes = [forms.of(form.pick.index, trim=False)[0] for form in chosen]
    clashing = [
        form.pick.index
        for form, same in zip(wholes, repeats(corpus, [whole, *wholes], context.settings["redundancy"])[0, 1:])
        if same
    ]
    if clashing:
        other = account.says_most_of(index, clashing)
        return Reason(f"Left out: {corpus.id(other)} already says it.", other)
    if whole.fault and not trimmed:
        return whole.fault
    known = {thing for form in chosen for thing in form.gives}
    if all(form.needs - known for form in (whole, *trimmed)):
        return Reason(f"Left out: nothing in the summary introduces “{_spelled(corpus, min(whole.needs - known))}”.")
    other = account.says_most_of(index, [form.pick.index for form in chosen])
    length = budget.describe(budget.length([whole.pick.text]))
    return Reason(
        f"Left out: no room. It would add {account.added(index):.2f} in {length}, and the chosen set covers more. "
        f"{corpus.id(other)} says the most of it already.",
        other,
    )


def _spelled(corpus: Corpus, thing: str) -> str:
    vocabulary = corpus.tokens.vocabulary
    term = vocabulary.terms.get(thing.removeprefix("the ")) if thing.startswith("the ") else None
    return f"the {vocabulary.spellings[term].lower()}" if term else thing.partition(" (")[0]


def _for_length(context: Context, budget: Budget) -> Context:
    """A long summary holds the common single words anyway, so past 100 words they count for less."""
    words_per_unit = {"words": 1, "bytes": 1 / 6.65, "sentences": 25}[budget.unit]
    share = np.clip(100 / (budget.limit * words_per_unit), 0.45, 1)
    return replace(context, settings={**context.settings, "words": context.settings["words"] * float(share)})


def select(
    trim: bool, model: ConceptModel | None, context: Context, constraints: Constraints, _: tuple[Part, ...]
) -> Selection:
    corpus, weights = context.corpus, worth(_for_length(context, constraints.budget), model)
    bars = [
        too_short(corpus, context.settings["shortest"]),
        _off_topic(corpus, weights, constraints.budget, context.query),
    ]
    eligible = eligibility(corpus, constraints, [_off_focus(context), *bars] if context.query else bars)
    chosen, piece = _choose(context, constraints, _pool(corpus, eligible, weights, constraints, trim), weights)
    picks = [form.pick for form in (narrative_order(corpus, chosen, weights) if chosen else ())] + (
        [piece] if piece else []
    )
    account = Account(corpus.memo(concepts_of), weights, chosen)

    def reason(index: int) -> Reason:
        if index in constraints.pinned:
            return PINNED
        if any(pick.index == index for pick in picks):
            return Reason(f"Chosen: it adds {account.added(index):.2f} to what the rest of the summary covers.")
        if not chosen:
            return Reason("Left out: no room.")
        return eligible.objection(index) or _why_left_out(context, constraints.budget, index, chosen, account, trim)

    return Selection(tuple(picks), account.parts(), reason)


def coverage(*, trim: bool, model: ConceptModel | None = None) -> Selector:
    """`model` is for training, which tries others than the one that ships."""
    words, *others = KIND_WEIGHTS
    words = replace(words, default=0.55) if trim else words  # trimming breaks pairs, so single words matter more
    settings = (words, *others, FOCUS_STRENGTH, REDUNDANCY, replace(SHORTEST, default=7))
    return Selector(partial(select, trim, model), settings)
