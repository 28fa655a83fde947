"""The words and shapes of texts, as features. A feature is a hash, so NumPy can make an article's at once."""

import re
import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.lexicon.tables import STOP_WORDS, look_up
from sumlens.engine.reading.cleanup.dates import MONTH
from sumlens.engine.support.arrays import Ints, offsets_of

_TOKEN = re.compile(r"\w+|[^\w\s]")
_PLAIN = str.maketrans("123456789“”‘’–—", "000000000\"\"''--")
_MONTH = re.compile(MONTH)
_WEEKDAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday".split())
_PAST = frozenset("said was were had did".split())  # the table of irregular forms has the rest
_ENDINGS = {"ed": "<past>", "ing": "<word-ing>", "s": "<word-s>"}
_EDGE = 40  # tokens at each end: the middle of a longer sentence adds nothing
_START, _END = "<start>", "<end>"
_FLAGS = ("is_name", "is_capitals", "is_stop_word", "is_past", "is_topic")
_CODE = np.dtype([("word", "<u4"), ("shape", "<u4"), *((flag, "?") for flag in _FLAGS)])
_MIXER = np.int64(0x2545F4914F6CDD1D)
_STEPS = 2 ** np.arange(6)


class Features(NamedTuple):
    """Row `row[n]` has the feature `key[n]`."""

    row: Ints
    key: Ints


def feature(name: str, row: Ints, *values: NDArray[Any]) -> Features:
    """One feature for each combination of the values."""
    key: Any = crc32(name.encode())
    for value in values:
        key = np.multiply(key, _MIXER) + value
    return Features(row, key)


def together(parts: Sequence[Features]) -> Features:
    return Features(*map(np.concatenate, zip(*parts)))


def step(counts: Ints) -> Ints:
    """0, 1, 2 to 3, 4 to 7 and so on, up to 32 and more."""
    return _STEPS.searchsorted(counts, "right")


def fifths(parts: Ints, wholes: Ints) -> Ints:
    return (5 * parts + wholes // 2) // np.maximum(wholes, 1)


def _is_irregular_past(word: str) -> bool:
    plain = look_up("irregular.tsv.gz", word)
    is_a_verb = plain is not None and look_up("verbs.tsv.gz", stem(plain)) is not None
    return word in _PAST or (
        is_a_verb and word not in STOP_WORDS and not word.endswith(("s", "ing", "er", "est", "men"))
    )


def _shape(token: str) -> str:
    if not token[0].isalpha():
        return token[:5]
    if token[0].islower():
        if token in STOP_WORDS:
            return token
        if _is_irregular_past(token):
            return "<past>"
        return next((shape for ending, shape in _ENDINGS.items() if token.endswith(ending)), "<word>")
    if _MONTH.fullmatch(token):
        return "<month>"
    if token.lower() in _WEEKDAYS:
        return "<day>"
    if len(token) == 1:
        return "<initial>"
    return "<CAPITALS>" if token.isupper() else "<Name>"


@lru_cache(maxsize=100_000)
def _code(token: str) -> bytes:
    """One _CODE."""
    token = token.translate(_PLAIN)
    word, shape = token.lower(), _shape(token)
    is_stop_word, is_topic = word in STOP_WORDS, len(word) > 3 and word.isalpha() and word not in STOP_WORDS
    flags = (shape == "<Name>", shape == "<CAPITALS>", is_stop_word, shape == "<past>" or word in _PAST, is_topic)
    return struct.pack("<II5?", *(crc32(text.encode(errors="replace")) for text in (word, shape)), *flags)


def _tokens(text: str) -> list[str]:
    tokens = _TOKEN.findall(text) or ["?"]
    return [_START, *(tokens if len(tokens) <= 2 * _EDGE else tokens[:_EDGE] + tokens[-_EDGE:]), _END]


class Wording:
    """The tokens of some texts in one row, each text's between a start mark and an end mark."""

    def __init__(self, texts: Sequence[str]) -> None:
        tokens = [_tokens(text) for text in texts]
        self.codes = np.frombuffer(b"".join([b"".join(map(_code, own)) for own in tokens]), _CODE)
        self.words, self.shapes = self.codes["word"].astype(np.int64), self.codes["shape"].astype(np.int64)
        offsets = offsets_of([len(own) for own in tokens])
        self.first, self.last = offsets[:-1] + 1, offsets[1:] - 2
        self.lengths = self.last + 1 - self.first
        self.rows = np.arange(len(texts))
        self.row = self.rows.repeat(self.lengths + 2)

    def count(self, flag: str) -> Ints:
        return np.bincount(self.row[self.codes[flag]], minlength=len(self.rows))

    def _runs(self, name: str, values: Ints, size: int) -> Features:
        starts = np.flatnonzero(self.row[: 1 - size] == self.row[size - 1 :])
        return feature(name, self.row[starts], *(values[starts + place] for place in range(size)))

    def features(self, prefix: str = "") -> list[Features]:
        rows, lengths = self.rows, self.lengths
        return [
            feature(f"{prefix}word", self.row, self.words),
            self._runs(f"{prefix}two words", self.words, 2),
            self._runs(f"{prefix}three shapes", self.shapes, 3),
            feature(f"{prefix}length", rows, step(lengths)),
            feature(f"{prefix}names", rows, fifths(self.count("is_name"), lengths)),
            feature(f"{prefix}capitals", rows, fifths(self.count("is_capitals"), lengths)),
            feature(f"{prefix}stop words", rows, fifths(2 * self.count("is_stop_word"), lengths)),
        ]
