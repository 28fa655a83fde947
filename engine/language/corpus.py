"""The articles that a summary draws on. Sentences are numbered across all of them."""

import threading
import weakref
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

import numpy as np

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.analysis import Analysis, Records, Split
from sumlens.engine.language.annotation.quotations import Quoted
from sumlens.engine.language.boilerplate import find_boilerplate
from sumlens.engine.language.kinds.names import BOILERPLATE, GARBLED, KINDS, MAIN_TEXT
from sumlens.engine.language.sentence import Sentence, sentence_in
from sumlens.engine.language.sentences import count_words
from sumlens.engine.language.tokens import Tokens, join_tokens, join_words
from sumlens.engine.language.words import TOKEN
from sumlens.engine.reading.cleanup.paragraphs import ends_sentence, goes_without_stops
from sumlens.engine.reading.document import Document
from sumlens.engine.support.arrays import Bools, Ints, offsets_of
from sumlens.engine.support.progress import current_progress

Result = TypeVar("Result")
_Remembered = dict[Hashable, tuple[threading.Lock, list[Any]]]  # by arguments, the least recently used first
_REMEMBERED = 16  # results of each function, so that many light results never displace a heavy one


class Parsed(NamedTuple):
    tokens: Tokens
    spans: Records
    span_offsets: Ints  # each sentence's first span, and the total


def _parse(corpus: "Corpus") -> Parsed:
    analyses = corpus.analyses()
    tokens = join_tokens(analyses)
    tokens.mute(~corpus.main_text)
    spans = np.concatenate([analysis.spans for analysis in analyses], dtype=analyses[0].spans.dtype)
    return Parsed(tokens, spans, offsets_of(np.concatenate([analysis.sentences["spans"] for analysis in analyses])))


def _with_entities(corpus: "Corpus") -> "Corpus":
    return Corpus(corpus.documents, corpus.splits, corpus.analyser, entities=True)


