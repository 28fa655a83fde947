"""Copies and exports that were asked for before their results were ready."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt

from sumlens.gui.model.state import State


class _Request(NamedTuple):
    if_dropped: str
    ready: Callable[[], bool]
    run: Callable[[], None]


class Waiting(QObject):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state = state
        self._requests: list[_Request] = []
        for signal in (state.results_changed, state.jobs.changed, state.redraws.finished):
            signal.connect(self._run_ready, Qt.ConnectionType.QueuedConnection)  # never in the middle of a change
        state.jobs.cancelled.connect(lambda: self._drop("the work was cancelled"))
        state.opened.connect(lambda: self._drop("the articles changed first"))

    def add(self, if_dropped: str, ready: Callable[[], bool], run: Callable[[], None]) -> None:
        """Call `run` as soon as `ready` is true, which may be now."""
        self._state.input_wanted.emit()
        self._state.results.resume()  # what was cancelled is wanted after all
        self._requests.append(_Request(if_dropped, ready, run))
        self._run_ready()

    def _run_ready(self) -> None:
        while request := next((request for request in self._requests if request.ready()), None):
            self._requests.remove(request)
            request.run()

    def _drop(self, reason: str) -> None:
        dropped, self._requests = self._requests, []
        if dropped:
            self._state.noticed.emit("\n".join(f"{request.if_dropped}: {reason}." for request in dropped))
