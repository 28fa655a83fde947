"""A corpus without the captions, credits and appeals around its stories, so that they can affect no score."""

from collections.abc import Sequence

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.arrays import Ints


class StoryCorpus(Corpus):
    """The story sentences of `whole`, and any in `also`. They keep their ids and kinds, but have new indices."""

    def __init__(self, whole: Corpus, also: Sequence[int] = ()) -> None:
        kept = whole.story.copy()
        kept[list(also)] = True
        self.in_whole: Ints = np.flatnonzero(kept)  # each sentence's index there
        self._kinds = whole.kinds[kept]
        self._places = (np.arange(len(whole)) - whole.starts[whole.document] + 1)[kept]
        articles = np.unique(whole.document[kept]).tolist()
        analyses = [whole.analyses[n].only(kept[whole.starts[n] : whole.starts[n + 1]]) for n in articles]
        super().__init__([whole.documents[number] for number in articles], analyses)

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


def story_of(corpus: Corpus, pinned: Sequence[int] = ()) -> Corpus:
    """What a method should be given. It is the corpus itself where that is all story."""
    if corpus.story.all():
        return corpus
    return corpus.memo(StoryCorpus, tuple(index for index in pinned if not corpus.story[index]))
