"""A corpus made ready to search. Its vectors come from the cache where they can, and from all cores otherwise."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from difflib import get_close_matches
from functools import cached_property, partial

import numpy as np

from sumlens.engine.language.cache import Cache, cache_key
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import Word, content_words
from sumlens.engine.meaning.alignment import Passage
from sumlens.engine.meaning.encoder import Encoder, load_encoder
from sumlens.engine.meaning.encoder_files import NoEncoder, ensure_encoder
from sumlens.engine.meaning.vectors import Vectors, as_floats, cosines
from sumlens.engine.meaning.word_kinds import number_in
from sumlens.engine.support.arrays import Floats, Ints, best_first, ranges
from sumlens.engine.support.progress import current_progress

# Raise this when the words or the projection change. A test holds the projection to it.
REVISION = "1-e260cf29"
_SENTENCES_PER_TASK = 16
_MOST_THREADS = 8
_MISTYPED = 0.87  # the share of letters in common
_PASSAGE = 60  # sentences: a longer article is shortlisted in parts


def _encode(encoder: Encoder, articles: Sequence[Sequence[str]]) -> Iterator[tuple[int, Vectors]]:
    from sumlens.engine.support.workers import as_finished, cores

    progress, threads = current_progress(), min(cores(), _MOST_THREADS)
    starts = [range(0, len(texts), _SENTENCES_PER_TASK) for texts in articles]
    tasks = [(number, start) for number, own in enumerate(starts) for start in own]
    texts = (articles[number][start : start + _SENTENCES_PER_TASK] for number, start in tasks)
    parts: list[dict[int, Vectors]] = [{} for _ in articles]
    done = 0

    def tick() -> None:
        progress("Encoding", done, len(articles))

    with ThreadPoolExecutor(threads) as pool:  # the encoder lets go of the interpreter while it computes
        for task, future in as_finished(pool, partial(Vectors.of, encoder), texts, threads + 1, tick):
            number, start = tasks[task]
            parts[number][start] = future.result()
            if len(parts[number]) == len(starts[number]):
                yield number, Vectors.joined([parts[number].pop(start) for start in starts[number]])
                done += 1


def encode_articles(encoder: Encoder, articles: Sequence[Sequence[str]], cache: Cache | None) -> list[Vectors]:
    progress, found = current_progress(), {}
    keys = [cache_key("vectors", REVISION, *texts) for texts in articles]
    for number, key in enumerate(keys if cache else ()):
        progress("Checking the cache", number, len(keys))
        if cache and (vectors := cache.get(key, Vectors.from_bytes)):
            found[number] = vectors
    if missing := [number for number in range(len(articles)) if number not in found]:
        try:
            for place, vectors in _encode(encoder, [articles[number] for number in missing]):
                found[missing[place]] = vectors
                if cache:
                    cache.put(keys[missing[place]], vectors.to_bytes())
        finally:
            if cache:
                cache.trim()
    return [found[number] for number in range(len(articles))]


class Index:
    """With no encoder, only words with the same stem match."""

    def __init__(self, corpus: Corpus, encoder: Encoder | None) -> None:
        self.corpus, self.encoder = corpus, encoder
        articles = [corpus.texts[start:end] for start, end in zip(corpus.starts, corpus.starts[1:])]
        self._vectors = encode_articles(encoder, articles, corpus.analyser.cache) if encoder else []
        self._sentence_vectors = np.vstack([each.sentences for each in self._vectors]) if encoder else None
        self._words: dict[int, tuple[list[list[Word]], Ints]] = {}

    @cached_property
    def folded(self) -> list[str]:
        return [text.casefold().replace("’", "'") for text in self.corpus.texts]

    @cached_property
    def _title_stems(self) -> frozenset[str]:
        lines = (
            line
            for each in self.corpus.documents
            for line in (
                each.title,
                each.dateline,
                each.outlet,
                each.author,
                *(section.title for section in each.sections),
            )
        )
        return frozenset(word.stem for line in lines if line for word in content_words(line))

    @cached_property
    def _numbers(self) -> set[str | None]:
        return {*map(number_in, self.corpus.words.vocabulary.words), *map(number_in, self._title_stems)}

    def holds(self, word: Word) -> bool:
        """Whether any article has it, anywhere."""
        if number := number_in(word.text):
            return number in self._numbers
        return word.stem in self.corpus.words.vocabulary.terms or word.stem in self._title_stems

    def holds_respelled(self, word: Word) -> bool:
        """Whether an article has what may be the same word with a letter or two mistyped."""
        typed = word.text.lower()
        alike = {other.lower() for other in self.corpus.words.vocabulary.words if other[:2].lower() == typed[:2]}
        return bool(get_close_matches(typed, alike, 1, _MISTYPED))

    def likeness(self, vector: Floats | None) -> Floats:
        """Each sentence's cosine with a text, as wholes."""
        if vector is None or self._sentence_vectors is None:
            return np.zeros(len(self.corpus))
        return cosines(self._sentence_vectors, vector[None])[:, 0]

    def likeness_to(self, sentence: int, others: Ints) -> Floats:
        """One sentence's cosine with some others, as wholes."""
        if self._sentence_vectors is None:
            return np.zeros(len(others))
        return as_floats(self._sentence_vectors[others]) @ as_floats(self._sentence_vectors[[sentence]])[0]

    def _shared_words(self, asked: Passage) -> Floats:
        """The share of the asked words that each sentence holds, with rare ones counting for more."""
        if not asked.words:
            return np.zeros(len(self.corpus))
        tokens, weight = self.corpus.words, np.zeros(len(self.corpus.words.vocabulary.idf))
        weight[[tokens.vocabulary.terms.get(word.stem, 0) for word in asked.words]] = asked.idf / asked.idf.sum()
        weight[0] = 0
        return tokens.sums(weight)

    def shortlist(self, asked: Passage, likeness: Floats, size: int, wanted: Sequence[int] = ()) -> Ints:
        """The likeliest sentences with the passages around them, and the wanted ones, in reading order."""
        corpus = self.corpus
        if len(corpus) <= size:
            return np.arange(len(corpus))
        starts = np.flatnonzero((np.arange(len(corpus)) - corpus.starts[corpus.document]) % _PASSAGE == 0)
        ends = np.append(starts[1:], len(corpus))
        order = best_first(np.maximum.reduceat((likeness + self._shared_words(asked)) * corpus.story, starts))
        kept = order[np.cumsum((ends - starts)[order]) <= size]
        return np.union1d(ranges(starts[kept], ends[kept])[0], np.array(wanted, np.int64))

    def _article_words(self, article: int) -> tuple[list[list[Word]], Ints]:
        if article not in self._words:
            words = [
                content_words(text) for text in self.corpus.texts[slice(*self.corpus.starts[article : article + 2])]
            ]
            self._words[article] = words, np.cumsum([0, *map(len, words)])
        return self._words[article]

    def passage(self, sentences: Ints) -> Passage:
        words, vectors = [], []
        articles = self.corpus.document[sentences]
        for article, place in zip(articles.tolist(), (sentences - self.corpus.starts[articles]).tolist()):
            own, offsets = self._article_words(article)
            words.append(own[place])
            if self._vectors:
                vectors.append(self._vectors[article].words[offsets[place] : offsets[place + 1]])
        return Passage(words, as_floats(np.vstack(vectors)) if vectors else None)


def meaning_index(corpus: Corpus) -> Index:
    """Pass this to `Corpus.memo`. It raises NoEncoder if there is none to be had."""
    return Index(corpus, load_encoder(ensure_encoder(current_progress())))


def best_index(corpus: Corpus) -> tuple[Index, str]:
    """For a focus, which can make do with identical words. If it must, the second item says why."""
    try:
        return corpus.memo(meaning_index), ""
    except NoEncoder as error:
        return Index(corpus, None), str(error)
