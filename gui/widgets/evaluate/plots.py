"""Each system's mean with its interval, and a sweep's curve."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF

from sumlens.engine.evaluation.report import Curve, Report
from sumlens.engine.evaluation.table import MEASURES, MetricResult
from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.basics import font, tip
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.evaluate.axes import Axes, Scale, line_height, small, width_of

_MOST_BESIDE = 4  # other systems drawn across a curve
_INSET = 0.04  # of the width, between a curve's ends and the frame


def _span(result: MetricResult) -> tuple[float, float]:
    return result.interval or (result.value, result.value)


def _tip(name: str, result: MetricResult) -> str:
    interval = ["95% interval: {:.1f} to {:.1f}".format(*result.interval)] if result.interval else []
    return tip(f"{name}: {result.value:.2f}", *interval)


def plot_systems(canvas: Canvas, report: Report, metric: str) -> None:
    colours, results = theme(), {name: each.results[metric] for name, each in report.systems.items()}
    across = Scale.around(end for result in results.values() for end in _span(result))
    left = 1.25 * max(map(width_of, results)) + 20
    room = canvas.maximumViewportSize().height() - 4 * line_height() - 54
    pitch = min(max(room / len(results), line_height() + 4), 3.5 * line_height())
    axes = Axes(canvas, across, Scale(0, len(results)), left=left, height=pitch * len(results))
    has_intervals = any(result.interval for result in results.values())
    title = "Each system's mean, with its 95% interval" if has_intervals else "Each system's score"
    axes.draw(title, f"{metric} {MEASURES[report.measure]}")
    for number, (name, result) in enumerate(results.items()):
        y, (low, high) = pitch * (number + 0.5), _span(result)
        text = canvas.text(name, 0, y, font(bold=result.is_best), colours.text)
        text.moveBy(0, -text.boundingRect().height() / 2)
        canvas.drawing.addLine(QLineF(axes.x(low), y, axes.x(high), y), QPen(QColor(colours.accent), 2))
        axes.dot(axes.x(result.value), y, colours.accent, _tip(name, result))
    canvas.end(f"{title}: {metric} {MEASURES[report.measure]}")


def setting_scale(values: Sequence[float]) -> Scale:
    """Values that grow by multiples, such as 1, 2, 4 and 8, are spread by their logarithms."""
    low, high, steps = values[0], values[-1], [b - a for a, b in pairwise(values)]
    if low > 0 and len(steps) > 1 and steps[-1] >= 3 * steps[0]:
        margin = (high / low) ** _INSET
        return Scale(low / margin, high * margin, values, is_log=True)
    return Scale(low - _INSET * (high - low), high + _INSET * (high - low), values)


def _draw_beside(canvas: Canvas, axes: Axes, others: dict[str, float]) -> None:
    pen, free = QPen(QColor(theme().soft), 1, Qt.PenStyle.DashLine), -line_height()
    for name, value in sorted(others.items(), key=lambda item: -item[1]):
        y = axes.y(value)
        canvas.drawing.addLine(QLineF(axes.area.left(), y, axes.area.right(), y), pen)
        top = max(y - line_height() / 2, free)  # so that close ones do not overprint
        canvas.text(name, axes.area.right() + 6, top, small(), theme().text)
        free = top + line_height() - 2


def plot_curve(canvas: Canvas, report: Report, curve: Curve, metric: str) -> None:
    setting, colours = curve.sweep.setting, theme()
    results = {point.value: point.results[metric] for point in curve.points}
    swept = {point.system for point in curve.points}
    rest = [(name, each.results[metric].value) for name, each in report.systems.items() if name not in swept]
    others = dict(sorted(rest, key=lambda item: -item[1])[:_MOST_BESIDE])
    across = setting_scale(list(results))
    up = Scale.around([*others.values(), *(end for result in results.values() for end in _span(result))])
    axes = Axes(canvas, across, up, right=max(map(width_of, others), default=0) + 10)
    band = ", with its 95% interval" if any(result.interval for result in results.values()) else ""
    title = f"{curve.sweep.name} as {setting.name} changes{band}"
    axes.draw(title, setting.label + (" (log scale)" if across.is_log else ""), f"{metric} {MEASURES[report.measure]}")
    lower, upper = ([QPointF(axes.x(x), axes.y(_span(result)[end])) for x, result in results.items()] for end in (0, 1))
    shade = QColor(colours.accent)
    shade.setAlphaF(0.18)
    canvas.drawing.addPolygon(QPolygonF([*lower, *reversed(upper)]), QPen(Qt.PenStyle.NoPen), shade)
    _draw_beside(canvas, axes, others)
    places = [QPointF(axes.x(value), axes.y(result.value)) for value, result in results.items()]
    for start, end in pairwise(places):
        canvas.drawing.addLine(QLineF(start, end), QPen(QColor(colours.accent), 2))
    for place, (value, result) in zip(places, results.items()):
        axes.dot(place.x(), place.y(), colours.accent, _tip(f"{setting.name} {value:g}", result))
    canvas.end(title)
