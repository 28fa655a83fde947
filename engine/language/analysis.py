"""One article as arrays, in two stages: split into sentences and words, and then parsed."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from sumlens.engine.support.arrays import Bools

Records = NDArray[Any]

# `word` indexes the article's own list. `start` counts characters, and `head` tokens, within the sentence.
WORD = np.dtype([("word", "<i4"), ("quoted", "?")])
TOKEN = np.dtype(
    [("word", "<i4"), ("start", "<i2"), ("head", "<i2"), ("tag", "u1"), ("relation", "u1"), ("entity", "u1")]
)
# A sentence may start or end inside a quotation that it does not open or close.
SENTENCE = np.dtype(
    [("paragraph", "<i4"), ("tokens", "<i4"), ("kind", "u1"), ("starts_inside", "?"), ("ends_inside", "?")]
)
PARSED_SENTENCE = np.dtype([("tokens", "<i4"), ("spans", "<i4")])
# A span is an argument of a predicate. Role 0 is the predicate itself.
SPAN = np.dtype([("predicate", "<i2"), ("start", "<i2"), ("end", "<i2"), ("role", "u1"), ("main", "?")])


@dataclass(frozen=True, eq=False)
class Tokenised:
    """What the two stages share."""

    arrays: ClassVar[dict[str, np.dtype[Any]]]
    words: tuple[str, ...]
    stems: tuple[str, ...]
    sentences: Records
    tokens: Records

    def only(self, kept: Bools) -> Self:
        """As if the article had only these sentences."""
        tokens = self.tokens[np.repeat(kept, self.sentences["tokens"])]
        numbers: dict[int, int] = {}
        tokens["word"] = [numbers.setdefault(word, len(numbers)) for word in tokens["word"].tolist()]
        words, stems = (tuple(own[word] for word in numbers) for own in (self.words, self.stems))
        return replace(self, words=words, stems=stems, sentences=self.sentences[kept], tokens=tokens)

    def to_bytes(self) -> bytes:
        """A line of JSON, then the arrays. zlib's checksum shows any damage."""
        header = {name: len(value) if name in self.arrays else value for name, value in vars(self).items()}
        arrays = b"".join(getattr(self, name).tobytes() for name in self.arrays)
        return zlib.compress(json.dumps(header).encode() + b"\n" + arrays, 1)

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        line, _, arrays = zlib.decompress(data).partition(b"\n")
        fields = json.loads(line)
        fields |= {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
        offset = 0
        for name, dtype in cls.arrays.items():
            fields[name] = np.frombuffer(arrays, dtype, fields[name], offset)
            offset += fields[name].nbytes
        return cls(**fields)


@dataclass(frozen=True, eq=False)
class Split(Tokenised):
    """Sentences, their kinds, their words and their quotations. It needs no parser."""

    arrays: ClassVar = {"sentences": SENTENCE, "tokens": WORD}
    texts: tuple[str, ...]

    def only(self, kept: Bools) -> Self:
        return self if kept.all() else replace(super().only(kept), texts=tuple(compress(self.texts, kept)))


@dataclass(frozen=True, eq=False)
class Analysis(Tokenised):
    """The same sentences in the parser's tokens, with their trees and frames."""

    arrays: ClassVar = {"sentences": PARSED_SENTENCE, "tokens": TOKEN, "spans": SPAN}
    spans: Records

    def only(self, kept: Bools) -> Self:
        if kept.all():
            return self
        return replace(super().only(kept), spans=self.spans[np.repeat(kept, self.sentences["spans"])])

    @classmethod
    def joined(cls, pieces: Sequence[Self]) -> Self:
        """Of runs of sentences that follow each other."""
        if len(pieces) == 1:
            return pieces[0]
        stems = {word: stem for piece in pieces for word, stem in zip(piece.words, piece.stems)}
        numbers = {word: number for number, word in enumerate(stems)}
        arrays = {name: np.concatenate([getattr(piece, name) for piece in pieces]) for name in cls.arrays}
        renumbered = (np.array([numbers[word] for word in piece.words])[piece.tokens["word"]] for piece in pieces)
        arrays["tokens"]["word"] = np.concatenate(list(renumbered))
        return cls(tuple(stems), tuple(stems.values()), **arrays)
