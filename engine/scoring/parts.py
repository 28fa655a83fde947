"""A score is the sum of its parts, and a part is the sum of its evidence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.scoring.statements import (
    Count,
    Statement,
    in_words,
    mentioned,
)
from sumlens.engine.similarity.needs import Needs
from sumlens.engine.support.arrays import Floats, Ints, best_first
from sumlens.engine.support.progress import checkpoint
from sumlens.engine.support.settings import Setting, Values

_SHOWN = 10


@dataclass(frozen=True)
class Evidence:
    says: str | Statement
    value: float
    holders: Sequence[int] = ()  # the sentences that hold it
    span: tuple[int, int] | None = None  # the characters of the sentence that earn it

    @property
    def label(self) -> str:
        return in_words(self.says)

    @property
    def neighbour(self) -> int | None:
        """The sentence that this evidence is about."""
        return mentioned(self.says)


@dataclass(frozen=True, eq=False)
class Part:
    """One term of every sentence's score. Evidence is listed on demand, from the arrays that gave `values`."""

    name: str
    description: str
    values: Floats
    evidence: Callable[[int], list[Evidence]]

    def times(self, factor: float) -> "Part":
        def evidence(index: int) -> list[Evidence]:
            return [replace(item, value=item.value * factor) for item in self.evidence(index)]

        return replace(self, values=self.values * factor, evidence=evidence)

    def over_best(self) -> "Part":
        """Scaled so that the best sentence has 1."""
        best = float(self.values.max())
        return self.times(1 / best) if best > 0 else self


@dataclass(frozen=True, eq=False)
class Focus:
    """The user's question, where the articles answer it."""

    part: Part  # how well each sentence does, from 0 to 1
    words: int  # the question's content words


@dataclass(frozen=True, eq=False)
class Context:
    corpus: Corpus
    settings: Values
    focus: Focus | None = None


@dataclass(frozen=True)
class Scorer:
    score: Callable[[Context], Part | None]  # None where it does not apply
    weight: Setting | None = None
    settings: tuple[Setting, ...] = ()
    needs: Needs = Needs.TREES | Needs.ROLES  # of every sentence. One that does not say may well parse.

    def part(self, context: Context) -> Part | None:
        checkpoint()
        part = self.score(context)
        return part.times(context.settings[self.weight.name]) if part and self.weight else part


def weight(name: str, label: str, what: str, default: float = 1) -> Setting:
    return Setting(name, f"{label} weight", f"How much {what} counts.", default, 0, 10)


def total(parts: Sequence[Part]) -> Floats:
    return np.sum([part.values for part in parts], axis=0)


def itemise(keys: Ints, values: Floats, describe: Callable[[int, float], Evidence], noun: str) -> list[Evidence]:
    """The largest terms of a sum one by one, and the rest as one item."""
    order = best_first(values)
    order = order[values[order] > 1e-14]
    items = [describe(int(keys[place]), float(values[place])) for place in order[:_SHOWN]]
    if len(rest := order[_SHOWN:]):
        items.append(Evidence(Count(len(rest), f"other {noun}"), float(values[rest].sum())))
    return items
