"""Which short names the folder gives in full."""

import numpy as np

from sumlens.engine.language.annotation.names import short_forms
from sumlens.engine.language.corpus import Corpus


class FullNames:
    """Only the articles that use a name are read for it."""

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
