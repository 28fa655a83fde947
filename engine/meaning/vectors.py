"""Sentences as vectors that are small enough to keep: one for each sentence, and one for each content word."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from sumlens import resources
from sumlens.engine.meaning.encoder import WIDTH, Encoder
from sumlens.engine.support.arrays import Floats, Ints, unit_vectors
from sumlens.engine.support.trained import load_weights

PATH = resources.FOLDER / "meaning.npz"
WORD_WIDTH = 128
_SCALE = 300  # no component of a unit vector comes near 127 / 300


@cache
def trained() -> dict[str, Any]:
    return load_weights(PATH)


def _as_bytes(vectors: Floats) -> Ints:
    return np.round(unit_vectors(vectors) * _SCALE).clip(-127, 127).astype(np.int8)


def as_floats(vectors: Ints) -> Floats:
    return unit_vectors(vectors.astype(np.float32))


def cosines(vectors: Ints, other: Floats) -> Floats:
    return vectors.astype(np.float32) @ other / _SCALE


@dataclass(frozen=True, eq=False)
class Vectors:
    sentences: Ints  # [sentence, WIDTH]
    words: Ints  # [content word, WORD_WIDTH]

    @classmethod
    def of(cls, encoder: Encoder, texts: Sequence[str]) -> "Vectors":
        sentences, words = zip(*map(encoder.encode, texts))
        # Whitening also takes out what all words have in common, so that unrelated ones score near 0.
        reduced = [(unit_vectors(own) - trained()["centre"]) @ trained()["projection"] for own in words]
        return cls(_as_bytes(np.vstack(sentences)), _as_bytes(np.vstack(reduced)))

    @classmethod
    def joined(cls, parts: Sequence["Vectors"]) -> "Vectors":
        return cls(np.vstack([part.sentences for part in parts]), np.vstack([part.words for part in parts]))

    def to_bytes(self) -> bytes:
        data = self.sentences.tobytes() + self.words.tobytes()
        return json.dumps([len(self.sentences), zlib.crc32(data)]).encode() + b"\n" + data

    @classmethod
    def from_bytes(cls, stored: bytes) -> "Vectors":
        line, _, data = stored.partition(b"\n")
        sentences, checksum = json.loads(line)
        if zlib.crc32(data) != checksum:
            raise ValueError("the vectors are damaged")
        values, split = np.frombuffer(data, np.int8), sentences * WIDTH
        return cls(values[:split].reshape(-1, WIDTH), values[split:].reshape(-1, WORD_WIDTH))
