"""Telling an export from an article, and dividing it into its records."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from sumlens.engine.reading import limits
from sumlens.engine.reading.cleanup.paragraphs import is_prose, split_paragraphs
from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.exports.layouts import LAYOUTS, Layout
from sumlens.engine.reading.formats.exports.record import Record

_COVER = 20_000  # characters of it that are looked at
_NOT_RECORDS = 10  # pieces, such as the cover
_COVER_ENTRY = re.compile(r"[\w /-]{1,30}:|\d+\. |.*©")
_COVER_PROSE = 0.2  # beside the records' length. More is an article that quotes an export.


class _Piece(NamedTuple):
    text: str
    is_marked: bool  # a line before or after it says that it is a record
    is_closed: bool = True


def _between_boundaries(text: str, layout: Layout) -> Iterator[_Piece]:
    boundaries = re.compile(f"(?P<opens>{layout.opens or '(?!)'})|{layout.closes or '(?!)'}", re.MULTILINE)
    place, is_numbered = 0, False
    for boundary in boundaries.finditer(text):
        is_cover = place == 0 and boundary["opens"] and "_" not in boundary[0]
        if not is_cover:
            yield _Piece(text[place : boundary.start()], is_numbered or not boundary["opens"])
        place, is_numbered = boundary.end(), bool(boundary["opens"]) and "_" not in boundary[0]
    yield _Piece(text[place:], is_numbered, is_closed=False)


def _pieces(text: str, layout: Layout) -> Iterator[_Piece]:
    for piece in _between_boundaries(text, layout):
        starts = [match.start() for match in re.finditer(layout.start or "(?!)", piece.text, re.MULTILINE)]
        if len(starts) > 1:
            for start, end in pairwise([0, *starts[1:]]):
                yield _Piece(piece.text[start:end], is_marked=True, is_closed=False)
            yield _Piece(piece.text[starts[-1] :], is_marked=True, is_closed=piece.is_closed)
        elif piece.text.strip():
            yield piece._replace(is_marked=piece.is_marked or bool(starts))


def _articles(text: str, layout: Layout) -> tuple[list[Document | Skipped], str]:
    """The records, and the text that follows the last of them."""
    labels = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in layout.labels.items()))
    pieces = list(islice(_pieces(text, layout), limits.FOLDER_ARTICLES + _NOT_RECORDS))
    records = [Record(piece.text, layout, labels) for piece in pieces]
    # What stands before the first record or after the last is a cover page, a bibliography or a search summary.
    sure = [number for number, piece in enumerate(pieces) if piece.is_marked or records[number].has_fields]
    if not sure:
        return [], ""
    if len(sure) > limits.FOLDER_ARTICLES:
        raise Unreadable(f"is over the limit of {limits.FOLDER_ARTICLES:,} articles: export fewer")
    found: list[Document | Skipped] = []
    for place in range(sure[0], sure[-1] + 1):
        path = f"#{len(found) + 1}" if len(sure) > 1 else ""
        try:
            found.append(replace(records[place].article(is_closed=pieces[place].is_closed), path=path))
        except Unreadable as error:
            found.append(Skipped(path, str(error)))
    return found, "".join(piece.text for piece in pieces[sure[-1] + 1 :])


def _is_quoted(around: str, found: list[Document | Skipped]) -> bool:
    prose = [text for text in split_paragraphs(around[:_COVER]) if is_prose(text) and not _COVER_ENTRY.match(text)]
    articles = [article for article in found if isinstance(article, Document)]
    own = [field for article in articles[:1] for field in (article.title, article.outlet) if field]
    length = sum(len(text) for article in articles for text in article.paragraphs)
    return sum(len(text) for text in prose if not any(field in text for field in own)) > _COVER_PROSE * length


def may_be_export(text: str) -> bool:
    """A quick test, for a container whose lines are costly to make."""
    return any(clue in text for layout in LAYOUTS for clue in layout.clues)


def read_export(text: str) -> list[Document | Skipped]:
    """The records of an export, or none if the text is not one."""
    text = text.replace("\xa0", " ").replace("\ufeff", "")
    layouts = [layout for layout in LAYOUTS if any(clue in text for clue in layout.clues)]
    if layouts:
        text = "\n".join(line.rstrip() for line in text.splitlines())
    for layout in layouts:
        if all(re.search(sign, text, re.MULTILINE) for sign in layout.signs):
            found, after = _articles(text, layout)
            first = re.search(layout.signs[0], text, re.MULTILINE)
            around = text[: first.start() if first else 0] + "\n\n" + (after if len(found) == 1 else "")
            if found and not _is_quoted(around, found):
                return found
    return []
