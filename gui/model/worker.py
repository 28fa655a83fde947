"""Running the engine off the window's thread."""

import contextlib
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from sumlens.engine.support.errors import Cancelled, SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.engine.support.wording import cause

Result = TypeVar("Result")
_REPORT_SECONDS = 0.05
_CLOSING_SECONDS = 2


class Worker(QObject):
    """One task at a time. A new task cancels the last, whose results then never arrive."""

    changed = Signal()
    _posted = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.status: tuple[str, int, int] | None = None  # None when idle
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []
        self._posted.connect(self._deliver)

    def start(
        self,
        stage: str,
        task: Callable[[Progress], Iterable[Result]],
        on_result: Callable[[Result], None],
        on_error: Callable[[SumLensError], None],
    ) -> None:
        """`task` runs in a thread. Each result that it yields, or its error, is handled on the window's thread."""
        self._stop.set()
        stop = self._stop = threading.Event()
        last_report = 0.0

        def post(function: Callable[..., None], *arguments: object) -> None:
            if stop.is_set():
                raise Cancelled
            self._posted.emit(stop, partial(function, *arguments))

        def progress(stage: str, done: int, total: int) -> None:
            nonlocal last_report
            if stop.is_set() or time.monotonic() - last_report > _REPORT_SECONDS:
                last_report = time.monotonic()
                post(self._show, (stage, done, total))

        def attempt() -> None:
            try:
                for result in task(progress):
                    post(on_result, result)
            except Cancelled:
                raise
            except SumLensError as error:
                post(on_error, error)
            except Exception as error:  # a bug: say so, and stay usable
                if not stop.is_set():
                    traceback.print_exc()
                post(on_error, SumLensError(f"Something went wrong ({type(error).__name__}): {cause(error)}."))
            post(self._show, None)

        def run() -> None:
            with contextlib.suppress(Cancelled):
                attempt()

        self._threads = [*filter(threading.Thread.is_alive, self._threads), threading.Thread(target=run, daemon=True)]
        self._show((stage, 0, 0))
        self._threads[-1].start()

    def cancel(self) -> None:
        self._stop.set()
        self._show(None)

    def join(self) -> None:
        """Wait briefly for cancelled threads. One deep in a long sum is a daemon, and holds up no exit."""
        for thread in self._threads:
            thread.join(_CLOSING_SECONDS)

    def _deliver(self, stop: threading.Event, call: Callable[[], None]) -> None:
        if not stop.is_set():
            call()

    def _show(self, status: tuple[str, int, int] | None) -> None:
        self.status = status
        self.changed.emit()
