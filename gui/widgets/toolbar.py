"""The controls that steer every method."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QSpinBox, QToolBar, QToolButton

from sumlens.engine.selection.budget import LONGEST, UNITS, Budget
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.basics import button, label, named

_USUAL_LENGTH = {"words": 100, "bytes": 665, "sentences": 4}
_STEP = {"words": 10, "bytes": 50, "sentences": 1}
_TYPING_PAUSE_MS = 350


class Toolbar(QToolBar):
    def __init__(self, state: State, open_folder: QAction, methods: QMenu, check: QMenu, export: QMenu) -> None:
        super().__init__("Controls", movable=False)
        self._state = state
        self.toggleViewAction().setVisible(False)
        self.length = named(QSpinBox(minimum=1, maximum=LONGEST), "Length")
        self.length.setKeyboardTracking(False)
        self.unit = named(QComboBox(), "Unit of length")
        self.unit.addItems(UNITS)
        self.focus = QLineEdit(placeholderText="A question or topic (optional)", clearButtonEnabled=True)
        named(self.focus, "Ask or focus", "Find the sentences closest to this, and steer the summaries towards it.")
        self.addWidget(button("Open folder", "Open a folder", open_folder.trigger))
        self.addSeparator()
        for widget in (label("Length"), self.length, self.unit, label("  Ask or focus"), self.focus):
            self.addWidget(widget)
        for text, menu in (("Methods", methods), ("Check", check), ("Export", export)):
            opener = button(f"{text} ▾", text)
            opener.setMenu(menu)
            opener.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            self.addWidget(opener)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._set_focus)
        self.focus.textEdited.connect(lambda: self._typing.start())
        self.focus.editingFinished.connect(self._set_focus)
        self.length.valueChanged.connect(self._set_length)
        self.unit.textActivated.connect(self._set_unit)
        state.edited.connect(self._show_values)
        state.input_wanted.connect(self._apply_typing)
        self._show_values()

    def _apply_typing(self) -> None:
        self.length.interpretText()
        if self._typing.isActive():
            self._set_focus()

    def _set_focus(self) -> None:
        self._typing.stop()
        self._state.edit("focus", merge=True, query=self.focus.text().strip())

    def _set_length(self, limit: int) -> None:
        self._state.edit("length", merge=True, budget=Budget(limit, self._state.workspace.budget.unit))

    def _set_unit(self, unit: str) -> None:
        if unit != self._state.workspace.budget.unit:
            self._state.edit("length", budget=Budget(_USUAL_LENGTH[unit], unit))

    def _show_values(self) -> None:
        workspace = self._state.workspace
        self.length.blockSignals(True)
        self.length.setValue(workspace.budget.limit)
        self.length.blockSignals(False)
        self.length.setSingleStep(_STEP[workspace.budget.unit])
        self.unit.setCurrentText(workspace.budget.unit)
        if self.focus.text().strip() != workspace.query and not self._typing.isActive():
            self.focus.setText(workspace.query)
