"""Dates as articles write them. A form that could mean two days, such as 01/02/2024, gives none."""

import datetime
import re
from collections.abc import Sequence
from itertools import takewhile

MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)"
)
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?<!\d)(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)",
        rf"\b(?P<month>{MONTH})\.? {_DAY},? (?P<year>\d{{4}})\b",
        rf"\b{_DAY}(?: of |[ -])(?P<month>{MONTH})\.?,?[ -](?P<year>\d{{4}})\b",
        r"\b(?P<month>\d\d?)/(?P<day>1[3-9]|[23]\d)/(?P<year>\d{4})\b",
        r"\b(?P<day>1[3-9]|[23]\d)[/-](?P<month>\d\d?)[/-](?P<year>\d{4})\b",
        r"\b(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})\b",  # those who write dots put the day first
        r"\b(?P<month>\d\d?)\.(?P<day>1[3-9]|[23]\d)\.(?P<year>\d{4})\b",
        r"\b(?P<day>\d\d?)[/-](?P<month>(?P=day))[/-](?P<year>\d{4})\b",
        r"(?<!\d)(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?!\d)",
    )
]
_NUMERIC = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})\b")
_REVISED = re.compile(r"\b(?:updated?|modified|edited|revised|corrected|reviewed|accessed|retrieved)\b", re.IGNORECASE)
_SEVERAL_DAYS = re.compile(rf"(?<![\d:/.-])\d\d? ?[-–] ?\d\d? {MONTH}", re.IGNORECASE)
_BETWEEN_CREDITS = re.compile(r", | ?[|·•()] ?| [–—/-] ")
_AROUND_A_DATE = re.compile(
    rf"\b(?:{MONTH}|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|first|last|published|updated"
    r"|posted|issued|online|modified|dated?|on|at|of|[ap]\.?m|gmt|utc|bst|ces?t|[ecmp][sd]?t)\b|\d+(?:st|nd|rd|th|[ap]m|[tz])?|\W",
    re.IGNORECASE,
)


def find_date(text: str) -> datetime.date | None:
    for form in _FORMS:
        if match := form.search(text):
            month = match["month"]
            number = int(month) if month.isdigit() else _MONTHS.index(month[:3].casefold()) + 1
            try:
                return datetime.date(int(match["year"]), number, int(match["day"]))
            except ValueError:
                continue
    return None


def column_of_dates(cells: Sequence[str]) -> list[datetime.date | None]:
    """A column is written one way throughout, so its 13/02/2024 settles its 01/02/2024."""
    numeric = [_NUMERIC.match(cell.strip()) for cell in cells]
    day_first, month_first = (any(int(match[group]) > 12 for match in numeric if match) for group in (1, 2))

    def read(cell: str, match: re.Match[str] | None) -> datetime.date | None:
        if match and day_first != month_first:
            day, month = (match[1], match[2]) if day_first else (match[2], match[1])
            return find_date(f"{match[3]}-{month}-{day}")
        if re.fullmatch(r"[2-6]\d{4}(?:\.\d+)?", cell):  # a spreadsheet's count of days
            return datetime.date(1899, 12, 30) + datetime.timedelta(int(cell[:5]))
        if re.fullmatch(r"1\d{9}(?:\d{3})?", cell):  # Unix time, in seconds or milliseconds
            return datetime.datetime.fromtimestamp(int(cell[:10]), datetime.UTC).date()
        return find_date(cell)

    return [read(cell.strip(), match) for cell, match in zip(cells, numeric)]


def may_be_a_day(cell: str) -> bool:
    """Whether it has a day, a month and a year, as a year or a month alone has not."""
    return len(re.findall(rf"\d+|\b{MONTH}\b", cell, re.IGNORECASE)) > 2


def own_date_in(line: str, *, is_byline: bool = False) -> datetime.date | None:
    """In a line at the head of an article. The day on which it was changed, accepted or fetched is not its date."""
    line = _REVISED.split(line)[0]
    if _SEVERAL_DAYS.search(line):  # those of a meeting, say
        return None
    if is_byline:
        return find_date(line)
    pieces = _BETWEEN_CREDITS.split(line)
    for start in range(len(pieces)):
        # Nothing but a date's own words may lead up to it, since any other says of what else it is the date.
        own = takewhile(lambda piece: not _AROUND_A_DATE.sub("", piece), pieces[start:])
        if date := find_date(", ".join(own)):
            return date
    return None


def labels_another_date(line: str) -> bool:
    """As "Last updated" does, with the date on the next line."""
    return bool(_REVISED.search(line)) and not _AROUND_A_DATE.sub("", _REVISED.sub("", line)) and not find_date(line)


def is_date_line(text: str) -> bool:
    """Whether the text is a date and nothing more, as in "Updated Friday, 3 May 2024, 17:00 GMT"."""
    if len(text) > 100 or not re.search(r"\d{4}", text) or re.search(r"\d\.$", text):  # "May 2026." ends a sentence
        return False
    return not _AROUND_A_DATE.sub("", text)
