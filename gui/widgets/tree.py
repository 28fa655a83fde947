"""Tree: labelled dependency arcs over the selected sentence."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainterPath, QPen, QPolygonF

from sumlens.engine.language.sentence import Sentence
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme, tint
from sumlens.gui.widgets.common import layout
from sumlens.gui.widgets.common.awaited import Awaited, SentenceKey, parsed_sentence
from sumlens.gui.widgets.common.basics import column, font, tip
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.view import View

_MEANINGS = {
    "nsubj": "subject", "nsubjpass": "subject of a passive", "dobj": "object", "pobj": "object of a preposition",
    "prep": "preposition", "det": "determiner", "amod": "adjective", "advmod": "adverb",
    "compound": "part of a name or term",
    "ccomp": "reported clause", "xcomp": "clause that completes the verb", "advcl": "clause of time, cause or manner",
    "relcl": "relative clause", "acl": "clause that describes a noun", "aux": "helping verb", "conj": "joined to",
    "auxpass": "helping verb of a passive", "cc": "and, or, but", "poss": "possessor", "appos": "another name for it",
    "nummod": "number", "npadvmod": "noun used as an adverb", "attr": "what the subject is",
    "neg": "negation",
    "acomp": "what the subject is like", "mark": "word that opens a clause",
    "agent": "who did it, in a passive",
}  # fmt: skip


class Highlight(NamedTuple):
    """What a kernel matched in one sentence."""

    shares: dict[int, float]  # each word's share of the similarity
    arcs: set[int]  # by dependent


def word_centres(sentence: Sentence) -> list[float]:
    return layout.centres(sentence, QFontMetricsF(font()).horizontalAdvance, QFontMetricsF(font(0.8)).horizontalAdvance)


def draw_tree(
    canvas: Canvas, sentence: Sentence, top: float, highlight: Highlight | None = None, *, left: float = 0
) -> float:
    """Draw from `top` down, and return the bottom."""
    shares, matched_arcs = highlight or (None, set())
    colours, face, small = theme(), font(), font(0.8)
    words, labels = QFontMetricsF(face), QFontMetricsF(small)
    arcs, step = layout.arcs(sentence), labels.height() + 1
    x = [left + centre for centre in word_centres(sentence)]
    base = top + step * (max((arc.level for arc in arcs), default=0) + 0.8)
    for arc in arcs:
        matched, relation = arc.dependent in matched_arcs, sentence.tokens[arc.dependent].relation
        ink = colours.accent if matched else tint(colours.soft, 0.6 if shares else 0.85)
        way = 1 if arc.dependent > arc.head else -1
        start, end, y = x[arc.head] + way * max(2, 7 - arc.level), x[arc.dependent], base - step * arc.level - 2
        path = QPainterPath(QPointF(start, base))
        path.lineTo(start, y + 5)
        path.quadTo(start, y, start + 5 * way, y)
        path.lineTo(end - 5 * way, y)
        path.quadTo(end, y, end, y + 5)
        path.lineTo(end, base - 3)
        canvas.drawing.addPath(path, QPen(QColor(ink), 2.2 if matched else 1))
        arrow = QPolygonF([QPointF(end - 3, base - 5), QPointF(end + 3, base - 5), QPointF(end, base + 1)])
        canvas.drawing.addPolygon(arrow, QPen(Qt.PenStyle.NoPen), QColor(ink))
        width, middle = labels.horizontalAdvance(relation) + 4, (start + end) / 2
        canvas.box(QRectF(middle - width / 2, y - step / 2 + 2, width, step - 4), colours.card).setZValue(1)
        name = canvas.text(
            relation, middle, y - step / 2, small, colours.accent if matched else colours.soft, centred=True
        )
        name.setZValue(2)
        name.setToolTip(tip(_MEANINGS.get(relation, relation)))
    for index, token in enumerate(sentence.tokens):
        share = shares.get(index) if shares else None
        if share is not None:
            width = words.horizontalAdvance(token.text) + 6
            canvas.box(QRectF(x[index] - width / 2, base + 2, width, words.height() + 2), colours.selected)
        canvas.text(token.text, x[index], base + 3, font(bold=token.head == index), colours.text, centred=True)
        below = ""
        if share:
            below = f"{share:.0%}" if share >= 0.005 else "<1%"
        elif shares is None and token.relation != "punct":
            below = token.tag
        canvas.text(
            below, x[index], base + words.height() + 5, small, colours.accent if share else colours.soft, centred=True
        )
    return base + words.height() + step + 5


class TreeView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Tree", state.selected.changed, state.results_changed)
        self.canvas = Canvas("Dependency tree", smallest_fit=0.85)
        column(self.canvas, parent=self)
        self._sentences = Awaited(self, "Parsing", parsed_sentence)

    @property
    def is_computing(self) -> bool:
        return bool(self._sentences.missing)

    def refresh(self) -> None:
        corpus, index = self.state.corpus, self.state.selected.sentence
        if corpus is None or index is None:
            self._sentences.want()
            self.canvas.say("Select a sentence to see how its words depend on each other.")
            return
        self._sentences.want(key := SentenceKey(corpus, index))
        if not isinstance(sentence := self._sentences.get(key), Sentence):
            if not self._sentences.is_imminent:
                self.canvas.say(str(sentence or "Parsing its article…"))
            return
        self.canvas.begin()
        bottom = draw_tree(self.canvas, sentence, 0)
        self.canvas.end("; ".join(f"{t.text}: {t.relation} of {sentence.tokens[t.head].text}" for t in sentence.tokens))
        self.canvas.centerOn(0, bottom)
