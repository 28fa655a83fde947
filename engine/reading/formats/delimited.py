"""CSV and its kin."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from sumlens.engine.reading import limits
from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.document import Document, Unreadable
from sumlens.engine.reading.formats.records import articles, is_known_column, unfenced

_HEAD_ROWS = 10  # a title and notes may stand above the header
csv.field_size_limit(limits.FILE_BYTES)


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _header(text: str) -> tuple[str, int]:
    """The delimiter and the row that best pass for a header. Prose has too many commas for csv.Sniffer."""

    def likeness(cells: list[str]) -> tuple[int, int]:
        is_terse = all(len(cell) < 60 for cell in cells)
        return is_terse * sum(map(is_known_column, cells)), is_terse * sum(bool(cell.strip()) for cell in cells)

    heads = {d: list(islice(filter(any, _rows(text[:200_000], d)), _HEAD_ROWS)) for d in ",;\t|"}
    options = [(likeness(row), -number, d) for d, rows in heads.items() for number, row in enumerate(rows)]
    _, number, delimiter = max(options, key=lambda option: option[:2], default=((0, 0), 0, ","))
    return delimiter, -number


def read(data: bytes) -> list[Document]:
    text = re.sub(r"\Asep=.\r?\n", "", unfenced(decode(data)))  # Excel's hint
    delimiter, start = _header(text)
    if text.count('"') % 2 and re.search(rf'(?:^|{re.escape(delimiter)})"[^"]*\Z', text, re.MULTILINE):
        raise Unreadable("has a quotation mark that opens a cell and is never closed: it may be cut off")
    header, *rows = list(islice(filter(any, _rows(text, delimiter)), start, start + limits.FOLDER_ARTICLES + 2)) or [[]]
    if any(len(cell.split()) > 12 for cell in header):
        raise Unreadable("has no header row: add one that names the text column “text”")
    names = [cell.strip() if header.count(cell) == 1 else f"{cell.strip()} {n}" for n, cell in enumerate(header, 1)]
    rows = [row for row in rows if row != header and any(cell.strip() for cell in row)]
    for number, row in enumerate(rows, 1):
        if any(cell.strip() for cell in row[len(header) :]):
            raise Unreadable(f"has more cells in row {number} than in its header: put quotation marks around the text")
    return articles({number: dict(zip(names, row)) for number, row in enumerate(rows, 1)})
