"""Graph: which sentences agree."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPen
from PySide6.QtWidgets import QComboBox, QGraphicsEllipseItem, QGraphicsLineItem, QSlider

from sumlens.engine.similarity.kernel import Kernel
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.summaries.graph import Graph, build_graph
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.computed import Computed, one_by_one
from sumlens.gui.model.state import State
from sumlens.gui.theme import ink_on, letter, series_colour, theme, tint
from sumlens.gui.widgets.common.badges import short_id
from sumlens.gui.widgets.common.basics import column, font, label, named, row, tip
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.view import View

_STAGE = "Laying out the graph"
_STRONG_EDGES_PER_NODE = 6


@dataclass(frozen=True)
class _GraphKey:
    summary: Summary
    kernel: Kernel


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
        self.threshold.setValue(75)
        self.threshold.setMaximumWidth(180)
        self._value = label(soft=True)
        controls = row(label("Kernel"), self.kernel, label("  Threshold"), self.threshold, self._value, None)
        column(controls, self.canvas, parent=self)
        self.points: dict[int, QPointF] = {}
        self._edges: list[tuple[int, int, QGraphicsLineItem]] = []
        self._radii: dict[int, float] = {}
        self._halo: QGraphicsEllipseItem | None = None
        cancelled = "Cancelled. Choose a kernel to lay out the graph again."
        self._graphs = Computed(state.jobs, _STAGE, one_by_one(_STAGE, self._build), when_cancelled=cancelled)
        self._drawn: Graph | None = None
        self._method = ""  # whose kernel was last put in the list
        self._graphs.changed.connect(self.invalidate)
        state.corpus_dropped.connect(self._graphs.want)
        self.kernel.activated.connect(self._kernel_chosen)
        self.canvas.resized.connect(self.invalidate)
        self.canvas.clicked.connect(self._open)
        self.threshold.valueChanged.connect(self._mark)
        state.selected.changed.connect(self._follow)

    def _key(self) -> _GraphKey | None:
        summary = self.state.summary
        return _GraphKey(summary, KERNELS[self.kernel.currentData()]) if summary else None

    def _build(self, key: _GraphKey, progress: Progress) -> Graph:
        corpus = key.summary.corpus
        if key.kernel.needs_entities:
            corpus = corpus.with_entities()
        return build_graph(key.summary, corpus, key.kernel)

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
        else:
            self.canvas.say(str(result or f"{_STAGE}…"))

    def _draw_node(self, graph: Graph, index: int, radius: float) -> None:
        scene, summary, point = self.canvas.drawing, graph.summary, self.points[index]
        number = self.state.article_number(index)
        box = QRectF(point.x() - radius, point.y() - radius, 2 * radius, 2 * radius)
        if index in summary.chosen:
            scene.addEllipse(box.adjusted(-3.5, -3.5, 3.5, 3.5), QPen(QColor(theme().text), 2)).setZValue(2)
        node = scene.addEllipse(box, QPen(QColor(theme().card)), QColor(series_colour(number)))
        face = font(0.75 if number < 26 else 0.6, bold=True)
        top = point.y() - QFontMetricsF(face).height() / 2
        name = self.canvas.text(letter(number), point.x(), top, face, ink_on(series_colour(number)), centred=True)
        for item in (node, name):
            item.setZValue(3)
            item.setData(0, index)
            item.setToolTip(
                tip(f"{short_id(self.state, index)}, rank {summary.ranks[index]}", summary.corpus.texts[index])
            )

    def _draw(self, graph: Graph) -> None:
        canvas, summary, room = self.canvas, graph.summary, self.canvas.maximumViewportSize()
        width, height = max(room.width() - 64, 560), max(room.height() - 104, 260)
        canvas.begin()
        self._drawn = graph
        self.points = {index: QPointF(x * width, y * height) for index, (x, y) in graph.places.items()}
        self._edges = []
        scores = summary.scores[graph.nodes]
        sizes = (scores - scores.min()) / ((scores.max() - scores.min()) or 1)
        self._radii = {index: 7 + 8 * float(size) for index, size in zip(graph.nodes, sizes)}
        for index, radius in self._radii.items():
            self._draw_node(graph, index, radius)
        self._halo = canvas.drawing.addEllipse(QRectF(), QPen(Qt.PenStyle.NoPen), QColor(tint(theme().accent, 0.45)))
        self._halo.setZValue(1.5)
        count, total = len(graph.nodes), len(summary.corpus)
        scope = f"The top {count} of {total:,} sentences" if count < total else f"All {count} sentences"
        legend = (
            f"{scope} under {summary.variant.label}, joined by {graph.kernel.label}.\n"
            "Size: score.  Colour and letter: article.  Ring: chosen.  Thicker edge: more alike."
        )
        canvas.text(legend, -10, height + 24, font(0.88), theme().soft)
        self._mark()
        canvas.end(legend)

    def _add_edge(self, a: int, b: int, weight: float) -> None:
        line = self.canvas.drawing.addLine(QLineF(self.points[a], self.points[b]))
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
            point, radius = self.points[selected], self._radii[selected] + 8
            self._halo.setRect(point.x() - radius, point.y() - radius, 2 * radius, 2 * radius)
