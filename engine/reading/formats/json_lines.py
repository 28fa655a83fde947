"""JSON Lines, or one JSON array of records."""

import json
import re
from collections.abc import Iterator

from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.document import Document, Unreadable
from sumlens.engine.reading.formats.records import articles, unfenced

_GAP = re.compile(r"(?:[\s,]+|(?:#|//).*)*+")  # with comment lines


def _values(text: str) -> Iterator[object]:
    decoder, place = json.JSONDecoder(strict=False), 0
    while (gap := _GAP.match(text, place)) and gap.end() < len(text):
        try:
            value, place = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            raise Unreadable(
                f"is not valid JSON at line {error.lineno} ({error.msg}): mend or remove that line"
            ) from error
        yield from value if isinstance(value, list) else [value]


def _cell(value: object) -> str:
    if isinstance(value, list):
        return "\n\n".join(item for item in value if isinstance(item, str))
    return str(value) if isinstance(value, str | int | float) else ""


def _cells(record: object) -> dict[str, str]:
    fields = record if isinstance(record, dict) else {"text": record}
    return {name: _cell(value) for name, value in fields.items()}


def read(data: bytes) -> list[Document]:
    values = list(_values(unfenced(decode(data))))
    if len(values) == 1 and isinstance(values[0], dict):  # {"articles": [...]}
        lists = [v for v in values[0].values() if isinstance(v, list) and v and isinstance(v[0], dict)]
        values = lists[0] if len(lists) == 1 and max(map(len, _cells(values[0]).values())) < 200 else values
    return articles({number: _cells(record) for number, record in enumerate(values, 1)})
