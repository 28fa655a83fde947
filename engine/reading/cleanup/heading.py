"""Telling an article's title, byline and date from its body. Every format ends here."""

import datetime
from collections.abc import Iterable

from sumlens.engine.reading.cleanup.datelines import strip_dateline
from sumlens.engine.reading.cleanup.dates import find_date, is_date_line
from sumlens.engine.reading.cleanup.paragraphs import ENDS_SENTENCE, clean, is_byline
from sumlens.engine.reading.cleanup.sections import split_off_headings
from sumlens.engine.reading.document import Document, Heading
from sumlens.engine.reading.limits import check_article

_HEAD_LINES = 6
_TITLE_WORDS = 25
_TITLE_CHARACTERS = 1_000


def _is_title(line: str) -> bool:
    words = line.split(maxsplit=_TITLE_WORDS)
    if len(words) > _TITLE_WORDS or len(line) > _TITLE_CHARACTERS or line.endswith(":"):
        return False
    return not ENDS_SENTENCE.search(line) or (len(words) < 14 and line.endswith(("?", "!", " U.S.", " U.K.", " U.N.")))


def _is_credit(line: str) -> bool:
    """A byline, a date, or an outlet's name with a date."""
    dated = len(line) < 80 and not ENDS_SENTENCE.search(line) and find_date(line) is not None
    return dated or is_byline(line) or is_date_line(line)


def _cleaned(line: str) -> str:
    return Heading(clean(line), line.level) if isinstance(line, Heading) else clean(line)


def assemble(paragraphs: Iterable[str], *, title: str = "", date: datetime.date | None = None) -> Document:
    """Make a document. `title` and `date` are what the format itself states, if anything."""
    lines = [line for line in map(_cleaned, paragraphs) if line]
    check_article(sum(map(len, lines)))
    title = clean(title)[:_TITLE_CHARACTERS]
    body: list[str] = []
    for index, line in enumerate(lines[:_HEAD_LINES]):
        heads_more = index + 1 < len(lines)
        if body and ENDS_SENTENCE.search(body[-1]) and not (is_byline(line) or is_date_line(line)):
            body.append(line)
        elif line == title and heads_more:
            continue
        elif is_byline(line) or is_date_line(line) or (title and _is_credit(line)):
            date = find_date(line) or date
        elif not title and not body and heads_more and (_is_title(line) or _signed(line, lines[index + 1])):
            title = line
        else:
            body.append(line)
    opening = [line if isinstance(line, Heading) else strip_dateline(line) for line in body]
    texts, sections = split_off_headings([*opening, *lines[_HEAD_LINES:]])
    return Document(str(title), date, texts, sections=sections)


def _signed(line: str, after: str) -> bool:
    """A short first line with a full stop is still a title if the byline or date comes next."""
    return len(line.split()) <= _TITLE_WORDS and (is_byline(after) or is_date_line(after))
