"""Running the engine off the window's thread."""

import contextlib
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from sumlens.engine.summaries.plugins import FAILURES, failure
from sumlens.engine.support.errors import Cancelled, SumLensError
from sumlens.engine.support.progress import Progress

Item = TypeVar("Item")
_REPORT_SECONDS = 0.05
_CLOSING_SECONDS = 2


class Status(NamedTuple):
    stage: str
    done: int = 0
    total: int = 0  # 0 when unknown


class Worker(QObject):
    """One task at a time. A new task cancels the last, whose results then never arrive, and waits for it to stop."""

    changed = Signal()
    _posted = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.status: Status | None = None  # None when idle
        self._stop = threading.Event()
        self._lock = threading.Lock()  # guards the next two
        self._next: Callable[[], None] | None = None
        self._thread: threading.Thread | None = None
        self._posted.connect(self._deliver)

    def start(
        self,
        stage: str,
        task: Callable[[Progress], Iterable[Item]],
        on_result: Callable[[Item], None],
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
                post(self._show, Status(stage, done, total))

        def attempt() -> None:
            try:
                for result in task(progress):
                    post(on_result, result)
            except Cancelled:
                raise
            except SumLensError as error:
                post(on_error, error)
            except FAILURES as error:  # a bug: say so, and stay usable
                if not stop.is_set():
                    traceback.print_exc()
                post(on_error, failure(error))
            post(self._show, None)

        with self._lock:
            self._next = attempt
        QTimer.singleShot(0, self, self._wake)  # after the window's present work, which a busy thread would slow
        self._show(Status(stage))

    def cancel(self) -> None:
        self._stop.set()
        with self._lock:
            self._next = None
        if self.status:
            self._show(None)

    def join(self) -> None:
        """Wait briefly for a cancelled task. One deep in a long sum is in a daemon thread, and holds up no exit."""
        if thread := self._thread:
            thread.join(_CLOSING_SECONDS)

    def _wake(self) -> None:
        with self._lock:
            if self._next and self._thread is None:
                self._thread = threading.Thread(target=self._serve, daemon=True)
                self._thread.start()

    def _serve(self) -> None:
        while True:
            with self._lock:
                attempt, self._next = self._next, None
                if attempt is None:
                    self._thread = None
                    return
            with contextlib.suppress(Cancelled):
                attempt()

    def _deliver(self, stop: threading.Event, call: Callable[[], None]) -> None:
        if not stop.is_set():  # it may have been cancelled since it was posted
            call()

    def _show(self, status: Status | None) -> None:
        self.status = status
        self.changed.emit()
