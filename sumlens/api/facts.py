"""Facts, differing figures and quotations, as a script sees them."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field

from sumlens.api.arguments import format_of, text_of
from sumlens.engine.export.facts import FACT_FORMATS, QUOTE_FORMATS, FactList, figure_text
from sumlens.engine.facts import disputes as figures
from sumlens.engine.facts import rows as engine
from sumlens.engine.facts import voices as quotes
from sumlens.engine.facts.report_dates import latest_date, period_named
from sumlens.engine.language.annotation.periods import Period
from sumlens.engine.language.corpus import Corpus

Day = datetime.date | str | None


@dataclass(frozen=True)
class Report:
    """A sentence, with its article's outlet and date."""

    id: str
    text: str
    outlet: str | None
    date: datetime.date | None


@dataclass(frozen=True)
class Figure:
    words: str  # such as "at least 6"
    value: float
    sentence: Report


@dataclass(frozen=True)
class Dispute:
    """Different figures for one thing, in order of report."""

    label: str
    figures: tuple[Figure, ...]


@dataclass(frozen=True)
class Fact:
    id: str
    text: str
    date: Period | None  # of its event
    reported: datetime.date | None  # of its earliest article
    outlets: tuple[str, ...]
    paths: tuple[str, ...] = field(repr=False)
    first: tuple[str, ...] = field(repr=False)  # the paths of the earliest day's articles
    sentences: tuple[Report, ...] = field(repr=False)
    disputes: tuple[Dispute, ...] = field(repr=False)


@dataclass(frozen=True)
class Quote(Report):
    speaker: str | None
    direct: bool  # it has words in quotation marks


def _report(corpus: Corpus, index: int) -> Report:
    document = corpus.documents[corpus.document[index]]
    return Report(corpus.id(index), corpus.texts[index], document.outlet, document.date)


def _dispute(corpus: Corpus, dispute: figures.Dispute) -> Dispute:
    given = (Figure(figure_text(corpus, each), each.value, _report(corpus, each.index)) for each in dispute.figures)
    return Dispute(dispute.label, tuple(given))


def _fact(corpus: Corpus, fact: engine.Fact, disputes: Sequence[Dispute]) -> Fact:
    return Fact(
        corpus.id(fact.index),
        fact.text,
        fact.event.period if fact.event else None,
        fact.reported,
        fact.outlets,
        tuple(corpus.documents[number].path for number in fact.articles),
        tuple(corpus.documents[number].path for number in fact.first),
        tuple(_report(corpus, index) for index in fact.sentences),
        tuple(disputes),
    )


class Facts(list[Fact]):
    """Those in the most articles first. `disputes` are the differing figures among them."""

    def __init__(
        self, corpus: Corpus, found: engine.Facts, rows: Sequence[engine.Fact], is_timeline: bool = False
    ) -> None:
        own = set(found.disputes_in(*(index for fact in rows for index in fact.sentences)))
        disputes = {each: _dispute(corpus, each) for each in found.disputes if each in own}
        for fact in rows:
            self.append(_fact(corpus, fact, [disputes[each] for each in found.disputes_in(*fact.sentences)]))
        self._found, self._list = found, FactList(corpus, rows, list(disputes), is_timeline)
        self.disputes: tuple[Dispute, ...] = tuple(disputes.values())

    def timeline(self) -> "Facts":
        """The same by the date of their event, or else of their first report."""
        return Facts(self._list.corpus, self._found, engine.timeline(self._list.rows), is_timeline=True)

    def between(self, since: Day = None, until: Day = None) -> "Facts":
        """Those first reported in the range. An end is a date, or as "2024-03-01", "2024-03" or "Friday"."""
        first, last = self._period(since), self._period(until)
        rows = engine.first_reported(self._list.rows, first.first if first else None, last.last if last else None)
        return Facts(self._list.corpus, self._found, rows, self._list.is_timeline)

    def export(self, format: str = "text") -> str:
        """As `sumlens facts` prints it: text or json."""
        return format_of(format, FACT_FORMATS)(self._list)

    def _period(self, day: Day) -> Period | None:
        if isinstance(day, datetime.date):
            return Period.of(day)
        return None if day is None else period_named(text_of(day, "A date"), latest_date(self._list.corpus))


class Quotes(list[Quote]):
    """Sentences with a quotation or reported speech, in reading order."""

    def __init__(self, corpus: Corpus, found: Sequence[quotes.Quote]) -> None:
        self._corpus, self._found = corpus, found
        for each in found:
            self.append(Quote(**vars(_report(corpus, each.index)), speaker=each.speaker, direct=each.is_direct))

    def by(self, speaker: str) -> "Quotes":
        """Those of any speaker whose name has all these words."""
        return Quotes(self._corpus, quotes.said_by(self._found, text_of(speaker, "The speaker")))

    def export(self, format: str = "text") -> str:
        """As `sumlens quotes` prints it: text or json."""
        return format_of(format, QUOTE_FORMATS)(self._corpus, self._found)
