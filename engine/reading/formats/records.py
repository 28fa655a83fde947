"""One article a row, from the obvious text column."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sumlens.engine.reading.cleanup.dates import column_of_dates
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import split_paragraphs
from sumlens.engine.reading.cleanup.sources import address, with_source
from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.columns import date_columns, is_abstract, source_columns, text_column, title_column
from sumlens.engine.reading.formats.exports.abstracts import abstract_text, date_of
from sumlens.engine.reading.formats.exports.multi_news import stories

Row = Mapping[str, str] | Unreadable  # its cells by column, or why it has none
_LIST_GAP = re.compile(r"\n\n|', '")  # in a list from JSON, or one that Python wrote into a cell


def unfenced(text: str) -> str:
    """Data pasted from a chat or a README comes in a Markdown code fence."""
    return re.sub(r"\A\s*```\w*\r?\n|\n```\s*\Z", "\n", text)


def _stories(cell: str, column: str) -> list[str]:
    return [abstract_text(cell)] if is_abstract(column) else stories(cell)


def _source(row: Mapping[str, str], columns: Mapping[str, list[str]]) -> dict[str, str]:
    cells = {
        field: [row[name].strip() for name in names if row.get(name, "").strip()] for field, names in columns.items()
    }
    cells["url"] = [cell for cell in cells["url"] if address(cell)]
    cells["outlet"] = [cell for cell in cells["outlet"] if not address(cell)]
    cells["author"] = [_LIST_GAP.sub("; ", cell).strip("[]'") for cell in cells["author"]]
    return {field: next(iter(found), "") for field, found in cells.items()}


def articles(rows: Sequence[Row]) -> list[Document | Skipped]:
    """A row's number becomes part of its article's path. A damaged row costs only itself."""
    sound = [row for row in rows if not isinstance(row, Unreadable)]
    if not sound:
        raise next((row for row in rows if isinstance(row, Unreadable)), Unreadable("has no rows of data"))
    columns = list(dict.fromkeys(column for row in sound for column in row))
    text, title, sources = text_column(columns, sound), title_column(columns), source_columns(columns)
    dated = date_columns(columns)
    dates = [column_of_dates([row.get(column, "")[:100] for row in sound]) for column in dated]
    days = (next(filter(None, (column[place] for column in dates)), None) for place in range(len(sound)))

    def read_row(row: Mapping[str, str]) -> list[Document]:
        source = _source(row, sources)
        year = source.pop("year")
        date = next(days) or next(
            filter(None, (date_of(row.get(name, "")[:100], year) for name in dated if year)), None
        )
        heading = row.get(title, "") if title else ""
        parts = _stories(row.get(text, ""), text)
        return [with_source(assemble(split_paragraphs(part), title=heading, date=date), **source) for part in parts]

    found: list[Document | Skipped] = []
    for number, row in enumerate(rows, 1):
        try:
            if isinstance(row, Unreadable):
                raise row
            documents = read_row(row)
        except Unreadable as error:
            found.append(Skipped(f"#{number}", str(error)))
            continue
        for part, document in enumerate(documents, 1):
            found.append(replace(document, path=f"#{number}.{part}" if len(documents) > 1 else f"#{number}"))
    return found
