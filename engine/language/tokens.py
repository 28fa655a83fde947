"""The tokens of many sentences, as the flat arrays that kernels and scorers work on."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.support.arrays import Bools, Floats, Ints, offsets_of, ranges


@dataclass(frozen=True, eq=False)
class Vocabulary:
    words: list[str]  # as written
    terms: dict[str, int]  # stems; term 0 is the empty stem, which counts for nothing
    spellings: list[str]  # for each term, a word to show in its place
    idf: Floats

    def terms_of(self, words: Iterable[str]) -> list[int]:
        """The terms of those words that occur here."""
        return [term for word in words if (term := self.terms.get(stem(word)))]


@dataclass(frozen=True, eq=False)
class Tokens:
    vocabulary: Vocabulary
    offsets: Ints  # each sentence's first token, and the total
    word: Ints
    term: Ints
    content: Bools  # has a term, and is no stop word
    head: Ints  # counted over all the sentences; a root is its own head
    tag: Ints
    relation: Ints
    entity: Ints

    @property
    def sentences(self) -> int:
        return len(self.offsets) - 1

    @cached_property
    def sentence(self) -> Ints:
        return np.repeat(np.arange(self.sentences, dtype=np.int32), np.diff(self.offsets))

    @cached_property
    def tf_idf(self) -> Floats:
        """Each token's term frequency in its sentence, times IDF. Stop words weigh nothing."""
        return self.tf_idf_among(self.content)

    def tf_idf_among(self, counted: Bools) -> Floats:
        keys = (self.sentence.astype(np.int64) * len(self.vocabulary.idf) + self.term)[counted]
        _, place, count = np.unique(keys, return_inverse=True, return_counts=True)
        weight = np.zeros(len(self.term))
        weight[counted] = count[place] * self.vocabulary.idf[self.term[counted]]
        return weight

    def spelling(self, term: int, sentence: int) -> str:
        """The term as this sentence writes it."""
        start, end = self.offsets[sentence : sentence + 2]
        return self.text(start + int(np.argmax(self.term[start:end] == term)))

    def text(self, token: int) -> str:
        return self.vocabulary.words[self.word[token]]

    def of(self, sentences: Ints | list[int]) -> "Tokens":
        """Only these sentences, numbered afresh."""
        starts, ends = self.offsets[sentences], self.offsets[1:][sentences]
        kept, _ = ranges(starts, ends)
        columns = {field.name: getattr(self, field.name)[kept] for field in fields(self)[2:]}
        columns["head"] = columns["head"] - kept + np.arange(len(kept))
        return replace(self, offsets=offsets_of(ends - starts), **columns)
