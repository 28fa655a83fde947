"""The fields at the head of a record that have no label, and are known by their order.

Each function takes a record's lines, and each line's role if it is labelled. It works outward from a line that it can
be sure of, so a cover page before the first record does no harm.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, takewhile

from sumlens.engine.lexicon.word_lists import is_lower_case_word
from sumlens.engine.reading.cleanup.dates import MONTH
from sumlens.engine.reading.cleanup.paragraphs import ENDS_SENTENCE, is_names, is_prose
from sumlens.engine.reading.formats.exports.local_dates import LOCAL_DATE

_WEEKDAY = r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
DATE = (
    rf"(?i:(?:{_WEEKDAY},? )?(?:\d\d?\.? )?(?:{MONTH}|Spring|Summer|Autumn|Fall|Winter)\.?,? (?:\d\d?,? )?\d{{4}}"
    r"|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}"
    rf"|{LOCAL_DATE})"
)
WORDS = ("words", "Wörter", "mots", "palabras", "parole", "palavras", "woorden", "слов", "語", "字")
WORD_COUNT = rf"\d[\d,.'’ \u202f]{{0,8}}(?:{'|'.join(WORDS)})[ао]?"
_ENGLISH = (
    "english",
    "anglais",
    "englisch",
    "inglés",
    "inglese",
    "inglês",
    "engels",
    "английский",
    "英語",
    "英文",
    "英语",
)
NOTICE = r" *(?i:\(?(?:Copyright:? )?(?:©|\(c\)) ?.{0,40}\d{4}|©|\(?Copyright:? \d{4}|All Rights Reserved\.?$)"
_RIGHTS = re.compile(r"copyright|©|\(c\)|rights reserved", re.IGNORECASE)
_LEADS_ON = re.compile(r"(?:[,;:-]| (?:an?|the|of|to|in|on|at|by|for|from|with|and|or|as))$", re.IGNORECASE)
_TITLE_LINES, _FIELD_LINES = 3, 20
_FULL_LINE, _WRAPPED_TITLE = 60, 30  # characters
_LONGEST_LINE = 500  # of a head
_CENTRED = " " * 8
_FACTIVA_CODES = 8  # the most lines from the outlet to the copyright line: its code, edition, page, volume, language

Roles = list[str | None]


@dataclass(frozen=True)
class Head:
    fields: dict[str, str] = field(default_factory=dict)
    text_start: int | None = None  # the first line of a text that has no label


def _find(pattern: str, lines: list[str]) -> int | None:
    opening = re.compile(f" *(?:{pattern})")
    return next((number for number, line in enumerate(lines) if opening.match(line, 0, _LONGEST_LINE)), None)


def _filled(lines: list[str], start: int, step: int = 1) -> Iterator[int]:
    """The numbers of the lines that are not blank, from `start` forward or backward."""
    return (number for number in range(start, len(lines) if step > 0 else -1, step) if lines[number])


def _paragraph_ending_at(lines: list[str], roles: Roles, last: int | None) -> str:
    """A headline that may be wrapped. Where no blank line shows its beginning, it is one line."""
    if last is None or roles[last]:
        return ""
    numbers = list(islice(takewhile(lambda number: lines[number], range(last, -1, -1)), _TITLE_LINES + 1))
    is_apart = len(numbers) <= _TITLE_LINES and not any(roles[number] for number in numbers)
    is_wrapped = all(len(lines[n].strip()) > _WRAPPED_TITLE or lines[n].endswith((";", ":")) for n in numbers[1:])
    is_edition = lines[numbers[-1]].startswith(_CENTRED)
    return " ".join(lines[numbers[-1] if is_apart and is_wrapped and not is_edition else last : last + 1])


def nexis(lines: list[str], roles: Roles) -> Head:
    """The outlet, the date and edition, the headline, some labelled fields, the text."""
    fields_start = _find("[A-Z-]{4,}:", [line if role else "" for line, role in zip(lines, roles)])
    if fields_start is None:
        return Head()
    date = _find(DATE, lines[:fields_start])
    fields = {}
    if date is not None:
        outlet = next((number for number in _filled(lines, date - 1, -1) if not roles[number]), None)
        fields = {"date": lines[date], "outlet": "" if outlet is None else lines[outlet]}
    after_date = 0 if date is None else date + 1
    last = next((n for n in _filled(lines, fields_start - 1, -1) if n >= after_date and not roles[n]), None)
    if last is not None and not lines[last].startswith(_CENTRED):  # an edition is centred, and a headline is not
        fields["title"] = _paragraph_ending_at(lines[after_date:], roles[after_date:], last - after_date)
    loose = (n for n in _filled(lines, fields_start) if not roles[n] and not is_run_on(lines, n))
    text_start = next(loose, None)
    return Head(fields, None if "closing" in roles[:text_start] else text_start)


def is_run_on(lines: list[str], number: int) -> bool:
    """Whether this line continues the field above it. Only text with blank lines between its fields is wrapped."""
    before = lines[number - 1]
    is_full = len(before) > _FULL_LINE and not before.endswith(" words")
    return before.endswith(":") or (is_full and "" in lines[number : number + _FIELD_LINES])


def nexis_uni(lines: list[str], roles: Roles) -> Head:
    """The headline, the outlet, the date and edition, a copyright line, some labelled fields, "Body"."""
    end = roles.index("text") if "text" in roles else len(lines)
    length = _find("Length:", lines[:end])
    dates = (n for n in _filled(lines, (length or end) - 1, -1) if not roles[n] and re.match(f" *{DATE}", lines[n]))
    if (date := next(dates, None)) is None:  # a record without one still opens with its headline
        first = next(_filled(lines, 0))
        return Head({} if any(line.startswith("Job Number") for line in lines[:end]) else {"title": lines[first]})
    before = _filled(lines, date - 1, -1)
    outlet, title = next(before, None), next(before, None)
    fields = {"date": lines[date], "outlet": "" if outlet is None else lines[outlet]}
    return Head(fields | {"title": _paragraph_ending_at(lines, roles, title)})


def factiva(lines: list[str], roles: Roles) -> Head:
    """Perhaps a section; the headline; perhaps a byline; the length, date, time and outlet; codes; the text."""
    if (length := _find(WORD_COUNT + "$", lines)) is None:
        return Head()
    above = list(islice(_filled(lines, length - 1, -1), 2))
    fields = {}
    if len(above) == 2 and _is_byline(lines[above[0]].strip(), lines[above[1]].strip(), above[0] - above[1] > 1):
        fields["author"] = lines[above.pop(0)]
    fields["title"] = _paragraph_ending_at(lines, roles, above[0] if above else None)
    below = [
        n for n in islice(_filled(lines, length + 1), _FACTIVA_CODES + 3) if not re.match(r" *\d\d?:\d\d", lines[n])
    ]
    fields |= dict(zip(("date", "outlet"), (lines[number] for number in below)))
    codes = list(takewhile(lambda n: roles[n] or not (is_prose(lines[n]) or len(lines[n]) > _FULL_LINE), below[2:]))
    notice = next((number for number in codes if roles[number]), None)
    language = next((number for number in codes if lines[number].strip().lower() in _ENGLISH), None)
    last = notice or language or max([length, *below[:2], *(n for n in codes if not ENDS_SENTENCE.search(lines[n]))])
    rest = _filled(lines, last + 1)
    first = next(rest, None)
    if first is not None and notice is None and _RIGHTS.search(lines[first]):  # each publisher words its own
        first = next(rest, None)
    while first is not None and roles[first]:
        first = next(rest, None)
    return Head(fields, first)


def _is_byline(line: str, above: str, is_apart: bool) -> bool:
    """Factiva often omits "By". A headline may be all capitals too, but it is longer than the section above it."""
    one_name = re.split(",| and ", line)[0]
    is_signed = line.lower().startswith("by ") and is_names(re.split(",| in ", line[3:])[0])
    if is_signed:
        return True
    if not is_apart and _ends_headline(line, above):
        return False
    return is_names(one_name) and one_name.count(" ") <= min(above.count(" "), 3)


def _ends_headline(line: str, above: str) -> bool:
    """Whether a line in capitals, straight under a long one, is the rest of it rather than somebody's name."""
    words = re.findall(r"[^\W\d_]+", line)
    is_no_name = len(words) < 2 or all(map(is_lower_case_word, words))
    return len(above) > _WRAPPED_TITLE and (bool(_LEADS_ON.search(above)) or (is_no_name and len(above) > _FULL_LINE))


def proquest(lines: list[str], roles: Roles) -> Head:
    """The headline, then labelled fields. In the newer layout, a citation with no label follows the headline."""
    first_label = next((number for number, role in enumerate(roles) if role), len(lines))
    last = next(_filled(lines, first_label - 1, -1), None)
    citation = _find(r".* \[.*\].*\d{4}", lines[:first_label])
    if citation is not None and (title := next(_filled(lines, citation - 1, -1), None)) is not None:
        last = title
    return Head({"title": _paragraph_ending_at(lines, roles, last)})


def scopus(lines: list[str], roles: Roles) -> Head:
    """The authors, perhaps their numbers, the title, and "(2024) Journal, 12 (3), pp. 1-9"."""
    if (citation := _find(r"\(\d{4}\) ", lines)) is None:
        return Head()
    above = [lines[number] for number in _filled(lines, citation - 1, -1) if not roles[number]]
    outlet = re.split(r", (?:\d|pp?\. |art\. no)|[,.]? Cited \d", lines[citation].partition(") ")[2])[0].rstrip(",. ")
    return Head({"title": above[0] if above else "", "author": above[-1] if len(above) > 1 else "", "outlet": outlet})
