"""Undo and redo, as a stack of whole workspaces."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from sumlens.engine.workspace.choices import Workspace

_ONE_GESTURE_SECONDS = 1.5


class _Step(QUndoCommand):
    def __init__(self, what: str, apply: Callable[[Workspace], None], before: Workspace, after: Workspace, merge: bool):
        super().__init__(what)
        self._apply, self._before, self.after, self._merge, self.time = apply, before, after, merge, time.monotonic()

    def id(self) -> int:
        return 1 if self._merge else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other.text() != self.text() or other.time > self.time + _ONE_GESTURE_SECONDS:
            return False
        self.after, self.time = other.after, other.time
        return True

    def undo(self) -> None:
        self._apply(self._before)

    def redo(self) -> None:
        self._apply(self.after)


class History(QUndoStack):
    def __init__(self, apply: Callable[[Workspace], None], parent: QObject) -> None:
        super().__init__(parent)
        self._apply = apply

    def record(self, what: str, before: Workspace, after: Workspace, *, merge: bool) -> None:
        self.push(_Step(what, self._apply, before, after, merge))
