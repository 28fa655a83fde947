"""Asking which setting to sweep, and over which values."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from sumlens.engine.summaries.plugins import all_methods
from sumlens.engine.summaries.variant import Sweep, Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.settings import Setting
from sumlens.gui.model.columns import has_settings
from sumlens.gui.widgets.common.basics import column, label, named, styled


def suggested(setting: Setting) -> list[float]:
    """Multiples of the default, or even steps where that is 0 or the range is narrow."""
    low, high = setting.minimum, setting.maximum
    if setting.default <= 0 or high - low <= 1:
        return sorted({setting.default, *(low + (high - low) * step / 4 for step in range(5))})
    return sorted({min(high, max(low, setting.default * factor)) for factor in (0.25, 0.5, 1, 2, 4)})


class SweepDialog(QDialog):
    chosen = Signal(str)  # as -m takes it, or nothing for no sweep

    def __init__(self, columns: Sequence[Variant], present: str, parent: QWidget) -> None:
        """The columns come first, with their own settings, and then every other method."""
        super().__init__(parent)
        self.setWindowTitle("Sweep a setting")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(460)
        sweep = Sweep.parse_all(present)[0] if present else None
        every = (*([Variant.parse(sweep.name)] if sweep else []), *columns, *map(Variant.of, all_methods()))
        self._variants = list(filter(has_settings, dict.fromkeys(every)))
        self.method, self.setting = named(QComboBox(), "Method"), named(QComboBox(), "Setting")
        self.values, self._about = named(QLineEdit(), "Values"), label(soft=True, wrap=True)
        self._about.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.problem = styled(label(wrap=True), "doubt")
        self.method.addItems([variant.label for variant in self._variants])
        form = QFormLayout()
        form.addRow("&Method", self.method)
        form.addRow("&Setting", self.setting)
        form.addRow("", self._about)
        form.addRow("&Values", self.values)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.run = buttons.addButton("Run", QDialogButtonBox.ButtonRole.AcceptRole)
        self.run.setDefault(True)
        self.remove = buttons.addButton("Remove the sweep", QDialogButtonBox.ButtonRole.ResetRole)
        self.remove.setVisible(sweep is not None)
        column(form, self.problem, buttons, parent=self, spacing=10, margin=14)
        self.method.currentIndexChanged.connect(self._list_settings)
        self.setting.currentIndexChanged.connect(self._suggest)
        self.remove.clicked.connect(lambda: self._finish(""))
        buttons.accepted.connect(self._check)
        buttons.rejected.connect(self.reject)
        self._list_settings()
        if sweep:
            self.setting.setCurrentIndex(self._variant.method.settings.index(sweep.setting))
            self._show([value for value, _ in sweep.points])

    @property
    def _variant(self) -> Variant:
        return self._variants[self.method.currentIndex()]

    @property
    def _setting(self) -> Setting:
        return self._variant.method.settings[max(0, self.setting.currentIndex())]

    def _list_settings(self) -> None:
        self.setting.clear()
        self.setting.addItems([setting.label for setting in self._variant.method.settings])

    def _show(self, values: Sequence[float]) -> None:
        self.values.setText(", ".join(f"{value:.12g}" for value in values))

    def _suggest(self) -> None:
        setting = self._setting
        self._about.setText(f"{setting.description} From {setting.minimum:g} to {setting.maximum:g}.")
        self._show(suggested(setting))

    def _check(self) -> None:
        variant, key = self._variant, self._setting.name
        try:
            numbers = [float(item) for item in re.findall(r"[^\s,;]+", self.values.text())]
        except ValueError:
            numbers = []
        if len(set(numbers)) < 2:
            self.problem.setText("Give two or more different numbers, such as 1, 2, 4, 8.")
            return
        fixed = "".join(f"{name}={value:.12g}," for name, value in variant.changes if name != key)
        text = f"{variant.method.name}:{fixed}{key}={','.join(f'{number:.12g}' for number in numbers)}"
        try:
            Variant.parse_all(text)
        except SumLensError as error:
            self.problem.setText(str(error))
            return
        self._finish(text)

    def _finish(self, text: str) -> None:
        self.accept()
        self.chosen.emit(text)
