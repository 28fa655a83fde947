"""Aligning two texts word by word. Answers, checks, the focus and the kernel by meaning all rest on this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sumlens.engine.language.annotation.figures import number_in
from sumlens.engine.language.words import Word, content_words
from sumlens.engine.lexicon.tables import idf
from sumlens.engine.meaning.encoder import Encoder
from sumlens.engine.meaning.vectors import Vectors, as_floats
from sumlens.engine.support.arrays import Bools, Floats, Ints, offsets_of

_FOR_THE_STEM = 0.2  # of a likeness: the rest is the cosine of the two words in their contexts
_SAME_WORD = 0.5
ALIKE = 0.35  # a reader would see that two words with this likeness go together


@dataclass(frozen=True, eq=False)
class Passage:
    """The content words of one or more sentences."""

    sentences: Sequence[Sequence[Word]]
    vectors: Floats | None  # one for each word; None where there is no encoder

    @cached_property
    def words(self) -> list[Word]:
        return [word for words in self.sentences for word in words]

    @cached_property
    def offsets(self) -> Ints:
        return offsets_of([len(words) for words in self.sentences])

    @cached_property
    def stems(self) -> Ints:
        return np.array([hash(word.stem) for word in self.words], np.int64)

    @cached_property
    def idf(self) -> Floats:
        return np.array(idf([word.stem for word in self.words]))


def passage_of(text: str, encoder: Encoder | None) -> tuple[Passage, Floats | None]:
    """One sentence's words, and its own vector."""
    if encoder is None:
        return Passage([content_words(text)], None), None
    vectors = Vectors.of(encoder, [text])
    return Passage([content_words(text)], as_floats(vectors.words)), as_floats(vectors.sentences)[0]


class Alignment:
    """Each word of one passage takes the word most like it in each sentence of another."""

    def __init__(self, asked: Passage, found: Passage) -> None:
        self.asked, self.found = asked, found
        self.same_stem: Bools = asked.stems[:, None] == found.stems
        self.likeness: Floats = self.same_stem.astype(np.float32)  # [asked word, found word], from 0 to 1
        if asked.vectors is not None and found.vectors is not None:
            self.likeness *= _FOR_THE_STEM
            self.likeness += (1 - _FOR_THE_STEM) * np.maximum(asked.vectors @ found.vectors.T, 0)

    def _by_sentence(self, values: Floats) -> Floats:
        offsets = self.found.offsets
        result, has_words = np.zeros((len(values), len(offsets) - 1), values.dtype), np.diff(offsets) > 0
        if has_words.any():
            result[:, has_words] = np.maximum.reduceat(values, offsets[:-1][has_words], axis=1)
        return result

    @cached_property
    def best(self) -> Floats:
        """[asked word, sentence]: the likeness of its partner there."""
        return self._by_sentence(self.likeness)

    @cached_property
    def held(self) -> Floats:
        """[asked word, sentence]: 1 if the sentence has the same stem."""
        return self._by_sentence(self.same_stem.astype(np.float32))

    def shares(self, counted: Bools) -> Floats:
        """How much of the asked text each word is. One that few of the counted sentences have tells most."""
        weights = np.log((counted.sum() + 2) / (self.held[:, counted].sum(1) + 1))
        return weights / (weights.sum() or 1)

    def partners(self, sentence: int) -> list[Word]:
        """For each asked word. There are none in a sentence with no content word."""
        words, (start, end) = self.found.sentences[sentence], self.found.offsets[sentence : sentence + 2]
        return [words[place] for place in self.likeness[:, start:end].argmax(1).tolist()] if words else []

    def synonyms(self, sentence: int) -> dict[Word, Word]:
        """The partners that are alike enough to mean the same."""
        found = zip(self.asked.words, self.partners(sentence), self.best[:, sentence].tolist())
        return {
            word: partner for word, partner, likeness in found if likeness >= _SAME_WORD or word.stem == partner.stem
        }

    def pairs(self, sentence: int) -> tuple["WordPair", ...]:
        """The partners that are alike enough to show."""
        found = zip(self.asked.words, self.partners(sentence), self.best[:, sentence].tolist())
        alike = (WordPair(a, b, likeness) for a, b, likeness in found if likeness >= ALIKE or a.stem == b.stem)
        return tuple(pair for pair in alike if not _are_other_numbers(pair.asked, pair.found))


def _are_other_numbers(one: Word, other: Word) -> bool:
    numbers = {number_in(one.text), number_in(other.text)}
    return len(numbers) == 2 and None not in numbers


@dataclass(frozen=True)
class WordPair:
    asked: Word
    found: Word
    likeness: float
