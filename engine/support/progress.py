"""How the engine reports progress, and so learns that it is cancelled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

# Called with (stage, done, total); total is 0 when unknown. It may raise Cancelled.
Progress = Callable[[str, int, int], None]


def silent(stage: str, done: int, total: int) -> None:
    """Report nothing."""


_listener: ContextVar[tuple[Progress, Callable[[], None]] | None] = ContextVar("listener", default=None)


@contextmanager
def reporting_to(progress: Progress, stage: str, done: int = 0, total: int = 0) -> Iterator[None]:
    """Work within the block reports here. A callback passed down would spoil remembered results' keys."""
    token = _listener.set((progress, partial(progress, stage, done, total)))
    try:
        yield
    finally:
        _listener.reset(token)


def current_progress() -> Progress:
    """For a step with stages of its own, such as encoding."""
    return listener[0] if (listener := _listener.get()) else silent


def checkpoint() -> None:
    """Call this in any long loop of a method. It raises Cancelled if the run is no longer wanted."""
    if listener := _listener.get():
        listener[1]()
