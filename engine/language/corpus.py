"""The analysed articles that a summary draws on. Sentences are numbered across all of them."""

import threading
import weakref
from array import array
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from sumlens.engine.language.analysis import Analysis
from sumlens.engine.language.boilerplate import find_boilerplate
from sumlens.engine.language.kinds.names import BOILERPLATE, KINDS, STORY
from sumlens.engine.language.sentence import Sentence, frames_of, tokens_of
from sumlens.engine.language.sentences import count_words
from sumlens.engine.language.tokens import Tokens, Vocabulary
from sumlens.engine.lexicon.tables import idf, is_stop_word
from sumlens.engine.reading.cleanup.paragraphs import ends_sentence, goes_without_stops
from sumlens.engine.reading.document import Document
from sumlens.engine.support.arrays import Bools, Ints, offsets_of

Result = TypeVar("Result")
_REMEMBERED = 32


def _join_tokens(analyses: Sequence[Analysis]) -> Tokens:
    words: dict[str, int] = {}
    stems: dict[str, str] = {}
    # No NumPy call in this loop: each would drop the interpreter's lock and retake it, starving the window's thread.
    numbers = array("i")
    for analysis in analyses:
        stems.update(zip(analysis.words, analysis.stems))
        numbers.extend([words.setdefault(word, len(words)) for word in analysis.words])
    first_word = offsets_of([len(analysis.words) for analysis in analyses])[:-1]
    own_word = np.concatenate([analysis.tokens["word"] for analysis in analyses])
    word = np.asarray(numbers)[own_word + np.repeat(first_word, [len(analysis.tokens) for analysis in analyses])]
    terms = {"": 0}
    term_of = np.array([terms.setdefault(stem, len(terms)) for stem in stems.values()], np.int32)
    is_content = np.array([not is_stop_word(text) for text in words], bool) & (term_of > 0)
    written, commonest = list(words), np.zeros(len(terms), np.int64)
    rarest_first = np.argsort(np.bincount(word, minlength=len(words)), kind="stable")
    commonest[term_of[rarest_first]] = rarest_first
    vocabulary = Vocabulary(written, terms, [written[w] for w in commonest.tolist()], np.array(idf(list(terms))))

    lengths = np.concatenate([analysis.sentences["tokens"] for analysis in analyses])
    offsets = offsets_of(lengths)
    head, tag, relation, entity = (
        np.concatenate([analysis.tokens[column] for analysis in analyses])
        for column in ("head", "tag", "relation", "entity")
    )
    head = head + np.repeat(offsets[:-1].astype(np.int32), lengths)
    return Tokens(vocabulary, offsets, word, term_of[word], is_content[word], head, tag, relation, entity)


class Corpus:
    def __init__(self, documents: Sequence[Document], analyses: Sequence[Analysis]) -> None:
        self.documents, self.analyses = tuple(documents), tuple(analyses)
        self.texts = [text for analysis in analyses for text in analysis.texts]
        self.starts = offsets_of([len(analysis.texts) for analysis in analyses])  # each article's first sentence
        self.document = np.repeat(np.arange(len(documents)), np.diff(self.starts))
        self.paragraph = np.concatenate([analysis.sentences["paragraph"] for analysis in analyses])
        self.has_entities = all(analysis.has_entities for analysis in analyses)
        self.tokens = tokens = _join_tokens(analyses)
        self.kinds = self._find_kinds()  # numbers into KINDS
        self.story: Bools = self.kinds == STORY
        muted = ~self.story[tokens.sentence]  # it stays readable, but has no vote
        tokens.term[muted], tokens.content[muted] = 0, False
        self.spans = np.concatenate([analysis.spans for analysis in analyses], dtype=analyses[0].spans.dtype)
        self.span_offsets = offsets_of(np.concatenate([analysis.sentences["spans"] for analysis in analyses]))
        self._numbers = {document.path: number for number, document in enumerate(documents)}
        self._memory: dict[Hashable, tuple[threading.Lock, list[Any]]] = {}  # least recently used first
        self._lock = threading.Lock()

    def _find_kinds(self) -> Ints:
        kinds = np.concatenate([analysis.sentences["kind"] for analysis in self.analyses]).astype(np.int64)
        kinds[find_boilerplate(self.texts, self.document, self.starts, self.tokens, kinds == STORY)] = BOILERPLATE
        return kinds if (kinds == STORY).any() else np.full_like(kinds, STORY)  # a rough summary is better than none

    def kind(self, index: int) -> str:
        return KINDS[self.kinds[index]]

    def __len__(self) -> int:
        return len(self.texts)

    @cached_property
    def word_counts(self) -> Ints:
        return np.array([count_words(text) for text in self.texts])

    @cached_property
    def days(self) -> Ints:
        """Each article's date as a day number, or 0 if it has none."""
        return np.array([document.date.toordinal() if document.date else 0 for document in self.documents])

    @cached_property
    def unfinished(self) -> Bools:
        """Headings, captions and the like, which lack the full stop that their article's sentences have."""
        unstopped = np.array([not ends_sentence(text) for text in self.texts], bool)
        has_stops = np.array([not goes_without_stops(analysis.texts) for analysis in self.analyses])
        return unstopped & has_stops[self.document]

    @cached_property
    def lacks_capitals(self) -> Bools:
        """For each article, whether its sentences commonly open with a small letter."""
        small = np.bincount(self.document, [text[0].islower() for text in self.texts], len(self.documents))
        return small > 0.3 * np.diff(self.starts)

    @cached_property
    def position(self) -> Ints:
        """Each sentence's place in its article, from 1. Only the story's finished sentences take one."""
        counts = self.story & ~self.unfinished
        counts |= (np.bincount(self.document, counts) == 0)[self.document]
        before = offsets_of(counts)
        return before[:-1] - before[self.starts[self.document]] + 1

    def id(self, index: int) -> str:
        number = self.document[index]
        return f"{self.documents[number].path}:{index - self.starts[number] + 1}"

    def articles_of(self, sentences: Sequence[int]) -> list[int]:
        return np.unique(self.document[list(sentences)]).tolist()

    def find(self, sentence_id: str) -> int | None:
        path, _, place = sentence_id.rpartition(":")
        number = self._numbers.get(path)
        if number is None or not place.isdecimal() or not 0 < int(place) <= len(self.analyses[number].texts):
            return None
        return int(self.starts[number]) + int(place) - 1

    def sentence(self, index: int) -> Sentence:
        number = self.document[index]
        analysis = self.analyses[number]
        first, last = self.tokens.offsets[index : index + 2] - self.tokens.offsets[self.starts[number]]
        frames = frames_of(self.spans[self.span_offsets[index] : self.span_offsets[index + 1]])
        tokens = tokens_of(analysis.tokens[first:last], analysis.words)
        return Sentence(self.id(index), self.texts[index], tokens, frames, self.kind(index))

    def memo(self, function: Callable[..., Result], *arguments: Hashable) -> Result:
        """function(corpus, *arguments), remembered, so that a new length or weight repeats no heavy work."""
        key = (function, arguments)
        with self._lock:
            entry = self._memory.pop(key) if key in self._memory else (threading.Lock(), [])
            lock, result = self._memory[key] = entry
            if len(self._memory) > _REMEMBERED:
                del self._memory[next(iter(self._memory))]
        with lock:  # a second thread waits for the first, and does not repeat its work
            if not result:
                # Many results keep the corpus. A strong reference would be a cycle, and hold its memory for long.
                result.append(function(weakref.proxy(self), *arguments))
        return result[0]
