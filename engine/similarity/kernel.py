"""What every sentence kernel offers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.tokens import Tokens
from sumlens.engine.support.arrays import Floats
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.settings import Setting, Values


class Similarity(Protocol):
    """The matrix of similarities between sentences, with a zero diagonal. It need never be built."""

    def times(self, vector: Floats) -> Floats: ...

    def dense(self) -> Floats: ...


@dataclass(frozen=True)
class Match:
    """Something that two sentences share. Tokens are counted within their own sentence."""

    label: str
    value: float
    left: tuple[int, ...]  # the words that match
    right: tuple[int, ...]
    left_arcs: tuple[int, ...] = ()  # the arcs that match too, each known by its dependent
    right_arcs: tuple[int, ...] = ()


@dataclass(frozen=True)
class Kernel:
    name: str
    label: str
    description: str
    # Both take the settings as keywords. `matches` takes two sentences, and its values sum to their similarity.
    build: Callable[..., Similarity]
    matches: Callable[..., list[Match]]
    settings: tuple[Setting, ...] = ()
    needs_entities: bool = False
    most_sentences: int | None = None

    def values(self, given: Values) -> dict[str, float]:
        return {setting.name: given.get(setting.name, setting.default) for setting in self.settings}

    def check_size(self, sentences: int) -> None:
        if self.most_sentences and sentences > self.most_sentences:
            raise SumLensError(
                f"{self.name} compares every pair of sentences, so it takes at most {self.most_sentences:,}, "
                f"not {sentences:,}. Use ck, which has no limit."
            )

    def among(self, tokens: Tokens, given: Values) -> Similarity:
        self.check_size(tokens.sentences)
        return self.build(tokens, **self.values(given))

    def compare(self, corpus: Corpus, first: int, second: int, given: Values) -> list[Match]:
        found = self.matches(corpus.tokens.of([first, second]), **self.values(given))
        return sorted(found, key=lambda match: -match.value)


@dataclass(frozen=True, eq=False)
class Matrix:
    """A similarity that has to be worked out pair by pair."""

    values: Floats

    def __post_init__(self) -> None:
        np.fill_diagonal(self.values, 0)

    def times(self, vector: Floats) -> Floats:
        return self.values @ vector

    def dense(self) -> Floats:
        return self.values
