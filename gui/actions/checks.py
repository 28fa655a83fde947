"""Pasting or loading a summary to check."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLineEdit, QPlainTextEdit, QWidget

from sumlens.engine.meaning.check import CAVEAT
from sumlens.engine.meaning.texts import read_summary, sentences_to_check
from sumlens.engine.reading.document import Reference
from sumlens.engine.summaries.given import GivenSummary
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.given import PASTED, add_given, remove_given
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.basics import column, label, named, row, styled


class PasteDialog(QDialog):
    def __init__(self, state: State, parent: QWidget) -> None:
        super().__init__(parent)
        self._state = state
        self.setWindowTitle("Check a summary")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(560, 380)
        self.text = QPlainTextEdit(placeholderText="Paste a chatbot's summary, or anyone's.", tabChangesFocus=True)
        named(self.text, "The summary")
        self.name = named(QLineEdit(placeholderText=PASTED, maxLength=60), "Title of its column")
        self.problem = styled(label(wrap=True), "doubt")
        self.problem.hide()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.check = buttons.addButton("Check", QDialogButtonBox.ButtonRole.AcceptRole)
        self.check.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.accept)
        self.text.textChanged.connect(self.problem.hide)
        about = label(
            f"Each sentence will be linked to those closest to it in the articles. {CAVEAT}", soft=True, wrap=True
        )
        column(
            about, self.text, self.problem, row(label("Title"), self.name, buttons), parent=self, spacing=9, margin=14
        )

    def accept(self) -> None:
        try:
            sentences_to_check(self.text.toPlainText())
        except SumLensError as error:
            self.problem.setText(str(error))
            self.problem.show()
            return
        add_given(self._state, self.name.text(), self.text.toPlainText())
        super().accept()


def _read(paths: list[Path], progress: Progress) -> Iterator[list[GivenSummary | str]]:
    """Each file's summary, or why it has none."""
    found: list[GivenSummary | str] = []
    for done, path in enumerate(paths):
        progress("Reading", done, len(paths))
        try:
            sentences_to_check(text := read_summary(path), str(path))
            found.append(GivenSummary(path.name, text))
        except SumLensError as error:
            found.append(str(error))
    yield found


class Checks(QObject):
    def __init__(self, state: State, window: QWidget) -> None:
        super().__init__(window)
        self._state, self._window, self._worker = state, window, state.jobs.new_worker()

    @property
    def is_reading(self) -> bool:
        return self._worker.status is not None

    def paste(self) -> None:
        PasteDialog(self._state, self._window).open()

    def load(self) -> None:
        if paths := [Path(name) for name in QFileDialog.getOpenFileNames(self._window, "Check summaries")[0]]:
            self._worker.start("Reading", partial(_read, paths), self._loaded, self._state.report)

    def _loaded(self, found: list[GivenSummary | str]) -> None:
        for each in found:
            if isinstance(each, GivenSummary):
                add_given(self._state, each.name, each.text)
        if faults := [each for each in found if isinstance(each, str)]:
            self._state.noticed.emit("\n".join(faults))

    def columns_of(self, reference: Reference) -> list[GivenSummary]:
        return [given for given in self._state.workspace.checked if given.text == reference.text]

    def toggle_reference(self, reference: Reference) -> None:
        if shown := self.columns_of(reference):
            remove_given(self._state, *shown)
        else:
            add_given(self._state, f"Reference {reference.name}", reference.text)
