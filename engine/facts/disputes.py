"""Where articles give different figures for one thing."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from sumlens.engine.language.annotation.counts import Count
from sumlens.engine.language.annotation.events import EventDate
from sumlens.engine.language.annotation.names import is_name
from sumlens.engine.language.annotation.periods import Period
from sumlens.engine.language.words import content_words
from sumlens.engine.lexicon.word_lists import kind_of_place
from sumlens.engine.meaning.index import Index
from sumlens.engine.support.arrays import Bools, Floats
from sumlens.engine.support.progress import checkpoint

_COMPARED = 60  # a quantity meets this many of its kind, the nearest in date
_OPENING = 3  # sentences, which name an article's event and give its whole toll
_SAME_SUBJECT = 0.7  # the least cosine of two sentences as wholes
_SAME_SUBJECT_OF_A_TOLL = 0.5  # lower, since a toll is put into sentences on anything
_SAME_STATEMENT = 0.75  # a cosine at which two settings may be put in other words, if they have the same parties
_SAME_SETTING = 0.6  # the share of each one's setting that the other's sentence has
_SAME_SETTING_OF_A_TOLL, _SAME_NAMES = 0.3, 0.5  # the same, with the opening of the other's article


@dataclass(frozen=True, slots=True)
class Quantity:
    """A figure in one sentence of the folder."""

    index: int
    count: Count

    @property
    def start(self) -> int:
        return self.count.figure.start

    @property
    def end(self) -> int:
        return self.count.figure.words.end

    @property
    def value(self) -> float:
        return self.count.figure.value

    def agrees_with(self, other: "Quantity") -> bool:
        return self.count.figure.agrees_with(other.count.figure)


@dataclass(frozen=True)
class Dispute:
    """One quantity of one event, with at least two values."""

    label: str  # what is counted
    figures: tuple[Quantity, ...]  # in order of report


def _kind(quantity: Quantity) -> Hashable:
    return quantity.count.unit, quantity.count.predicate, quantity.count.role, quantity.count.qualifiers


def _stems(*texts: str) -> set[str]:
    return {word.stem for text in texts for word in content_words(text)}


def _share(stems: frozenset[str], among: set[str]) -> float:
    return len(stems & among) / len(stems) if stems else 1


class _Events:
    """Tells whether two quantities of one kind are of the same event."""

    def __init__(self, index: Index, quantities: Sequence[Quantity], dates: Mapping[int, EventDate]) -> None:
        self._index, self._corpus, self._dates = index, index.corpus, dates
        corpus = index.corpus
        self._given: dict[tuple[int, str], list[Quantity]] = defaultdict(list)  # by article and unit
        for each in quantities:
            self._given[int(corpus.document[each.index]), each.count.unit].append(each)
        self._openings: dict[int, list[int]] = defaultdict(list)  # by article
        for sentence in np.flatnonzero(corpus.main_text & ~corpus.unfinished & (corpus.position <= _OPENING)).tolist():
            self._openings[int(corpus.document[sentence])].append(sentence)

    def _opening_stems(self, sentence: int) -> set[str]:
        corpus, article = self._corpus, int(self._corpus.document[sentence])
        return _stems(corpus.documents[article].title, *(corpus.texts[index] for index in self._openings[article]))

    def _fits(self, one: Quantity, other: Quantity, likeness: float) -> bool:
        """Whether the other could be told in this one's setting. One village's dead are not the region's."""
        theirs = _stems(self._corpus.texts[other.index])
        if one.count.is_toll:
            # One article may tell of several attacks, so a toll that gives its own cause cannot borrow the opening's.
            # A cause that only shortens the other's name, as "the dam" does "the Kestrel Dam", is not its own.
            has_own_cause = (
                bool(one.count.parties and other.count.parties) and not other.count.parties <= one.count.names
            )
            if not has_own_cause:
                theirs |= self._opening_stems(other.index)
            return (
                _share(one.count.names, theirs) > _SAME_NAMES
                and _share(one.count.setting, theirs) >= _SAME_SETTING_OF_A_TOLL
            )
        if likeness >= _SAME_STATEMENT:
            return one.count.parties <= theirs
        return one.count.names <= theirs and _share(one.count.setting, theirs) >= _SAME_SETTING

    def _period(self, quantity: Quantity) -> Period | None:
        date = self._dates.get(quantity.index)
        return date.period if date and quantity.count.is_of_main_event and not date.is_of_saying else None

    def _are_on_other_dates(self, earlier: Quantity, later: Quantity) -> bool:
        """A day's toll is not the month's, and nothing is counted before it happens."""
        first, second = self._period(earlier), self._period(later)
        if first and second:
            return first != second
        reported = self._corpus.documents[self._corpus.document[earlier.index]].date
        return bool(second and reported and reported < second.first)

    def _has_own_place(self, one: Quantity, other: Quantity) -> bool:
        """Whether its sentence names a place that the other's, and the opening of its article, do not."""
        words = content_words(self._corpus.texts[one.index])
        places = {word.stem for word in words if is_name(word) and kind_of_place(word.text)}
        return bool(places) and places.isdisjoint(
            _stems(self._corpus.texts[other.index]) | self._opening_stems(other.index)
        )

    def _is_also_given(self, one: Quantity, other: Quantity) -> bool:
        """An article that has both figures means two things by them, unless it is raising a toll."""
        if one.count.is_toll or one.agrees_with(other):
            return False
        return any(map(one.agrees_with, self._given[int(self._corpus.document[other.index]), one.count.unit]))

    def _have_one_subject(self, one: Quantity, others: Sequence[Quantity], likeness: Floats) -> Bools:
        sentences = np.array([each.index for each in others], np.int64)
        if not one.count.is_toll:
            return likeness >= _SAME_SUBJECT
        # A toll's lead, or the event's name, may speak for it.
        leads = np.array([self._openings[index][0] for index in self._corpus.document[sentences]], np.int64)
        of_leads = self._index.likeness_to(self._openings[self._corpus.document[one.index]][0], leads)
        have_one_name = np.array([len(one.count.names & each.count.names) > 1 for each in others], bool)
        is_near = (likeness >= _SAME_SUBJECT_OF_A_TOLL) | (of_leads >= _SAME_SUBJECT)
        # The count of the dead seldom falls: a smaller one on a later day is more often another attack's.
        days = self._corpus.days[self._corpus.document[[one.index, *sentences]]]
        falls = (
            (days[1:] > days[0])
            & (np.array([each.value for each in others]) < one.value)
            & (one.count.predicate == "dead")
        )
        return np.where(falls, likeness >= _SAME_SUBJECT, is_near) | have_one_name

    def same_as(self, one: Quantity, others: Sequence[Quantity]) -> list[Quantity]:
        likeness = self._index.likeness_to(one.index, np.array([each.index for each in others], np.int64))
        return [
            other
            for other, cosine, is_near in zip(others, likeness, self._have_one_subject(one, others, likeness))
            if is_near
            and self._fits(one, other, cosine)
            and self._fits(other, one, cosine)
            and not self._are_on_other_dates(one, other)
            and not (self._has_own_place(one, other) and self._has_own_place(other, one))
            and not (self._is_also_given(one, other) or self._is_also_given(other, one))
        ]


