"""One column's settings. Every change applies at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtWidgets import QDoubleSpinBox, QFrame, QGridLayout, QPushButton, QWidget

from sumlens.engine.support.settings import Setting
from sumlens.gui.model.columns import change_settings, duplicate_column
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.basics import column, label, named

_HELP_LINES = 4


def _precision(setting: Setting) -> tuple[int, float]:
    """The decimals and the step that suit a setting's range."""
    if setting.maximum > 20:
        return 0, 1
    return 2, 0.05 if setting.maximum <= 1 else 0.25


def setting_box(setting: Setting, change: Callable[[str, float], None]) -> QDoubleSpinBox:
    decimals, step = _precision(setting)
    box = named(QDoubleSpinBox(), setting.label, setting.description)
    box.setRange(setting.minimum, setting.maximum)
    box.setDecimals(decimals)
    box.setSingleStep(step)
    box.setKeyboardTracking(False)
    box.valueChanged.connect(partial(change, setting.name))
    return box


class SettingsPanel(QFrame):
    def __init__(self, state: State, number: int, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setObjectName("card")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._state, self._number = state, number
        method = state.workspace.columns[number].method
        named(self, f"{method.label} settings")
        self.boxes: dict[str, QDoubleSpinBox] = {}
        grid = QGridLayout()
        grid.setSpacing(5)
        grid.setColumnStretch(0, 1)
        for line, setting in enumerate(method.settings):
            box = self.boxes[setting.name] = setting_box(setting, self._change)
            box.installEventFilter(self)
            grid.addWidget(label(setting.label, wrap=True), line, 0)
            grid.addWidget(box, line, 1)
        self.reset = named(QPushButton("Reset"), "Reset to the defaults")
        self.reset.clicked.connect(lambda: change_settings(state, self._number, {}))
        self.duplicate = named(QPushButton("Copy to a new column"), "Copy to a new column, to compare settings")
        self.duplicate.clicked.connect(self._duplicate)
        self._title, self.help = label(bold=True, wrap=True), label(soft=True, wrap=True, scale=0.88)
        self.help.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.help.setMinimumHeight(_HELP_LINES * self.help.fontMetrics().lineSpacing())
        column(self._title, grid, self.help, self.duplicate, self.reset, parent=self, spacing=6, margin=10)
        state.edited.connect(self._show_values)
        self._show_values()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QDoubleSpinBox) and event.type() in (QEvent.Type.FocusIn, QEvent.Type.Enter):
            self.help.setText(f"{watched.accessibleName()}: {watched.accessibleDescription()}")
        return False

    def pop_up(self, window: QWidget) -> None:
        """Over the list of articles, so that the summaries and Why stay in sight while they change."""
        width = self.fontMetrics().averageCharWidth() * 38
        self.setFixedSize(width, self.heightForWidth(width))
        place, screen = window.mapToGlobal(QPoint(6, 58)), window.screen().availableGeometry()
        self.move(max(place.x(), screen.left()), min(place.y(), screen.bottom() - self.height()))
        self.show()
        next(iter(self.boxes.values())).setFocus()

    def _duplicate(self) -> None:
        duplicate_column(self._state, self._number)
        self._number += 1  # the copy is the one to change
        self._show_values()

    def _change(self, name: str, value: float) -> None:
        change_settings(self._state, self._number, self._state.workspace.columns[self._number].settings | {name: value})

    def _show_values(self) -> None:
        columns = self._state.workspace.columns
        if self._number >= len(columns) or columns[self._number].settings.keys() != self.boxes.keys():
            self.close()
            return
        variant = columns[self._number]
        self._title.setText(f"{variant.method.label}, column {self._number + 1}")
        self.reset.setEnabled(bool(variant.changes))
        for name, value in variant.settings.items():
            self.boxes[name].blockSignals(True)
            self.boxes[name].setValue(value)
            self.boxes[name].blockSignals(False)
