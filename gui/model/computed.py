"""Results that are computed in the background, and found by their inputs.

A key holds everything that its result depends on. Whoever shows a result builds the key from the present choices
and looks it up, so the answer is right or missing, and never stale.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from sumlens.engine.summaries.plugins import FAILURES, failure
from sumlens.engine.support.errors import Cancelled, SumLensError
from sumlens.engine.support.progress import Progress, reporting_to
from sumlens.gui.model.jobs import Jobs

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
Compute = Callable[[Sequence[Key], Progress], Iterable[tuple[Key, Value | SumLensError]]]


class Stopped(SumLensError):
    """Stands in for a result that the user cancelled."""


def one_by_one(stage: str, compute: Callable[[Key, Progress], Value]) -> Compute[Key, Value]:
    """For results that share no work. A failure costs only its own key."""

    def compute_all(keys: Sequence[Key], progress: Progress) -> Iterator[tuple[Key, Value | SumLensError]]:
        for key in keys:
            result: Value | SumLensError
            try:
                with reporting_to(progress, stage):
                    result = compute(key, progress)
            except Cancelled:
                raise
            except SumLensError as error:
                result = SumLensError(str(error))  # the first one's traceback would keep the inputs alive
            except FAILURES as error:
                result = failure(error)
            yield key, result

    return compute_all


class Computed(QObject, Generic[Key, Value]):
    """`compute` runs in a worker, on the wanted keys that have no result yet. It must read nothing but its keys."""

    changed = Signal()

    def __init__(self, jobs: Jobs, stage: str, compute: Compute[Key, Value], *, when_cancelled: str) -> None:
        super().__init__(jobs)
        self._stage, self._compute, self._stopped = stage, compute, Stopped(when_cancelled)
        self._worker = jobs.new_worker()
        self._wanted: list[Key] = []
        self._found: dict[Key, Value | SumLensError] = {}
        jobs.cancelled.connect(self._cancel)

    def get(self, key: Key) -> Value | SumLensError | None:
        """The result, or why there is none, or None while it is to come."""
        return self._found.get(key)

    def value(self, key: Key) -> Value | None:
        result = self.get(key)
        return None if isinstance(result, SumLensError) else result

    @property
    def missing(self) -> list[Key]:
        return [key for key in self._wanted if key not in self._found]

    def want(self, *keys: Key) -> None:
        """Compute these, and forget all others. Asking for the same again restarts nothing, even after Cancel."""
        if (wanted := list(dict.fromkeys(keys))) != self._wanted:
            self._wanted = wanted
            self._start()

    def pause(self) -> None:
        """Keep what has been found, and compute no more until it is wanted again."""
        self.want(*(key for key in self._wanted if key in self._found))

    def resume(self) -> None:
        """Compute what was cancelled."""
        if self._stopped in self._found.values():
            self._start()
            self.changed.emit()

    def _start(self) -> None:
        self._found = {
            key: result for key, result in self._found.items() if key in self._wanted and result is not self._stopped
        }
        if missing := self.missing:
            self._worker.start(self._stage, partial(self._compute, missing), self._arrived, self._give_up)
        else:
            self._worker.cancel()

    def _arrived(self, item: tuple[Key, Value | SumLensError]) -> None:
        key, result = item
        self._found[key] = result
        self.changed.emit()

    def _give_up(self, reason: SumLensError) -> None:
        if missing := self.missing:
            self._found |= dict.fromkeys(missing, reason)
            self.changed.emit()

    def _cancel(self) -> None:
        self._give_up(self._stopped)
