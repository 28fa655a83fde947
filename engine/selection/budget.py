"""How long a summary may be."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sumlens.engine.language.sentences import count_words
from sumlens.engine.support.arrays import Ints
from sumlens.engine.support.wording import counted

UNITS = ("words", "bytes", "sentences")
_WORDS_PER_UNIT = {"words": 1, "bytes": 1 / 6.65, "sentences": 25}
LONGEST = 10_000_000


@dataclass(frozen=True)
class Budget:
    limit: int = 100
    unit: str = "words"
    cut: bool = False  # fill the length exactly by cutting the last sentence, as DUC's entrants did

    def __str__(self) -> str:
        return self.describe(self.limit)

    def describe(self, amount: int) -> str:
        return counted(amount, self.unit[:-1])

    @property
    def _separator(self) -> int:
        """A byte between sentences counts against the limit, except when cutting to ROUGE's own count."""
        return int(self.unit == "bytes" and not self.cut)

    @property
    def words(self) -> float:
        """About how many words that is."""
        return self.limit * _WORDS_PER_UNIT[self.unit]

    @property
    def room(self) -> int:
        return self.limit + self._separator

    def costs(self, texts: Sequence[str]) -> Ints:
        if self.unit == "words":
            return np.array([count_words(text) for text in texts], np.int64)
        if self.unit == "bytes":
            return np.array([len(text.encode()) for text in texts], np.int64) + self._separator
        return np.ones(len(texts), np.int64)

    def length(self, texts: Sequence[str]) -> int:
        return max(0, int(self.costs(texts).sum()) - self._separator)

    def shorten(self, text: str, room: int) -> str:
        if self.unit == "bytes":
            return text.encode()[:room].decode(errors="ignore")
        return " ".join(text.split(" ")[:room]) if self.unit == "words" else text
