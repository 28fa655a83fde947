"""The passages of a large folder that are worth encoding for one question. Choosing them needs no encoder."""

from collections.abc import Sequence

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import Word
from sumlens.engine.lexicon.vectors import word_vectors
from sumlens.engine.support.arrays import Floats, Ints, best_first, ranges, unit_vectors
from sumlens.engine.support.progress import checkpoint

_PASSAGE = 60  # sentences: a longer article is taken in parts
_MOST_WANTED = 300  # sentences
_UNRELATED = 0.4  # the cosine of two words' fixed vectors
_FOR_A_SYNONYM = 0.6  # the most that another word counts for
_SATURATION, _FOR_LENGTH = 1.2, 0.5  # BM25's k1 and b


def passage_starts(corpus: Corpus) -> Ints:
    """Each passage's first sentence, and the total."""
    place = np.arange(len(corpus)) - corpus.starts[corpus.document]
    return np.append(np.flatnonzero(place % _PASSAGE == 0), len(corpus))


class Shortlister:
    """A passage's score is its BM25, plus its best sentence's. "Chief" counts for part of "boss"."""

    def __init__(self, corpus: Corpus) -> None:
        words = corpus.words
        self._starts, self._terms = passage_starts(corpus), words.vocabulary.terms
        self._term, self._sentence = words.term[words.content], words.sentence[words.content]
        self._vectors = unit_vectors(word_vectors(words.vocabulary.spellings))
        lengths = np.diff(np.searchsorted(self._sentence, self._starts))
        self._damping = _SATURATION * (1 - _FOR_LENGTH + _FOR_LENGTH * lengths / max(lengths.mean(), 1))

    def _held(self, word: Word) -> Floats:
        """How much of the word each sentence has, from 0 to 1."""
        cosines = self._vectors @ unit_vectors(word_vectors([word.text]))[0]
        credit = (_FOR_A_SYNONYM * (cosines - _UNRELATED) / (1 - _UNRELATED)).astype(float).clip(0)
        credit[self._terms.get(word.stem, 0)] = 1  # no content word has term 0
        found, held = np.flatnonzero((credit > 0)[self._term]), np.zeros(self._starts[-1])
        np.maximum.at(held, self._sentence[found], credit[self._term[found]])
        return held

    def _scores(self, asked: Sequence[Word]) -> Floats:
        starts = self._starts[:-1]
        of_passages, of_sentences = np.zeros(len(starts)), np.zeros(self._starts[-1])
        for word in {word.stem: word for word in asked}.values():
            checkpoint()
            held = self._held(word)
            best, count = np.maximum.reduceat(held, starts), np.add.reduceat(held, starts)
            idf = np.log((len(starts) + 1) / (best @ best + 0.5))
            of_passages += idf * np.sqrt(best) * count * (_SATURATION + 1) / (count + self._damping)
            of_sentences += idf * held
        return of_passages + np.maximum.reduceat(of_sentences, starts)

    def sentences(self, asked: Sequence[Word], size: int, wanted: Sequence[int]) -> Ints:
        starts, scores, extra = self._starts, self._scores(asked), np.array(wanted, np.int64)
        order = best_first(scores)
        kept = order[np.cumsum(np.diff(starts)[order]) <= size]
        extra = extra[best_first(scores[np.searchsorted(starts, extra, "right") - 1])[:_MOST_WANTED]]
        return np.union1d(ranges(starts[kept], starts[kept + 1])[0], extra)


def shortlist(corpus: Corpus, asked: Sequence[Word], size: int, wanted: Sequence[int] = ()) -> Ints:
    """The likeliest passages, of `size` sentences in all, and the likeliest of the `wanted`, in reading order."""
    if len(corpus) <= size:
        return np.arange(len(corpus))
    return corpus.memo(Shortlister).sentences(asked, size, wanted)
