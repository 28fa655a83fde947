"""How the engine reports progress, and so learns that it is cancelled."""

from collections.abc import Callable

# Called with (stage, done, total); total is 0 when unknown. It may raise Cancelled.
Progress = Callable[[str, int, int], None]


def silent(stage: str, done: int, total: int) -> None:
    """Report nothing."""
