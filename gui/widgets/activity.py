"""The status bar's progress and Cancel."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.basics import button, label, named, row

_UNNOTICED_MS = 150  # quicker work would only flicker


class Activity(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.stage, self._bar = label(), named(QProgressBar(textVisible=False), "Progress")
        self._bar.setFixedSize(180, 10)
        self.cancel = button("Cancel", "Cancel the work in progress", state.jobs.cancel)
        row(self.stage, self._bar, self.cancel, parent=self, spacing=10)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self._delay = QTimer(self, singleShot=True, interval=_UNNOTICED_MS)
        self._delay.timeout.connect(self.show)
        state.jobs.changed.connect(self._update)

    def _update(self) -> None:
        if (activity := self._state.jobs.status) is None:
            self._delay.stop()
            self.hide()
            return
        stage, done, total = activity
        self.stage.setText(f"{stage} {min(done + 1, total):,} of {total:,}" if total > 1 else f"{stage}…")
        self._bar.setRange(0, total if total > 1 else 0)
        self._bar.setValue(done)
        if not self._delay.isActive():
            self._delay.start()
