"""Two systems, cluster by cluster: a table and a plot, sorted by the gap between them."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QLineF,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QHelpEvent, QKeySequence, QMouseEvent, QPainterPath, QPen, QShortcut
from PySide6.QtWidgets import QApplication, QComboBox, QGraphicsRectItem, QHeaderView, QTableView, QToolTip, QWidget

from sumlens.engine.evaluation.report import Report
from sumlens.engine.evaluation.table import MEASURES, Gap, gaps
from sumlens.engine.export.evaluations import tally
from sumlens.engine.support.wording import counted
from sumlens.gui.theme import theme, tint
from sumlens.gui.widgets.common.basics import column, label, named, row, tip
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.evaluate.axes import Axes, Scale, line_height, small, width_of

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_COLUMNS, _GAP = 5, 3  # the cluster, its two scores, their gap, and the two lengths
_SPACED = 5  # pixels: a narrower bar touches its neighbours


def signed(gap: float) -> str:
    return f"{gap:+.2f}".replace("-", "−") if gap else "0.00"


def offer(box: QComboBox, items: Sequence[str], default: str) -> None:
    """The user's choice stays, if it is still on offer."""
    if list(items) != [box.itemText(place) for place in range(box.count())]:
        chosen = box.currentText()
        box.clear()
        box.addItems(items)
        box.setCurrentText(chosen if chosen in items else default)


