"""The words of a sentence that give a date or a time of day. events.py works out which day they mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sumlens.engine.language.annotation.figures import figures_in
from sumlens.engine.language.annotation.periods import MONTHS, WEEKDAYS
from sumlens.engine.language.words import Word
from sumlens.engine.lexicon.stemming import is_year
from sumlens.engine.reading.cleanup.dates import MONTH

WEEKDAY = "|".join(name.title() for name in WEEKDAYS)
_CALENDAR_WORD = re.compile(rf"(?:{MONTH}|{WEEKDAY})\.?", re.IGNORECASE)
_TIME_WORDS = frozenset("year month week day hour minute ago today yesterday tomorrow a.m. p.m.".split())
_STEPS = {"last": -1, "this": 0, "next": 1}
_NAMED_DAYS = {"yesterday": -1, "last night": -1, "tomorrow": 1}

_YEAR = r"(?P<year>(?:1[5-9]|20)\d\d)\b"
_MONTH = rf"(?P<month>{MONTH})\b\.?"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?\b(?![.,]\d)"
_ON = rf"(?:(?P<weekday>{WEEKDAY}),? )?"
_WHICH = r"(?P<which>[Ll]ast|[Tt]his|[Nn]ext)"
# Where two overlap, the earlier in this list holds.
_FORMS = [
    re.compile(rf"(?<![\w$£€])(?<!\d[.,]){form}")
    for form in (
        rf"{_YEAR}-(?P<month>[01]\d)-(?P<day>[0-3]\d)\b",
        rf"{_MONTH}(?: {_DAY},?)? (?:of )?{_WHICH} (?P<unit>year)\b",
        rf"{_ON}{_MONTH} {_DAY}(?:,? {_YEAR})?",
        rf"{_ON}{_DAY} (?:of )?(?P<month>{MONTH})\b(?:\.?,? {_YEAR})?",
        rf"{_MONTH}(?:,| of)? {_YEAR}",
        rf"(?:{_WHICH} |(?<=\b[Ii]n )|(?<=[a-z]{{2}} )(?<![A-Z][a-z][a-z] ))(?P<month>{MONTH})\b(?! [A-Z]|['’]s)",
        rf"(?:{_WHICH} )?(?P<weekday>{WEEKDAY})\b",
        r"(?P<named>(?i:yesterday|today|tomorrow|tonight|last night|this (?:morning|afternoon|evening)))\b",
        rf"{_WHICH} (?P<unit>week|month|year)\b",
        r"(?P<count>[\w-]+) (?P<unit>day|month|year)s? ago\b",
        r"(?P<clock>\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b\.?|\d\d?:\d\d\b)",
        rf"(?:(?<=\b[Ii]n )|(?!\d+ (?:people|[a-z]+[^isua\W]s)\b)){_YEAR}(?![.,]\d)",  # not "2000 homes"
    )
]
_MAY_HOLD_ONE = re.compile(rf"\d|{MONTH}|day|(?i:last|this|next) |morrow|night| ago")


@dataclass(frozen=True, slots=True)
class DatePart:
    field: str  # "year", "month", "day", "weekday", "clock", or what is counted from today, such as "months on"
    value: int
    words: Word


@dataclass(frozen=True, slots=True)
class Date:
    words: Word
    parts: tuple[DatePart, ...]
    which: int | None = None  # -1, 0 or 1 for "last", "this" or "next"

    def get(self, field: str) -> int | None:
        return next((part.value for part in self.parts if part.field == field), None)


def is_calendar_word(text: str) -> bool:
    """A month or a weekday, with its capital."""
    return text[0].isupper() and bool(_CALENDAR_WORD.fullmatch(text))


def is_time(word: Word) -> bool:
    lower = word.text.lower()
    return is_calendar_word(word.text) or lower.removesuffix("s") in _TIME_WORDS or is_year(lower)


def _minutes(clock: str) -> int:
    """On a twelve-hour dial, where it does not say which half of the day."""
    hour, *minute = map(int, re.findall(r"\d+", clock))
    return (hour % 12 + 12 * ("p" in clock or hour > 12)) * 60 + sum(minute)


def _counted_from_today(match: re.Match[str], which: int | None) -> DatePart | None:
    groups = match.groupdict()
    words = Word(match[0], match.start(), "")
    if groups.get("named"):
        return DatePart("days on", _NAMED_DAYS.get(match[0].lower(), 0), words)
    if groups.get("count"):
        counts = [1] if match["count"].lower() in ("a", "one") else [each.value for each in figures_in(match["count"])]
        return DatePart(f"{match['unit']}s on", -int(counts[0]), words) if counts else None
    return DatePart(f"{match['unit']}s on", which, words) if groups.get("unit") and which is not None else None


def _date(match: re.Match[str]) -> Date:
    groups = match.groupdict()
    which = _STEPS.get((groups.get("which") or "").lower())
    readers = {
        "year": int,
        "month": lambda text: int(text) if text.isdigit() else MONTHS.index(text[:3]) + 1,
        "day": int,
        "weekday": lambda text: WEEKDAYS.index(text.lower()),
        "clock": _minutes,
    }
    parts = [
        DatePart(field, read(match[field]), Word(match[field], match.start(field), ""))
        for field, read in readers.items()
        if groups.get(field)
    ]
    if counted := _counted_from_today(match, which):
        parts.append(counted)
    return Date(Word(match[0], match.start(), ""), tuple(parts), which)


def dates_in(text: str) -> Iterator[Date]:
    taken: set[int] = set()
    for form in _FORMS if _MAY_HOLD_ONE.search(text) else ():
        for match in form.finditer(text):
            if taken.isdisjoint(range(*match.span())):
                taken.update(range(*match.span()))
                yield _date(match)
