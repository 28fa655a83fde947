"""Answers to a question, and a checked summary, as a script sees them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sumlens.api.arguments import format_of
from sumlens.engine.export import answers, checks
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.meaning.alignment import WordPair
from sumlens.engine.meaning.check import Claim
from sumlens.engine.scoring.focus import evidence_for
from sumlens.engine.scoring.parts import Evidence


class MatchedWord(NamedTuple):
    word: str  # of the question or the checked sentence
    match: str  # of the article's sentence
    likeness: float  # from 0 to 1


@dataclass(frozen=True)
class Match:
    id: str
    text: str
    score: float
    words: tuple[MatchedWord, ...]
    before: str = field(repr=False)
    after: str = field(repr=False)
    evidence: tuple[Evidence, ...] = field(default=(), repr=False)  # of an answer: it adds up to the score


def _match(
    corpus: Corpus, index: int, score: float, pairs: Sequence[WordPair], evidence: Sequence[Evidence] = ()
) -> Match:
    words = tuple(MatchedWord(pair.asked.text, pair.found.text, pair.likeness) for pair in pairs)
    return Match(
        corpus.id(index), corpus.texts[index], score, words, *answers.context_of(corpus, index), tuple(evidence)
    )


class Matches(list[Match]):
    """The best first. If there are none, `reason` says why."""

    def __init__(self, found: answers.Answers) -> None:
        super().__init__(_match(found.corpus, a.index, a.score, a.pairs, evidence_for(a)) for a in found.answers)
        self._found = found
        self.reason: str | None = None if self else found.why_none

    def export(self, format: str = "text") -> str:
        """As `sumlens find` prints it: text or json."""
        return format_of(format, answers.FORMATS)(self._found)


@dataclass(frozen=True)
class CheckedSentence:
    text: str
    sources: tuple[Match, ...]
    unsupported: tuple[str, ...]  # words that no article has, or that differ from the source's
    reasons: tuple[str, ...] = field(repr=False)  # one for each of those


class Check(list[CheckedSentence]):
    """Each sentence of a summary, with those closest to it. That is no proof that it is true."""

    def __init__(self, corpus: Corpus, claims: Sequence[Claim]) -> None:
        self._corpus, self._claims = corpus, claims
        for claim in claims:
            sources = tuple(_match(corpus, each.index, each.score, each.pairs) for each in claim.sources)
            self.append(CheckedSentence(claim.text, sources, claim.unsupported, tuple(map(str, claim.doubts))))

    def export(self, format: str = "text") -> str:
        """As `sumlens check` prints it: text or json."""
        return format_of(format, checks.FORMATS)(self._corpus, self._claims)
