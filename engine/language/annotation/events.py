"""When a sentence's event happened, from its words, its verb's tense and its article's date. In doubt, no date."""

import datetime
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from sumlens.engine.language.annotation.periods import MONTHS, WEEKDAYS, Period, weekday_on_or_before
from sumlens.engine.language.annotation.syntax import SAYING, Syntax, word_set
from sumlens.engine.language.annotation.word_kinds import number_in
from sumlens.engine.lexicon.stemming import stem_set
from sumlens.engine.reading.cleanup.dates import MONTH

_WEEKDAY = "|".join(name.title() for name in WEEKDAYS)
_YEAR = r"(?P<year>(?:1[5-9]|20)\d\d)\b"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?\b"
_WHICH = r"(?P<which>[Ll]ast|[Tt]his|[Nn]ext)"
_PARTS = word_set("morning afternoon evening night")
_AT = word_set("on in during at")  # "since Monday" and "by March" do not say when
_MODIFIERS = ("det", "predet", "amod", "compound", "nummod", "quantmod", "poss", "nmod")
_SHADES = word_set("early late earlier later")  # which leave a day as it is
_TIME = rf"(?:(?i:(?:day|week|weekend|fortnight|month|year|decade)s?|ago)|{_WEEKDAY})"
# A bound, a range or another time beside a date makes it another date: "over a year ago", "a week on Friday".
_LEADS_UP = re.compile(rf"(?:\b(?i:than|nearly|almost|over|least|or|to|and|between)|\b{_TIME}(?: on| from)?|[-–/]) ?$")
_GOES_ON = re.compile(
    rf"['’]s|\s*(?:[-–/]|to|and|or|through)\s*(?:\d|{MONTH}|{_WEEKDAY})|,? (?:of|the \d+\w\w)\b"
    rf"|(?: (?:{'|'.join(sorted(_PARTS))}))?(?:(?:,? {_WHICH}| \w+)? {_TIME}\b| (?:before |after )?(?:last|next)[,.;])"
)
_LOOKING_AHEAD = stem_set("expect schedule plan set due slate going intend hope")
_LONG_AGO = 300  # days: a "March 3" so far off may as well be the coming one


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


def _month(match: re.Match[str]) -> int:
    return MONTHS.index(match["month"][:3]) + 1


def _months_on(day: datetime.date, months: int) -> Period:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return Period(year, month + 1)


def _days_on(day: datetime.date, days: int) -> Period:
    return Period.of(day + datetime.timedelta(days))


def _in_full(match: re.Match[str]) -> Period:
    parts = match.groupdict()
    if parts.get("day"):
        month = int(match["month"]) if match["month"].isdigit() else _month(match)
        return Period.of(datetime.date(int(match["year"]), month, int(match["day"])))
    return Period(int(match["year"]), _month(match) if parts.get("month") else None)


def _nearest(periods: list[Period], today: datetime.date, tense: Tense) -> Period | None:
    """Of the same date in several years, in order: the last to have begun, or the next to end."""
    if tense is Tense.PAST:
        found = [period for period in periods if period.first <= today][-1]
    elif tense is Tense.FUTURE:
        found = next(period for period in periods if period.last >= today)
    else:
        return None
    return found if abs((found.first - today).days) < _LONG_AGO else None


def _day_of_month(match: re.Match[str], today: datetime.date, tense: Tense) -> Period | None:
    years = range(today.year - 1, today.year + 2)
    return _nearest([Period(year, _month(match), int(match["day"])) for year in years], today, tense)


def _month_of_year(match: re.Match[str], today: datetime.date, tense: Tense) -> Period | None:
    return Period(today.year + _step(match), _month(match))


def _month_alone(match: re.Match[str], today: datetime.date, tense: Tense) -> Period | None:
    if _month(match) == today.month:  # a writer who meant this month would have said so
        return Period(today.year - 1, today.month) if _step(match) < 0 else None
    tense = {-1: Tense.PAST, 0: tense, 1: Tense.FUTURE}[_step(match)]
    return _nearest([Period(year, _month(match)) for year in range(today.year - 1, today.year + 2)], today, tense)


def _weekday(match: re.Match[str], today: datetime.date, tense: Tense) -> Period | None:
    back = (today - weekday_on_or_before(match["weekday"].lower(), today)).days
    if _step(match) < 0:
        return _days_on(today, -(back or 7))
    if _step(match) > 0:  # people differ on which Monday is next
        return None
    if back == 0:
        return Period.of(today)
    # An article's date is often a day off its writer's, so the Monday of "said Monday" in Sunday's may be either.
    if tense is Tense.PAST and back < 6:
        return _days_on(today, -back)
    return _days_on(today, 7 - back) if tense is Tense.FUTURE and back > 1 else None


def _named_day(match: re.Match[str], today: datetime.date, tense: Tense) -> Period | None:
    days = {"yesterday": -1, "last night": -1, "tomorrow": 1}.get(match[0].lower(), 0)
    return None if days == 0 and tense is Tense.UNCLEAR else _days_on(today, days)  # "today" may mean nowadays


def _step(match: re.Match[str]) -> int:
    return {"last": -1, "next": 1}.get((match["which"] or "").lower(), 0)


def _last_or_next(match: re.Match[str], today: datetime.date, tense: Tense) -> Period | None:
    if match["unit"] == "year":
        return Period(today.year + _step(match))
    if match["unit"] == "month":
        return _months_on(today, _step(match))
    monday = weekday_on_or_before("monday", today) + datetime.timedelta(7 * _step(match))
    is_in_one_month = monday.month == (monday + datetime.timedelta(6)).month
    return Period(monday.year, monday.month) if is_in_one_month else None


