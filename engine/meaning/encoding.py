"""The vectors of passages: from the cache where they can be, and from all cores otherwise."""

from collections.abc import Iterator, Sequence
from functools import partial

from sumlens.engine.language.cache import Cache, cache_key
from sumlens.engine.meaning.encoder import Encoder
from sumlens.engine.meaning.vectors import Vectors
from sumlens.engine.support.progress import current_progress

# Raise this when the words or the projection change. A test holds the projection to it.
REVISION = "1-e260cf29"
_SENTENCES_PER_TASK = 16
_MOST_THREADS = 8


def _key(texts: Sequence[str]) -> str:
    return cache_key("vectors", REVISION, *texts)


def _encode(encoder: Encoder, passages: Sequence[Sequence[str]]) -> Iterator[tuple[int, Vectors]]:
    from concurrent.futures import ThreadPoolExecutor

    from sumlens.engine.support.workers import as_finished, cores

    progress, threads = current_progress(), min(cores(), _MOST_THREADS)
    starts = [range(0, len(texts), _SENTENCES_PER_TASK) for texts in passages]
    tasks = [(number, start) for number, own in enumerate(starts) for start in own]
    texts = (passages[number][start : start + _SENTENCES_PER_TASK] for number, start in tasks)
    parts: list[dict[int, Vectors]] = [{} for _ in passages]
    done = 0

    def tick() -> None:
        progress("Encoding", done, len(passages))

    with ThreadPoolExecutor(threads) as pool:  # the encoder lets go of the interpreter while it computes
        for task, future in as_finished(pool, partial(Vectors.of, encoder), texts, threads + 1, tick):
            number, start = tasks[task]
            parts[number][start] = future.result()
            if len(parts[number]) == len(starts[number]):
                yield number, Vectors.joined([parts[number].pop(start) for start in starts[number]])
                done += 1


def encode_passages(
    encoder: Encoder, passages: Sequence[Sequence[str]], cache: Cache | None
) -> Iterator[tuple[int, Vectors]]:
    """Each one's number and vectors, as they are ready."""
    progress, missing = current_progress(), []
    for number, texts in enumerate(passages):
        progress("Checking the cache", number, len(passages))
        if cache and (vectors := cache.get(_key(texts), Vectors.from_bytes)):
            yield number, vectors
        else:
            missing.append(number)
    if not missing:
        return
    try:
        for place, vectors in _encode(encoder, [passages[number] for number in missing]):
            if cache:
                cache.put(_key(passages[missing[place]]), vectors.to_bytes())
            yield missing[place], vectors
    finally:
        if cache:
            cache.trim()
