"""Views redraw one at a time, so that input is handled in between."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class Redraws(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.waiting: list[Callable[[], None]] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next)

    def request(self, redraw: Callable[[], None]) -> None:
        if redraw not in self.waiting:
            self.waiting.append(redraw)
            self._timer.start(0)

    def _next(self) -> None:
        redraw = self.waiting.pop(0)
        if self.waiting:
            self._timer.start(0)
        redraw()
