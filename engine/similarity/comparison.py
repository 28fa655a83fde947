"""Kernels applied to a few sentences of any corpus, at the cost of only their own articles."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.excerpt import excerpt
from sumlens.engine.similarity.equations import Equation
from sumlens.engine.similarity.kernel import Kernel, Match
from sumlens.engine.support.arrays import Floats
from sumlens.engine.support.settings import Values


@dataclass(frozen=True)
class Comparison:
    matches: list[Match]
    equations: list[Equation]
    with_themselves: tuple[float, ...]  # each sentence's own similarity: the yardstick of a kernel that has no top

    @property
    def departure(self) -> str:
        """Why its value is not the one that the paper's equations give, if so."""
        return " ".join(equation.departure for equation in self.equations if equation.departure)

    @property
    def value(self) -> float:
        return sum(match.value for match in self.matches)


def compare_pair(whole: Corpus, pair: tuple[int, int], kernel: Kernel, settings: Values) -> Comparison:
    corpus, (first, second) = excerpt(whole, pair, entities=kernel.needs_entities)
    unbounded = (first, second) if kernel.top in (None, math.inf) else ()
    own = tuple(sum(match.value for match in kernel.compare(corpus, index, index, settings)) for index in unbounded)
    matches = kernel.compare(corpus, first, second, settings)
    return Comparison(matches, kernel.work_out(corpus, first, second, settings), own)


def similarities(whole: Corpus, sentences: Sequence[int], kernel: Kernel, settings: Values) -> Floats:
    """[sentence, sentence], with a zero diagonal."""
    corpus, places = excerpt(whole, sentences, entities=kernel.needs_entities)
    return kernel.among(corpus, settings, places).dense()
