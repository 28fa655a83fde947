"""Which sentences a selector may choose at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.kinds.names import DESCRIPTIONS
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.reasons import (
    Reason,
    RuledOut,
)
from sumlens.engine.selection.selector import Constraints
from sumlens.engine.support.arrays import Bools, Ints
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.settings import Setting

SHORTEST = Setting("shortest", "Shortest sentence", "Sentences with fewer words are not chosen.", 9, 1, 40)


class Rule(NamedTuple):
    """Keeps some sentences out of every summary."""

    barred: Bools
    why: str


@dataclass(frozen=True, eq=False)
class Eligibility:
    allowed: Bools
    costs: Ints
    rules: tuple[Rule, ...]

    def objection(self, index: int) -> Reason | None:
        return next((Reason(RuledOut(why)) for barred, why in self.rules if barred[index]), None)


def _costs(corpus: Corpus, budget: Budget) -> Ints:
    return corpus.word_counts if budget.unit == "words" else budget.costs(corpus.texts)


def not_main_text(corpus: Corpus, index: int) -> Reason:
    return Reason(RuledOut(f"it seems to be {DESCRIPTIONS[corpus.kind(index)]}, and only the main text is scored"))


def too_short(corpus: Corpus, shortest: float) -> Rule:
    return Rule(corpus.word_counts < shortest, f"it is too short, under {shortest:g} words")


def eligibility(corpus: Corpus, constraints: Constraints, preferences: Sequence[Rule]) -> Eligibility:
    """A preference is waived where it would leave nothing to choose. Earlier ones are kept first."""
    budget, pinned = constraints.budget, list(constraints.pinned)
    costs = corpus.memo(_costs, Budget(1, budget.unit, budget.cut))
    if costs[pinned].sum() > budget.room:
        length = budget.describe(budget.length([corpus.texts[index] for index in pinned]))
        raise SumLensError(
            f"The pinned sentences take {length}, over the length of {budget}: unpin one, or allow more."
        )
    excluded = np.zeros(len(corpus), bool)
    excluded[list(constraints.excluded)] = True
    rules = [Rule(excluded, "you excluded it"), Rule(~corpus.main_text, "it is not part of the main text")]
    allowed = ~excluded & corpus.main_text
    if not allowed.any() and not pinned:
        raise SumLensError("Every sentence is excluded.")
    fits = budget.cut | (costs <= budget.room)
    if not (allowed & fits).any() and not pinned:
        shortest = budget.length([corpus.texts[int(np.where(allowed, costs, costs.max() + 1).argmin())]])
        raise SumLensError(f"No sentence fits in {budget}: the shortest has {budget.describe(shortest)}.")
    for barred, why in ((corpus.unfinished, "it is a heading, a caption or an unfinished sentence"), *preferences):
        if (allowed & fits & ~barred).any():
            allowed = allowed & ~barred
            rules.append(Rule(barred, why))
    return Eligibility(allowed, costs, tuple(rules))
