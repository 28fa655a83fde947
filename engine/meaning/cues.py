"""What says that a sentence answers a question. A score is these cues, each times its trained weight."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from sumlens.engine.language.annotation.dates import is_time
from sumlens.engine.language.annotation.figures import number_in
from sumlens.engine.language.annotation.names import is_name
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import Word
from sumlens.engine.lexicon.word_lists import kind_of_place
from sumlens.engine.meaning.alignment import Alignment
from sumlens.engine.support.arrays import Floats, Ints

_SHORT = 8  # words
_KINDS_OF_ANSWER: dict[str, tuple[re.Pattern[str], Callable[[Word], bool]]] = {
    "a number": (
        re.compile(r"\bhow (?:many|much|old|long|far)\b|\b(?:number|amount|age|percent\w*|cost)\b"),
        lambda word: number_in(word.text) is not None,
    ),
    "a time": (re.compile(r"^\W*when\b|\bwhen\W*$|\b(?:what|which) (?:year|day|date|time|month)\b"), is_time),
    "a place": (
        re.compile(r"\bwhere\b|\b(?:what|which) (?:country|city|state|town|place)\b"),
        lambda word: is_name(word) and kind_of_place(word.text) is not None,
    ),
    "a name": (
        re.compile(r"\b(?:whom?|whose|name)\b"),
        lambda word: is_name(word) and not is_time(word) and kind_of_place(word.text) is None,
    ),
}


@dataclass(frozen=True, eq=False)
class Cues:
    """Each is from 0 to about 1, for the shortlisted sentences."""

    in_sentence: dict[str, Floats]  # [asked word, sentence]
    nearby: dict[str, Floats]  # the same
    whole: dict[str, Floats]  # [sentence]
    wanted: str  # the kind of answer that the question asks for, if it says
    offered: list[Word | None]  # each sentence's word of that kind

    @property
    def names(self) -> list[str]:
        return [*self.in_sentence, *self.nearby, *self.whole]

    def table(self) -> Floats:
        """[sentence, cue]"""
        by_word = [values.sum(0) for values in (*self.in_sentence.values(), *self.nearby.values())]
        return np.stack([*by_word, *self.whole.values()], axis=1)


def _offered(question: str, alignment: Alignment) -> tuple[str, list[Word | None]]:
    sentences, asked = alignment.found.sentences, {word.stem for word in alignment.asked.words}
    for kind, (asks_for_it, is_one) in _KINDS_OF_ANSWER.items():
        if asks_for_it.search(question.lower()):
            return kind, [next((w for w in words if w.stem not in asked and is_one(w)), None) for words in sentences]
    return "", [None] * len(sentences)


def best_beside(values: Floats, corpus: Corpus, sentences: Ints) -> Floats:
    """[row, sentence]: the greater of the values of the main text's sentences before and after it."""
    main_text = np.flatnonzero(corpus.main_text[sentences])
    first, second = sentences[main_text[:-1]], sentences[main_text[1:]]
    is_next = corpus.position[second] - corpus.position[first] < 2
    follows = (corpus.document[first] == corpus.document[second]) & is_next
    before, after, beside = main_text[:-1][follows], main_text[1:][follows], np.zeros_like(values)
    beside[:, after] = values[:, before]
    beside[:, before] = np.maximum(beside[:, before], values[:, after])
    return beside


def cues_of(question: str, alignment: Alignment, corpus: Corpus, sentences: Ints, likeness: Floats) -> Cues:
    """`likeness` is each of these sentences' cosine with the question."""
    main_text = corpus.main_text[sentences]
    _, starts, article = np.unique(corpus.document[sentences], return_index=True, return_inverse=True)
    share, best, held = alignment.shares(main_text)[:, None], alignment.best, alignment.held
    best_in_article = np.maximum.reduceat(best * main_text, starts, axis=1)[:, article]
    uses_in_article = np.add.reduceat(held * main_text, starts, axis=1)[:, article]
    wanted, offered = _offered(question, alignment)
    in_sentence = {
        "the article's best": (best / np.maximum(best_in_article, best + 1e-3)) ** 2 * np.minimum(1, 3 * best),
        "rare in the article": held / np.maximum(uses_in_article, 1),
    }
    nearby = {
        "here or beside": np.maximum(best, best_beside(best, corpus, sentences)),
        "in the article": best_in_article,
    }
    whole = {
        "subject": np.maximum(likeness, 0),
        "the article's subject": np.maximum.reduceat(likeness * main_text, starts).clip(0)[article],
        "kind of answer": np.array([word is not None for word in offered], float),
        "early": 1 - np.log(corpus.position[sentences].clip(1, 100)) / np.log(100),
        "length": np.log(corpus.word_counts[sentences].clip(_SHORT / 2, 40) * 2 / _SHORT) / np.log(80 / _SHORT),
    }
    return Cues(
        {name: share * values for name, values in in_sentence.items()},
        {name: share * values for name, values in nearby.items()},
        whole,
        wanted,
        offered,
    )