class _Model(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.gaps: list[Gap] = []
        self.pair, self.titles = ("", ""), [""] * _COLUMNS
        self.about: Callable[[Gap], str] = lambda gap: ""
        self.words: Callable[[Gap], str] = lambda gap: ""

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008 (Qt's own signature)
        return len(self.gaps)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return _COLUMNS

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignRight if section else Qt.AlignmentFlag.AlignLeft
            return side | Qt.AlignmentFlag.AlignVCenter
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.titles[section]
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        each, place = self.gaps[index.row()], index.column()
        if role == Role.DisplayRole:
            return (each.cluster, f"{each.first:.2f}", f"{each.second:.2f}", signed(each.gap), self.words(each))[place]
        if role == Role.ToolTipRole:
            return self.about(each)
        if role == Role.ForegroundRole and place == 0:
            return QColor(theme().accent)  # as a link is
        if role == Role.TextAlignmentRole:
            return self.headerData(place, Qt.Orientation.Horizontal, role)
        return None


class ClustersPanel(QWidget):
    changed = Signal()
    picked = Signal(str)

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._shown: object = None
        self._bars: list[Gap] = []
        self._area = QRectF()
        self._marker: QGraphicsRectItem | None = None
        self._pressed = QLineF()
        self.first, self.second = named(QComboBox(), "The system to study"), named(QComboBox(), "The system to beat")
        self.tally, self.model = label(soft=True, wrap=True), _Model(self)
        self.table = named(QTableView(showGrid=False, wordWrap=False), "Clusters")
        self.table.setTabKeyNavigation(False)
        self.table.setModel(self.model)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.verticalHeader().hide()
        self.table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.header = self.table.horizontalHeader()
        self.header.setHighlightSections(False)
        self.header.setSortIndicator(_GAP, Qt.SortOrder.AscendingOrder)
        self.header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.header.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        pair = row(self.first, label("against"), self.second)
        for place in (0, 2):
            pair.setStretch(place, 1)
        column(pair, self.table, self.tally, parent=self)
        for signal in (self.first.activated, self.second.activated, self.header.sortIndicatorChanged):
            signal.connect(self.changed)
        self.table.clicked.connect(self._pick)
        enter = QShortcut(self.table)  # on some desktops a click is an activation too, and would open it twice
        enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        enter.activated.connect(lambda: self._pick(self.table.currentIndex()))
        self.table.selectionModel().currentRowChanged.connect(self._mark)
        canvas.viewport().installEventFilter(self)

    @property
    def pair(self) -> tuple[str, str]:
        return self.model.pair

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.picked.emit(self.model.gaps[index.row()].cluster)

    def _current(self) -> str | None:
        index = self.table.currentIndex()
        return self.model.gaps[index.row()].cluster if index.isValid() else None

    def _select(self, cluster: str | None) -> None:
        if cluster in (names := [each.cluster for each in self.model.gaps]):
            self.table.selectRow(names.index(cluster))

    def show_gaps(self, report: Report, metric: str) -> None:
        scored, names = report.evaluation.scored, list(report.systems)
        ranked = sorted(names, key=lambda name: -report.systems[name].results[metric].value)
        to_beat = report.baseline or ranked[0]
        offer(self.first, names, next((name for name in names if name != to_beat), to_beat))
        others = [name for name in names if name != self.first.currentText()] or names
        offer(self.second, others, next(name for name in (to_beat, *ranked) if name in others))
        pair = self.first.currentText(), self.second.currentText()
        self._bars = gaps(scored[pair[0]], scored[pair[1]], metric, report.measure)
        order = self.header.sortIndicatorSection(), self.header.sortIndicatorOrder()
        if (shown := (report, metric, pair, order)) != self._shown:  # a resize must not move the table
            self._shown = shown
            self._fill(report, pair)
        self._plot(pair, f"{metric} {MEASURES[report.measure]}")

    def _fill(self, report: Report, pair: tuple[str, str]) -> None:
        model, current, scored = self.model, self._current(), report.evaluation.scored
        place = {name: number for number, name in enumerate(report.evaluation.experiment.clusters)}
        keys: tuple[Callable[[Gap], float], ...] = (
            lambda each: place[each.cluster],
            lambda each: each.first,
            lambda each: each.second,
            lambda each: each.gap,
            lambda each: scored[pair[0]][each.cluster].words,
        )
        is_falling = self.header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        model.beginResetModel()
        model.pair, model.gaps = (
            pair,
            sorted(self._bars, key=keys[self.header.sortIndicatorSection()], reverse=is_falling),
        )
        model.titles = ["Cluster", *pair, "Gap", "Words"]
        model.titles[self.header.sortIndicatorSection()] += " ▾" if is_falling else " ▴"  # Qt's own would overprint
        model.words = lambda each: " / ".join(str(scored[name][each.cluster].words) for name in pair)
        model.about = lambda each: _about(report, pair, each)
        model.endResetModel()
        self._select(current)
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)
        self.tally.setText(f"{tally(*pair, self._bars)} Click a cluster to open it in Compare.")

    def _plot(self, pair: tuple[str, str], score: str) -> None:
        canvas, colours, count = self._canvas, theme(), len(self._bars)
        self._marker = None
        axes = Axes(canvas, Scale(0, count), Scale.around([0, *(each.gap for each in self._bars)]), right=4)
        self._area = area = axes.area
        title = f"{pair[0]} minus {pair[1]}"
        axes.draw(title, f"{counted(count, 'cluster')}, from the worst loss to the best win", f"Gap in {score}")
        pitch, zero, losses, wins = area.width() / max(count, 1), axes.y(0), QPainterPath(), QPainterPath()
        space = pitch / 5 if pitch > _SPACED else 0
        for number, each in enumerate(self._bars):
            bar = QRectF(axes.x(number) + space / 2, zero, pitch - space, axes.y(each.gap) - zero)
            (wins if each.gap > 0 else losses).addRect(bar.normalized())
        canvas.drawing.addPath(losses, QPen(Qt.PenStyle.NoPen), QColor(colours.mark))
        canvas.drawing.addPath(wins, QPen(Qt.PenStyle.NoPen), QColor(colours.accent))
        canvas.drawing.addLine(QLineF(area.left(), zero, area.right(), zero), QPen(QColor(colours.soft)))
        # Sorted bars leave room above the losses and below the wins.
        if any(each.gap < 0 for each in self._bars):
            canvas.text(f"{pair[1]} is better", area.left() + 4, zero - line_height() - 2, small(), colours.text)
        if any(each.gap > 0 for each in self._bars):
            text = f"{pair[0]} is better"
            canvas.text(text, area.right() - width_of(text) - 4, zero + 2, small(), colours.text)
        self._marker = canvas.drawing.addRect(QRectF(), QPen(Qt.PenStyle.NoPen), QColor(tint(colours.soft, 0.2)))
        self._marker.setZValue(-1)
        self._mark()
        canvas.end(f"{title}, in {score}. {tally(*pair, self._bars)}")

    def forget_plot(self) -> None:
        """The canvas is about to show something else."""
        self._marker = None

    def _mark(self) -> None:
        """Shades the column of the plot that holds the bar of the table's current row."""
        if self._marker is not None:
            names, current, area = [each.cluster for each in self._bars], self._current(), self._area
            self._marker.setVisible(current in names)
            if current in names:
                pitch = area.width() / len(names)
                middle, width = area.left() + pitch * (names.index(current) + 0.5), max(pitch, _SPACED)
                self._marker.setRect(middle - width / 2, area.top(), width, area.height())

    def bar_at(self, x: float, y: float) -> Gap | None:
        """The whole height counts, since a small gap has hardly any bar."""
        point = self._canvas.mapToScene(round(x), round(y))
        if self._marker is None or not self._bars or not self._area.contains(point):
            return None
        share = (point.x() - self._area.left()) / self._area.width()
        return self._bars[min(int(share * len(self._bars)), len(self._bars) - 1)]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (bar := self.bar_at(event.x(), event.y())):
            QToolTip.showText(event.globalPos(), self.model.about(bar), self._canvas)
            return True
        if isinstance(event, QMouseEvent) and event.button() == Qt.MouseButton.LeftButton:
            point = event.position()
            if event.type() == QEvent.Type.MouseButtonPress:
                self._pressed.setP1(point)
            elif event.type() == QEvent.Type.MouseButtonRelease:
                self._pressed.setP2(point)
                is_click = self._pressed.length() < QApplication.startDragDistance()  # a drag pans
                if is_click and (bar := self.bar_at(point.x(), point.y())):
                    self._select(bar.cluster)
                    self.picked.emit(bar.cluster)
        return False


def _about(report: Report, pair: tuple[str, str], gap: Gap) -> str:
    lines = []
    for name, value in zip(pair, (gap.first, gap.second)):
        scored = report.evaluation.scored[name][gap.cluster]
        lines.append(f"{name}: {value:.2f}, {counted(scored.words, 'word')}, {scored.redundancy:.1f}% redundant")
    return tip(gap.cluster, *lines)
