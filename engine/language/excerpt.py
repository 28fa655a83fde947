"""Small corpora for looking closely at a few sentences: those of a large folder, or typed ones."""

from collections.abc import Mapping, Sequence

import numpy as np

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.kinds.names import MAIN_TEXT
from sumlens.engine.language.splitter import split_of
from sumlens.engine.reading.document import Document
from sumlens.engine.support.arrays import Ints


class _AllMainText(Corpus):
    """Whoever asks about a sentence wants its words counted, even if it reads like a caption."""

    def _find_kinds(self) -> Ints:
        return np.full(len(self.texts), MAIN_TEXT)


def excerpt(whole: Corpus, sentences: Sequence[int], *, entities: bool) -> tuple[Corpus, list[int]]:
    """Only these sentences' articles, so that no others are parsed or encoded, and the sentences' places there."""
    numbers = whole.articles_of(sentences)
    documents, splits = [whole.documents[n] for n in numbers], [whole.splits[n] for n in numbers]
    part, articles = _AllMainText(documents, splits, whole.analyser, entities=entities), whole.document[list(sentences)]
    places = np.array(sentences) - whole.starts[articles] + part.starts[np.searchsorted(numbers, articles)]
    return part, places.tolist()


def corpus_of_sentences(texts: Mapping[str, Sequence[str]], analyser: Analyser) -> Corpus:
    """An article for each name, with exactly the sentences given."""
    documents = [Document("", None, tuple(sentences), name) for name, sentences in texts.items()]
    splits = [split_of(own, range(len(own)), [MAIN_TEXT] * len(own)) for own in texts.values()]
    return _AllMainText(documents, splits, analyser)
