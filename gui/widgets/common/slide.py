"""A figure for a 16:9 slide: a title, rows of text or drawings at the largest size that fits, and a caption."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QTextDocument

from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.basics import font
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.pictures import picture_bytes

_WIDTH, _HEIGHT, _MARGIN = 1280, 720, 40
_GAP, _ROW_GAP = 22, 10  # before magnifying
_MAGNIFICATIONS = [percent / 100 for percent in range(190, 89, -5)]
_USUAL_POINTS = 9

Block = str | Canvas  # rich text, or a drawing


def _document(html: str, width: float) -> QTextDocument:
    document = QTextDocument(documentMargin=0, defaultFont=font())
    document.setUseDesignMetrics(True)  # hinted widths would not scale
    document.setDefaultStyleSheet(f"body, a {{ color: {theme().text} }} .soft {{ color: {theme().soft} }}")
    document.setHtml(f"<body>{html}</body>")
    document.setTextWidth(width)
    return document


def _size(block: QTextDocument | Canvas, width: float) -> QSizeF:
    if isinstance(block, QTextDocument):
        return block.size()
    size = block.drawing.sceneRect().size()
    return size * min(1, width / size.width())


class _Row:
    """Blocks side by side, across the slide."""

    def __init__(self, blocks: Sequence[Block], magnification: float) -> None:
        self._scale = magnification * _USUAL_POINTS / font().pointSizeF()  # whatever the window's text size
        even = ((_WIDTH - 2 * _MARGIN) / self._scale + _GAP) / len(blocks) - _GAP
        self._blocks = [_document(block, even) if isinstance(block, str) else block for block in blocks]
        # An equation cannot wrap, so it takes what it lacks from the last block.
        self._widths = [max(even, _size(block, even).width()) for block in self._blocks]
        self._widths[-1] -= sum(self._widths) - even * len(blocks)
        self.is_cramped = self._widths[-1] < 0.6 * even
        if isinstance(last := self._blocks[-1], QTextDocument):
            last.setTextWidth(self._widths[-1])
        self.height = (max(size.height() for size in map(_size, self._blocks, self._widths)) + _ROW_GAP) * self._scale

    def paint(self, painter: QPainter, top: float) -> None:
        painter.save()
        painter.translate(_MARGIN, top)
        painter.scale(self._scale, self._scale)
        for block, width in zip(self._blocks, self._widths):
            if isinstance(block, QTextDocument):
                block.drawContents(painter)
            else:
                size = _size(block, width)
                area = QRectF((width - size.width()) / 2, 0, size.width(), size.height())
                block.drawing.render(painter, area, block.drawing.sceneRect())
            painter.translate(width + _GAP, 0)
        painter.restore()


@dataclass(frozen=True)
class Slide:
    title: str
    rows: Sequence[Sequence[Block]]
    caption: str

    def bytes_for(self, path: Path) -> bytes:
        """What does not fit at the smallest size that can be read makes the slide taller. Nothing is cut."""
        title = _Row([f"<b>{escape(self.title)}</b>"], 2.2)
        caption = _Row([f'<span class="soft">{escape(self.caption)}</span>'], 1.2)
        fixed = 1.25 * _MARGIN + title.height + caption.height
        for magnification in _MAGNIFICATIONS:
            body = [_Row(blocks, magnification) for blocks in self.rows]
            needed = fixed + sum(row.height for row in body)
            if needed <= _HEIGHT and not any(row.is_cramped for row in body):
                break
        height = max(_HEIGHT, needed)

        def paint(painter: QPainter) -> None:
            top = 0.75 * _MARGIN
            for row in (title, *body):
                row.paint(painter, top)
                top += row.height
            caption.paint(painter, height - _MARGIN / 2 - caption.height)

        return picture_bytes(path, self.title, QSizeF(_WIDTH, height), paint)
