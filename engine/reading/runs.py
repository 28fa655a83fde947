"""An article as its runs of three words, by which its copies and its later versions are known.

Workspaces store some of these numbers, so the way in which they are made must not change.
"""

import zlib

import numpy as np
from numpy.typing import NDArray

from sumlens.engine.reading.document import Document

_PLAIN = bytes(code if chr(code).isalnum() and code < 128 else 32 for code in range(256)).lower()


def plain_words(text: str) -> list[bytes]:
    return text.encode().translate(_PLAIN).split()


def runs_of(document: Document) -> NDArray[np.uint64]:
    """A hash of each different run, in order of size."""
    words = np.array([*map(zlib.crc32, plain_words(" ".join(document.paragraphs))), 0, 0], np.uint64)
    return np.unique((words[:-2] * np.uint64(0x9E3779B1) + words[1:-1]) * np.uint64(0x85EBCA77) + words[2:])
