"""Asking what a briefing should hold."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from sumlens.api.scope import Scope
from sumlens.engine.export.briefing import Briefing
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.basics import column, label, named

_FORMATS = {"Word": "docx", "PDF": "pdf", "HTML": "html", "Markdown": "md"}


def _scope(state: State) -> str:
    workspace = state.workspace
    if workspace.query.strip():
        return f"One summary of {workspace.budget}, with the focus “{workspace.query}”."
    if state.stories.are_mixed and not state.stories.chosen:
        return f"A section for each story, of up to {workspace.budget}."
    return f"One summary of {workspace.budget}."


class BriefingDialog(QDialog):
    def __init__(self, state: State, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export a briefing")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(440)
        self._variants = state.workspace.columns
        self.title = named(QLineEdit(placeholderText="From the articles' headlines", maxLength=200), "Title")
        self.method, self.format = named(QComboBox(), "Summary"), named(QComboBox(), "Format")
        self.method.addItems([variant.label for variant in self._variants])
        self.method.setCurrentIndex(state.column)
        for title, suffix in _FORMATS.items():
            self.format.addItem(title, suffix)
        self.timeline, self.figures = QCheckBox("The &timeline"), QCheckBox("The &figures that differ")
        form = QFormLayout()
        form.addRow("T&itle", self.title)
        form.addRow("&Summary", self.method)
        form.addRow("F&ormat", self.format)
        form.addRow("Add", column(self.timeline, self.figures))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.export = buttons.addButton("Export…", QDialogButtonBox.ButtonRole.AcceptRole)
        self.export.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        about = label(f"{_scope(state)} Each sentence cites its source by number.", soft=True, wrap=True)
        column(about, form, buttons, parent=self, spacing=12, margin=14)
        state.opened.connect(self.reject)

    def request(self) -> Callable[[Scope], Briefing]:
        """It outlasts the dialog, which is deleted once it closes."""
        return partial(
            Scope.briefing,
            variant=self._variants[self.method.currentIndex()],
            title=self.title.text(),
            timeline=self.timeline.isChecked(),
            figures=self.figures.isChecked(),
        )
