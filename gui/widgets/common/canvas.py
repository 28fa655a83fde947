"""A drawing that can be zoomed, panned and saved."""

import textwrap
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene, QGraphicsSimpleTextItem, QGraphicsView

from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.basics import font, named
from sumlens.gui.widgets.common.pictures import picture_bytes

_MARGIN = 10
_MESSAGE_WIDTH = 90  # characters


class Canvas(QGraphicsView):
    resized = Signal()

    def __init__(self, name: str, *, smallest_fit: float = 1, largest_fit: float = 1) -> None:
        """The drawing is scaled to fit, within these limits, until the user zooms."""
        super().__init__()
        named(self, name)
        self.drawing = QGraphicsScene(self)
        self.setScene(self.drawing)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
        self._blank = True
        self._smallest_fit, self._largest_fit, self._zoomed = smallest_fit, largest_fit, False

    def has_drawing(self) -> bool:
        return self.isVisible() and not self._blank

    def text(
        self, text: str, x: float, y: float, face: QFont, ink: str, *, centred: bool = False
    ) -> QGraphicsSimpleTextItem:
        item = self.drawing.addSimpleText(text, face)
        item.setBrush(QColor(ink))
        item.setPos(x - item.boundingRect().width() / 2 if centred else x, y)
        return item

    def box(self, rect: QRectF, fill: str, outline: str | None = None) -> QGraphicsPathItem:
        path = QPainterPath()
        path.addRoundedRect(rect, 4, 4)
        return self.drawing.addPath(path, QPen(QColor(outline)) if outline else QPen(Qt.PenStyle.NoPen), QColor(fill))

    def begin(self) -> None:
        self.drawing.clear()
        self._blank = False

    def end(self, description: str) -> None:
        self.setAccessibleDescription(description)
        self.drawing.setSceneRect(self.drawing.itemsBoundingRect().adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN))
        if not self._zoomed:
            self.fit()

    def say(self, message: str) -> None:
        self.begin()
        self.text(textwrap.fill(message, _MESSAGE_WIDTH), 0, 0, font(), theme().soft)
        self._blank, self._zoomed = True, False
        self.end(message)

    def fit(self) -> None:
        self._zoomed, area, room = False, self.drawing.sceneRect(), self.maximumViewportSize()
        if not area.isEmpty():
            scale = min((room.width() - 2) / area.width(), (room.height() - 12) / area.height())
            scale = min(1 if self._blank else self._largest_fit, max(self._smallest_fit, scale))
            self.resetTransform()
            self.scale(scale, scale)

    def zoom(self, factor: float) -> None:
        if 0.1 < self.transform().m11() * factor < 8:
            self._zoomed = True
            self.scale(factor, factor)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1.0015 ** event.angleDelta().y())
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("+", "=", "-"):
            self.zoom(0.8 if event.text() == "-" else 1.25)
        elif event.text() == "0":
            self.fit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self._zoomed:
            self.fit()
        if event.size().width() != event.oldSize().width():
            self.resized.emit()

    def bytes_for(self, path: Path) -> bytes:
        area = self.drawing.sceneRect()
        paint = partial(self.drawing.render, target=QRectF(0, 0, area.width(), area.height()), source=area)
        return picture_bytes(path, self.accessibleName(), area.size(), paint)
