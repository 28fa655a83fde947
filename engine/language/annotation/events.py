"""When a sentence's event happened, from its words, its verb's tense and its article's date. In doubt, no date."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from sumlens.engine.language.annotation.dates import WEEKDAY, Date
from sumlens.engine.language.annotation.periods import WEEKDAYS, Period, weekday_on_or_before
from sumlens.engine.language.annotation.syntax import SAYING, Syntax
from sumlens.engine.lexicon.closed_classes import word_set
from sumlens.engine.lexicon.stemming import stem_set
from sumlens.engine.reading.cleanup.dates import MONTH

_PARTS_OF_A_DAY = word_set("morning afternoon evening night")
_AT = word_set("on in during at")  # "since Monday" and "by March" do not say when
_MODIFIERS = ("det", "predet", "amod", "compound", "nummod", "quantmod", "poss", "nmod")
_SHADES = word_set("early late earlier later")  # which leave a day as it is
_TIME = rf"(?:(?i:(?:day|week|weekend|fortnight|month|year|decade)s?|ago)|{WEEKDAY})"
# A bound, a range or another time beside a date makes it another date: "over a year ago", "a week on Friday".
_LEADS_UP = re.compile(rf"(?:\b(?i:than|nearly|almost|over|least|or|to|and|between)|\b{_TIME}(?: on| from)?|[-–/]) ?$")
_GOES_ON = re.compile(
    rf"['’]s|\s*(?:[-–/]|to|and|or|through)\s*(?:\d|{MONTH}|{WEEKDAY})|,? (?:of|the \d+\w\w)\b"
    rf"|(?: (?:{'|'.join(sorted(_PARTS_OF_A_DAY))}))?"
    rf"(?:(?:,? (?:last|this|next)| \w+)? {_TIME}\b| (?:before |after )?(?:last|next)[,.;])"
)
_LOOKING_AHEAD = stem_set("expect schedule plan set due slate going intend hope")
_LONG_AGO = 300  # days: a "March 3" so far off may as well be the coming one
_ROUND_YEARS = 20  # "50 years ago" is a round number


class Tense(Enum):
    PAST = auto()
    FUTURE = auto()
    UNCLEAR = auto()


@dataclass(frozen=True, slots=True)
class EventDate:
    period: Period
    words: str  # as the sentence has them
    verb: str  # the stem of the verb that they date

    @property
    def is_of_saying(self) -> bool:
        """Whether it dates only a statement, as in "Police said on Monday that..."."""
        return self.verb in SAYING


def _months_on(day: datetime.date, months: int) -> Period:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return Period(year, month + 1)


def _days_on(day: datetime.date, days: int) -> Period:
    return Period.of(day + datetime.timedelta(days))


def _nearest(periods: list[Period], today: datetime.date, tense: Tense) -> Period | None:
    """Of the same date in several years, in order: the last to have begun, or the next to end."""
    if tense is Tense.PAST:
        found = [period for period in periods if period.first <= today][-1]
    elif tense is Tense.FUTURE:
        found = next(period for period in periods if period.last >= today)
    else:
        return None
    return found if abs((found.first - today).days) < _LONG_AGO else None


def _in_no_stated_year(date: Date, month: int, today: datetime.date, tense: Tense) -> Period | None:
    if (years := date.get("years on")) is not None:
        return Period(today.year + years, month)
    day = date.get("day")
    if day is None and month == today.month:  # a writer who meant this month would have said so
        return Period(today.year - 1, month) if date.which == -1 else None
    tense = {-1: Tense.PAST, 1: Tense.FUTURE}.get(date.which or 0, tense)
    return _nearest([Period(year, month, day) for year in range(today.year - 1, today.year + 2)], today, tense)


def _weekday(date: Date, weekday: int, today: datetime.date, tense: Tense) -> Period | None:
    back = (today - weekday_on_or_before(WEEKDAYS[weekday], today)).days
    if date.which == -1:
        return _days_on(today, -(back or 7))
    if date.which == 1:  # people differ on which Monday is next
        return None
    if back == 0:
        return Period.of(today)
    # An article's date is often a day off its writer's, so the Monday of "said Monday" in Sunday's may be either.
    if tense is Tense.PAST and back < 6:
        return _days_on(today, -back)
    return _days_on(today, 7 - back) if tense is Tense.FUTURE and back > 1 else None


def _from_today(date: Date, today: datetime.date, tense: Tense) -> Period | None:
    if (month := date.get("month")) is not None:
        return _in_no_stated_year(date, month, today, tense)
    if (weekday := date.get("weekday")) is not None:
        return _weekday(date, weekday, today, tense)
    if (days := date.get("days on")) is not None:
        return None if days == 0 and tense is Tense.UNCLEAR else _days_on(today, days)  # "today" may mean nowadays
    if (weeks := date.get("weeks on")) is not None:
        monday = weekday_on_or_before("monday", today) + datetime.timedelta(weeks=weeks)
        is_in_one_month = monday.month == (monday + datetime.timedelta(6)).month
        return Period(monday.year, monday.month) if is_in_one_month else None
    if (months := date.get("months on")) is not None:
        return _months_on(today, months)
    years = date.get("years on")
    return Period(today.year + years) if years is not None and years > -_ROUND_YEARS else None


def _tense(syntax: Syntax, verb: int) -> Tense:
    token, helpers = syntax.tokens[verb], syntax.children(verb, "aux", "auxpass")
    words = {syntax.lower[helper] for helper in helpers}
    if words & {"will", "wo", "'ll", "’ll", "shall"}:
        return Tense.FUTURE
    if words & {"would", "could", "should", "may", "might", "can", "must"}:
        return Tense.FUTURE if "would" in words and "have" not in words else Tense.UNCLEAR
    if "to" in words:
        is_planned = syntax.stem(token.head) in _LOOKING_AHEAD or syntax.lower[token.head] in ("is", "are")
        return Tense.FUTURE if is_planned and _tense(syntax, token.head) is not Tense.PAST else Tense.UNCLEAR
    if helpers:
        is_past = syntax.tokens[helpers[0]].tag == "VBD" or bool(words & {"has", "have"})
        return Tense.PAST if is_past else Tense.UNCLEAR
    if token.relation == "conj" and syntax.children(token.head, "aux", "auxpass") and token.tag != "VBD":
        return _tense(syntax, token.head)
    return Tense.PAST if token.tag in ("VBD", "VBN") else Tense.UNCLEAR


def _verb_dated(syntax: Syntax, date: Date) -> int | None:
    """The verb whose time these words give. There is none for "the March 3 vote", or "since March 3"."""
    words = syntax.words_of(date.words)
    head = syntax.head_of(words.start, words.stop)
    if syntax.lower[syntax.tokens[head].head] in _PARTS_OF_A_DAY:
        head = syntax.tokens[head].head
    if syntax.tokens[head].relation == "pobj":
        head = syntax.tokens[head].head
        if syntax.lower[head] not in _AT:
            return None
    elif syntax.tokens[head].relation not in ("npadvmod", "advmod"):
        return None
    for frame in syntax.sentence.frames:
        for each in frame.arguments:
            if each.role == "ARGM-TMP" and syntax.head_of(each.start, each.end) == head:
                return frame.predicate
    return syntax.tokens[head].head if syntax.is_verb(syntax.tokens[head].head) else None


def _is_whole(syntax: Syntax, date: Date) -> bool:
    """Whether it is the whole of its phrase, as "Friday" is not of "Good Friday" or "Friday last week"."""
    words = syntax.words_of(date.words)
    modifiers = [n for word in words for n in syntax.children(word, *_MODIFIERS) if n not in words]
    tag_before = syntax.tokens[words.start - 1].tag if words.start else ""
    is_counted = tag_before == "DT" or (
        tag_before == "CD" and date.words.text.endswith("ago")
    )  # whatever the tree says
    if is_counted or any(syntax.lower[n] not in _SHADES for n in modifiers):
        return False
    text = syntax.sentence.text
    return not (_LEADS_UP.search(text[: date.words.start]) or _GOES_ON.match(text, date.words.end))


def _period(syntax: Syntax, date: Date, verb: int, today: datetime.date | None, year_told: int | None) -> Period | None:
    if (year := date.get("year")) is not None:
        return Period(year, date.get("month"), date.get("day"))
    if today is None or syntax.quoted[verb]:  # a quotation's "yesterday" is not counted from the article
        return None
    period = _from_today(date, today, _tense(syntax, verb))
    may_be_of_that_year = date.get("month") is not None and date.which is None
    return None if period and may_be_of_that_year and year_told not in (None, period.year) else period


def _event_date(syntax: Syntax, today: datetime.date | None, year_told: int | None) -> EventDate | None:
    dates = [date for date in syntax.annotation.dates if _is_whole(syntax, date)]
    dates.sort(key=lambda date: (date.get("year") is None, date.get("month") is None))  # the most exact first
    for main in syntax.main_verbs() if dates else ():
        for date in dates:
            try:
                if _verb_dated(syntax, date) == main and (period := _period(syntax, date, main, today, year_told)):
                    return EventDate(period.checked(), date.words.text, syntax.stem(main))
            except (ValueError, OverflowError):  # 30 February, or a million days ago
                continue
    return None


def event_dates(sentences: Sequence[Syntax], today: datetime.date | None) -> Iterator[EventDate | None]:
    """For each sentence of an article of `today`. Once it tells of 1939, its "September 3" is not this year's."""
    year_told = None
    for syntax in sentences:
        years = [part.value for part in syntax.annotation.date_parts if part.field == "year"]
        event = _event_date(syntax, today, years[0] if years else year_told)
        yield event
        if years:
            year_told = years[-1]
        elif event:  # it counted from today, so the article is back in the present
            year_told = None
