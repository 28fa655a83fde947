"""A data file's rows, read as they are needed, so that the first hundred of a gigabyte cost no more than a hundred."""

import bz2
import codecs
import contextlib
import gzip
import io
import json
import lzma
import re
import zlib
from collections.abc import Callable, Generator, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, Literal

from sumlens.engine.evaluation.data.columns import is_known
from sumlens.engine.reading.document import Unreadable
from sumlens.engine.reading.formats.delimited import by_column, split_table
from sumlens.engine.reading.formats.json_lines import json_values
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import cause

Record = dict[str, object] | Unreadable  # a row's cells by column, or why it has none
Layout = Literal["table", "json", "lines"]
TABLES, JSON = (".csv", ".tsv", ".tab"), (".jsonl", ".ndjson", ".json")
_UNPACKERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_ADVICE = {
    suffix: advice
    for advice, suffixes in {
        "is an archive: unpack it first": ".zip .tar .tgz .7z .rar",
        "is a spreadsheet: save it as CSV": ".xls .xlsx .ods",
        "is in a format that SumLens does not read: save it as JSON Lines or CSV": ".parquet .arrow .pt .pkl .bin",
    }.items()
    for suffix in suffixes.split()
}
_OPENING = 200_000  # characters that show a file's layout
_ONE_VALUE = re.compile(r"\s*(?:\[\s*[{\n]|\{\s*\n)")  # an array of objects, or indented JSON: its lines mean nothing
_WRAPPERS = ("data", "rows", "examples", "instances", "test")


def unpacked_name(path: Path) -> Path:
    """Without its folder or .gz."""
    return Path(path.stem if path.suffix.lower() in _UNPACKERS else path.name)


@contextlib.contextmanager
def _opened(path: Path, newline: str = "\n") -> Iterator[IO[str]]:
    """Bytes that are not UTF-8 are passed on as surrogates, so that they cost no more than their own row."""
    if advice := _ADVICE.get(unpacked_name(path).suffix.lower()):
        raise SumLensError(f"{path} {advice}.")
    if not path.is_file():
        raise SumLensError(f"{path} is not an ordinary file." if path.exists() else f"{path} does not exist.")
    try:
        with _UNPACKERS.get(path.suffix.lower(), open)(path, "rb") as file:
            is_wide = file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            yield io.TextIOWrapper(file, "utf-16" if is_wide else "utf-8-sig", "surrogateescape", newline)
    except Unreadable as error:
        raise SumLensError(f"{path} {error}.") from error
    except (EOFError, UnicodeError, gzip.BadGzipFile, lzma.LZMAError, zlib.error) as error:
        raise SumLensError(f"{path} is damaged or cut off ({cause(error)}): download it again.") from error
    except OSError as error:
        raise SumLensError(f"{path} cannot be opened: {cause(error)}.") from error


def layout_of(path: Path) -> Layout:
    with _opened(path) as file:
        opening = file.read(1_000)
    if opening.count("\0") > 1:
        raise SumLensError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8.")
    suffix = unpacked_name(path).suffix.lower()
    if suffix in TABLES:
        return "table"
    return "json" if suffix in JSON or re.match(r'\s*\{\s*"', opening) else "lines"  # arXiv's are named .txt


def lines(path: Path) -> Generator[str, None, None]:
    """Only a line feed ends a line, as for `wc -l`. News holds other line breaks, which would shift every later row."""
    with _opened(path) as file:
        yield from (line.rstrip("\r\n") for line in file)


def _table(path: Path) -> Iterator[Record]:
    with _opened(path, newline="") as file:
        names, rows = split_table(file.read(_OPENING) + file.readline(), file, is_known)
        for number, row in enumerate((row for row in rows if row not in ([], [""]) or len(names) == 1), 1):
            cells = by_column(names, row, number)
            if isinstance(cells, Unreadable):
                yield cells
            elif len(cells) < len(names) > 1:
                yield Unreadable(f"has {len(cells)} of the header's {len(names)} cells")
            else:
                yield {name: cells.get(name, "") for name in names}


def _line_values(file: IO[str]) -> Iterator[object]:
    for number, line in enumerate(file, 1):
        if line.strip():
            try:
                yield json.loads(line, strict=False)
            except (ValueError, RecursionError) as error:
                why = getattr(error, "msg", "too deep or too long")
                yield Unreadable(f"is not valid JSON at line {number} ({why})")


def _array_values(file: IO[str]) -> Iterator[object]:
    """Twice as much is read each time. The last record so far may be cut off, so it waits."""
    text, given = "", 0
    while True:
        size = len(text) + _OPENING
        more = file.read(size)
        text += more
        values = json_values(text)
        if len(more) < size:
            yield from values[given:]
            return
        yield from values[given:-1]
        given = max(given, len(values) - 1)


def _unwrapped(only: object) -> list[object]:
    """The rows in {"data": [...]}, and in an object of rows or of summaries by id."""
    if not isinstance(only, dict) or any(map(is_known, only)):
        return [only]
    if rows := next((only[name] for name in _WRAPPERS if isinstance(only.get(name), list)), None):
        return rows
    if all(isinstance(value, dict) for value in only.values()):
        return [{"id": name} | value for name, value in only.items()]
    return [{"id": name, "summary": value} for name, value in only.items()] if len(only) > 1 else [only]


def _record(value: object) -> Record:
    """A field within a field is the column "meta.id". A bare string is a summary."""
    if isinstance(value, Unreadable):
        return value
    if not isinstance(value, dict):
        return {"summary": value} if isinstance(value, str | list) else Unreadable("is not a JSON object")
    inner = {f"{a}.{b}": item for a, fields in value.items() if isinstance(fields, dict) for b, item in fields.items()}
    return {name: item for name, item in value.items() if not isinstance(item, dict)} | inner


def _json(path: Path) -> Iterator[Record]:
    with _opened(path) as file:
        opening = file.read(1_000)
    is_one_value = _ONE_VALUE.match(opening) or (opening.startswith("[") and ".json" in path.suffixes)
    with _opened(path) as file:
        values = _array_values(file) if is_one_value else _line_values(file)
        first = list(islice(values, 2))
        yield from map(_record, _unwrapped(first[0]) if len(first) == 1 else chain(first, values))


def records(path: Path) -> Generator[Record, None, None]:
    yield from _table(path) if layout_of(path) == "table" else _json(path)
