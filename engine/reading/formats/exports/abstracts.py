"""What indexes of papers hold: an abstract with the publisher's notice at one end, and a date in two parts."""

import datetime
import re

from sumlens.engine.reading.cleanup.dates import find_date

_MISSING = re.compile(r"\W*(?:no abstract|none|not)(?: is)? available\W*", re.IGNORECASE)
_SIGN = r"(?:(?:Crown )?Copyright:? ?)?(?:©|\([Cc]\)(?= (?:19|20)\d\d\b))|(?:Crown )?Copyright(?= (?:19|20)\d\d\b)"
_LAST_NOTICE = re.compile(rf"""(?<=[.!?)"”]) ?(?:{_SIGN}).{{0,300}}$""")
_FIRST_NOTICE = re.compile(
    rf"^(?:{_SIGN}).{{0,120}}?(?:B\.V\.|(?<![A-Z])\.|[A-Z]{{3}}\.)(?: Published by .{{0,60}}?(?:B\.V\.|[a-z]\.))?"
    r"(?: All rights reserved\.)? ?"
)


def is_missing(text: str) -> bool:
    return not text.strip() or bool(_MISSING.fullmatch(text))


def abstract_text(text: str) -> str:
    return "" if is_missing(text) else _LAST_NOTICE.sub("", _FIRST_NOTICE.sub("", text.strip()))


def date_of(date: str, year: str) -> datetime.date | None:
    """Indexes keep "MAR 4" apart from its year. A year or a month alone is no date."""
    date = re.sub(r"^(\d{4}) ([A-Za-z]+ \d\d?)\b", r"\2 \1", date)  # "2024 Mar 04"
    return find_date(date) or find_date(year) or find_date(f"{date} {year}")
