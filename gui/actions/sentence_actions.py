"""What can be done to the selected sentence, shared by the Edit menu, Why and the context menus."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from sumlens.gui.model.choosing import toggle_exclusion, toggle_pin
from sumlens.gui.model.state import State


class SentenceActions(QObject):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state = state
        self.pin = self._action("&Pin", "Keep this sentence in every summary", "Ctrl+P")
        self.exclude = self._action("E&xclude", "Keep this sentence out of every summary", "Ctrl+D")
        self.source = self._action("Show in &Article", "Read this sentence where it came from", "Ctrl+R")
        self.compare = self._action("Compare &with…", "See what it shares with another sentence", "Ctrl+Shift+P")
        self.source.setIconText("Source")  # on its button, where room is short
        self.all = [self.pin, self.exclude, self.source, self.compare]
        self.pin.triggered.connect(lambda: toggle_pin(state))
        self.exclude.triggered.connect(lambda: toggle_exclusion(state))
        self.source.triggered.connect(state.selected.source_wanted)
        self.pin.setCheckable(True)
        self.exclude.setCheckable(True)
        # Qt ticks an action when it is triggered, even if the edit is refused.
        for signal in (state.selected.changed, state.results_changed, self.pin.triggered, self.exclude.triggered):
            signal.connect(self._update)
        self._update()

    def _action(self, text: str, description: str, keys: str) -> QAction:
        action = QAction(text, self, toolTip=description, statusTip=description)
        action.setShortcut(QKeySequence(keys))
        return action

    def _update(self) -> None:
        sentence = self._state.selected.id
        for action in self.all:
            action.setEnabled(bool(sentence))
        self.pin.setChecked(sentence in self._state.steering.pinned)
        self.exclude.setChecked(sentence in self._state.steering.excluded)
