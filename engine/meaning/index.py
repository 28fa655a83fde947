"""A corpus made ready to search. A sentence is encoded when it is first needed."""

import datetime
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cached_property, lru_cache

import numpy as np

from sumlens.engine.language.annotation.dates import Date, DatePart
from sumlens.engine.language.annotation.figures import Figure, figures_in, number_in
from sumlens.engine.language.annotation.periods import month_names
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import Word, content_words
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.meaning.alignment import Passage
from sumlens.engine.meaning.encoder import WIDTH, Encoder, load_encoder
from sumlens.engine.meaning.encoder_files import NoEncoder, ensure_encoder
from sumlens.engine.meaning.encoding import encode_passages
from sumlens.engine.meaning.shortlist import passage_starts
from sumlens.engine.meaning.vectors import as_floats, cosines
from sumlens.engine.support.arrays import Floats, Ints, offsets_of
from sumlens.engine.support.progress import current_progress

_MISTYPED = 0.87  # the share of letters in common
_FEW = 0.25  # of a passage's sentences: when no more are needed, they are encoded without the rest
_WORDS_KEPT = 6_000  # sentences


class Index:
    """With no encoder, only words with the same stem match."""

    def __init__(self, corpus: Corpus, encoder: Encoder | None) -> None:
        self.corpus, self.encoder = corpus, encoder
        self._starts = passage_starts(corpus)
        self._is_encoded = np.zeros(len(corpus), bool)
        self._sentence_vectors = np.zeros((len(corpus), WIDTH), np.int8)
        self._word_vectors: dict[int, Ints] = {}
        self._words_of = lru_cache(_WORDS_KEPT)(content_words)

    @cached_property
    def folded(self) -> list[str]:
        return [text.casefold().replace("’", "'") for text in self.corpus.texts]

    @cached_property
    def _heads(self) -> list[str]:
        """What the articles say besides their sentences."""
        lines = (
            [each.title, each.dateline, each.outlet, each.author, *(section.title for section in each.sections)]
            for each in self.corpus.documents
        )
        return [line for own in lines for line in own if line]

    @cached_property
    def _head_stems(self) -> frozenset[str]:
        return frozenset(word.stem for line in self._heads for word in content_words(line))

    @cached_property
    def _days(self) -> set[datetime.date]:
        return {each.date for each in self.corpus.documents if each.date}

    @cached_property
    def _numbers(self) -> set[str | None]:
        return {*map(number_in, self.corpus.words.vocabulary.words), *map(number_in, self._head_stems)}

    @cached_property
    def _values(self) -> set[float]:
        return {figure.value for text in (*self.corpus.texts, *self._heads) for figure in figures_in(text)}

    def holds(self, word: Word) -> bool:
        """Whether any article has it, anywhere."""
        if number := number_in(word.text):
            return number in self._numbers
        is_a_month = any(word.text.lower() in month_names(day.month) for day in self._days)
        return is_a_month or word.stem in self.corpus.words.vocabulary.terms or word.stem in self._head_stems

    def holds_figure(self, figure: Figure) -> bool:
        """However it is written. Most are found among the words, without reading every sentence."""
        is_one_number = figure.words.text.lstrip("$£€").replace(",", "").replace(".", "").isdecimal()
        if is_one_number and number_in(figure.words.text.lstrip("$£€")) in self._numbers:
            return True
        return any(map(figure.allows, self._values))

    def holds_date(self, date: Date, part: DatePart) -> bool:
        """An article's own date counts. "Last year" may be said in other words, so only digits can be absent there."""
        if part.field not in ("year", "month", "day", "weekday"):
            return all(self.holds(word) for word in content_words(part.words.text) if word.text.isdecimal())
        own = (day for day in self._days if part.field != "day" or day.month == date.get("month"))
        if any(part.value == (day.weekday() if part.field == "weekday" else getattr(day, part.field)) for day in own):
            return True
        spellings = month_names(part.value) if part.field == "month" else {part.words.text}
        return any(self.holds(Word(text, 0, stem(text))) for text in spellings)

    def holds_respelled(self, word: Word) -> bool:
        """Whether an article has what may be the same word with a letter or two mistyped."""
        typed = word.text.lower()
        alike = {other.lower() for other in self.corpus.words.vocabulary.words if other[:2].lower() == typed[:2]}
        return bool(get_close_matches(typed, alike, 1, _MISTYPED))

    def _runs(self, sentences: Ints) -> Iterator[range]:
        """Whole passages where that costs little more, since another question may then find them in the cache."""
        passages, firsts = np.unique(np.searchsorted(self._starts, sentences, "right") - 1, return_index=True)
        for passage, own in zip(passages.tolist(), np.split(sentences, firsts[1:])):
            whole = range(*self._starts[passage : passage + 2].tolist())
            yield from [whole] if len(own) > _FEW * len(whole) else (range(each, each + 1) for each in own.tolist())

    def encode(self, sentences: Ints) -> None:
        """All at once, which uses every core. A sentence's vectors are the same whatever is encoded with it."""
        if self.encoder is None or self._is_encoded[sentences].all():
            return
        runs = list(self._runs(np.unique(sentences[~self._is_encoded[sentences]])))
        passages = [self.corpus.texts[run.start : run.stop] for run in runs]
        for number, vectors in encode_passages(self.encoder, passages, self.corpus.analyser.cache):
            run, offsets = runs[number], offsets_of([len(self._words_of(text)) for text in passages[number]])
            self._word_vectors.update(zip(run, np.split(vectors.words, offsets[1:-1])))
            self._sentence_vectors[run.start : run.stop] = vectors.sentences
            self._is_encoded[run.start : run.stop] = True  # last, since other threads may be searching

    def likeness(self, vector: Floats | None, sentences: Ints) -> Floats:
        """Each of these sentences' cosine with a text, as wholes."""
        if vector is None:
            return np.zeros(len(sentences))
        self.encode(sentences)
        return cosines(self._sentence_vectors[sentences], vector)

    def likeness_to(self, sentence: int, others: Ints) -> Floats:
        """One sentence's cosine with some others, as wholes."""
        self.encode(every := np.append(others, sentence))
        vectors = as_floats(self._sentence_vectors[every])
        return vectors[:-1] @ vectors[-1]

    def passage(self, sentences: Ints) -> Passage:
        self.encode(sentences)
        numbers = sentences.tolist()
        words = [self._words_of(self.corpus.texts[number]) for number in numbers]
        if self.encoder is None or not numbers:
            return Passage(words, None)
        return Passage(words, as_floats(np.concatenate([self._word_vectors[number] for number in numbers])))


def meaning_index(corpus: Corpus) -> Index:
    """Pass this to `Corpus.memo`. It raises NoEncoder if there is none to be had."""
    return Index(corpus, load_encoder(ensure_encoder(current_progress())))


def best_index(corpus: Corpus) -> tuple[Index, str]:
    """For a focus, which can make do with identical words. If it must, the second item says why."""
    try:
        return corpus.memo(meaning_index), ""
    except NoEncoder as error:
        return Index(corpus, None), str(error)