def _gathered(events: _Events, alike: Sequence[Quantity]) -> Iterator[list[Quantity]]:
    """Each quantity with the later ones of its kind that tell of the same event."""
    placed: set[Quantity] = set()
    for place, first in enumerate(alike):
        checkpoint()
        if first not in placed:
            same = events.same_as(
                first, [each for each in alike[place + 1 : place + 1 + _COMPARED] if each not in placed]
            )
            placed.update(same)
            yield [first, *same]


def disputes(index: Index, quantities: Sequence[Quantity], dates: Mapping[int, EventDate]) -> tuple[Dispute, ...]:
    """`quantities` are in order of report. The disputes with the most figures come first."""
    kinds: dict[Hashable, dict[int, list[Quantity]]] = defaultdict(lambda: defaultdict(list))
    for quantity in quantities:
        kinds[_kind(quantity)][quantity.index].append(quantity)
    corpus, events, found = index.corpus, _Events(index, quantities, dates), []
    for by_sentence in kinds.values():
        alone = [own[0] for own in by_sentence.values() if len(own) == 1]  # two in a sentence count two things
        for figures in _gathered(events, alone):
            by_article: dict[int, list[Quantity]] = defaultdict(list)
            for each in figures:
                by_article[int(corpus.document[each.index])].append(each)
            # So do two in an article, which seldom contradicts itself. Its opening has the main one.
            kept = [
                first
                for first, *later in by_article.values()
                if corpus.position[first.index] <= _OPENING or all(map(first.agrees_with, later))
            ]
            if any(not one.agrees_with(other) for one in kept for other in kept):
                found.append(Dispute(kept[0].count.label, tuple(kept)))
    return tuple(sorted(found, key=lambda dispute: (-len(dispute.figures), dispute.figures[0].index)))
