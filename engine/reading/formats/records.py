"""One article a row, from the obvious text column."""

import datetime
import html
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sumlens.engine.reading.cleanup.dates import column_of_dates, may_be_a_day
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import clean, split_paragraphs
from sumlens.engine.reading.cleanup.sources import address, with_source
from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.columns import (
    date_columns,
    is_abstract,
    prose_columns,
    quoted,
    source_columns,
    text_column,
    title_column,
)
from sumlens.engine.reading.formats.exports.abstracts import abstract_text, date_of
from sumlens.engine.reading.formats.exports.multi_news import stories
from sumlens.engine.support.wording import counted

Row = Mapping[str, str] | Unreadable  # its cells by column, or why it has none
_MARKED_UP = re.compile(r"</(?:jats:\w+|p|div|h[1-6]|li|sec|su[bp]|italic)>|<br ?/?>|<i>[^<>]{1,60}</i>")
_ENTITY = re.compile(r"&#?\w+;")
_LIST_GAP = re.compile(r"\n\n|', '")  # in a list from JSON, or one that Python wrote into a cell


def unfenced(text: str) -> str:
    """Data pasted from a chat or a README comes in a Markdown code fence."""
    return re.sub(r"\A\s*```\w*\r?\n|\n```\s*\Z", "\n", text)


def _without_markup(cell: str) -> str:
    """Indexes and publishing systems store their text as HTML or JATS. A lone tag in a sentence is text."""
    if not _MARKED_UP.search(cell):
        return _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    from sumlens.engine.reading.formats.markup import drop_unseen, html_blocks, parse_html  # lxml is slow to import

    page = parse_html(re.sub(r"<(/?)(?:jats:)?title\b", r"<\1h2", cell).replace("jats:", ""))
    drop_unseen(page)
    return "\n\n".join(block.text for block in html_blocks(page))


def _texts(cell: str, column: str) -> list[str]:
    text = _without_markup(cell)
    return [abstract_text(text)] if is_abstract(column) else stories(text)


def _unread(rows: Sequence[Mapping[str, str]], others: Sequence[str]) -> list[Skipped]:
    if names := prose_columns(others, rows):
        return [Skipped("", f"also has prose under {quoted(names)}, which is not read: only one column is the text")]
    return []


def _dates(
    rows: Sequence[Mapping[str, str]], columns: Sequence[str]
) -> tuple[list[datetime.date | None], list[Skipped]]:
    """Each row's date, and a note if some stay unclear."""
    cells = [[row.get(column, "")[:100] for row in rows] for column in columns]
    read = [column_of_dates(own) for own in cells]
    dates = [next((own[place] for own in read if own[place]), None) for place in range(len(rows))]
    unclear = [cell for own in cells for cell, date in zip(own, dates) if date is None and may_be_a_day(cell)]
    if not unclear:
        return dates, []
    reason = f"has {counted(len(unclear), 'date')} that could not be read for sure, such as “{clean(unclear[0])}”"
    return dates, [Skipped("", f"{reason}: write them as 2024-03-31")]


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
    text = text_column(columns, sound)
    title = title_column(columns)
    sources = source_columns(columns)
    dated = date_columns(columns)
    dates, unclear = _dates(sound, dated)
    days = iter(dates)

    def read_row(row: Mapping[str, str]) -> list[Document]:
        source = _source(row, sources)
        year = source.pop("year")
        date = next(days) or next(
            filter(None, (date_of(row.get(name, "")[:100], year) for name in dated if year)), None
        )
        heading = row.get(title, "") if title else ""
        parts = _texts(row.get(text, ""), text)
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
    return [*found, *unclear, *_unread(sound, [column for column in columns if column != text])]
