"""The words of a claim that no article has, or that its closest sentence gives otherwise."""

from dataclasses import dataclass
from enum import Enum

from sumlens.engine.language.annotation.differences import Difference, Kind, differences
from sumlens.engine.language.annotation.sentence import annotation_of
from sumlens.engine.language.words import Word
from sumlens.engine.meaning.alignment import Alignment
from sumlens.engine.meaning.index import Index
from sumlens.engine.support.arrays import Ints

_SAME_STATEMENT = 0.45  # the mean likeness of a claim's words in a source that could contradict it


class Fault(Enum):
    ABSENT = "absent"  # no article has this name, figure or date
    DIFFERS = "differs"  # its source has another, or the opposite word, in its place
    NEGATION = "negation"  # only one of the claim and its source denies it
    HEDGE = "hedge"  # only one of them doubts it


@dataclass(frozen=True)
class Doubt:
    fault: Fault
    word: Word  # in the claim
    source: int | None = None  # the sentence that says otherwise
    theirs: Word | None = None  # and its word
    is_own_cue: bool = False  # `word` is the negation or the hedge

    def __str__(self) -> str:
        if self.theirs is None:
            return f"No article has “{self.word.text}”."
        if self.fault is Fault.ABSENT:
            return f"No article has “{self.word.text}”; a close sentence has “{self.theirs.text}”."
        if self.fault is Fault.DIFFERS:
            return f"It says “{self.word.text}” where a close sentence has “{self.theirs.text}”."
        if self.is_own_cue:
            return f"It says “{self.word.text}” of “{self.theirs.text}”, and a close sentence does not."
        return f"A close sentence says “{self.theirs.text}” of “{self.word.text}”, and it does not."


def _absent(text: str, index: Index) -> list[Word]:
    claim = annotation_of(text)
    return [
        *(name for name in claim.names if not index.holds(name)),
        *(figure.words for figure in claim.figures if not index.holds_figure(figure)),
        *(part.words for date in claim.dates for part in date.parts if not index.holds_date(date, part)),
    ]


def _doubt(difference: Difference, source: int) -> Doubt:
    fault = {Kind.NEGATION: Fault.NEGATION, Kind.HEDGE: Fault.HEDGE}.get(difference.kind, Fault.DIFFERS)
    return Doubt(fault, difference.own, source, difference.theirs, difference.is_own_cue)


def doubts_about(
    text: str, alignment: Alignment, index: Index, sentences: Ints, places: list[int]
) -> tuple[Doubt, ...]:
    """`places` are the claim's sources among the aligned `sentences`, best first."""
    close = [place for place in places if alignment.best[:, place].mean() >= _SAME_STATEMENT]
    found = [differences(text, index.corpus.texts[sentences[place]], alignment.synonyms(place)) for place in close]

    def is_in_none(word: Word) -> bool:
        return all(any(each.own == word for each in own) for own in found)

    doubts: dict[Word, Doubt] = {}
    for difference in found[0] if found else ():
        may_be_in_another = difference.kind in (Kind.FIGURE, Kind.DATE, Kind.NAME)
        if difference.theirs and (is_in_none(difference.own) or not may_be_in_another):
            doubts[difference.own] = _doubt(difference, int(sentences[close[0]]))
    for word in _absent(text, index):
        if is_in_none(word):  # else a source has it, rounded
            known = doubts.get(word, Doubt(Fault.ABSENT, word))
            doubts[word] = Doubt(Fault.ABSENT, word, known.source, known.theirs)
    return tuple(sorted(doubts.values(), key=lambda doubt: doubt.word.start))
