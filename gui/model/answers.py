"""The answers to the question in the Focus box."""

from dataclasses import dataclass

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.meaning.find import Answer, search_for
from sumlens.engine.meaning.index import best_index
from sumlens.engine.meaning.texts import check_question
from sumlens.engine.support.progress import Progress

_SHOWN = 3


@dataclass(frozen=True)
class Question:
    corpus: Corpus
    text: str


@dataclass(frozen=True)
class Found:
    answers: tuple[Answer, ...]
    why_none: str
    why_words_only: str  # empty if there is an encoder

    def rank_of(self, sentence: int | None) -> int | None:
        return next((rank for rank, answer in enumerate(self.answers, 1) if answer.index == sentence), None)


def find_answers(question: Question, progress: Progress) -> Found:
    check_question(question.text)  # before any slow work
    index, why_words_only = question.corpus.memo(best_index)
    search = question.corpus.memo(search_for, index, question.text)
    return Found(tuple(search.answers(_SHOWN)), search.why_none, why_words_only)
