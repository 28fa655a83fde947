"""The sentences that answer a question, or the reason that none does."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import numpy as np

from sumlens.engine.language.annotation.names import has_telling_capitals, is_name
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import TOKEN, Word
from sumlens.engine.meaning.alignment import Alignment, WordPair, passage_of
from sumlens.engine.meaning.cues import Cues, cues_of
from sumlens.engine.meaning.index import Index
from sumlens.engine.meaning.shortlist import shortlist
from sumlens.engine.meaning.texts import check_question, require_english
from sumlens.engine.meaning.vectors import PATH, trained
from sumlens.engine.support.arrays import Bools, Floats, Ints, best_first
from sumlens.engine.support.trained import check_features

_QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”')
_ASKS = re.compile(r"\?|\b(?:who|whom|whose|what|when|where|which|why|how)\b", re.IGNORECASE)
_SEARCHED = 1_200  # sentences that are encoded, and aligned word by word
_ANOTHER_FORM = 0.5  # the likeness of "Mexican" to "Mexico" is above this
_MOSTLY_ABSENT = 0.08  # the share of a question that may be names which the articles lack
_ON_THE_SUBJECT = 0.26  # an answer's mean likeness to the question, by words and as a whole
_NEAR_THE_BEST = 0.55  # of the best answer's score
_SHARPNESS = 6

Span = tuple[int, int]  # characters


class Source(Enum):
    """Where a term of an answer's score comes from."""

    WORD = auto()
    NEAREST_WORD = auto()  # which is too unlike to call a match
    WORD_NEARBY = auto()
    EXACT = auto()
    SUBJECT = auto()
    ARTICLE_SUBJECT = auto()
    KIND_OF_ANSWER = auto()
    EARLY = auto()
    LENGTH = auto()


_WHOLE = (Source.SUBJECT, Source.ARTICLE_SUBJECT, Source.KIND_OF_ANSWER, Source.EARLY, Source.LENGTH)


@dataclass(frozen=True)
class Term:
    source: Source
    value: float
    asked: str = ""  # the question's word, or the kind of answer that it asks for
    found: str = ""  # the sentence's word


@dataclass(frozen=True)
class Answer:
    index: int
    score: float
    pairs: tuple[WordPair, ...]
    spans: tuple[Span, ...]  # the sentence's words to mark
    terms: tuple[Term, ...]  # they add up to the score


def _phrase(text: str) -> re.Pattern[str]:
    words = re.findall(r"\w+", text.casefold())
    return re.compile(r"(?<!\w)" + r"\W+".join(words) + r"(?!\w)", re.IGNORECASE)


