"""One article's analysis, as arrays."""

import json
import zlib
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sumlens.engine.support.arrays import Bools

Records = NDArray[Any]

# `word` indexes the vocabulary. `start` counts characters, and `head` tokens, within the sentence.
TOKEN = np.dtype(
    [("word", "<i4"), ("start", "<i2"), ("head", "<i2"), ("tag", "u1"), ("relation", "u1"), ("entity", "u1")]
)
SENTENCE = np.dtype([("paragraph", "<i4"), ("tokens", "<i4"), ("spans", "<i4"), ("kind", "u1")])
# A span is an argument of a predicate. Role 0 is the predicate itself, so a frame may have no argument.
SPAN = np.dtype([("predicate", "<i2"), ("start", "<i2"), ("end", "<i2"), ("role", "u1"), ("main", "?")])
_ARRAYS = {"sentences": SENTENCE, "tokens": TOKEN, "spans": SPAN}


@dataclass(frozen=True, eq=False)
class Analysis:
    texts: tuple[str, ...]
    words: tuple[str, ...]
    stems: tuple[str, ...]
    sentences: Records
    tokens: Records
    spans: Records
    has_entities: bool = False

    def only(self, kept: Bools) -> "Analysis":
        """As if the article had only these sentences."""
        if kept.all():
            return self
        tokens = self.tokens[np.repeat(kept, self.sentences["tokens"])]
        numbers: dict[int, int] = {}
        tokens["word"] = [numbers.setdefault(word, len(numbers)) for word in tokens["word"].tolist()]
        return replace(
            self,
            texts=tuple(compress(self.texts, kept)),
            words=tuple(self.words[word] for word in numbers),
            stems=tuple(self.stems[word] for word in numbers),
            sentences=self.sentences[kept],
            tokens=tokens,
            spans=self.spans[np.repeat(kept, self.sentences["spans"])],
        )

    def to_bytes(self) -> bytes:
        """A line of JSON, then the arrays. zlib's checksum shows any damage."""
        header = {name: len(value) if name in _ARRAYS else value for name, value in vars(self).items()}
        arrays = b"".join(getattr(self, name).tobytes() for name in _ARRAYS)
        return zlib.compress(json.dumps(header).encode() + b"\n" + arrays, 1)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Analysis":
        line, _, arrays = zlib.decompress(data).partition(b"\n")
        fields = json.loads(line)
        fields |= {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
        offset = 0
        for name, dtype in _ARRAYS.items():
            fields[name] = np.frombuffer(arrays, dtype, fields[name], offset)
            offset += fields[name].nbytes
        return cls(**fields)
