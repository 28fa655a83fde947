"""A kernel that matches words by meaning, and so sees the paraphrases that the papers' kernels miss."""

from collections import defaultdict

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import TOKEN, Word
from sumlens.engine.meaning.alignment import ALIKE, Alignment, Passage
from sumlens.engine.meaning.index import meaning_index
from sumlens.engine.similarity.equations import Equation, Quantity, constant
from sumlens.engine.similarity.kernel import Kernel, Match, Matrix, Reads
from sumlens.engine.similarity.nodes import MOST_SENTENCES
from sumlens.engine.support.arrays import Floats, Ints, ratio
from sumlens.engine.support.progress import checkpoint

_PAIRS_AT_ONCE = 8_000_000  # of words, which bounds the memory


def _credit(likeness: Floats) -> Floats:
    """Any two words are a little alike, and that must not join every sentence to every other."""
    return np.where(likeness >= ALIKE, likeness, 0)


def _shares(passage: Passage) -> Floats:
    """Each word's share of its sentence, with rare words counting for more."""
    sentence = np.repeat(np.arange(len(passage.sentences)), np.diff(passage.offsets))
    return ratio(passage.idf, np.bincount(sentence, passage.idf)[sentence])


def _build(corpus: Corpus, sentences: Ints) -> Matrix:
    """The mean of how much of A is in B, and how much of B is in A."""
    corpus, sentences = corpus.in_whole(sentences)
    index, main_text = corpus.memo(meaning_index), np.flatnonzero(corpus.main_text[sentences])
    every, found_in = index.passage(sentences[main_text]), np.zeros((len(sentences), len(sentences)))
    step = max(1, _PAIRS_AT_ONCE * len(main_text) // (len(every.words) ** 2 + 1))
    for start in range(0, len(main_text), step):
        checkpoint()
        rows = main_text[start : start + step]
        some = index.passage(sentences[rows])
        credit = _shares(some)[:, None] * _credit(Alignment(some, every).best)
        totals = np.vstack([np.zeros(len(main_text)), credit.cumsum(0)])
        found_in[np.ix_(rows, main_text)] = np.diff(totals[some.offsets], axis=0)
    return Matrix((found_in + found_in.T) / 2)


def _place(text: str, word: Word) -> tuple[int]:
    return (len(TOKEN.findall(text[: word.start])),)


def _found(alignment: Alignment) -> Floats:
    """What each asked word adds to how much of its sentence is in the other."""
    return _shares(alignment.asked) * _credit(alignment.best[:, 0])


def _passages(corpus: Corpus, pair: Ints) -> list[Passage]:
    return [corpus.memo(meaning_index).passage(np.array([index])) for index in pair]


def _matches(corpus: Corpus, pair: Ints) -> list[Match]:
    if not corpus.main_text[list(pair)].all():
        return []
    left, right = _passages(corpus, pair)
    values: dict[tuple[Word, Word], float] = defaultdict(float)
    for asked, found in ((left, right), (right, left)):
        alignment = Alignment(asked, found)
        credits = _found(alignment) / 2
        for word, partner, credit in zip(asked.words, alignment.partners(0), credits.tolist()):
            values[(word, partner) if asked is left else (partner, word)] += credit
    return [
        Match(f"“{a.text}” with “{b.text}”", value, *(_place(corpus.texts[i], w) for i, w in zip(pair, (a, b))))
        for (a, b), value in values.items()
        if value
    ]


def _equations(corpus: Corpus, pair: Ints) -> list[Equation]:
    left, right = _passages(corpus, pair)
    first, second = (float(_found(Alignment(*order)).sum()) for order in ((left, right), (right, left)))
    meaning = (
        "For “A in B”, each word of A takes its likeness to the most alike word of B, or 0 if that is under "
        f"{ALIKE}. Their mean is weighted by IDF."
    )
    return [Equation("Meaning", (Quantity("A in B", first) + Quantity("B in A", second)) / constant(2), meaning)]


MEANING = Kernel(
    "meaning",
    "Meaning",
    "Words that mean the same, with rare words counting for more.",
    _build,
    _matches,
    reads=Reads.TEXT,
    most_sentences=MOST_SENTENCES,
    top=1,
    equations=_equations,
)
