"""A corpus without the captions, credits and appeals around its stories, so that they can affect no score."""

from collections.abc import Collection, Sequence

import numpy as np

from sumlens.engine.language.analysis import Analysis
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.kinds.names import EXCLUDED
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.support.arrays import Ints, ranges
from sumlens.engine.support.errors import SumLensError


class MainText(Corpus):
    """The main text sentences of `whole`, and any in `also`. They keep their ids and kinds, but have new indices."""

    def __init__(self, whole: Corpus, also: Sequence[int] = ()) -> None:
        kept = whole.main_text.copy()
        kept[list(also)] = True
        self.indices: Ints = np.flatnonzero(kept)  # each sentence's index in `whole`
        self._whole, self._kinds = whole, whole.kinds[kept]
        self._places = (np.arange(len(whole)) - whole.starts[whole.document] + 1)[kept]
        self._kept = {n: kept[whole.starts[n] : whole.starts[n + 1]] for n in np.unique(whole.document[kept]).tolist()}
        documents = [whole.documents[number] for number in self._kept]
        splits = [whole.splits[number].only(own) for number, own in self._kept.items()]
        super().__init__(documents, splits, whole.analyser, entities=whole.has_entities)

    def analyses(self) -> list[Analysis]:
        every = self._whole.analyses()
        return [every[number].only(own) for number, own in self._kept.items()]

    def sentence(self, index: int) -> Sentence:
        return self._whole.sentence(int(self.indices[index]))

    def in_whole(self, sentences: Ints) -> tuple[Corpus, Ints]:
        return self._whole, self.indices[sentences]

    def _find_kinds(self) -> Ints:
        return self._kinds

    def id(self, index: int) -> str:
        return f"{self.documents[self.document[index]].path}:{self._places[index]}"

    def find(self, sentence_id: str) -> int | None:
        path, _, place = sentence_id.rpartition(":")
        if (number := self._numbers.get(path)) is None or not place.isdecimal():
            return None
        own = self._places[self.starts[number] : self.starts[number + 1]].tolist()
        return int(self.starts[number]) + own.index(int(place)) if int(place) in own else None


class SomeArticles(Corpus):
    """Their sentences keep their kinds, since only the whole folder shows what is boilerplate."""

    def __init__(self, whole: Corpus, paths: Collection[str]) -> None:
        numbers = np.array(sorted(whole._numbers[path] for path in paths if path in whole._numbers))
        self.indices, _ = ranges(whole.starts[numbers], whole.starts[numbers + 1])  # each sentence's, in `whole`
        self._kinds = whole.kinds[self.indices] if whole.main_text[self.indices].any() else None
        documents, splits = [whole.documents[n] for n in numbers], [whole.splits[n] for n in numbers]
        super().__init__(documents, splits, whole.analyser, entities=whole.has_entities)

    def _find_kinds(self) -> Ints:
        return super()._find_kinds() if self._kinds is None else self._kinds


class _Withholding(Corpus):
    def __init__(self, whole: Corpus, excluded: tuple[int, ...]) -> None:
        self._whole = whole
        self._kinds = whole.kinds.copy()
        self._kinds[list(excluded)] = EXCLUDED
        super().__init__(whole.documents, whole.splits, whole.analyser, entities=whole.has_entities)
        for index in excluded:
            self.texts[index] = "…"  # a search for exact words looks at every kind of sentence
        if not self.main_text.any():
            raise SumLensError("Every sentence is excluded.")

    @property
    def unabridged(self) -> Corpus:
        return self._whole

    def _find_kinds(self) -> Ints:
        return self._kinds


def withholding(corpus: Corpus, excluded: Sequence[str]) -> Corpus:
    """The same sentences, with these set aside, so that no search, check, fact or quotation gives them away."""
    indices = corpus.indices_of(excluded)
    return corpus.memo(_Withholding, indices) if indices else corpus


def main_text_of(corpus: Corpus, pinned: Sequence[int] = ()) -> Corpus:
    """What a method should be given. It is the corpus itself where that is all main text."""
    if corpus.main_text.all():
        return corpus
    return corpus.memo(MainText, tuple(index for index in pinned if not corpus.main_text[index]))
