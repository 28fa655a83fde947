"""Graph: which sentences agree."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainterPath, QPainterPathStroker, QPen
from PySide6.QtWidgets import QComboBox, QGraphicsPathItem, QSlider

from sumlens.engine.similarity.kernel import Kernel
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.summaries.graph import Graph, build_graph
from sumlens.engine.summaries.graph_layout import HEIGHT, WIDTH
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.summaries.topics import Topic
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.state import State
from sumlens.gui.theme import ink_on, series_colour, theme, tint
from sumlens.gui.widgets.common.awaited import Awaited
from sumlens.gui.widgets.common.badges import short_id
from sumlens.gui.widgets.common.basics import column, font, label, named, row, tip
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.view import View

_STAGE = "Laying out the graph"
_STRONG_EDGES_PER_NODE = 6
_WIDEST_NAME = 28  # pixels
_BEND = 0.08  # so that edges along a row of nodes do not hide each other


@dataclass(frozen=True)
class _GraphKey:
    summary: Summary
    kernel: Kernel
    beside: tuple[Summary, ...]


def _pill(box: QRectF, margin: float) -> QPainterPath:
    path, radius = QPainterPath(), box.height() / 2 + margin
    path.addRoundedRect(box.adjusted(-margin, -margin, margin, margin), radius, radius)
    return path


class _Edge(QGraphicsPathItem):
    def __init__(self, start: QPointF, end: QPointF) -> None:
        path, step = QPainterPath(start), end - start
        path.quadTo((start + end) / 2 + QPointF(step.y(), -step.x()) * _BEND, end)
        super().__init__(path)

    def shape(self) -> QPainterPath:
        """Only the line takes clicks, and not the area under its bend."""
        return QPainterPathStroker(self.pen()).createStroke(self.path())


class _GraphCanvas(Canvas):
    clicked = Signal(object)  # a sentence, or a pair of them

    def __init__(self) -> None:
        super().__init__("Similarity graph", smallest_fit=0.2)
        self._pressed = QPoint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        if (point - self._pressed).manhattanLength() < 4:  # a click, not a pan
            for reach in (1, 4):
                items = self.items(point.x() - reach, point.y() - reach, 2 * reach, 2 * reach)
                if targets := [item.data(0) for item in items if item.data(0) is not None]:
                    self.clicked.emit(targets[0])
                    return


class GraphView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Graph", state.results_changed, state.edited)
        self.canvas = _GraphCanvas()
        self.kernel = named(QComboBox(), "Kernel")
        for number, kernel in enumerate(KERNELS.values()):
            self.kernel.addItem(kernel.label, kernel.name)
            self.kernel.setItemData(number, tip(kernel.description), Qt.ItemDataRole.ToolTipRole)
        self.threshold = named(QSlider(Qt.Orientation.Horizontal), "Edge threshold", "Hide the weaker edges.")
        self.threshold.setRange(0, 100)
        self.threshold.setValue(85)
        self.threshold.setMaximumWidth(180)
        self._value = label(soft=True)
        controls = row(label("Kernel"), self.kernel, label("  Threshold"), self.threshold, self._value, None)
        column(controls, self.canvas, parent=self)
        self.points: dict[int, QPointF] = {}
        self._edges: list[tuple[int, int, _Edge]] = []
        self._boxes: dict[int, QRectF] = {}
        self._halo: QGraphicsPathItem | None = None
        cancelled = "Cancelled. Choose a kernel to lay out the graph again."
        self._graphs = Awaited(self, _STAGE, self._build, cancelled)
        self._drawn: Graph | None = None
        self._method = ""  # whose kernel was last put in the list
        self.kernel.activated.connect(self._kernel_chosen)
        self.canvas.resized.connect(self.invalidate)
        self.canvas.clicked.connect(self._open)
        self.threshold.valueChanged.connect(self._mark)
        state.selected.changed.connect(self._follow)

    def _key(self) -> _GraphKey | None:
        summary, beside = self.state.summary, tuple(self.state.summaries.values())
        return _GraphKey(summary, KERNELS[self.kernel.currentData()], beside) if summary else None

    def _build(self, key: _GraphKey, progress: Progress) -> Graph:
        return build_graph(key.summary, key.kernel, key.beside)

    @property
    def graph(self) -> Graph | None:
        return self._graphs.value(key) if (key := self._key()) else None

    @property
    def is_computing(self) -> bool:
        return bool(self._graphs.missing)

    @property
    def least_shown(self) -> float:
        """The slider moves through the strongest edges slowly, and through all the rest in its last quarter."""
        if (graph := self.graph) is None:
            return math.inf
        strong = min(0.75 * len(graph.edges), _STRONG_EDGES_PER_NODE * len(graph.nodes))
        return graph.threshold_for(
            math.ceil(np.interp(self.threshold.value(), (0, 25, 100), (len(graph.edges), strong, 0)))
        )

    @property
    def edges_shown(self) -> int:
        return graph.edges_from(self.least_shown) if (graph := self.graph) else 0

    def _kernel_chosen(self) -> None:
        self._graphs.resume()
        self.invalidate()

    def _open(self, target: int | list[int]) -> None:
        if isinstance(target, int):
            self.state.selected.select(target)
        else:
            self.state.selected.compare(target[0], target[1], self.kernel.currentData())

    def _follow(self) -> None:
        if self._drawn and self._drawn is self.graph:
            self._mark()
        else:
            self.invalidate()

    def refresh(self) -> None:
        summary = self.state.summary
        if summary and summary.variant.method.name != self._method:
            self._method, own = summary.variant.method.name, summary.variant.method.kernel
            name = own.name if own and own.name in KERNELS else "cosine"
            self.kernel.setCurrentIndex(self.kernel.findData(name))
        self._drawn, self._edges, self._halo = None, [], None
        self._value.clear()
        if (key := self._key()) is None:
            self._graphs.want()
            self.canvas.say("The graph appears when a summary is ready.")
            return
        self._graphs.want(key)
        result = self._graphs.get(key)
        if isinstance(result, Graph):
            self._draw(result)
        elif result or not (self._graphs.is_imminent and self.canvas.has_drawing()):  # the nodes need not blink
            self.canvas.say(str(result or f"{_STAGE}…"))

    def _draw_node(self, graph: Graph, index: int, size: float, widest: float) -> QRectF:
        """`size` is from 0 to 1."""
        summary, point, name = graph.summary, self.points[index], short_id(self.state, index)
        colour, scale = series_colour(self.state.article_number(index)), 0.72 + 0.26 * size
        scale *= min(1, widest / QFontMetricsF(font(scale, bold=True)).horizontalAdvance(name))
        metrics = QFontMetricsF(font(scale, bold=True))
        box = QRectF(0, 0, metrics.horizontalAdvance(name) + 7 + 3 * size, metrics.height() + 1 + 4 * size)
        box.moveCenter(point)
        if index in summary.chosen:
            self.canvas.drawing.addPath(_pill(box, 3), QPen(QColor(theme().text), 2)).setZValue(2)
        node = self.canvas.drawing.addPath(_pill(box, 0), QPen(QColor(theme().card)), QColor(colour))
        top = point.y() - metrics.height() / 2
        text = self.canvas.text(name, point.x(), top, font(scale, bold=True), ink_on(colour), centred=True)
        for item in (node, text):
            item.setZValue(3)
            item.setData(0, index)
            item.setToolTip(tip(f"{name}, rank {summary.ranks[index]:,}", summary.corpus.texts[index]))
        return box

    def _draw_topic(self, topic: Topic, box: QRectF) -> None:
        """Its label has as many of its phrases as fit."""
        face, fill = font(0.85, bold=True), tint(theme().line, 0.25)
        metrics, room = QFontMetricsF(face), box.width() - 10
        labels = [", ".join(topic.phrases[:count]) for count in range(len(topic.phrases), 0, -1)] or [topic.label]
        words = next((each for each in labels if metrics.horizontalAdvance(each) <= room), labels[-1])
        self.canvas.box(box, fill).setZValue(-1)
        words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, room + 1)
        text = self.canvas.text(words, box.x() + 5, box.y() + 2, face, theme().text)
        text.setToolTip(tip(topic.label))
        text.setZValue(1.3)
        self.canvas.box(text.sceneBoundingRect().adjusted(-2, 0, 2, 0), fill).setZValue(1.2)  # edges pass behind it

    def _draw(self, graph: Graph) -> None:
        canvas, summary, room = self.canvas, graph.summary, self.canvas.maximumViewportSize()
        least, line = font().pointSizeF() / 9, QFontMetricsF(font(0.88)).lineSpacing()
        across = max((room.width() - 24) / WIDTH, least)
        down = max((room.height() - 38 - 2 * line) / HEIGHT, least)
        canvas.begin()
        self._drawn, self._edges = graph, []
        self.points = {index: QPointF(x * across, y * down) for index, (x, y) in graph.places.items()}
        for topic, box in graph.topics:
            self._draw_topic(topic, QRectF(box.x * across, box.y * down, box.width * across, box.height * down))
        scores = summary.scores[graph.nodes]
        sizes = ((scores - scores.min()) / ((scores.max() - scores.min()) or 1)).tolist()
        widest = _WIDEST_NAME * across
        self._boxes = {index: self._draw_node(graph, index, size, widest) for index, size in zip(graph.nodes, sizes)}
        self._halo = canvas.drawing.addPath(QPainterPath(), QPen(Qt.PenStyle.NoPen), QColor(tint(theme().accent, 0.5)))
        self._halo.setZValue(1.5)
        count, total = len(graph.nodes), len(summary.corpus)
        scope = f"The top {count} of {total:,} sentences" if count < total else f"All {count} sentences"
        legend = (
            f"{scope}, grouped by their words and joined by {graph.kernel.label}. Thicker edge: more alike.\n"
            f"C4: article C's fourth sentence. Size: score under {summary.variant.label}. Ring: chosen."
        )
        canvas.text(legend, 3, HEIGHT * down + 3, font(0.88), theme().soft)
        self._mark()
        canvas.end(f"{legend} Groups: {'; '.join(topic.label for topic, _ in graph.topics)}.")

    def _add_edge(self, a: int, b: int, weight: float) -> None:
        self.canvas.drawing.addItem(line := _Edge(self.points[a], self.points[b]))
        line.setData(0, [a, b])
        line.setToolTip(tip(f"{short_id(self.state, a)} and {short_id(self.state, b)}: {weight:.3g}"))
        self._edges.append((a, b, line))

    def _mark(self) -> None:
        """Apply the threshold and the selection, without drawing afresh."""
        if self._drawn is None or self._halo is None or self._drawn is not self.graph:
            return
        selected, shown, edges = self.state.selected.sentence, self.edges_shown, self._drawn.edges
        for edge in edges[len(self._edges) : shown]:  # there may be thousands, so each is made when first shown
            self._add_edge(*edge)
        plain, lit = QColor(tint(theme().soft, 0.4)), QColor(theme().accent)
        for number, (a, b, line) in enumerate(self._edges):
            line.setVisible(number < shown)
            if number < shown:
                line.setPen(QPen(lit if selected in (a, b) else plain, 0.6 + 3 * edges[number][2] / edges[0][2]))
                line.setZValue(1 if selected in (a, b) else 0)
        self._value.setText(f"≥ {self.least_shown:g}, {shown:,} edges" if shown else "no edges")
        self._halo.setVisible(selected in self.points)
        if selected in self.points:
            self._halo.setPath(_pill(self._boxes[selected], 7))
