"""The clarity model's verdict on each sentence, worked out in batches and only when asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sumlens.engine.coverage.clarity.cues import CueFinder
from sumlens.engine.coverage.clarity.model import OPENER, SHORT_NAME, STRAY, UNCLEAR, ClarityModel
from sumlens.engine.coverage.clarity.word_lists import SPEAKER
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.quotes import quoted
from sumlens.engine.support.arrays import Floats, logistic
from sumlens.engine.support.progress import checkpoint

_AT_ONCE = 100  # sentences, which bounds the memory
_FIRST_PERSON_SHARE = 0.12  # of finished sentences, outside quotation marks: above it, the author is the speaker


@dataclass(frozen=True, eq=False)
class Verdict:
    unclear: Floats  # for each word, the chance that it points at something in its own article
    short_name: Floats  # and that it is a name which needs its full form first
    opens: float  # the chance that the sentence states the main event, and can come first
    strays: float  # the chance that it reads as beside the story
    states: Floats  # from which the model judges deletions


class Verdicts:
    def __init__(self, corpus: Corpus, model: ClarityModel) -> None:
        self._corpus, self._model = corpus, model
        self._verdicts: dict[int, Verdict] = {}
        tokens = corpus.tokens
        is_speaker = np.array([word.lower() in SPEAKER for word in tokens.vocabulary.words], bool)[tokens.word]
        is_author = is_speaker & ~corpus.memo(quoted)
        first_person = np.bincount(tokens.sentence[is_author], minlength=len(corpus))[~corpus.unfinished]
        self.speaker_is_known = int(np.count_nonzero(first_person)) > _FIRST_PERSON_SHARE * len(first_person)
        self._in_doubt = ~(is_author & self.speaker_is_known)  # the model knows only news, where "I" always is

    def read(self, sentences: Sequence[int]) -> None:
        unread = np.array([index for index in sentences if index not in self._verdicts], np.int64)
        for start in range(0, len(unread), _AT_ONCE):
            checkpoint()
            batch = unread[start : start + _AT_ONCE]
            cues = self._corpus.memo(CueFinder).cues(batch)
            states = self._model.states(cues)
            words, parts = logistic(self._model.words(states)), logistic(self._model.parts(cues, states))
            for number, index in enumerate(batch.tolist()):
                own = slice(*cues.pooling.indptr[number : number + 2])
                unclear = words[own, UNCLEAR] * self._in_doubt[slice(*self._corpus.tokens.offsets[index : index + 2])]
                opens, strays = parts[number, [OPENER, STRAY]].tolist()
                self._verdicts[index] = Verdict(unclear, words[own, SHORT_NAME], opens, strays, states[own])

    def of(self, index: int) -> Verdict:
        if index not in self._verdicts:
            self.read([index])
        return self._verdicts[index]
