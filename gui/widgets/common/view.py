"""The base of the views: redraw once after a burst of changes, and only when visible."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from sumlens.gui.model.state import State


class View(QWidget):
    def __init__(self, state: State, name: str, *signals: SignalInstance) -> None:
        super().__init__()
        self.state = state
        self.setAccessibleName(name)
        self._stale = True
        for signal in (state.restyled, *signals):
            signal.connect(self.invalidate)
        state.corpus_dropped.connect(self._redraw_now)

    @property
    def is_computing(self) -> bool:
        """Whether a result of this view's own is still to come."""
        return False

    def _redraw_now(self) -> None:
        """Links, cards and nodes hold sentence numbers, so none may outlive its corpus even until the next redraw."""
        self._stale = True
        self._catch_up()

    def invalidate(self) -> None:
        self._stale = True
        if self.isVisible():
            self.state.redraws.request(self._catch_up)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._catch_up()

    def _catch_up(self) -> None:
        if self._stale and self.isVisible():
            self._stale = False
            self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError
