"""What every sentence kernel offers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import TOKEN
from sumlens.engine.similarity.equations import Equation
from sumlens.engine.similarity.needs import Needs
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


def _parsers_tokens(corpus: Corpus, index: int) -> Callable[[tuple[int, ...]], tuple[int, ...]]:
    """Turns places among a sentence's words into places in its tree."""
    starts = [word.start() for word in TOKEN.finditer(corpus.texts[index])]
    tokens = np.searchsorted([token.start for token in corpus.sentence(index).tokens], starts, "right") - 1
    return lambda words: tuple(tokens[list(words)].tolist())


class Reads(Enum):
    """What a kernel's functions are given, before its settings."""

    TREES = auto()  # the sentences' Tokens
    WORDS = auto()  # their Words, which need no parse
    TEXT = auto()  # the corpus, and the sentences' places in it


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
    reads: Reads = Reads.TREES
    top: float | None = None  # the most that it can give, which may be infinite; None if it does not say
    equations: Callable[..., list[Equation]] | None = None  # takes what `matches` does; the first is the similarity

    @property
    def needs(self) -> Needs:
        needs = {Reads.TREES: Needs.TREES, Reads.WORDS: Needs.NOTHING, Reads.TEXT: Needs.ENCODER}[self.reads]
        return needs | Needs.ENTITIES if self.needs_entities else needs

    def values(self, given: Values) -> dict[str, float]:
        return {setting.name: given.get(setting.name, setting.default) for setting in self.settings}

    def check_size(self, sentences: int) -> None:
        if self.most_sentences and sentences > self.most_sentences:
            raise SumLensError(
                f"{self.name} compares every pair of sentences, so it takes at most {self.most_sentences:,}, "
                f"not {sentences:,}. Use ck, which has no limit."
            )

    def _inputs(self, corpus: Corpus, sentences: list[int] | None) -> tuple[object, ...]:
        if self.reads is Reads.TEXT:
            return corpus, np.arange(len(corpus)) if sentences is None else np.array(sentences)
        tokens = corpus.tokens if self.reads is Reads.TREES else corpus.words
        return (tokens if sentences is None else tokens.of(sentences),)

    def among(self, corpus: Corpus, given: Values, sentences: list[int] | None = None) -> Similarity:
        """For these sentences, or else for all."""
        self.check_size(len(corpus if sentences is None else sentences))
        return self.build(*self._inputs(corpus, sentences), **self.values(given))

    def compare(self, corpus: Corpus, first: int, second: int, given: Values) -> list[Match]:
        found = self.matches(*self._inputs(corpus, [first, second]), **self.values(given))
        if self.reads is not Reads.TREES:
            left, right = _parsers_tokens(corpus, first), _parsers_tokens(corpus, second)
            found = [replace(match, left=left(match.left), right=right(match.right)) for match in found]
        return sorted(found, key=lambda match: -match.value)

    def work_out(self, corpus: Corpus, first: int, second: int, given: Values) -> list[Equation]:
        """Its equations with this pair's numbers in them, if it has any."""
        return self.equations(*self._inputs(corpus, [first, second]), **self.values(given)) if self.equations else []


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
