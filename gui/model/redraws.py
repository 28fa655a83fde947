"""Views redraw one at a time, so that input is handled in between."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

_HOLD_MS = 500  # enough to summarise a small folder again


class Redraws(QObject):
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.waiting: list[Callable[[], None]] = []
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._next)
        self._held = QTimer(self, singleShot=True, interval=_HOLD_MS)
        self._held.timeout.connect(self.release)

    def request(self, redraw: Callable[[], None]) -> None:
        if redraw not in self.waiting:
            self.waiting.append(redraw)
            self._timer.start()

    def hold(self) -> None:
        """Wait a moment for results that are on their way, so that the views do not blink."""
        if not self._held.isActive():
            self._held.start()

    def release(self) -> None:
        self._held.stop()
        self._timer.start()

    def _next(self) -> None:
        if self._held.isActive() or not self.waiting:
            return
        self._timer.start()
        self.waiting.pop(0)()
        if not self.waiting:
            self.finished.emit()
