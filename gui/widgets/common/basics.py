"""Small builders that every view uses. Labels are plain text, so users' text is never read as markup."""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QBoxLayout, QHBoxLayout, QLabel, QLayout, QToolButton, QVBoxLayout, QWidget

Widget = TypeVar("Widget", bound=QWidget)
Item = QWidget | QLayout | None  # None stretches


def font(scale: float = 1, *, bold: bool = False) -> QFont:
    result = QApplication.font()
    result.setPointSizeF(result.pointSizeF() * scale)
    result.setBold(bold)
    return result


def sized(widget: Widget, scale: float, *, bold: bool = False) -> Widget:
    """Its font keeps this proportion when the text size changes."""
    widget.setFont(font(scale, bold=bold))
    widget.setProperty("scale", scale)
    return widget


def label(text: str = "", *, soft: bool = False, wrap: bool = False, scale: float = 1, bold: bool = False) -> QLabel:
    result = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setText(text)
    result.setObjectName("soft" if soft else "")
    return sized(result, scale, bold=bold)


def tip(*lines: str) -> str:
    return "<qt>" + "<br>".join(map(escape, lines)) + "</qt>"


def named(widget: Widget, name: str, description: str = "") -> Widget:
    widget.setAccessibleName(name)
    if description:
        widget.setAccessibleDescription(description)
        widget.setToolTip(tip(description))
    return widget


def styled(widget: Widget, style: str) -> Widget:
    """`style` is one of the names in the theme's style sheet."""
    widget.setObjectName(style)
    return widget


def button(text: str, name: str, clicked: Callable[[], object] | None = None) -> QToolButton:
    result = named(QToolButton(), name, name)
    result.setText(text)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if clicked:
        result.clicked.connect(lambda: clicked())
    return result


def _fill(layout: QBoxLayout, items: tuple[Item, ...], parent: QWidget | None, spacing: int, margin: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    if parent:
        parent.setLayout(layout)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Item, parent: QWidget | None = None, spacing: int = 6, margin: int = 0) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, parent, spacing, margin)


def column(*items: Item, parent: QWidget | None = None, spacing: int = 6, margin: int = 0) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, parent, spacing, margin)
