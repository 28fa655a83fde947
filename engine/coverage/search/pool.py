"""The candidates that the search chooses among, and what each one's chance of reading badly costs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from sumlens.engine.coverage import prices
from sumlens.engine.coverage.clarity.introductions import UNJUDGED
from sumlens.engine.coverage.concepts.value import standalone
from sumlens.engine.coverage.concepts.weights import concepts_of
from sumlens.engine.coverage.search.candidates import Candidate, Candidates
from sumlens.engine.coverage.search.repeats import repeats
from sumlens.engine.scoring.parts import Context
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.eligibility import Eligibility
from sumlens.engine.selection.selector import Constraints
from sumlens.engine.support.arrays import Floats, best_first
from sumlens.engine.support.progress import checkpoint

_POOL, _POOL_FOR_EACH = 20, 9  # sentences that the search considers, and more for each that the summary holds
_LARGEST_POOL = 2_000
_TRIED_FOR_EACH, _SPARE = 10, 10  # sentences
_BEST, _CHOICES, _FEWER = 20, 4, 1  # the best sentences are trimmed in more ways
_LENGTH_PADDING = 5  # words, so that the very shortest sentences do not rank first
_WORDS_PER_UNIT = {"words": 1, "bytes": 1 / 6.65, "sentences": 25}
_NEW_AT_LENGTH = {100: 1, 250: 0.4, 1_000: 0.2, 10_000: 0.03}  # words: share


def share_still_new(budget: Budget) -> float:
    """How much of a further sentence would be new, relative to a summary of 100 words. It falls with the length."""
    words = budget.limit * _WORDS_PER_UNIT[budget.unit]
    return float(np.interp(np.log(words), np.log(list(_NEW_AT_LENGTH)), list(_NEW_AT_LENGTH.values())))


class Pool:
    def __init__(
        self,
        context: Context,
        candidates: Candidates,
        eligible: Eligibility,
        weights: Floats,
        constraints: Constraints,
        trim: bool,
    ) -> None:
        self._candidates, self._constraints, self._trim, self._costs = candidates, constraints, trim, eligible.costs
        self._context, corpus = context, context.corpus
        self._worth = weights[:, :2].mean(1)
        density = standalone(corpus.memo(concepts_of).counts, weights) / (corpus.word_counts + _LENGTH_PADDING)
        ranked = best_first(np.where(eligible.allowed, density, -1))[: eligible.allowed.sum()]
        fill = constraints.budget.room / eligible.costs.mean()  # sentences
        # Risks are priced in words, so that they keep their force whatever the weights and the length.
        runner_up = max(float(density[ranked[min(int(2 * fill), len(ranked) - 1)]]), 1e-9) if len(ranked) else 1
        self.word_worth = runner_up * share_still_new(constraints.budget)
        self._ranked = [index for index in ranked.tolist() if index not in constraints.pinned]
        self._wanted, self._fill = min(_LARGEST_POOL, int(_POOL + _POOL_FOR_EACH * fill)), fill

    def candidates(self, index: int, choices: int = 2) -> list[Candidate]:
        trimmed = self._candidates.trimmed(index, self._worth, self.word_worth, choices) if self._trim else []
        return self._candidates.whole(index) + trimmed

    def fits(self, candidate: Candidate) -> bool:
        budget = self._constraints.budget
        return budget.cut or budget.costs([candidate.pick.text])[0] <= budget.room

    def penalties(self, candidate: Candidate) -> list[float]:
        """For its unclear words, for its deletions, and for straying from the story."""
        strays = self._candidates.verdicts.of(candidate.pick.index).strays
        risks = prices.DOUBT * candidate.reliance.doubt, prices.RISK * candidate.risk, prices.STRAY * strays
        return [self.word_worth * risk for risk in risks]

    def clashes(self, sentences: Sequence[int]) -> Floats:
        """[sentence, other]: the penalty for having both, which is infinite where that is barred."""
        wholes, limit = [self._candidates.whole(index)[0] for index in sentences], self._context.settings["redundancy"]
        return repeats(self._context.corpus, self._candidates.model, wholes, limit) * (self.word_worth * prices.REPEAT)

    @cached_property
    def sentences(self) -> list[list[Candidate]]:
        """The readable candidates of the sentences with most weight for their length. Pinned ones come first, whole."""
        pinned = [self._candidates.whole(index)[:1] for index in self._constraints.pinned]
        pool: list[list[Candidate]] = []
        unread = 0
        for rank, index in enumerate(self._ranked[: _TRIED_FOR_EACH * self._wanted]):
            checkpoint()
            if rank == unread:  # a few more than are still wanted, since some will not do
                unread += self._wanted - len(pool) + _SPARE
                self._candidates.verdicts.read(self._ranked[rank:unread])
            choices = _CHOICES if len(pool) < _BEST + 2 * self._fill else _FEWER
            if usable := [
                candidate
                for candidate in self.candidates(index, choices)
                if not candidate.fault and self.fits(candidate)
            ]:
                pool.append(usable)
                if len(pool) == self._wanted:
                    break
        if pinned or any(not candidate.needs for usable in pool for candidate in usable):
            given = {thing for usable in pinned + pool for candidate in usable for thing in candidate.gives}
            return pinned + [
                met for usable in pool if (met := [candidate for candidate in usable if candidate.needs <= given])
            ]
        # Nothing here can stand alone, and a rough summary is better than none.
        budget = self._constraints.budget
        fitting = [index for index in self._ranked if budget.cut or self._costs[index] <= budget.room]
        return [[replace(self._candidates.whole(index)[0], reliance=UNJUDGED)] for index in fitting[: self._wanted]]
