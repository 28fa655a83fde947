"""Splitting and parsing many articles: from the cache where it can, on all cores where that pays."""

import threading
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from sumlens.engine.language.analysis import Analysis, Split, Tokenised
from sumlens.engine.language.cache import Cache, cache_key
from sumlens.engine.language.kinds.names import MAIN_TEXT
from sumlens.engine.language.model import Model, ensure_model, find_model
from sumlens.engine.reading.document import Aside, Document
from sumlens.engine.support.errors import Cancelled
from sumlens.engine.support.progress import Progress, silent

if TYPE_CHECKING:
    from sumlens.engine.support.workers import Workers

# Raise this when splitting, stemming, the arrays or the role weights change. A test holds the weights to it.
REVISION = "18-fde55f90"
PARSING = "Parsing"  # the stage that progress reports
_CHARACTERS_PER_PARSER = 40_000  # less than this does not repay loading the model again
_CHARACTERS_PER_SPLITTER = 600_000
_PIECE = 1_024  # sentences; a longer article is parsed in pieces, so that all cores share a book
_MOST_WORKERS = 6  # each holds about 200 MB
_TICK_SECONDS = 0.05
_parser_turn = threading.Lock()  # neither importing spaCy nor sharing its pipeline is safe across threads

Made = TypeVar("Made", bound=Tokenised)


class _Job(NamedTuple):
    """One article's paragraphs to split, or a run of its sentences to parse."""

    texts: tuple[str, ...]
    not_main_text: tuple[int, ...] = ()  # among the sentences
    asides: tuple[Aside, ...] = ()  # which follow the paragraphs

    @classmethod
    def pieces_of(cls, split: Split) -> list["_Job"]:
        is_aside = split.sentences["kind"] != MAIN_TEXT
        pieces = (slice(start, start + _PIECE) for start in range(0, len(split.texts) or 1, _PIECE))
        return [cls(split.texts[piece], tuple(is_aside[piece].nonzero()[0].tolist())) for piece in pieces]

    @property
    def characters(self) -> int:
        return sum(map(len, self.texts))


def _split(job: _Job) -> Split:
    from sumlens.engine.language.splitter import split_article

    return split_article(job.texts, job.asides)


def _parse(model: Model, entities: bool, job: _Job) -> Analysis:
    with _parser_turn:
        from sumlens.engine.language.annotator import annotate

        return annotate(model, entities, job.texts, job.not_main_text)


@dataclass(frozen=True)
class _Stage(Generic[Made]):
    name: str
    version: str  # all that a result depends on, besides its texts
    work: Callable[[_Job], Made]
    result: type[Made]
    characters_per_worker: int
    always_apart: bool = False
    is_for_one_article: bool = False


class _Lane:
    """Processes that take one batch of articles at a time, since a cancelled batch may close them."""

    def __init__(self) -> None:
        self.turn = threading.Lock()
        self.is_on_a_long_batch = False
        self._workers: Workers | None = None

    def pool(self, count: int) -> "Workers":
        from sumlens.engine.support.workers import Workers

        self._workers = self._workers or Workers(count)
        return self._workers

    def close(self) -> None:
        workers, self._workers = self._workers, None
        if workers:
            workers.close()


