"""Analysing many documents: from the cache where it can, on all cores where that pays."""

import threading
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from sumlens.engine.language.analysis import Analysis
from sumlens.engine.language.cache import Cache, cache_key
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.model import Model, ensure_model, find_model
from sumlens.engine.reading.document import Document
from sumlens.engine.support.progress import Progress, silent

if TYPE_CHECKING:
    from sumlens.engine.support.workers import Workers

# Raise this when splitting, stemming, the arrays or the role weights change. A test holds the weights to it.
REVISION = "4-04465d20"
_CHARACTERS_PER_WORKER = 40_000  # less than this does not repay loading the model again
_MOST_WORKERS = 6  # each holds about 200 MB
_parser_turn = threading.Lock()  # neither importing spaCy nor sharing its pipeline is safe across threads


def _in_this_process(
    work: Callable[[tuple[str, ...]], Analysis], articles: list[tuple[str, ...]]
) -> Iterator[tuple[int, Analysis]]:
    for index, article in enumerate(articles):
        with _parser_turn:
            analysis = work(article)
        yield index, analysis


class Analyser:
    """With `apart`, spaCy never runs in this process, so it cannot stall a window."""

    def __init__(
        self, model: str | None = None, cache: Cache | None = None, *, apart: bool = False, processes: int | None = None
    ) -> None:
        self.model_choice, self.cache = model, cache
        self._processes, self._apart = processes, apart
        self._workers: Workers | None = None
        self._with_entities: WeakKeyDictionary[Corpus, Corpus] = WeakKeyDictionary()
        self._turn = threading.Lock()  # one analysis at a time, since a cancelled one closes the pool

    def _most_processes(self) -> int:
        from sumlens.engine.support.workers import cores

        return self._processes or min(cores(), _MOST_WORKERS)

    def _pool(self, count: int) -> "Workers":
        from sumlens.engine.support.workers import Workers

        self._workers = self._workers or Workers(self._most_processes() if self._apart else count)
        return self._workers

    def warm_up(self) -> None:
        """Start loading the model in a worker, if it is here."""
        from sumlens.engine.language.annotator import warm_up

        if model := find_model(self.model_choice):
            self._pool(1).start(warm_up, model)

    def close(self) -> None:
        workers, self._workers = self._workers, None
        if workers:
            workers.close()

    def analyse(
        self, documents: Sequence[Document], *, entities: bool = False, progress: Progress = silent
    ) -> list[Analysis]:
        model = ensure_model(self.model_choice, progress)
        version = cache_key(REVISION, model.description, str(entities))
        keys = [cache_key(version, *document.paragraphs) for document in documents]
        found: dict[str, Analysis] = {}
        missing: dict[str, tuple[str, ...]] = {}
        for done, (key, document) in enumerate(zip(keys, documents)):
            progress("Checking the cache", done, len(documents))
            if analysis := self.cache and self.cache.get(key):
                found[key] = analysis
            else:
                missing[key] = document.paragraphs
        if missing:
            with self._turn:
                found |= self._fill(model, entities, missing, progress)
        return [found[key] for key in keys]

    def with_entities(self, corpus: Corpus, progress: Progress = silent) -> Corpus:
        """The same sentences with entity types, which are kept for as long as `corpus` is."""
        if corpus.has_entities:
            return corpus
        if corpus not in self._with_entities:
            analyses = self.analyse(corpus.documents, entities=True, progress=progress)
            self._with_entities[corpus] = Corpus(corpus.documents, analyses)
        return self._with_entities[corpus]

    def _fill(
        self, model: Model, entities: bool, missing: dict[str, tuple[str, ...]], progress: Progress
    ) -> dict[str, Analysis]:
        order = sorted(missing, key=lambda key: -sum(map(len, missing[key])))  # so that no long one ends last
        found = {}
        try:
            for index, analysis in self._annotate(model, entities, [missing[key] for key in order], progress):
                found[order[index]] = analysis
                if self.cache:
                    self.cache.put(order[index], analysis)
        finally:
            if self.cache:
                self.cache.trim()
            if not self._apart or len(found) < len(missing):  # stopped early, a worker may be deep in a long article
                self.close()
        return found

    def _annotate(
        self, model: Model, entities: bool, articles: list[tuple[str, ...]], progress: Progress
    ) -> Iterator[tuple[int, Analysis]]:
        from sumlens.engine.language.annotator import annotate

        work, done = partial(annotate, model, entities), 0
        characters = sum(len(paragraph) for article in articles for paragraph in article)
        count = min(self._most_processes(), len(articles), characters // _CHARACTERS_PER_WORKER)

        def tick() -> None:
            progress("Analysing", done, len(articles))

        tick()
        pooled = self._apart or count > 1
        for result in self._pool(count).map(work, articles, tick) if pooled else _in_this_process(work, articles):
            yield result
            done += 1
            tick()
