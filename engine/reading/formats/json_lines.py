"""JSON Lines, or one JSON array of records."""

import json
import re
from collections.abc import Iterator

from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.records import Row, articles, unfenced

_GAP = re.compile(r"(?:[\s,\[\]]+|(?:#|//).*)*+")  # between records: an array's punctuation, and comment lines
_DECODER = json.JSONDecoder(strict=False)


def _values(text: str) -> Iterator[object]:
    place = 0
    while (gap := _GAP.match(text, place)) and gap.end() < len(text):
        value, place = _DECODER.raw_decode(text, gap.end())
        yield value


def _sound_values(text: str) -> Iterator[object]:
    """The records of a damaged file, and an error for each bad one. A record opens a line, indented as the first."""
    first = re.search(r"^[ \t]*\{", text, re.MULTILINE)
    line = 0
    for piece in re.split(rf"(?m)^(?={re.escape(first[0])})", text) if first else [text]:
        try:
            yield from _values(piece)
        except json.JSONDecodeError as error:
            where = line + min(error.lineno, piece.rstrip().count("\n") + 1)
            yield Unreadable(f"is not valid JSON at line {where} ({error.msg}): mend or remove that line")
        line += piece.count("\n")


def _cell(value: object) -> str:
    if isinstance(value, list):
        items = (item.get("name") if isinstance(item, dict) else item for item in value)  # [{"name": "Ann Lee"}]
        return "\n\n".join(item for item in items if isinstance(item, str))
    return str(value) if isinstance(value, str | int | float) else ""


def _cells(record: object) -> dict[str, str]:
    """A field within a field is the column "source.name"."""
    cells: dict[str, str] = {}
    for name, value in (record if isinstance(record, dict) else {"text": record}).items():
        if isinstance(value, dict):
            cells |= {f"{name}.{inner}": _cell(item) for inner, item in value.items()}
        else:
            cells[name] = _cell(value)
    return cells


def _unwrapped(record: dict[str, object]) -> list[object]:
    """The articles in {"articles": [...]} or {"response": {"docs": [...]}}. An article stays as it is."""
    if max(map(len, _cells(record).values()), default=0) >= 200:
        return [record]
    inner = (item for value in record.values() if isinstance(value, dict) for item in value.values())
    lists = [v for v in (*record.values(), *inner) if isinstance(v, list) and v and isinstance(v[0], dict)]
    return lists[0] if len(lists) == 1 and "text" not in record else [record]


def _row(value: object) -> Row:
    return value if isinstance(value, Unreadable) else _cells(value)


def json_values(text: str) -> list[object]:
    """Each record, or in a damaged one's place the reason why it cannot be read."""
    try:
        return list(_values(text))
    except json.JSONDecodeError:
        return list(_sound_values(text))


def read(data: bytes) -> list[Document | Skipped]:
    values = json_values(unfenced(decode(data)))
    if len(values) == 1 and isinstance(values[0], dict):
        values = _unwrapped(values[0])
    return articles([_row(value) for value in values])
