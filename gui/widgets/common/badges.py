"""An article's letter on its colour, the same in every view."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from sumlens.gui.model.state import State
from sumlens.gui.theme import ink_on, letter, series_colour
from sumlens.gui.widgets.common.basics import font


def badge_width(number: int) -> int:
    metrics = QFontMetrics(font(0.85, bold=True))
    return max(metrics.height() + 3, metrics.horizontalAdvance(letter(number)) + 8)


def paint_badge(painter: QPainter, x: float, y: float, number: int) -> float:
    """Returns the x at which the badge ends."""
    face, colour = font(0.85, bold=True), series_colour(number)
    box = QRectF(x, y, badge_width(number), QFontMetrics(face).height() + 3)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(QColor(ink_on(colour)))
    painter.setFont(face)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, letter(number))
    painter.restore()
    return box.right()


def short_id(state: State, index: int) -> str:
    """ "C4" is the fourth sentence of article C."""
    assert state.corpus is not None
    return f"{letter(state.article_number(index))}{index - state.corpus.starts[state.corpus.document[index]] + 1}"


def badge_html(state: State, index: int) -> str:
    colour = series_colour(state.article_number(index))
    style = f"background-color:{colour}; color:{ink_on(colour)}; font-weight:600"
    return f'<span style="{style}">&nbsp;{short_id(state, index)}&nbsp;</span>'
