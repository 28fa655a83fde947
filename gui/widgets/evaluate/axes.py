"""The frame of a plot: its scales, its grid and its titles."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPen

from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.basics import font
from sumlens.gui.widgets.common.canvas import Canvas

_MOST_STEPS = 6
_SMALLEST = 240, 110  # pixels


def small() -> QFont:
    return font(0.9)


def line_height() -> float:
    return QFontMetricsF(small()).height()


def width_of(text: str) -> float:
    return QFontMetricsF(small()).horizontalAdvance(text)


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: Sequence[float] = ()
    is_log: bool = False

    @classmethod
    def around(cls, values: Iterable[float]) -> "Scale":
        """From one round number to another."""
        ordered = sorted(values)
        low, high = ordered[0], ordered[-1]
        step = next((step for step in (0.2, 0.5, 1, 2, 5, 10, 20) if high - low <= _MOST_STEPS * step), 50)
        first = math.floor(low / step)
        last = max(math.ceil(high / step), first + 1)
        return cls(first * step, last * step, [tick * step for tick in range(first, last + 1)])

    def share(self, value: float) -> float:
        low, value, high = map(math.log if self.is_log else float, (self.low, value, self.high))
        return (value - low) / (high - low) if high > low else 0.5


class Axes:
    """It fills the canvas, less `left` and `right` pixels for labels, unless it is given a height."""

    def __init__(
        self, canvas: Canvas, across: Scale, up: Scale, *, left: float = 60, right: float = 20, height: float = 0
    ) -> None:
        self._canvas, self._across, self._up = canvas, across, up
        room = canvas.maximumViewportSize()
        width = max(_SMALLEST[0], room.width() - left - right - 34)
        self.area = QRectF(left, 0, width, height or max(_SMALLEST[1], room.height() - 4 * line_height() - 54))
        canvas.begin()

    def x(self, value: float) -> float:
        return self.area.left() + self.area.width() * self._across.share(value)

    def y(self, value: float) -> float:
        return self.area.bottom() - self.area.height() * self._up.share(value)

    def draw(self, title: str, across: str, up: str = "") -> None:
        canvas, area, soft, grid = self._canvas, self.area, theme().soft, QPen(QColor(theme().line))
        canvas.text(title, 0, -line_height() - 16, font(bold=True), theme().text)
        taken = -math.inf
        for tick in self._across.ticks:
            x, text = self.x(tick), f"{tick:g}"
            if x - width_of(text) / 2 > taken:
                canvas.drawing.addLine(QLineF(x, area.top(), x, area.bottom()), grid)
                canvas.text(text, x, area.bottom() + 3, small(), soft, centred=True)
                taken = x + width_of(text) / 2 + 8
        canvas.text(across, area.center().x(), area.bottom() + line_height() + 6, small(), soft, centred=True)
        for tick in self._up.ticks:
            y, text = self.y(tick), f"{tick:g}".replace("-", "−")
            canvas.drawing.addLine(QLineF(area.left(), y, area.right(), y), grid)
            canvas.text(text, area.left() - width_of(text) - 6, y - line_height() / 2, small(), soft)
        if up:
            canvas.text(up, 0, area.center().y() + width_of(up) / 2, small(), soft).setRotation(-90)

    def dot(self, x: float, y: float, ink: str, tip: str) -> None:
        self._canvas.drawing.addEllipse(QRectF(x - 4, y - 4, 8, 8), QPen(QColor(ink)), QColor(ink)).setToolTip(tip)
