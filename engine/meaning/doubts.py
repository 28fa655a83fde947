"""The names, numbers and negations of a claim that the articles lack, or that its source gives otherwise."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from sumlens.engine.language.annotation.word_kinds import (
    CALENDAR,
    has_telling_capitals,
    is_name,
    month_names,
    number_in,
)
from sumlens.engine.language.words import Word
from sumlens.engine.lexicon.word_lists import opposites
from sumlens.engine.meaning.alignment import ALIKE, Alignment
from sumlens.engine.meaning.index import Index
from sumlens.engine.support.arrays import Ints

_NEGATION = re.compile(
    r"\b(?:not(?! only| just)|never|no(?!\.| one else| fewer| less)|cannot|none|nobody|nothing|neither|nor|without)\b"
    r"|\b\w+n['’]t\b",
    re.IGNORECASE,
)
_IMPLIED_NEGATION = re.compile(
    r"\b(?:refus|den[iy]|fail|declin|reject|unable|lack|against|stop|yet to)\w*", re.IGNORECASE
)
_CLAUSE_END = re.compile(r"[,;:—\"“”]|--|\b(?:and|but|because|while|when|after|until)\b")
_REACH = 2  # content words that a negation governs
_SAME_WORD = 0.5  # a likeness
_SAME_STATEMENT = 0.45  # the mean likeness of a claim's words in a source that could contradict it


class Fault(Enum):
    ABSENT = "absent"  # no article has this name or number
    DIFFERS = "differs"  # its source has another name or number, or the opposite word, in its place
    NEGATION = "negation"  # only one of the claim and its source denies it


@dataclass(frozen=True)
class Doubt:
    fault: Fault
    word: Word  # in the claim
    source: int | None = None  # the sentence that says otherwise
    theirs: Word | None = None  # and its word

    def __str__(self) -> str:
        if self.theirs is None:
            return f"No article has “{self.word.text}”."
        if self.fault is Fault.ABSENT:
            return f"No article has “{self.word.text}”; a close sentence has “{self.theirs.text}”."
        if self.fault is Fault.DIFFERS:
            return f"It says “{self.word.text}” where a close sentence has “{self.theirs.text}”."
        if _NEGATION.fullmatch(self.word.text):
            return f"It says “{self.word.text}” of “{self.theirs.text}”, and a close sentence does not."
        return f"A close sentence says “{self.theirs.text}” of “{self.word.text}”, and it does not."


def _negated(text: str, words: Sequence[Word], negation: re.Pattern[str]) -> dict[Word, Word]:
    """The words that a negation governs, each with that negation."""
    found = {}
    for match in negation.finditer(text):
        end = clause.start() if (clause := _CLAUSE_END.search(text, match.end())) else len(text)
        for word in [word for word in words if match.end() <= word.start < end][:_REACH]:
            found[word] = Word(match[0], match.start(), "")
    return found


def _first_governed(negated: dict[Word, Word]) -> dict[Word, Word]:
    return {word: negation for negation, word in {no: word for word, no in reversed(negated.items())}.items()}


class _Comparison:
    """A claim beside one of its sources."""

    def __init__(self, text: str, alignment: Alignment, place: int, index: int, source: str) -> None:
        self._text, self._source, self.index = text, source, index
        self._own, self._theirs = alignment.asked.words, list(alignment.found.sentences[place])
        likeness = alignment.best[:, place].tolist()
        self._partners = dict(zip(self._own, zip(alignment.partners(place), likeness)))
        self.is_close = bool(self._theirs) and sum(likeness) / len(likeness) >= _SAME_STATEMENT

    def _partner(self, word: Word, least: float) -> Word | None:
        partner, likeness = self._partners.get(word, (None, 0))
        return partner if partner and (likeness >= least or partner.stem == word.stem) else None

    def _in_its_place(self, word: Word, is_same_kind: Callable[[Word], bool]) -> Word | None:
        """The source's word of the same kind that stands beside the same neighbours, if the claim lacks it."""
        place, beside = self._own.index(word), []
        for step in (1, -1):
            neighbour = self._own[place + step] if 0 <= place + step < len(self._own) else None
            if neighbour and (partner := self._partner(neighbour, _SAME_WORD)):
                beside += self._theirs[max(0, self._theirs.index(partner) - step) :][:1]
        own = {_identity(each) for each in self._own}
        found = [other for other in beside if is_same_kind(other) and _identity(other) not in own]
        partner = self._partner(word, ALIKE)
        if word.text.lower() in CALENDAR and partner and is_same_kind(partner) and _identity(partner) not in own:
            return partner  # a date may stand anywhere in its sentence
        is_between_both = len(found) == 2 and found[0] == found[1]
        return found[0] if found and (is_between_both or found[0] == partner or number_in(word.text)) else None

    def has(self, word: Word) -> bool:
        return _identity(word) in map(_identity, self._theirs)

    def negations(self) -> Iterator[Doubt]:
        own, theirs = _negated(self._text, self._own, _NEGATION), _negated(self._source, self._theirs, _NEGATION)
        own_denies, they_deny = (
            bool(_NEGATION.search(text) or _IMPLIED_NEGATION.search(text)) for text in (self._text, self._source)
        )
        own_governed = own | _negated(self._text, self._own, _IMPLIED_NEGATION)
        their_governed = theirs | _negated(self._source, self._theirs, _IMPLIED_NEGATION)
        for word, negation in _first_governed(own).items():
            partner = self._partner(word, _SAME_WORD)
            if partner and partner not in their_governed and (len(own) > len(theirs) or not they_deny):
                yield Doubt(Fault.NEGATION, negation, self.index, partner)
        their_first = _first_governed(theirs)
        for word in self._own if their_first else ():
            partner = self._partner(word, _SAME_WORD)
            if partner in their_first and word not in own_governed and (len(theirs) > len(own) or not own_denies):
                yield Doubt(Fault.NEGATION, word, self.index, theirs[partner])

    def instead_of(self, word: Word, kind: str | None) -> Word | None:
        """Another name or number, or for any other word its opposite."""
        if kind:
            return self._in_its_place(word, lambda other: _kind(other, capitals_tell=True) == kind)
        contrary = opposites(word.text)
        return self._in_its_place(word, lambda other: other.stem in contrary)