class Analyser:
    """With `apart`, spaCy never runs in this process, so it cannot stall a window."""

    def __init__(
        self, model: str | None = None, cache: Cache | None = None, *, apart: bool = False, processes: int | None = None
    ) -> None:
        self.model_choice, self.cache = model, cache
        self._processes, self._apart = processes, apart
        self._main, self._spare = _Lane(), _Lane()
        self._parsed: WeakKeyDictionary[Split, dict[bool, Analysis]] = WeakKeyDictionary()  # by `entities`

    def warm_up(self) -> None:
        """Start loading the model in a worker, if it is here."""
        if model := find_model(self.model_choice):
            self._pool(self._main, 1).start(_parse, model, False, _Job(("Crews opened the road.",)))

    def close(self) -> None:
        self._main.close()
        self._spare.close()

    def split(self, documents: Sequence[Document], progress: Progress = silent) -> list[Split]:
        stage = _Stage("Finding sentences", REVISION, _split, Split, _CHARACTERS_PER_SPLITTER)
        return self._run(stage, [_Job(each.paragraphs, asides=each.asides) for each in documents], progress)

    def parse(self, splits: Sequence[Split], *, entities: bool = False, progress: Progress = silent) -> list[Analysis]:
        """Each is remembered for as long as its split is."""
        known = [self._parsed.setdefault(split, {}) for split in splits]
        if missing := [n for n, own in enumerate(known) if True not in own and entities not in own]:
            stage = replace(self._parsing(entities, progress), is_for_one_article=len(missing) == 1)
            pieces = [_Job.pieces_of(splits[number]) for number in missing]
            found = iter(self._run(stage, [job for own in pieces for job in own], progress))
            for number, own in zip(missing, pieces):
                known[number][entities] = Analysis.joined([next(found) for _ in own])
        return [own.get(True) or own[False] for own in known]

    def parse_alone(self, sentences: Sequence[str], progress: Progress = silent) -> list[Analysis]:
        """For a few sentences of many articles."""
        return self._run(self._parsing(False, progress), [_Job((text,)) for text in sentences], progress)

    def _parsing(self, entities: bool, progress: Progress) -> _Stage[Analysis]:
        model = ensure_model(self.model_choice, progress)
        version, work = cache_key(REVISION, model.description, str(entities)), partial(_parse, model, entities)
        return _Stage(PARSING, version, work, Analysis, _CHARACTERS_PER_PARSER, self._apart)

    def _most_processes(self) -> int:
        from sumlens.engine.support.workers import cores

        return self._processes or min(cores(), _MOST_WORKERS)

    def _pool(self, lane: _Lane, count: int) -> "Workers":
        return lane.pool(self._most_processes() if self._apart and lane is self._main else count)

    def _run(self, stage: _Stage[Made], articles: Sequence[_Job], progress: Progress) -> list[Made]:
        keys = [cache_key(stage.version, str(job.not_main_text), str(job.asides), *job.texts) for job in articles]
        found: dict[str, Made] = {}
        missing: dict[str, _Job] = {}
        for done, (key, job) in enumerate(zip(keys, articles)):
            progress("Checking the cache", done, len(articles))
            if made := self.cache and self.cache.get(key, stage.result.from_bytes):
                found[key] = made
            else:
                missing[key] = job
        if missing:
            found |= self._fill(stage, missing, progress)
        return [found[key] for key in keys]

    def _fill(self, stage: _Stage[Made], missing: dict[str, _Job], progress: Progress) -> dict[str, Made]:
        order = sorted(missing, key=lambda key: -missing[key].characters)  # so that no long one ends last
        articles, found = [missing[key] for key in order], dict[str, Made]()

        def tick() -> None:
            progress(stage.name, len(found), len(articles))

        tick()
        worth = min(len(articles), sum(job.characters for job in articles) // stage.characters_per_worker)
        count = min(worth, self._most_processes()) if worth > 1 else 1
        is_pooled = stage.always_apart or count > 1
        results = self._in_workers(stage, articles, count, tick) if is_pooled else _here(stage, articles)
        try:
            for index, made in results:
                found[order[index]] = made
                if self.cache:
                    self.cache.put(order[index], made.to_bytes())
                tick()
        finally:
            results.close()
            if self.cache:
                self.cache.trim()
        return found

    def _take_turn(self, may_overtake: bool, tick: Callable[[], None]) -> _Lane:
        """One article or a few sentences never wait for a large folder: a spare process takes them."""
        while True:
            tick()
            lane = self._spare if may_overtake and self._main.is_on_a_long_batch else self._main
            if lane.turn.acquire(timeout=_TICK_SECONDS):
                return lane

    def _in_workers(
        self, stage: _Stage[Made], articles: list[_Job], count: int, tick: Callable[[], None]
    ) -> Generator[tuple[int, Made], None, None]:
        is_long = sum(job.characters for job in articles) > stage.characters_per_worker
        lane = self._take_turn(stage.is_for_one_article or len(articles) == 1 or not is_long, tick)
        lane.is_on_a_long_batch, is_reusable = is_long, False
        try:
            yield from self._pool(lane, count).map(stage.work, articles, tick)
            is_reusable = True
        except (Cancelled, GeneratorExit):
            is_reusable = not is_long  # what is left of a short batch costs less than loading the model again
            raise
        finally:
            if not (self._apart and is_reusable):  # stopped early, a worker may be deep in a long article
                lane.close()
            lane.is_on_a_long_batch = False
            lane.turn.release()


def _here(stage: _Stage[Made], articles: list[_Job]) -> Generator[tuple[int, Made], None, None]:
    yield from enumerate(map(stage.work, articles))
