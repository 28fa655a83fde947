"""One article a row, from the obvious text column."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sumlens.engine.reading.cleanup.dates import column_of_dates
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import split_paragraphs
from sumlens.engine.reading.document import Document, Unreadable

_TEXT = {
    "text",
    "body",
    "content",
    "article",
    "story",
    "document",
    "fulltext",
    "maintext",
    "articletext",
    "articlebody",
    "bodytext",
}
_TITLE = {"title", "headline", "heading", "subject"}
_LONG = 12  # words in a typical cell of a text column


def _key(column: str) -> str:
    return re.sub(r"[^a-z]", "", column.lower())


def unfenced(text: str) -> str:
    """Data pasted from a chat or a README comes in a Markdown code fence."""
    return re.sub(r"\A\s*```\w*\r?\n|\n```\s*\Z", "\n", text)


def is_known_column(column: str) -> bool:
    return _key(column) in _TEXT or _key(column) in _TITLE


def _text_column(columns: Sequence[str], rows: Sequence[Mapping[str, str]]) -> str:
    words = {c: sum(len(row.get(c, "").split(maxsplit=2000)) for row in rows[:200]) / len(rows[:200]) for c in columns}
    named = [column for column in columns if _key(column) in _TEXT and words[column]]
    long = [column for column in columns if words[column] >= _LONG and _key(column) not in _TITLE]
    for found in ([column for column in named if column in long], long, named):
        if len(found) == 1:
            return found[0]
        if found:
            break
    names = ", ".join(f"“{column[:40]}”" for column in columns[:20])
    raise Unreadable(f"has no one obvious text column among {names}: name one of them “text”, and only one")


def articles(rows: Mapping[int, Mapping[str, str]]) -> list[Document]:
    """`rows` are by number, which becomes part of each article's path."""
    if not rows:
        raise Unreadable("has no rows of data")
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    text = _text_column(columns, list(rows.values()))
    title = next((column for column in columns if _key(column) in _TITLE), None)
    dated = (column for column in columns if re.search("date|publish|created|timestamp|^time", _key(column)))
    dates = [column_of_dates([row.get(column, "")[:100] for row in rows.values()]) for column in dated]
    documents = []
    for place, (number, row) in enumerate(rows.items()):
        date = next(filter(None, (column[place] for column in dates)), None)
        document = assemble(split_paragraphs(row.get(text, "")), title=row.get(title, "") if title else "", date=date)
        documents.append(replace(document, path=f"#{number}"))
    return documents
