"""Bytes to text."""

from charset_normalizer import from_bytes

from sumlens.engine.reading.document import Unreadable


def decode(data: bytes) -> str:
    # Odd text is still text: the threshold leaves the choice of encoding as the only question.
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if match is None or (text := str(match)).count("\0") > 1 + len(text) // 1000:
        raise Unreadable("is not text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8")
    return text
