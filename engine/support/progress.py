"""How the engine reports progress, and so learns that it is cancelled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Called with (stage, done, total); total is 0 when unknown. It may raise Cancelled.
Progress = Callable[[str, int, int], None]


def silent(stage: str, done: int, total: int) -> None:
    """Report nothing."""


_checker: ContextVar[Callable[[], None] | None] = ContextVar("checker", default=None)


@contextmanager
def checked_by(check: Callable[[], None]) -> Iterator[None]:
    """Within the block, `checkpoint` calls `check`. A callback passed down would spoil remembered results' keys."""
    token = _checker.set(check)
    try:
        yield
    finally:
        _checker.reset(token)


def checkpoint() -> None:
    """Call this in any long loop of a method. It raises Cancelled if the run is no longer wanted."""
    if check := _checker.get():
        check()