class Search:
    """One question put to one corpus."""

    def __init__(self, index: Index, question: str) -> None:
        self.question = question = check_question(question)
        self._index, corpus = index, index.corpus
        asked, vector = passage_of(question, index.encoder)
        self._phrases, exact = self._find_phrases()
        self.sentences: Ints = shortlist(corpus, asked.words, _SEARCHED, exact)
        self._alignment = Alignment(asked, index.passage(self.sentences))
        likeness = index.likeness(vector, self.sentences)
        self.cues: Cues = cues_of(question, self._alignment, corpus, self.sentences, likeness)
        self._shares = self._alignment.shares(corpus.main_text[self.sentences])
        self._exact: Bools = np.isin(self.sentences, exact)
        if not exact and asked.words and not _ASKS.search(question):
            self._exact = self._alignment.held.min(0) > 0  # keywords, in any order and form

    def _find_phrases(self) -> tuple[list[re.Pattern[str]], list[int]]:
        """The quoted phrases, or else the whole question as one, and the sentences that have them all."""
        quoted = [plain or curly for plain, curly in _QUOTED.findall(self.question)]
        texts = [text for text in quoted or [self.question] if re.search(r"\w", text)]
        longest = max((word for text in texts for word in re.findall(r"\w+", text.casefold())), key=len, default="")
        phrases = [_phrase(text) for text in texts]
        likely = ((index, text) for index, text in enumerate(self._index.folded) if longest in text)
        return phrases, [index for index, text in likely if all(phrase.search(text) for phrase in phrases)]

    @cached_property
    def _weights(self) -> dict[str, float]:
        check_features(PATH, trained()["cues"], self.cues.names)
        return dict(zip(self.cues.names, trained()["weights"].tolist()))

    @cached_property
    def _for_exact(self) -> float:
        """Enough to put the exact words first, unless a question quotes what many sentences have."""
        return 0.05 if _ASKS.search(self.question) and _QUOTED.search(self.question) and self._exact.sum() > 3 else 1.0

    @cached_property
    def scores(self) -> Floats:
        """For the shortlisted sentences: about 1 for a perfect answer, and 1 more for the exact words."""
        return self.cues.table() @ np.array(list(self._weights.values())) + self._for_exact * self._exact

    @cached_property
    def absent(self) -> tuple[Word, ...]:
        """The question's names that no article has, if it turns on them."""
        words, likest = self._alignment.asked.words, self._alignment.best.max(1)
        capitals_tell = has_telling_capitals(words) or len(TOKEN.findall(self.question)) == 1
        is_absent = [
            is_name(word, capitals_tell=capitals_tell)
            and likeness < _ANOTHER_FORM
            and not (self._index.holds(word) or self._index.holds_respelled(word))
            for word, likeness in zip(words, likest)
        ]
        turns_on_them = self._shares @ is_absent > _MOSTLY_ABSENT
        return tuple(word for word, is_one in zip(words, is_absent) if is_one and turns_on_them)

    @cached_property
    def closeness(self) -> Floats:
        by_words = self._shares @ self._alignment.best
        return (by_words + self.cues.whole["subject"]) / 2 if self._index.encoder else np.sign(by_words)

    @cached_property
    def ranked(self) -> Ints:
        """The answers' places in the shortlist, best first."""
        main_text = self._index.corpus.main_text[self.sentences]
        answers = self._exact.copy()
        if not self.absent and (self.closeness[main_text] >= _ON_THE_SUBJECT).any():
            plain = self.scores - self._for_exact * self._exact
            is_near = plain >= _NEAR_THE_BEST * plain[main_text].max()
            answers |= main_text & is_near & (self.closeness >= _ON_THE_SUBJECT / 2)
        if not answers.any():
            require_english(self.question, "The question")
        order = best_first(self.scores)
        order = order[answers[order]]
        return np.concatenate([order[main_text[order]], order[~main_text[order]]])

    @cached_property
    def relevance(self) -> Floats:
        """For summaries: 1 for the best answer, and falling quickly, since even a stray sentence has half its score."""
        return (self.scores / self.scores[self.ranked[0]]) ** _SHARPNESS

    def answer(self, place: int) -> Answer:
        alignment, cues, weights, index = self._alignment, self.cues, self._weights, int(self.sentences[place])
        own, around = (
            sum(
                (weights[name] * values[:, place] for name, values in group.items()),
                np.zeros(len(alignment.asked.words)),
            )
            for group in (cues.in_sentence, cues.nearby)
        )
        asked, offered = alignment.asked.words, cues.offered[place]
        pairs, text = alignment.pairs(place), self._index.corpus.texts[index]
        matched = {pair.asked for pair in pairs}
        terms = [
            Term(Source.WORD if a in matched else Source.NEAREST_WORD, value, a.text, b.text)
            for a, b, value in zip(asked, alignment.partners(place), own.tolist())
        ]
        terms += [Term(Source.WORD_NEARBY, value, word.text) for word, value in zip(asked, around.tolist())]
        for source, (name, values) in zip(_WHOLE, cues.whole.items()):
            words = (cues.wanted, offered.text) if source is Source.KIND_OF_ANSWER and offered else ()
            terms.append(Term(source, weights[name] * float(values[place]), *words))
        terms.append(Term(Source.EXACT, self._for_exact * float(self._exact[place])))
        phrases = [match.span() for phrase in self._phrases for match in phrase.finditer(text)]
        words_alone = [
            (pair.found.start, pair.found.end)
            for pair in pairs
            if not any(start < pair.found.end and pair.found.start < end for start, end in phrases)
        ]
        spans = tuple(sorted({*phrases, *words_alone}))
        return Answer(index, float(self.scores[place]), pairs, spans, tuple(term for term in terms if term.value))

    def answers(self, top: int) -> list[Answer]:
        """The best, with no sentence twice."""
        texts = self._index.corpus.texts
        places: dict[str, int] = {}
        for place in self.ranked.tolist():
            places.setdefault(texts[self.sentences[place]], place)
            if len(places) == top:
                break
        return [self.answer(place) for place in places.values()]

    @property
    def why_none(self) -> str:
        if self.absent:
            return f"The articles do not mention {' or '.join(f'“{word.text}”' for word in self.absent)}."
        return "No close match was found in the articles."


def search_for(corpus: Corpus, index: Index, question: str) -> Search:
    """For `Corpus.memo`, so that the answers and every method's focus share one search."""
    return Search(index, question)