def _identity(word: Word) -> str:
    return number_in(word.text) or word.stem


def _kind(word: Word, capitals_tell: bool) -> str | None:
    if number := number_in(word.text):
        return "number" if number[0].isdigit() else "scale"
    if word.text.lower() in CALENDAR and word.text[0].isupper():
        return "date"
    return "name" if is_name(word, capitals_tell=capitals_tell) else None


def _is_day_of_an_article(word: Word, text: str, index: Index) -> bool:
    """As the 10 of "March 10" may be. Any other 10 is not excused by an article's date."""
    before, after = text[: word.start].lower(), text[word.end :].lower()
    for day in index.days:
        if number_in(word.text) != str(day.day):
            continue
        month = rf"\b(?:{'|'.join(month_names(day.month))})\b"
        if re.search(rf"{month}\.? $", before) or re.match(rf" (?:of )?{month}", after):
            return True
    return False


def doubts_about(
    text: str, alignment: Alignment, index: Index, sentences: Ints, places: list[int]
) -> tuple[Doubt, ...]:
    """`places` are the claim's sources among the aligned `sentences`, best first."""
    texts = index.corpus.texts
    sources = [_Comparison(text, alignment, p, int(sentences[p]), texts[sentences[p]]) for p in places]
    close = [source for source in sources if source.is_close]
    capitals_tell = has_telling_capitals(alignment.asked.words) or (text[0].isupper() and text[1:].islower())
    found = list(close[0].negations()) if close else []
    for word in alignment.asked.words:
        kind = _kind(word, capitals_tell)
        source = close[0] if close and not any(each.has(word) for each in close) else None
        theirs = source.instead_of(word, kind) if source else None
        if kind and not (index.holds(word) or _is_day_of_an_article(word, text, index)):
            found.append(Doubt(Fault.ABSENT, word, source.index if source and theirs else None, theirs))
        elif source and theirs:
            found.append(Doubt(Fault.DIFFERS, word, source.index, theirs))
    return tuple(sorted(found, key=lambda doubt: doubt.word.start))
