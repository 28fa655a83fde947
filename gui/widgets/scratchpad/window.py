"""The scratchpad's own window."""

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QPlainTextEdit, QPushButton, QTabWidget, QWidget

from sumlens.engine.language.typed import EXAMPLES
from sumlens.gui.model.state import State
from sumlens.gui.widgets.activity import Activity
from sumlens.gui.widgets.common.basics import column, label, named, row
from sumlens.gui.widgets.scratchpad.tabs import TypedPair, TypedSentences
from sumlens.gui.widgets.scratchpad.typed import NAMES, Typed

_TYPING_PAUSE_MS = 400
_HINTS = ("Any English text", "A sentence to compare it with (optional)")


class Scratchpad(QDialog):
    figure_wanted = Signal(object)  # of a view

    def __init__(self, state: State, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Scratchpad — SumLens")
        self._typed = typed = Typed(state)
        self.boxes = [self._box(name, hint) for name, hint in zip(NAMES, _HINTS)]
        self.examples = named(QComboBox(placeholderText="Examples"), "Examples")
        self.examples.addItems([example.title for example in EXAMPLES])
        self.credit, self.status = label(soft=True, wrap=True, scale=0.88), label(soft=True)
        self.sentences = TypedSentences(state, typed)
        self.pair, self.tabs = TypedPair(state, typed), named(QTabWidget(), "Views of the typed text")
        named(self.tabs.tabBar(), self.tabs.accessibleName())
        for view in (self.sentences, self.pair):
            self.tabs.addTab(view, view.accessibleName())
            state.corpus_dropped.connect(view.invalidate)  # which makes every view forget its results
        self.save = named(QPushButton("Save the figure…", autoDefault=False), "Save this view as SVG, PNG or PDF")
        activity = Activity(state)
        top = row(self.examples, self.credit, spacing=10)
        top.setStretch(1, 1)
        inputs = row(*(each for name, box in zip(NAMES, self.boxes) for each in (label(name, bold=True), box)))
        column(top, inputs, self.tabs, row(self.save, self.status, None, activity), parent=self, margin=10)
        activity.hide()
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._apply)
        self.examples.activated.connect(self._show_example)
        self.save.clicked.connect(self._save)
        state.noticed.connect(self.status.setText)
        self.resize(self.screen().availableSize().boundedTo(QSize(1100, 720)))

    def _box(self, name: str, hint: str) -> QPlainTextEdit:
        box = named(QPlainTextEdit(placeholderText=hint, tabChangesFocus=True), f"Text {name}")
        box.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 12)
        box.textChanged.connect(self._edited)
        return box

    def _edited(self) -> None:
        self.examples.setCurrentIndex(-1)  # the credit would no longer be true
        self.credit.clear()
        self.status.clear()
        self._typing.start()

    def _apply(self) -> None:
        self._typing.stop()
        self._typed.set_texts(*(box.toPlainText() for box in self.boxes))

    def _save(self) -> None:
        self._apply()
        self.figure_wanted.emit(self.tabs.currentWidget())

    def _fill(self, first: str, second: str) -> None:
        for box, text in zip(self.boxes, (first, second)):
            box.selectAll()
            box.insertPlainText(text)  # unlike setPlainText, Undo brings back what was typed
        self._apply()
        self.tabs.setCurrentWidget(self.pair if second else self.sentences)

    def _show_example(self, number: int) -> None:
        example = EXAMPLES[number]
        self._typed.set_kernel(example.kernel or self._typed.kernel, dict(example.settings))
        self._fill(example.first, example.second)
        self.examples.setCurrentIndex(number)
        self.credit.setText(f"{example.credit} {example.hint}")

    def open_with(self, first: str = "", second: str = "") -> None:
        """With no text, it keeps what it had."""
        if first:
            self._fill(first, second)
        self.show()
        self.raise_()
        self.activateWindow()
        self.boxes[0].setFocus()
