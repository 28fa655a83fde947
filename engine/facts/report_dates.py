"""The dates of reports: how they are shown, and the days that a reader names to bound a range."""

import datetime
import re

import numpy as np

from sumlens.engine.language.annotation.periods import WEEKDAYS, Period, month_names, weekday_on_or_before
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.reading.cleanup.dates import find_date
from sumlens.engine.support.errors import SumLensError

_A_FEW_DAYS = 3


def latest_date(corpus: Corpus) -> datetime.date | None:
    return datetime.date.fromordinal(int(corpus.days.max())) if corpus.days.any() else None


def _month_or_year(typed: str) -> Period | None:
    """A year, with any month before or after it: 2024, May 2024, 2024-05 or 5/2024."""
    parts = re.findall(r"[^\s,./-]+", typed.replace(" of ", " "))
    years = [part for part in parts if re.fullmatch(r"[12]\d{3}", part)]
    if len(years) != 1 or len(parts) > 2:
        return None
    parts.remove(years[0])
    if not parts:
        return Period(int(years[0]))
    months = (n for n in range(1, 13) if parts[0] in (str(n), f"{n:02}", *month_names(n)))
    return next((Period(int(years[0]), month) for month in months), None)


def period_named(text: str, latest: datetime.date | None) -> Period:
    """What a reader types for one end of a range. A weekday counts back from the `latest` article."""
    typed = text.strip().lower()
    if weekday := next((name for name in WEEKDAYS if len(typed) > 2 and name.startswith(typed)), None):
        if latest is None:
            raise SumLensError(f"No article has a date, so there is none to count {text!r} back from.")
        return Period.of(weekday_on_or_before(weekday, latest))
    if period := _month_or_year(typed):
        return period
    if day := find_date(typed):
        return Period.of(day)
    raise SumLensError(f"{text!r:.60} is not a date. Write it as 2024-03-01, March 2024, 2024 or Friday.")


def date_to_show(corpus: Corpus, index: int) -> datetime.date | None:
    """For a summary's sentence: its article's date, if the articles span so long that "Monday" could mislead."""
    days = corpus.days[corpus.days > 0]
    return corpus.documents[corpus.document[index]].date if len(days) and np.ptp(days) > _A_FEW_DAYS else None


def report_date(date: datetime.date | None) -> str:
    """Beside a sentence, a bare date would read as its event's."""
    return f"report of {Period.of(date).label}" if date else "undated report"


def outlet_and_date(outlet: str | None, date: datetime.date | None) -> str:
    """As in "The Ledger, 3 Mar 2021", with whichever of the two is known."""
    if date is None:
        return outlet or ""
    return f"{outlet}, {Period.of(date).label}" if outlet else report_date(date)


def date_note(corpus: Corpus, index: int) -> str:
    """`date_to_show` as words to follow the sentence, " (report of 3 Mar 2024)", or nothing."""
    date = date_to_show(corpus, index)
    return f" ({report_date(date)})" if date else ""
