"""A summary that SumLens did not write, as a column beside the methods'."""

from dataclasses import dataclass
from functools import lru_cache

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.meaning.check import NO_SOURCE, Claim, check
from sumlens.engine.meaning.index import best_index
from sumlens.engine.meaning.texts import sentences_to_check
from sumlens.engine.selection.budget import Budget
from sumlens.engine.support.errors import Cancelled, SumLensError


@dataclass(frozen=True)
class GivenSummary:
    """Pasted, loaded, or a reference."""

    name: str
    text: str


@lru_cache(maxsize=64)
def _lines(text: str) -> tuple[str, ...]:
    try:
        return tuple(sentences_to_check(text))
    except SumLensError:  # checking it says why, and the text is still shown
        return tuple(line for line in text.splitlines() if line.strip())


@dataclass(frozen=True, eq=False)
class CheckedSummary:
    corpus: Corpus
    given: GivenSummary
    claims: tuple[Claim, ...]
    why_unchecked: str = ""  # if so, its claims are only text

    @classmethod
    def unchecked(cls, corpus: Corpus, given: GivenSummary, why: str) -> "CheckedSummary":
        return cls(corpus, given, tuple(Claim(line, (), ()) for line in _lines(given.text)), why)

    @property
    def lines(self) -> list[str]:
        return [claim.text for claim in self.claims]

    @property
    def best_sources(self) -> set[int]:
        return {claim.sources[0].index for claim in self.claims if claim.sources}

    @property
    def sources(self) -> set[int]:
        return {source.index for claim in self.claims for source in claim.sources}

    def length(self, budget: Budget) -> str:
        return budget.describe(budget.length(self.lines))

    def warnings(self, claim: Claim) -> list[str]:
        lacks_a_source = not claim.sources and not self.why_unchecked
        return [*map(str, claim.doubts), *([NO_SOURCE] if lacks_a_source else [])]


def check_given(corpus: Corpus, given: GivenSummary) -> CheckedSummary:
    try:
        sentences_to_check(given.text)  # before any slow work
        index, why_no_encoder = corpus.memo(best_index)
        if why_no_encoder:
            return CheckedSummary.unchecked(corpus, given, why_no_encoder)
        return CheckedSummary(corpus, given, check(index, given.text))
    except Cancelled:
        raise
    except SumLensError as error:
        return CheckedSummary.unchecked(corpus, given, str(error))
