"""Telling an article's title, byline and date from its body. Every format ends here."""

import datetime
from collections.abc import Iterable
from itertools import pairwise

from sumlens.engine.reading.cleanup.datelines import without_datelines
from sumlens.engine.reading.cleanup.dates import find_date, is_date_line, labels_another_date, own_date_in
from sumlens.engine.reading.cleanup.paragraphs import (
    ENDS_SENTENCE,
    clean,
    ends_sentence,
    goes_without_stops,
    is_byline,
    is_names,
)
from sumlens.engine.reading.cleanup.reference_lists import split_off_references
from sumlens.engine.reading.cleanup.sections import split_off_headings
from sumlens.engine.reading.cleanup.sources import author_in, with_public_links
from sumlens.engine.reading.cleanup.titles import is_furniture, without_box_label
from sumlens.engine.reading.document import Aside, Document, Heading
from sumlens.engine.reading.limits import check_article

_HEAD_LINES = 6
_COMPARED = 200  # lines that show how a text is written
_LONG_SMALL_TITLE, _LONG_TITLE, _TITLE_WORDS = 4, 7, 25
_TITLE_CHARACTERS = 1_000


def _is_title(line: str) -> bool:
    words = line.split(maxsplit=_TITLE_WORDS)
    if len(words) > _TITLE_WORDS or len(line) > _TITLE_CHARACTERS or line.endswith(":"):
        return False
    return not ENDS_SENTENCE.search(line) or (len(words) < 14 and line.endswith(("?", "!", " U.S.", " U.K.", " U.N.")))


def _is_like_the_rest(line: str, rest: list[str]) -> bool:
    """Where no line has a full stop, as in a list of reviews, a title must show itself in some other way."""
    lengths = sorted(len(other) for other in rest if not ends_sentence(other) and not is_names(other))
    if isinstance(line, Heading) or is_names(line) or not lengths or not goes_without_stops(rest):
        return False
    too_long = _LONG_SMALL_TITLE if line.islower() else _LONG_TITLE
    return len(line.split()) >= too_long or len(line) > 0.8 * lengths[len(lengths) // 2]


def _is_credit(line: str) -> bool:
    """A byline, a date, or an outlet's name with a date."""
    dated = len(line) < 80 and not ENDS_SENTENCE.search(line) and find_date(line) is not None and is_names(line)
    return dated or is_byline(line) or is_date_line(line)


def _cleaned(line: str) -> str:
    return Heading(clean(line), line.level) if isinstance(line, Heading) else clean(line)


def _with_dates_labelled(lines: list[str]) -> list[str]:
    for place, (label, line) in enumerate(pairwise(lines[:_HEAD_LINES])):
        if labels_another_date(label) and is_date_line(line):
            return [*lines[:place], f"{label} {line}", *lines[place + 2 :]]
    return lines


def assemble(
    paragraphs: Iterable[str], *, title: str = "", date: datetime.date | None = None, asides: Iterable[Aside] = ()
) -> Document:
    """Make a document. `title`, `date` and `asides` are what the format itself shows, if anything."""
    lines = _with_dates_labelled([line for line in map(_cleaned, paragraphs) if line])
    set_aside = [Aside(text, aside.kind) for aside in asides if (text := clean(aside.text))]
    check_article(sum(map(len, lines)) + sum(len(aside.text) for aside in set_aside))
    title = clean(title)[:_TITLE_CHARACTERS]
    body: list[str] = []
    author = None
    shown = None  # the date at the head, which is the place's own where metadata may give Greenwich's
    is_guessed = False
    for index, line in enumerate(lines[:_HEAD_LINES]):
        rest = lines[index + 1 : index + _COMPARED]
        if body and ENDS_SENTENCE.search(body[-1]) and not _closes_the_head(line, body, shown or date):
            body.append(line)
        elif line == title and rest:
            continue
        elif is_byline(line) or is_date_line(line) or (title and _is_credit(line)):
            own = own_date_in(line, is_byline=is_byline(line))
            shown = shown or own
            if not own and not is_byline(line):
                set_aside.append(Aside(line, "credit"))
            author = author or (author_in(line) if is_byline(line) else None)
        elif not title and all(map(is_furniture, body)) and _heads(line, rest) and not is_furniture(line):
            title, is_guessed = without_box_label(line), not isinstance(line, Heading)
        else:
            body.append(line)
    undated = without_datelines(body, " ".join(lines[:_COMPARED]))
    opening = [line if isinstance(line, Heading) else text for line, text in zip(body, undated)]
    blocks, references = split_off_references([*opening, *lines[_HEAD_LINES:]])
    texts, sections = split_off_headings(blocks)
    dateline = " ".join(line.removesuffix(text) for line, text in zip(body, opening)).strip()
    return Document(
        with_public_links(title),
        shown or date or find_date(dateline),
        texts,
        author=author,
        sections=sections,
        dateline=dateline,
        is_title_guessed=is_guessed,
        asides=(*references, *set_aside),
    )


def _closes_the_head(line: str, body: list[str], date: datetime.date | None) -> bool:
    """A byline and a date may follow a standfirst. Later dates are the body's own, as in a diary."""
    return is_byline(line) or (is_date_line(line) and (len(body) == 1 or date is None) and not line.isdecimal())


def _heads(line: str, rest: list[str]) -> bool:
    if all(is_byline(other) or is_date_line(other) for other in rest):  # it is all the text that there is
        return False
    # A short first line with a full stop is still a title if the byline or date comes next.
    is_signed = len(line.split()) <= _TITLE_WORDS and (is_byline(rest[0]) or is_date_line(rest[0]))
    return is_signed or (_is_title(line) and not _is_like_the_rest(line, rest))
