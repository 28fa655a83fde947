"""What the articles report, who reports it and when. Sentences that say one thing are one fact."""

import datetime
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sumlens.engine.facts.disputes import Dispute, Quantity, disputes
from sumlens.engine.facts.grouping import group, in_order_of_report
from sumlens.engine.language.annotation.events import EventDate
from sumlens.engine.language.annotation.periods import Period
from sumlens.engine.language.contexts import contexts
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import content_words
from sumlens.engine.meaning.index import meaning_index


@dataclass(frozen=True, slots=True)
class Fact:
    index: int  # the sentence that is its text: the one that most others state
    text: str
    sentences: tuple[int, ...]  # all that state it, in order of report
    articles: tuple[int, ...]  # theirs, in the same order
    outlets: tuple[str, ...]  # those that are known, in the same order
    first: tuple[int, ...]  # the articles of the earliest day; none if one of its articles has no date
    reported: datetime.date | None  # the earliest date of its articles
    event: EventDate | None  # when it happened, if a sentence says

    @property
    def when(self) -> Period | None:
        """Its place on the timeline: the date of its event, or else of its first report."""
        if self.event:
            return self.event.period
        return Period.of(self.reported) if self.reported else None


@dataclass(frozen=True, eq=False)
class Facts:
    rows: tuple[Fact, ...]  # those in the most articles first
    disputes: tuple[Dispute, ...]

    @cached_property
    def _row_of(self) -> dict[int, Fact]:
        return {index: fact for fact in self.rows for index in fact.sentences}

    @cached_property
    def _disputes_of(self) -> dict[int, list[Dispute]]:
        found: dict[int, list[Dispute]] = {}
        for dispute in self.disputes:
            for figure in dispute.figures:
                found.setdefault(figure.index, []).append(dispute)
        return found

    def fact_of(self, sentence: int) -> Fact | None:
        """None for a caption, a heading and the like."""
        return self._row_of.get(sentence)

    def covered_by(self, sentences: Iterable[int]) -> set[Fact]:
        """The rows that a summary covers, given its picks, or for a pasted one its sources."""
        return {fact for index in sentences if (fact := self.fact_of(index))}

    def disputes_in(self, *sentences: int) -> tuple[Dispute, ...]:
        """Those in which any of these sentences gives a figure."""
        return tuple(dict.fromkeys(each for index in sentences for each in self._disputes_of.get(index, ())))


def timeline(rows: Iterable[Fact]) -> list[Fact]:
    """The earliest first, and those with no date last. Facts of one date keep their order."""

    def place(fact: Fact) -> tuple[datetime.date, datetime.date]:
        if fact.when is None:
            return datetime.date.max, datetime.date.max
        # A month or a year stands as near to its report as it can, so "next week" does not open its month.
        return min(max(fact.reported or fact.when.first, fact.when.first), fact.when.last), fact.when.last

    return sorted(rows, key=place)


def first_reported(rows: Iterable[Fact], since: datetime.date | None, until: datetime.date | None) -> list[Fact]:
    """What was new in a range, both ends included. With either end, facts with no date are left out."""
    if since is None and until is None:
        return list(rows)
    first, last = since or datetime.date.min, until or datetime.date.max
    return [fact for fact in rows if fact.reported and first <= fact.reported <= last]


def _event(corpus: Corpus, text: int, sentences: Sequence[int], dates: Mapping[int, EventDate]) -> EventDate | None:
    """The text's own date, or else the commonest that the others give to one of its verbs."""
    if text in dates or len(sentences) == 1:
        return dates.get(text)
    stems = {word.stem for word in content_words(corpus.texts[text])}
    given = [dates[index] for index in sentences if index in dates and dates[index].verb in stems]
    votes = Counter(each.period for each in given)
    return max(given, key=lambda each: votes[each.period], default=None)


def _fact(corpus: Corpus, text: int, members: Sequence[int], dates: Mapping[int, EventDate]) -> Fact:
    sentences = in_order_of_report(corpus, members)
    documents = {number: corpus.documents[number] for number in corpus.document[sentences].tolist()}
    days = [document.date for document in documents.values()]
    return Fact(
        text,
        corpus.texts[text],
        tuple(sentences),
        tuple(documents),
        tuple(dict.fromkeys(document.outlet for document in documents.values() if document.outlet)),
        tuple(number for number, document in documents.items() if all(days) and document.date == days[0]),
        days[0],
        _event(corpus, text, sentences, dates),
    )


def facts(corpus: Corpus) -> Facts:
    """Pass this to `Corpus.memo`. It parses and encodes, and raises NoEncoder if there is none to be had."""
    index = corpus.memo(meaning_index)
    index.encode(np.flatnonzero(corpus.main_text))
    found = corpus.memo(contexts)
    dates = {sentence: context.event for sentence, context in found.items() if context.event}
    outlines = {sentence: context.outline for sentence, context in found.items()}
    rows = [_fact(corpus, text, members, dates) for text, members in group(index, dates, outlines).items()]
    rows.sort(key=lambda fact: (-len(fact.articles), -len(fact.outlets), corpus.position[fact.index], fact.index))
    quantities = [
        Quantity(each, count) for each in in_order_of_report(corpus, list(found)) for count in found[each].counts
    ]
    return Facts(tuple(rows), disputes(index, quantities, dates))
