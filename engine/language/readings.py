"""What was read from each file, cached by its content, since a long PDF takes seconds to read."""

import datetime
import hashlib
import json
import zlib
from dataclasses import asdict
from typing import Any

from sumlens.engine import reading
from sumlens.engine.language.analyser import REVISION
from sumlens.engine.language.cache import Cache, cache_key, version_of
from sumlens.engine.reading import files
from sumlens.engine.reading.document import Aside, Document, Section, Skipped

_QUICK_BYTES = 20_000  # of plain text: a look in the cache would take as long


def _to_bytes(found: list[Document | Skipped]) -> bytes:
    return zlib.compress(json.dumps(list(map(asdict, found)), default=str).encode(), 1)


def _restored(fields: dict[str, Any]) -> Document | Skipped:
    if "reason" in fields:
        return Skipped(**fields)
    fields["date"] = fields["date"] and datetime.date.fromisoformat(fields["date"])
    fields["paragraphs"] = tuple(fields["paragraphs"])
    fields["sections"] = tuple(Section(**section) for section in fields["sections"])
    fields["asides"] = tuple(Aside(**aside) for aside in fields["asides"])
    return Document(**fields)


def _from_bytes(stored: bytes) -> list[Document | Skipped]:
    return list(map(_restored, json.loads(zlib.decompress(stored))))


def read_through(store: Cache | None, reader: str, data: bytes) -> list[Document | Skipped]:
    if store is None or (reader == "text" and len(data) < _QUICK_BYTES):
        return files.run_reader(reader, data)
    key = cache_key("reading", REVISION, version_of(reading), reader, hashlib.sha256(data).hexdigest())
    if (found := store.get(key, _from_bytes)) is None:
        found = files.run_reader(reader, data)
        store.put(key, _to_bytes(found))
    return found
