"""The forms that the search chooses among, and what each one's chance of reading badly costs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from sumlens.engine.coverage.clarity.introductions import UNJUDGED
from sumlens.engine.coverage.concepts.weights import concepts_of
from sumlens.engine.coverage.explanation.itemised import standalone
from sumlens.engine.coverage.search import prices
from sumlens.engine.coverage.search.candidates import Form, Forms
from sumlens.engine.coverage.search.repeats import repeats
from sumlens.engine.scoring.parts import Context
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.eligibility import Eligibility
from sumlens.engine.selection.selector import Constraints
from sumlens.engine.support.arrays import Floats, best_first

_POOL, _POOL_FOR_EACH = 20, 9  # sentences that the search considers, and more for each that the summary holds
_LARGEST_POOL = 2_000
_BEST, _CHOICES, _FEWER = 20, 4, 1  # the best sentences are trimmed in more ways


def freshness(budget: Budget) -> float:
    """Past 100 words, a summary already holds more and more of what a further sentence would bring."""
    words_per_unit = {"words": 1, "bytes": 1 / 6.65, "sentences": 25}[budget.unit]
    words = budget.limit * words_per_unit
    return float(np.interp(np.log(words), np.log([100, 250, 1_000, 10_000]), [1, 0.4, 0.2, 0.03]))


class Pool:
    def __init__(
        self,
        context: Context,
        forms: Forms,
        eligible: Eligibility,
        weights: Floats,
        constraints: Constraints,
        trim: bool,
    ) -> None:
        self._forms, self._constraints, self._trim, self._costs = forms, constraints, trim, eligible.costs
        self._context, corpus = context, context.corpus
        self._worth = weights[:, :2].mean(1)
        density = standalone(corpus.memo(concepts_of).counts, weights) / (corpus.word_counts + 5)
        ranked = best_first(np.where(eligible.allowed, density, -1))[: eligible.allowed.sum()]
        fill = constraints.budget.room / eligible.costs.mean()  # sentences
        # Risks are priced in words, so that they keep their force whatever the weights and the length.
        runner_up = max(float(density[ranked[min(int(2 * fill), len(ranked) - 1)]]), 1e-9) if len(ranked) else 1
        self.word = runner_up * freshness(constraints.budget)
        self._ranked = [index for index in ranked.tolist() if index not in constraints.pinned]
        self._wanted, self._fill = min(_LARGEST_POOL, int(_POOL + _POOL_FOR_EACH * fill)), fill

    def forms(self, index: int, choices: int = 2) -> list[Form]:
        trimmed = self._forms.trimmed(index, self._worth, self.word, choices) if self._trim else []
        return self._forms.whole(index) + trimmed

    def fits(self, form: Form) -> bool:
        budget = self._constraints.budget
        return budget.cut or budget.costs([form.pick.text])[0] <= budget.room

    def penalties(self, form: Form) -> list[float]:
        """For its unclear words, for its deletions, and for straying from the story."""
        strays = self._forms.editor.verdict(form.pick.index).strays
        risks = prices.DOUBT * form.footing.doubt, prices.RISK * form.risk, prices.STRAY * strays
        return [self.word * risk for risk in risks]

    def clashes(self, sentences: Sequence[int]) -> Floats:
        """[sentence, other]: the penalty for having both, which is infinite where that is barred."""
        wholes, limit = [self._forms.whole(index)[0] for index in sentences], self._context.settings["redundancy"]
        return repeats(self._context.corpus, self._forms.model, wholes, limit) * (self.word * prices.REPEAT)

    @cached_property
    def sentences(self) -> list[list[Form]]:
        """The readable forms of the sentences with most weight for their length. Pinned ones come first, whole."""
        pinned = [self._forms.whole(index)[:1] for index in self._constraints.pinned]
        pool: list[list[Form]] = []
        unread = 0
        for rank, index in enumerate(self._ranked[: 10 * self._wanted]):
            if rank == unread:  # a few more than are still wanted, since some will not do
                unread += self._wanted - len(pool) + 10
                self._forms.editor.read(self._ranked[rank:unread])
            choices = _CHOICES if len(pool) < _BEST + 2 * self._fill else _FEWER
            if usable := [form for form in self.forms(index, choices) if not form.fault and self.fits(form)]:
                pool.append(usable)
                if len(pool) == self._wanted:
                    break
        if pinned or any(not form.needs for usable in pool for form in usable):
            given = {thing for usable in pinned + pool for form in usable for thing in form.gives}
            return pinned + [met for usable in pool if (met := [form for form in usable if form.needs <= given])]
        # Nothing here can stand alone, and a rough summary is better than none.
        budget = self._constraints.budget
        fitting = [index for index in self._ranked if budget.cut or self._costs[index] <= budget.room]
        return [[replace(self._forms.whole(index)[0], footing=UNJUDGED)] for index in fitting[: self._wanted]]
