"""What to evaluate: the set, its columns, other systems and a sweep. Any change asks for a new run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QMenu, QPushButton, QSpinBox, QWidget

from sumlens.engine.evaluation.data.columns import Columns
from sumlens.engine.evaluation.data.data_set import Source
from sumlens.engine.evaluation.task import Plan
from sumlens.engine.selection.budget import LONGEST
from sumlens.gui.model.evaluation import Request
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.basics import column, label, named, row
from sumlens.gui.widgets.evaluate.sweep_dialog import SweepDialog

_WIDEST_NAME = 28  # characters


def _add(menu: QMenu, text: str, run: Callable[[], object]) -> None:
    menu.addAction(text.replace("&", "&&")).triggered.connect(lambda: run())


def _offer_columns(box: QComboBox, names: tuple[str, ...], chosen: tuple[str, ...]) -> None:
    """A series such as ref1 and ref2 is one choice."""
    box.clear()
    for choice in [*([chosen] if len(chosen) > 1 else []), *((name,) for name in names)]:
        box.addItem(", ".join(choice)[:_WIDEST_NAME] or "(no name)", list(choice))
    box.setCurrentIndex(box.findData(list(chosen)))


class Controls(QWidget):
    changed = Signal()

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._source: Source | None = None
        self._systems: list[Path] = []
        self.swept = ""  # as -m takes it
        self.choose = named(QPushButton("Choose a set"), "Choose a data set")
        self.choose.setMenu(sets := QMenu(self))
        _add(sets, "A File: JSON Lines, CSV or Sources…", self.choose_file)
        _add(sets, "A Folder of Clusters…", self._choose_folder)
        self.others = named(QPushButton("Other systems"), "Other systems", "Score another system's summaries too.")
        self.others.setMenu(QMenu(self))
        self.others.menu().aboutToShow.connect(self._list_systems)
        self.sweep = named(QPushButton("Sweep…"), "Sweep a setting", "Run a method at several values of one setting.")
        self.limit = QSpinBox(maximum=LONGEST, singleStep=100, prefix="First ")
        self.limit.setSpecialValueText("All clusters")
        named(self.limit, "How many clusters", "Read only the first so many rows or clusters. 0 is all of them.")
        self.limit.setKeyboardTracking(False)
        self.cut = named(QCheckBox("Cut to length"), "Cut to length", "Cut the last sentence to fill the length.")
        self.package = named(
            QCheckBox("rouge-score"), "Add rouge-score", "Add the figures of rouge-score, which recent papers report."
        )
        self.again = named(QPushButton("Run again"), "Run again", "Run with the present methods and length.")
        self.articles = named(QComboBox(placeholderText="Choose…"), "The column of articles")
        self.references = named(QComboBox(placeholderText="Choose…"), "The column of references")
        self.targets = named(QPushButton("Choose the references…"), "Choose the files of references")
        self._read_as, self._of_table, self._of_lines = label(soft=True), QWidget(), QWidget()
        self._file = label(soft=True)
        between = label("and its references in", soft=True)
        row(self._file, self.articles, between, self.references, None, parent=self._of_table)
        row(self._read_as, self.targets, None, parent=self._of_lines)
        top = row(self.choose, self.limit, self.others, self.sweep, self.cut, self.package, None, self.again)
        column(top, self._of_table, self._of_lines, parent=self)
        self.sweep.clicked.connect(self._ask_for_sweep)
        self.targets.clicked.connect(self._choose_targets)
        for box in (self.articles, self.references):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.activated.connect(self._choose_columns)
        for signal in (self.again.clicked, self.limit.valueChanged, self.cut.toggled, self.package.toggled):
            signal.connect(self.changed)
        self._open(None)

    def request(self) -> Request | None:
        if self._source is None:
            return None
        self._state.input_wanted.emit()
        workspace = self._state.workspace
        methods = [variant.name for variant in workspace.columns if not variant.method.missing]
        plan = Plan(
            tuple(filter(None, (*methods, self.swept))),
            replace(workspace.budget, cut=self.cut.isChecked()),
            self._state.analyser.model_choice,
            rouge_score=self.package.isChecked(),
        )
        return Request(replace(self._source, limit=self.limit.value() or None), plan, tuple(self._systems))

    # The set

    def _open(self, source: Source | None) -> None:
        """Other systems' summaries belong to one set, so they go with it."""
        if source is None or self._source is None or source.path != self._source.path:
            self._systems.clear()
        self._source = source
        for control in (self.others, self.sweep, self.again):
            control.setEnabled(source is not None)
        self._of_table.hide()
        self._of_lines.hide()
        self._systems_changed()

    def open(self, path: Path) -> None:
        self._open(Source(path))

    def _nearby(self) -> str:
        return str(self._source.path.parent) if self._source else ""

    def choose_file(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "Choose a data set", self._nearby())[0]:
            self.open(Path(name))

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, "Choose a set of clusters", self._nearby()):
            self.open(Path(name))

    def show_columns(self, path: Path, columns: Columns) -> None:
        self._file.setText(f"“{path.name[:_WIDEST_NAME]}” has its articles in")
        _offer_columns(self.articles, columns.names, columns.articles)
        _offer_columns(self.references, columns.names, columns.references)
        self._of_table.show()

    def show_targets(self, description: str) -> None:
        self._read_as.setText(description)
        self._read_as.setMinimumWidth(1)  # long names must not widen the window
        self._read_as.setVisible(bool(description))
        self._of_lines.show()

    def _choose_columns(self) -> None:
        articles, references = self.articles.currentData(), self.references.currentData()
        if self._source and articles and references:
            self._source = replace(self._source, articles=tuple(articles), references=tuple(references))
            self.changed.emit()

    def _choose_targets(self) -> None:
        names = QFileDialog.getOpenFileNames(self, "Choose the references, one to a line", self._nearby())[0]
        if self._source and names:
            self._source = replace(self._source, references=tuple(names))
            self.changed.emit()

    # Other systems, and the sweep

    def _list_systems(self) -> None:
        menu = self.others.menu()
        menu.clear()
        _add(menu, "Add a File of Summaries…", self._add_files)
        _add(menu, "Add a Folder of Summaries…", self._add_folder)
        menu.addSeparator()
        for path in self._systems:
            _add(menu, f"Remove {path.parent.name}/{path.name}", partial(self._remove, path))

    def _add_files(self) -> None:
        self._add_systems(QFileDialog.getOpenFileNames(self, "Choose another system's summaries", self._nearby())[0])

    def _add_folder(self) -> None:
        self._add_systems([QFileDialog.getExistingDirectory(self, "Choose another system's summaries", self._nearby())])

    def _add_systems(self, names: list[str]) -> None:
        if new := [Path(name) for name in names if name and Path(name) not in self._systems]:
            self._systems += new
            self._systems_changed()

    def _remove(self, path: Path) -> None:
        self._systems.remove(path)
        self._systems_changed()

    def _systems_changed(self) -> None:
        self.others.setText(f"Other systems ({len(self._systems)})" if self._systems else "Other systems")
        self.changed.emit()

    def _ask_for_sweep(self) -> None:
        columns, first = self._state.workspace.columns, self._state.column
        dialog = SweepDialog([*columns[first:], *columns[:first]], self.swept, self)
        dialog.chosen.connect(self._set_sweep)
        dialog.open()

    def _set_sweep(self, text: str) -> None:
        self.swept = text
        self.changed.emit()
