"""Sentences: every sentence, with its score under each method."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import QComboBox, QHeaderView, QLineEdit, QTableView

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.arrays import Ints
from sumlens.engine.support.wording import counted
from sumlens.gui.model.state import State
from sumlens.gui.theme import series_colour, theme, tint
from sumlens.gui.widgets.common.badges import short_id
from sumlens.gui.widgets.common.basics import column, label, named, row, tip
from sumlens.gui.widgets.common.view import View

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_CHOSEN, _MARKED, _IN_ARTICLE = "Chosen by any method", "Pinned or excluded", "In the selected article"
_FILTERS = ("All sentences", _CHOSEN, _MARKED, _IN_ARTICLE)


def _folded(corpus: Corpus) -> list[str]:
    return [text.casefold() for text in corpus.texts]


class _Model(QAbstractTableModel):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state = state
        self.rows: Ints = np.zeros(0, int)
        self.corpus: Corpus | None = None
        self.summaries: list[Summary] = []

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008 (Qt's own signature)
        return len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 2 + len(self.summaries)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return ("Source", "Sentence", *(summary.variant.label for summary in self.summaries))[section]
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if (corpus := self.corpus) is None or corpus is not self._state.corpus:
            return None
        sentence, place = int(self.rows[index.row()]), index.column()
        summary = self.summaries[place - 2] if place > 1 else None
        if role == Role.DisplayRole:
            if summary:
                return f"{'✓ ' if sentence in summary.chosen else ''}{summary.scores[sentence]:.3f}"
            return corpus.texts[sentence] if place else short_id(self._state, sentence)
        if role == Role.ToolTipRole:
            return (
                tip(f"Rank {summary.ranks[sentence]}") if summary else tip(corpus.texts[sentence], corpus.id(sentence))
            )
        if role == Role.DecorationRole and place == 0:
            return QColor(series_colour(self._state.article_number(sentence)))
        if role == Role.BackgroundRole and summary and sentence in summary.chosen:
            return QColor(tint(theme().mark, 0.22))
        if role == Role.TextAlignmentRole and summary:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None


class SentencesView(View):
    def __init__(self, state: State, actions: list[QAction]) -> None:
        super().__init__(state, "Sentences", state.results_changed, state.edited)
        self.search = named(QLineEdit(placeholderText="Search", clearButtonEnabled=True), "Search the sentences")
        self.filter, self._count = named(QComboBox(), "Which sentences to list"), label(soft=True)
        self.filter.addItems(_FILTERS)
        self.model = _Model(state)
        self.table = named(QTableView(showGrid=False, wordWrap=False), "All sentences")
        self.table.setTabKeyNavigation(False)
        self.table.setModel(self.model)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.table.addActions(actions)
        self.table.verticalHeader().hide()
        self.header = self.table.horizontalHeader()
        self.header.setSortIndicatorShown(True)
        self.header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        self.order = named(QComboBox(), "Sort by")  # the header's clicks, for the keyboard
        self.order.activated.connect(lambda place: self.header.setSortIndicator(place, Qt.SortOrder.AscendingOrder))
        for signal in (self.search.textChanged, self.filter.activated, self.header.sortIndicatorChanged):
            signal.connect(self.invalidate)
        self.table.selectionModel().currentChanged.connect(self._pick)
        self.table.activated.connect(state.selected.source_wanted)
        state.selected.changed.connect(self._selected)
        column(row(self.search, self.filter, self.order, self._count), self.table, parent=self)
        self._following = False

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following and self.table.hasFocus() and self.model.corpus is self.state.corpus:
            columns = list(self.state.summaries)
            method = columns[index.column() - 2] if 1 < index.column() < len(columns) + 2 else None
            self.state.selected.select(int(self.model.rows[index.row()]), method)

    def _selected(self) -> None:
        if self.filter.currentText() == _IN_ARTICLE:
            self.invalidate()
        self._follow()

    def _follow(self) -> None:
        places = np.flatnonzero(self.model.rows == self.state.selected.sentence)
        if len(places) and places[0] != self.table.currentIndex().row():
            self._following = True
            self.table.setCurrentIndex(self.model.index(int(places[0]), 1))
            self._following = False

    def _rows(self, corpus: Corpus, summaries: list[Summary]) -> Ints:
        steering, selected, rows = self.state.steering, self.state.selected.sentence, np.arange(len(corpus))
        if (choice := self.filter.currentText()) == _CHOSEN:
            rows = rows[np.isin(rows, [index for summary in summaries for index in summary.chosen])]
        elif choice == _MARKED:
            rows = rows[
                np.isin(rows, [i for i in map(corpus.find, steering.pinned + steering.excluded) if i is not None])
            ]
        elif choice == _IN_ARTICLE and selected is not None:
            rows = rows[corpus.document == corpus.document[selected]]
        for word in self.search.text().casefold().split():
            texts = corpus.memo(_folded)
            rows = rows[np.array([word in texts[index] for index in rows.tolist()], bool)]
        if (place := self.header.sortIndicatorSection()) == 1:
            rows = np.array(sorted(rows.tolist(), key=corpus.memo(_folded).__getitem__), int)
        elif 1 < place < len(summaries) + 2:
            rows = rows[np.argsort(summaries[place - 2].ranks[rows])]  # best first
        return rows if self.header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder else rows[::-1]

    def refresh(self) -> None:
        model, corpus, summaries = self.model, self.state.corpus, list(self.state.summaries.values())
        model.beginResetModel()
        model.corpus, model.summaries = corpus, summaries
        model.rows = self._rows(corpus, summaries) if corpus else np.zeros(0, int)
        model.endResetModel()
        self.order.clear()
        self.order.addItems(["By source", "A to Z", *(f"By {summary.variant.label}" for summary in summaries)])
        self.order.setCurrentIndex(min(self.header.sortIndicatorSection(), len(summaries) + 1))
        for place in range(model.columnCount()):
            self.header.resizeSection(place, max(self.header.sectionSizeHint(place), 80) if place != 1 else 420)
        roomy = len(summaries) <= 4
        self.header.setSectionResizeMode(
            1, QHeaderView.ResizeMode.Stretch if roomy else QHeaderView.ResizeMode.Interactive
        )
        self._count.setText(counted(len(model.rows), "sentence"))
        self._follow()
