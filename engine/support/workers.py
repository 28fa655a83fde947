"""A pool of processes that never hangs and never outlives its owner."""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from multiprocessing.connection import Connection
from typing import TypeVar

import loky

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.threads import ONE_THREAD

Item = TypeVar("Item")
Result = TypeVar("Result")
_ENVIRONMENT = ONE_THREAD | {
    # glibc would hand the parser's large arrays back to the system after every article.
    "MALLOC_MMAP_THRESHOLD_": "16000000",
    "MALLOC_TRIM_THRESHOLD_": "48000000",
    "LOKY_MAX_MEMORY_LEAK_SIZE": "2e9",  # a long article is no leak
}


def cores() -> int:
    """How many processes may be kept busy, within a container's quota and Windows' limit."""
    return int(loky.cpu_count())


@contextlib.contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """A process that starts in this block inherits the hold, so Ctrl+C cannot end its start-up with a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def as_finished(
    executor: Executor, function: Callable[[Item], Result], items: Iterable[Item], ahead: int, tick: Callable[[], None]
) -> Iterator[tuple[int, Future[Result]]]:
    """Yield (index, future) as each finishes, with at most `ahead` under way. `tick` is called often, and may raise."""
    waiting = enumerate(items)
    running: dict[Future[Result], int] = {}
    while True:
        for index, item in islice(waiting, ahead - len(running)):
            with _holding_ctrl_c():
                running[executor.submit(function, item)] = index
        if not running:
            return
        tick()
        for future in wait(running, 0.05, FIRST_COMPLETED).done:
            yield running.pop(future), future


def _follow_owner(lifeline: Connection) -> None:
    def watch() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the owner's to handle
    threading.Thread(target=watch, daemon=True).start()


class Workers:
    """The processes watch a pipe, and so exit even if their owner is killed.

    loky's never import the user's script, so that needs no `__main__` guard.
    """

    def __init__(self, count: int) -> None:
        context = loky.backend.get_context("loky")
        self._count = count
        self._far_end, self._lifeline = context.Pipe(duplex=False)
        self._pool = loky.ProcessPoolExecutor(
            count, context=context, initializer=_follow_owner, initargs=(self._far_end,), env=_ENVIRONMENT
        )

    def start(self, function: Callable[..., object], *arguments: object) -> None:
        """Run something for its side effect in one process, without waiting."""
        with _holding_ctrl_c():
            self._pool.submit(function, *arguments)

    def map(
        self, function: Callable[[Item], Result], items: Iterable[Item], tick: Callable[[], None]
    ) -> Iterator[tuple[int, Result]]:
        try:
            for index, future in as_finished(self._pool, function, items, 3 * self._count, tick):
                yield index, future.result()
        except BrokenProcessPool as error:
            raise SumLensError("A worker process died, perhaps for lack of memory. Try fewer articles.") from error

    def close(self) -> None:
        self._pool.shutdown(kill_workers=True)
        self._lifeline.close()
        self._far_end.close()
