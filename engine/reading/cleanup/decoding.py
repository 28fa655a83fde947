"""Bytes to text."""

import codecs
import math
import re

from charset_normalizer import from_bytes

from sumlens.engine.reading.document import Unreadable

_UNICODE = ("utf_8", "utf_16", "utf_32")  # bytes that are valid in one of these are so by design, not by chance
_WINDOWS = "cp1252"
# Any bytes pass for Windows-1252. These are what other encodings leave in it: "cafÃ©", "isnâ€™t", "Wa³êsa", "isnÕt".
_GARBLED = re.compile(r"[ÂÃ][\xa0-\xbf]|â[€‚†œ„ˆ‰][^\0-\x7f]|ðŸ|ï»¿|[a-z][À-ÖØ-ÞŽ]|[a-z][±³¶¹¼¾¿][a-zà-ÿ]")


def _codec(label: str) -> str:
    """As in a browser, Latin-1 and ASCII mean Windows-1252, which also stands in for a label that is no use."""
    try:
        name = codecs.lookup(label).name
    except (LookupError, ValueError):
        return _WINDOWS
    return _WINDOWS if name in ("iso8859-1", "ascii") or name.startswith("utf") else name


def _fault(data: bytes) -> str:
    try:
        data.decode()
    except UnicodeDecodeError as error:
        if b"\0" not in data:
            line = data.count(b"\n", 0, error.start) + 1
            return f"is not valid UTF-8 at line {line}, nor Windows-1252: mend that line, or save the file as UTF-8"
    return "is not text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8"


def decode(data: bytes, declared: str = "", *, may_garble: bool = False) -> str:
    """`declared` is the encoding that the file itself states, if any."""
    # Odd text is still text: the threshold leaves the choice of encoding as the only question.
    matches = from_bytes(data, cp_isolation=[*_UNICODE, _codec(declared)], threshold=math.inf)
    match = min(matches, key=lambda match: match.encoding not in _UNICODE, default=None)
    text = str(match)
    if match is None or text.count("\0") > 1 + len(text) // 1000:
        raise Unreadable(_fault(data))
    if match.encoding == _WINDOWS and not (may_garble or text.isascii()) and _GARBLED.search(text):
        raise Unreadable(_fault(data))
    return text