def _ago(match: re.Match[str], today: datetime.date, tense: Tense) -> Period | None:
    number = "1" if match["count"].lower() in ("a", "one") else number_in(match["count"])
    if number is None or not number.isdecimal():
        return None
    if match["unit"] == "year":
        return Period(today.year - int(number)) if int(number) < 20 else None  # "50 years ago" is a round number
    return _months_on(today, -int(number)) if match["unit"] == "month" else _days_on(today, -int(number))


_IN_FULL = [
    re.compile(form)
    for form in (
        rf"\b(?:(?:{_WEEKDAY}),? )?(?P<month>{MONTH})\.? {_DAY},? {_YEAR}",
        rf"\b(?:(?:{_WEEKDAY}),? )?{_DAY} (?:of )?(?P<month>{MONTH})\.?,? {_YEAR}",
        rf"\b{_YEAR}-(?P<month>\d\d)-(?P<day>\d\d)\b",
        rf"\b(?P<month>{MONTH})\.?(?:,| of)? {_YEAR}",
        rf"(?:(?<=\b[Ii]n )|(?<=\bin late )|(?<=\bin early )){_YEAR}",
    )
]
_RELATIVE: list[tuple[re.Pattern[str], Callable[[re.Match[str], datetime.date, Tense], Period | None]]] = [
    (re.compile(form), resolve)
    for form, resolve in (
        (rf"\b(?P<month>{MONTH})(?: \d\d?,?)? (?:of )?{_WHICH} year\b", _month_of_year),
        (rf"\b(?:(?:{_WEEKDAY}),? )?(?P<month>{MONTH})\.? {_DAY}", _day_of_month),
        (rf"\b(?:(?:{_WEEKDAY}),? )?{_DAY} (?:of )?(?P<month>{MONTH})\b", _day_of_month),
        (rf"(?:\b{_WHICH} |(?<=\b[Ii]n )|(?<=\bin late )|(?<=\bin early ))(?P<month>{MONTH})\b", _month_alone),
        (rf"\b(?:{_WHICH} )?(?P<weekday>{_WEEKDAY})\b", _weekday),
        (r"(?i)\b(?:yesterday|today|tomorrow|tonight|last night|this (?:morning|afternoon|evening))\b", _named_day),
        (rf"\b{_WHICH} (?P<unit>week|month|year)\b", _last_or_next),
        (r"\b(?P<count>\w+) (?P<unit>day|month|year)s? ago\b", _ago),
    )
]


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


def _words_of(syntax: Syntax, match: re.Match[str]) -> list[int]:
    return [n for n, token in enumerate(syntax.tokens) if token.end > match.start() and token.start < match.end()]


def _verb_dated(syntax: Syntax, match: re.Match[str]) -> int | None:
    """The verb whose time these words give. There is none for "the March 3 vote", or "since March 3"."""
    words = _words_of(syntax, match)
    head = syntax.head_of(words[0], words[-1] + 1)
    if syntax.lower[syntax.tokens[head].head] in _PARTS:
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


def _is_whole(syntax: Syntax, match: re.Match[str]) -> bool:
    """Whether it is the whole of its phrase, as "Friday" is not of "Good Friday" or "Friday last week"."""
    words = _words_of(syntax, match)
    if syntax.tokens[words[0]].start < match.start():  # the "5 years ago" of "2.5 years ago"
        return False
    modifiers = [n for word in words for n in syntax.children(word, *_MODIFIERS) if n not in words]
    tag_before = syntax.tokens[words[0] - 1].tag if words[0] else ""
    is_counted = tag_before == "DT" or (tag_before == "CD" and "count" in match.re.groupindex)  # whatever the tree says
    if is_counted or any(syntax.lower[n] not in _SHADES for n in modifiers):
        return False
    text = syntax.sentence.text
    return not (_LEADS_UP.search(text[: match.start()]) or _GOES_ON.match(text, match.end()))


def _dates(syntax: Syntax, today: datetime.date | None) -> Iterator[tuple[int, Period, str]]:
    text, taken = syntax.sentence.text, set[int]()
    names_a_year = re.search(_YEAR, text) is not None
    for form, resolve in [*((form, None) for form in _IN_FULL), *_RELATIVE]:
        for match in form.finditer(text):
            is_new = taken.isdisjoint(range(*match.span()))
            taken.update(range(*match.span()))
            if not is_new or not _is_whole(syntax, match):
                continue
            if (verb := _verb_dated(syntax, match)) is None:
                continue
            counts_from_elsewhere = syntax.quoted[verb] or (names_a_year and "month" in form.groupindex)
            try:
                if resolve is None:
                    yield verb, _in_full(match), match[0]
                elif today and not counts_from_elsewhere and (period := resolve(match, today, _tense(syntax, verb))):
                    yield verb, period, match[0]
            except (ValueError, OverflowError):  # 30 February, or a million days ago
                continue


def event_date(syntax: Syntax, today: datetime.date | None) -> EventDate | None:
    """`today` is the article's date. A quotation's "yesterday" is not counted from it, and so gives no date."""
    found = list(_dates(syntax, today))
    for main in syntax.main_verbs() if found else ():
        for verb, period, words in found:
            if verb == main:
                return EventDate(period, words, syntax.stem(verb))
    return None
