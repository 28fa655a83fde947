"""Pins and exclusions that follow their sentence when articles change."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library
from sumlens.engine.reading.cleanup.datelines import strip_dateline

_STILL_THE_SAME = 0.8  # the share of words that an edited sentence must keep


@dataclass(frozen=True)
class Mark:
    path: str
    number: int  # from 1
    text: str

    @classmethod
    def on(cls, corpus: Corpus, index: int) -> "Mark":
        path, _, number = corpus.id(index).rpartition(":")
        return cls(path, int(number), corpus.texts[index])

    @property
    def id(self) -> str:
        return f"{self.path}:{self.number}"


def locate(mark: Mark, library: Library) -> Mark | None:
    """The marked sentence today: unchanged in its article, else edited there, else unchanged in another."""
    articles = {document.path: analysis.texts for document, analysis in zip(library.documents, library.analyses)}
    own = [Mark(mark.path, number, text) for number, text in enumerate(articles.get(mark.path, ()), 1)]
    if same := [other for other in own if other.text == mark.text]:
        return min(same, key=lambda other: abs(other.number - mark.number))
    words = strip_dateline(mark.text).split()  # the release that saved it may have left one in
    likeness = {other: SequenceMatcher(None, words, other.text.split()).ratio() for other in own}
    if likeness and max(likeness.values()) >= _STILL_THE_SAME:
        return max(likeness, key=likeness.__getitem__)
    moved = (
        Mark(path, texts.index(mark.text) + 1, mark.text) for path, texts in articles.items() if mark.text in texts
    )
    return next(moved, None)
