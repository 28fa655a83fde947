"""CSV and its kin."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, tee

from sumlens.engine.reading import limits
from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.columns import is_known_column, is_web_of_science
from sumlens.engine.reading.formats.records import Row, articles, unfenced

_HEAD_ROWS = 10  # a title and notes may stand above the header
csv.field_size_limit(limits.FILE_BYTES)


def _header(text: str, is_known: Callable[[str], bool]) -> tuple[str, int]:
    """The delimiter and the line that best pass for a header. Prose has too many commas for csv.Sniffer."""

    def likeness(cells: list[str]) -> tuple[int, int]:
        is_terse = all(len(cell) < 60 for cell in cells)
        return is_terse * sum(map(is_known, cells)), is_terse * sum(bool(cell.strip()) for cell in cells)

    options = []
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text[:200_000], newline=""), delimiter=delimiter, skipinitialspace=True)
        for row in islice(filter(any, reader), _HEAD_ROWS):
            start = reader.line_num - 1 - sum(cell.count("\n") for cell in row)
            options.append((likeness(row), -start, delimiter))
    _, start, delimiter = max(options, key=lambda option: option[:2], default=((0, 0), 0, ","))
    return delimiter, max(-start, 0)


def _is_unquoted(lines: list[str]) -> bool:
    """Whether each line of a TSV file is a row, and its quotation marks are text.

    A program that quotes cells leaves no quotation mark outside them, and none alone inside them.
    """
    tabs = {line.count("\t") - lines[0].count("\t") for line in lines if line.strip()}
    if lines[0].startswith('"') or not tabs <= {0, 1}:  # a row may end in a tab
        return False
    cells = (cell.strip() for line in lines if '"' in line for cell in line.split("\t"))
    return not all(re.fullmatch(r'"(?:[^"]|"")*+"|[^"]*', cell) for cell in cells)


def _rows(lines: Iterator[str], delimiter: str) -> Iterator[list[str] | Unreadable]:
    while True:
        lines, ahead = tee(lines)
        try:
            row = next(csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True), None)
        except csv.Error:  # a stray quotation mark, which must not swallow the rows after it
            yield _loose_row(next(lines).rstrip("\r\n"), delimiter, is_last=next(ahead, None) is None)
            continue
        if row is None:
            return
        yield row
        lines = ahead


def _loose_row(line: str, delimiter: str, *, is_last: bool) -> list[str] | Unreadable:
    """A line that breaks the rules of quoting. Only marks that enclose a whole cell are taken as quoting."""
    edge = re.escape(delimiter)
    # Past the last mark that could close a cell, each opening one would be followed to the line's end in vain.
    end = max((mark.end() for mark in re.finditer(rf'" *(?={edge}|$)', line)), default=0)
    cell = rf'{edge}(?: *"((?:[^"]|"(?! *(?:{edge}|$)))*+)" *(?={edge}|$)|([^{edge}]*))'
    cells = re.findall(cell, delimiter + line[:end]) if end else []
    cells += [("", bare) for bare in line[end:].split(delimiter)[bool(end) :]]
    if is_last and any(bare.lstrip().startswith('"') and bare.count('"') == 1 for _, bare in cells):
        return Unreadable("has a quotation mark that opens a cell and is never closed: it may be cut off")
    return [bare or quoted.replace('""', '"') for quoted, bare in cells]


def by_column(names: list[str], row: list[str] | Unreadable, number: int) -> Row:
    if isinstance(row, Unreadable):
        return row
    if any(cell.strip() for cell in row[len(names) :]):
        return Unreadable(f"has more cells in row {number} than in its header: put quotation marks around the text")
    return dict(zip(names, row))


def is_index_table(text: str) -> bool:
    """Web of Science saves its tab-delimited exports as .txt."""
    return is_web_of_science(text[:2_000].partition("\n")[0].strip().split("\t"))


def _is_filled(row: list[str] | Unreadable) -> bool:
    return isinstance(row, Unreadable) or bool("".join(row).strip())


def split_table(
    opening: str, rest: Iterable[str] = (), is_known: Callable[[str], bool] = is_known_column
) -> tuple[list[str], Iterator[list[str] | Unreadable]]:
    """The columns' names, and each row's cells. The layout is judged on `opening`; `rest` is read as it is needed."""
    text = re.sub(r"\Asep=.\r?\n", "", unfenced(opening))  # Excel's hint
    delimiter, start = _header(text, is_known)
    lines = io.StringIO(text, newline="").readlines()[start:] or [""]
    rows: Iterator[list[str] | Unreadable]
    if delimiter == "\t" and _is_unquoted(lines):
        rows = (line.rstrip("\r\n").split(delimiter) for line in chain(lines, rest))
    else:
        rows = _rows(chain(lines, rest), delimiter)
    header = next(filter(_is_filled, rows), [])
    if isinstance(header, Unreadable):
        raise header
    if any(len(cell.split()) > 12 for cell in header):
        raise Unreadable("has no header row: add one that names the text column “text”")
    uses = Counter(header)
    names = [cell.strip() if uses[cell] == 1 else f"{cell.strip()} {n}" for n, cell in enumerate(header, 1)]
    return names, (row for row in rows if row != header)


def read_table(text: str) -> list[Document | Skipped]:
    names, rows = split_table(text)
    data = islice(filter(_is_filled, rows), limits.FOLDER_ARTICLES + 1)
    return articles([by_column(names, row, number) for number, row in enumerate(data, 1)])


def read(data: bytes) -> list[Document | Skipped]:
    return read_table(decode(data))