class Corpus:
    """Its sentences and words are there at once. The first use of `tokens` or `spans` parses it."""

    def __init__(
        self, documents: Sequence[Document], splits: Sequence[Split], analyser: Analyser, *, entities: bool = False
    ) -> None:
        self.documents, self.splits = tuple(documents), tuple(splits)
        self.analyser, self.has_entities = analyser, entities
        self.texts = [text for split in splits for text in split.texts]
        self.starts = offsets_of([len(split.texts) for split in splits])  # each article's first sentence
        self.document = np.repeat(np.arange(len(documents)), np.diff(self.starts))
        self.paragraph = np.concatenate([split.sentences["paragraph"] for split in splits])
        self.words = join_words(splits)
        self.kinds = self._find_kinds()  # numbers into KINDS
        self.main_text: Bools = self.kinds == MAIN_TEXT
        self.words.mute(~self.main_text)
        self._numbers = {document.path: number for number, document in enumerate(documents)}
        self._parsed: Parsed | None = None
        self._memory: dict[Hashable, _Remembered] = defaultdict(dict)  # by function
        self._lock = threading.Lock()

    def _find_kinds(self) -> Ints:
        kinds = np.concatenate([split.sentences["kind"] for split in self.splits]).astype(np.int64)
        kinds[find_boilerplate(self.texts, self.document, self.starts, self.words, kinds == MAIN_TEXT)] = BOILERPLATE
        if (kinds == MAIN_TEXT).any():
            return kinds
        # A rough summary is better than none, and a misread one is not.
        is_body = self.paragraph < np.array([len(each.paragraphs) for each in self.documents])[self.document]
        return np.where(is_body & (kinds != GARBLED), MAIN_TEXT, kinds)

    def analyses(self) -> list[Analysis]:
        return self.analyser.parse(self.splits, entities=self.has_entities, progress=current_progress())

    @property
    def parsed(self) -> Parsed:
        if self._parsed is None:
            self._parsed = self.memo(_parse)
        return self._parsed

    @property
    def tokens(self) -> Tokens:
        return self.parsed.tokens

    @property
    def spans(self) -> Records:
        return self.parsed.spans

    @property
    def span_offsets(self) -> Ints:
        return self.parsed.span_offsets

    def with_entities(self) -> "Corpus":
        """The same sentences, to be parsed with entity types."""
        return self if self.has_entities else self.memo(_with_entities)

    @property
    def unabridged(self) -> "Corpus | None":
        """With the sentences that this one withholds, if it withholds any."""
        return None

    def in_whole(self, sentences: Ints) -> tuple["Corpus", Ints]:
        """The corpus that a reader sees, and these sentences' places there."""
        return self, sentences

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
        has_stops = np.array([not goes_without_stops(split.texts) for split in self.splits])
        return unstopped & has_stops[self.document]

    @cached_property
    def lacks_capitals(self) -> Bools:
        """For each article, whether its sentences commonly open with a small letter."""
        small = np.bincount(self.document, [text[0].islower() for text in self.texts], len(self.documents))
        return small > 0.3 * np.diff(self.starts)

    @cached_property
    def position(self) -> Ints:
        """Each sentence's place in its article, from 1. Only the main text's finished sentences take one."""
        counts = self.main_text & ~self.unfinished
        counts |= (np.bincount(self.document, counts) == 0)[self.document]
        before = offsets_of(counts)
        return before[:-1] - before[self.starts[self.document]] + 1

    @cached_property
    def quoted_words(self) -> Bools:
        """For each of `words`, whether it is in quotation marks, or is one."""
        return np.concatenate([split.tokens["quoted"] for split in self.splits])

    def quoted(self, index: int) -> Quoted:
        are_quoted = self.quoted_words[slice(*self.words.offsets[index : index + 2])].tolist()
        tokens = zip(are_quoted, TOKEN.finditer(self.texts[index])) if any(are_quoted) else ()
        runs = ([token for _, token in run] for is_quoted, run in groupby(tokens, lambda each: each[0]) if is_quoted)
        row = self.splits[self.document[index]].sentences[index - self.starts[self.document[index]]]
        ranges = [(run[0].start(), run[-1].end()) for run in runs]
        return Quoted(ranges, bool(row["starts_inside"]), bool(row["ends_inside"]))

    def id(self, index: int) -> str:
        number = self.document[index]
        return f"{self.documents[number].path}:{index - self.starts[number] + 1}"

    def articles_of(self, sentences: Sequence[int]) -> list[int]:
        return np.unique(self.document[list(sentences)]).tolist()

    def find(self, sentence_id: str) -> int | None:
        path, _, place = sentence_id.rpartition(":")
        number = self._numbers.get(path)
        if number is None or not place.isdecimal() or not 0 < int(place) <= len(self.splits[number].texts):
            return None
        return int(self.starts[number]) + int(place) - 1

    def indices_of(self, ids: Iterable[str]) -> tuple[int, ...]:
        """In the order given. An id whose article is not included has none."""
        return tuple(dict.fromkeys(index for index in map(self.find, ids) if index is not None))

    def sentence(self, index: int) -> Sentence:
        """With its tree and frames, for which its article is parsed."""
        number = self.document[index]
        (analysis,) = self.analyser.parse([self.splits[number]], progress=current_progress())
        return sentence_in(analysis, index - self.starts[number], self.id(index), self.texts[index], self.kind(index))

    def parse_alone(self, indices: Sequence[int]) -> list[Sentence]:
        """The same, without parsing the rest of their articles."""
        analyses = self.analyser.parse_alone([self.texts[index] for index in indices], current_progress())
        return [sentence_in(each, 0, self.id(i), self.texts[i], self.kind(i)) for i, each in zip(indices, analyses)]

    def memo(self, function: Callable[..., Result], *arguments: Hashable) -> Result:
        """function(corpus, *arguments), remembered, so that a new length or weight repeats no heavy work."""
        with self._lock:
            remembered = self._memory[function]
            lock, result = remembered.pop(arguments, (threading.Lock(), []))
            remembered[arguments] = lock, result
            if len(remembered) > _REMEMBERED:
                del remembered[next(iter(remembered))]
        with lock:  # a second thread waits for the first, and does not repeat its work
            if not result:
                # Many results keep the corpus. A strong reference would be a cycle, and hold its memory for long.
                result.append(function(weakref.proxy(self), *arguments))
        return result[0]
