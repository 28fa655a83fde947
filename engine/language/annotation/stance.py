"""A sentence's negations and hedges, each with the words that it governs. Punctuation shows that without a tree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sumlens.engine.language.words import Word
from sumlens.engine.lexicon.closed_classes import HEDGES, IMPLIED_NEGATIONS, NEGATIONS


def _any_of(words: frozenset[str]) -> str:
    return "|".join(sorted(words))


_IDIOMS = r"not (?:only|just)|no(?:\. ?\d| (?:fewer|less|more) than| doubt)"  # which deny nothing
_NEGATION = re.compile(
    rf"\b(?!{_IDIOMS})(?:(?P<plain>{_any_of(NEGATIONS)}|\w+n['’]t)|{_any_of(IMPLIED_NEGATIONS)}|yet to|declin\w+ to)\b",
    re.IGNORECASE,
)
_NO_DOUBT = (
    r"(?-i:May)\b(?! have| be\b)|could not"  # the month, and a want of ability
    r"|(?:appear\w*|believed|thought|expected)\b(?! to\b)"  # "appeared in court", "she believed that"
    r"|(?<=more |less )(?:un)?likely"
)
_HEDGE = re.compile(rf"\b(?!{_NO_DOUBT})(?:{_any_of(HEDGES)})\b", re.IGNORECASE)
_BREAK = r"[,;:—\"“”]|--|\b(?:and|but|because|while|when|after|until)\b"
_SCOPE_END = re.compile(_BREAK)
_CLAUSE_EDGE = re.compile(rf"{_BREAK}|\b(?:that|who|which)\b")


@dataclass(frozen=True, slots=True)
class Cue:
    words: Word
    scope: range  # the characters that it governs, which follow it
    clause: range  # those of its own clause, on both sides: "nobody was hurt" says what "people were not hurt" does
    is_plain: bool = True  # as "not" and "refused to" are. "Failed" and "denied" may govern something unsaid.

    def reaches(self, word: Word) -> bool:
        return word.start in self.scope or word.start in self.clause


def _cue(text: str, match: re.Match[str], *, is_plain: bool = True) -> Cue:
    start = match.end() + text.startswith(",", match.end())  # "Reportedly, the ferry sank"
    scope_end = _SCOPE_END.search(text, start)
    edges = [edge.start() for edge in _CLAUSE_EDGE.finditer(text)]
    clause_start = max((edge for edge in edges if edge < match.start()), default=0)
    clause_end = min((edge for edge in edges if edge >= start), default=len(text))
    scope = range(start, scope_end.start() if scope_end else len(text))
    return Cue(Word(match[0], match.start(), ""), scope, range(clause_start, clause_end), is_plain)


def negations_in(text: str) -> Iterator[Cue]:
    for match in _NEGATION.finditer(text):
        yield _cue(text, match, is_plain=bool(match["plain"]) or text.startswith(" to ", match.end()))


def hedges_in(text: str) -> Iterator[Cue]:
    return (_cue(text, match) for match in _HEDGE.finditer(text))
