"""The short names that a full one gives: "Okafor" from "Ada Okafor", and "WFP" from "World Food Programme"."""

import re

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import bare
from sumlens.engine.lexicon.tables import is_stop_word

_WORD = r"(?:\b[ae]l-)?\b[A-ZÀ-Þ][\w'’-]*"
_NAME = re.compile(rf"{_WORD}(?:(?:(?<=\b[A-Z])\.)? (?:(?:of|and|for|the|de|van|von|bin) )*{_WORD})+")
_ACRONYM = re.compile(r"\w \(([A-Z][\w&.]{1,9})\)")
_PART = re.compile(r"[A-ZÀ-Þ][\w'’]*")
_HONORIFICS = frozenset({"Dr", "Miss", "Prof"})  # "Mr" and "Ms" are stop words


def short_forms(text: str) -> set[str]:
    """Any word of a full name may stand for it later, and so may its initials."""
    found = set(_ACRONYM.findall(text))
    for name in _NAME.findall(text):
        parts = [part for part in map(bare, _PART.findall(name)) if not is_stop_word(part) and part not in _HONORIFICS]
        initials = "".join(part[0] for part in parts)
        if len(parts) > 1:
            found.update(part for part in parts if len(part) > 1)
            found.update(initials[start:] for start in range(len(initials) - 1))
    return found


class FullNames:
    """Which short names the folder gives in full. Only the articles that use a name are read for it."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._by_article: dict[int, set[str]] = {}

    def _given_in(self, article: int) -> set[str]:
        if article not in self._by_article:
            start, end = self._corpus.starts[article : article + 2]
            self._by_article[article] = short_forms("\n".join(self._corpus.texts[start:end]))
        return self._by_article[article]

    def has(self, name: str, term: int) -> bool:
        words = self._corpus.words
        articles = np.unique(self._corpus.document[words.sentence[words.term == term]])
        return any(name in self._given_in(article) for article in articles.tolist())
