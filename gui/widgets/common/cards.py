"""A list of wrapped, marked-up sentences that works by mouse and by keyboard."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QFont, QPainter, QPen, QTextDocument
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sumlens.gui.theme import theme, tint
from sumlens.gui.widgets.common.basics import font

_PADDING = 7


@dataclass(frozen=True)
class Card:
    sentence: int
    html: str
    spoken: str
    tooltip: str
    shared: bool = False


@lru_cache(maxsize=400)
def _document(html: str, width: int, ink: str, face: QFont) -> QTextDocument:
    document = QTextDocument(documentMargin=0, defaultFont=face)
    document.setHtml(f'<div style="color:{ink}">{html}</div>')
    document.setTextWidth(width)
    return document


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "CardList") -> None:
        super().__init__(view)
        self._view = view

    def _text(self, index: QModelIndex | QPersistentModelIndex) -> QTextDocument:
        width = self._view.viewport().width() - 2 * _PADDING - 3
        return _document(self._view.cards[index.row()].html, width, theme().text, font())

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(self._view.viewport().width(), int(self._text(index).size().height()) + 2 * _PADDING + 2)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        card, colours, box = self._view.cards[index.row()], theme(), QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5)
        selected, lit = card.sentence == self._view.selected, card.sentence == self._view.lit
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(colours.selected if selected else tint(colours.accent, 0.08 if lit else 0)))
        outlined = lit or option.state & QStyle.StateFlag.State_HasFocus
        painter.setPen(QPen(QColor(colours.accent)) if outlined else QPen(Qt.PenStyle.NoPen))
        painter.drawRoundedRect(box, 5, 5)
        if card.shared:
            painter.fillRect(QRectF(box.x() + 1, box.y() + 6, 3, box.height() - 12), QColor(colours.accent))
        painter.translate(box.x() + _PADDING + 3, box.y() + _PADDING - 1)
        self._text(index).drawContents(painter)
        painter.restore()


class CardList(QListWidget):
    picked = Signal(int)
    hovered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self.selected: int | None = None
        self.lit: int | None = None
        self.setItemDelegate(_Delegate(self))
        self.setMouseTracking(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(16)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that wrapping never jumps
        self.currentRowChanged.connect(self._pick)
        self.pressed.connect(lambda index: self._pick(index.row()))
        self.entered.connect(lambda index: self.hovered.emit(self.cards[index.row()].sentence))
        self.viewportEntered.connect(lambda: self.hovered.emit(None))

    def _pick(self, row: int) -> None:
        if row >= 0:
            self.picked.emit(self.cards[row].sentence)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.blockSignals(True)  # Qt makes the first row current, which is not the user's choice
        super().focusInEvent(event)
        self.blockSignals(False)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(None)

    def show_cards(self, cards: list[Card]) -> None:
        if cards == self.cards:
            return
        self.blockSignals(True)
        if [card.sentence for card in cards[:1]] != [card.sentence for card in self.cards[:1]]:
            self.scrollToTop()  # another summary is read from its start
        self.clear()
        self.cards = cards
        for card in cards:
            QListWidgetItem(card.spoken, self).setToolTip(card.tooltip)
        self.blockSignals(False)

    def light(self, sentence: int | None) -> None:
        self.lit = sentence
        self.viewport().update()

    def select(self, sentence: int | None) -> None:
        self.selected = sentence
        self.blockSignals(True)
        self.setCurrentRow(next((row for row, card in enumerate(self.cards) if card.sentence == sentence), -1))
        self.blockSignals(False)
        self.viewport().update()
