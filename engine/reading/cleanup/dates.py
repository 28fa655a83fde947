"""Dates as articles write them. A form that could mean two days, such as 01/02/2024, gives none."""

import datetime
import re
from collections.abc import Sequence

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
        r"\b(?P<day>1[3-9]|[23]\d)[/.-](?P<month>\d\d?)[/.-](?P<year>\d{4})\b",
        r"(?<!\d)(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?!\d)",
    )
]
_NUMERIC = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})\b")
_AROUND_A_DATE = re.compile(
    rf"\b(?:{MONTH}|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|first|last|published|updated"
    r"|posted|modified|dated?|on|at|of|[ap]\.?m|gmt|utc|bst|ces?t|[ecmp][sd]?t)\b|\d+(?:st|nd|rd|th|[ap]m|[tz])?|\W",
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


def is_date_line(text: str) -> bool:
    """Whether the text is a date and nothing more, as in "Updated Friday, 3 May 2024, 17:00 GMT"."""
    if len(text) > 100 or not re.search(r"\d{4}", text) or re.search(r"\d\.$", text):  # "May 2026." ends a sentence
        return False
    return not _AROUND_A_DATE.sub("", text)
