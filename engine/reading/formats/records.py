"""One article a row, from the obvious text column."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sumlens.engine.reading.cleanup.dates import column_of_dates
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import split_paragraphs
from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.columns import date_columns, text_column, title_column

Row = Mapping[str, str] | Unreadable  # its cells by column, or why it has none


def unfenced(text: str) -> str:
    """Data pasted from a chat or a README comes in a Markdown code fence."""
    return re.sub(r"\A\s*```\w*\r?\n|\n```\s*\Z", "\n", text)


def articles(rows: Sequence[Row]) -> list[Document | Skipped]:
    """A row's number becomes part of its article's path. A damaged row costs only itself."""
    sound = [row for row in rows if not isinstance(row, Unreadable)]
    if not sound:
        raise next((row for row in rows if isinstance(row, Unreadable)), Unreadable("has no rows of data"))
    columns = list(dict.fromkeys(column for row in sound for column in row))
    text, title = text_column(columns, sound), title_column(columns)
    dates = [column_of_dates([row.get(column, "")[:100] for row in sound]) for column in date_columns(columns)]
    days = (next(filter(None, (column[place] for column in dates)), None) for place in range(len(sound)))
    found: list[Document | Skipped] = []
    for number, row in enumerate(rows, 1):
        try:
            if isinstance(row, Unreadable):
                raise row
            date = next(days)
            document = assemble(
                split_paragraphs(row.get(text, "")), title=row.get(title, "") if title else "", date=date
            )
            found.append(replace(document, path=f"#{number}"))
        except Unreadable as error:
            found.append(Skipped(f"#{number}", str(error)))
    return found
