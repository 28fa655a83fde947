"""All of the window's background work, for one progress bar and one Cancel."""

from PySide6.QtCore import QObject, Signal

from sumlens.gui.model.worker import Status, Worker


class Jobs(QObject):
    changed = Signal()
    cancelled = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._workers: list[Worker] = []

    def new_worker(self) -> Worker:
        self._workers.append(worker := Worker(self))
        worker.changed.connect(self.changed)
        return worker

    @property
    def status(self) -> Status | None:
        """That of the task with the most steps, since the others may only be waiting for it."""
        running = (worker.status for worker in self._workers if worker.status)
        return max(running, key=lambda status: status.total, default=None)

    def cancel(self) -> None:
        self.cancelled.emit()
        for worker in self._workers:
            worker.cancel()

    def close(self) -> None:
        self.cancel()
        for worker in self._workers:
            worker.join()
