"""A pair's two trees, one above the other, with what the kernel matched."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from sumlens.engine.language.sentence import Sentence
from sumlens.engine.similarity.kernel import Match
from sumlens.gui.theme import theme
from sumlens.gui.widgets.common import layout
from sumlens.gui.widgets.common.basics import font
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.tree import Highlight, draw_tree, word_centres

_LEAD = 70  # pixels of a tree in sight before its matches


def highlights(matches: Sequence[Match]) -> tuple[Highlight, Highlight]:
    left, right = Highlight(defaultdict(float), set()), Highlight(defaultdict(float), set())
    total = sum(match.value for match in matches) or 1
    for match in matches:
        for side, words, arcs in ((left, match.left, match.left_arcs), (right, match.right, match.right_arcs)):
            side.arcs.update(arcs)
            for word in words:
                side.shares[word] += match.value / total / len(words)
    return left, right


def _involved(tree: Sentence, highlight: Highlight) -> dict[int, float]:
    """The words that match, by their shares, and the ends of the arcs that do, which count for little."""
    ends = (*highlight.arcs, *(tree.tokens[dependent].head for dependent in highlight.arcs))
    return dict.fromkeys(ends, 0.001) | dict(highlight.shares)


def only_matched(tree: Sentence, highlight: Highlight) -> tuple[Sentence, Highlight]:
    """With each run of words that play no part in a match folded into "…"."""
    folded, places = layout.fold(tree, _involved(tree, highlight))
    shares = {places[word]: share for word, share in highlight.shares.items()}
    return folded, Highlight(shares, {places[dependent] for dependent in highlight.arcs})


class PairCanvas(Canvas):
    """Long trees slide against each other, so that it opens on the best stretch of both."""

    def __init__(self) -> None:
        super().__init__("Two dependency trees", smallest_fit=0.85, largest_fit=1.4)
        self._names: list[QGraphicsItem] = []
        self.horizontalScrollBar().valueChanged.connect(self._keep_names_in_sight)

    def begin(self) -> None:
        self._names = []
        super().begin()

    def _keep_names_in_sight(self) -> None:
        for name in self._names:
            name.setX(max(self.mapToScene(0, 0).x(), self.drawing.sceneRect().left()))

    def _name(self, name: str, bottom: float) -> None:
        text = self.text(name, 5, 0, font(bold=True), theme().soft)
        size = text.boundingRect()
        plate = self.box(QRectF(0, 0, size.width() + 10, size.height()), theme().window, theme().line)
        text.setParentItem(plate)
        plate.setPos(-size.width() - 16, bottom - 2 * size.height() - 2)
        plate.setZValue(3)
        self._names.append(plate)

    def draw(self, names: Sequence[str], trees: Sequence[tuple[Sentence, Highlight]], room: float) -> None:
        """`room` is the width that will be in sight."""
        width = room - 1.5 * _LEAD
        starts = [layout.densest(word_centres(tree), _involved(tree, highlight), width) for tree, highlight in trees]
        self.begin()
        top = 0.0
        for name, (tree, highlight), start in zip(names, trees, starts):
            top = draw_tree(self, tree, top, highlight, left=max(starts) - start) + 4
            self._name(name, top - 4)
        self.end(" Compared with: ".join(tree.text for tree, _ in trees))
        in_sight = self.viewport().width() / self.transform().m11()
        between_the_lines = sum(name.sceneBoundingRect().bottom() for name in self._names) / 2  # deep arcs can go
        self.centerOn(max(starts) - _LEAD + in_sight / 2, between_the_lines)
        self._keep_names_in_sight()
