"""A comparison as rich text: its scale, its matches and its equations."""

import math
import re
from collections.abc import Sequence
from html import escape

from sumlens.engine.similarity.comparison import Comparison
from sumlens.engine.similarity.equations import Equation, Expression, Operation, rounded
from sumlens.engine.similarity.kernel import Kernel
from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.page import number_row


def note(html: str) -> str:
    return f'<div class="soft" style="font-size:small; margin:1px 0 7px 2px">{html}</div>'


def on_its_scale(kernel: Kernel, value: float) -> str:
    if kernel.top is None:
        return f"{value:.2f}"
    return f"{value:.2f} of {kernel.top:g}" if math.isfinite(kernel.top) else f"{value:.2f}, no limit"


def scale(kernel: Kernel, comparison: Comparison, names: Sequence[str]) -> str:
    if not comparison.with_themselves:
        return f"{kernel.label} runs from 0 to {kernel.top:g}."
    (first, second), limit = comparison.with_themselves, f"{kernel.label} has no upper limit. " if kernel.top else ""
    return f"{limit}With itself, {names[0]} scores {first:.2f} and {names[1]} {second:.2f}."


def matches_table(comparison: Comparison, most: int) -> str:
    matches = comparison.matches
    rows = [(escape(match.label), f"{match.value:.3f}") for match in matches[:most]]
    if rest := matches[most:]:
        rows.append((f"{len(rest)} more", f"{sum(match.value for match in rest):.3f}"))
    if not rows:
        return "<div>Nothing matches.</div>"
    return f"<table width='100%' cellspacing='1'>{''.join(number_row(*cells, 42) for cells in rows)}</table>"


def _typeset(text: str) -> str:
    return re.sub(r"\^(\d+)", r"<sup>\1</sup>", re.sub(r"_(\w+)", r"<sub>\1</sub>", escape(text)))


def _cell(html: str) -> str:
    return f'<td valign="middle" style="white-space:nowrap">{html}</td>'


def _fraction(top: str, bottom: str) -> str:
    line = f"border-bottom:1px solid {theme().text}"
    return _cell(
        f'<table cellspacing="0" style="border-collapse:collapse; white-space:nowrap">'
        f'<tr><td align="center" style="{line}">&nbsp;{top}&nbsp;</td></tr>'
        f'<tr><td align="center">&nbsp;{bottom}&nbsp;</td></tr></table>'
    )


def _has_fraction(expression: Expression) -> bool:
    match expression:
        case Operation("+", left, right):
            return _has_fraction(left) or _has_fraction(right)
        case _:
            return isinstance(expression, Operation) and expression.sign == "/"


def _cells(expression: Expression, *, numbers: bool) -> str:
    if not (isinstance(expression, Operation) and _has_fraction(expression)):
        return _cell(_typeset(expression.written(numbers=numbers)))
    sides = expression.left, expression.right
    if expression.sign == "/":
        return _fraction(*(_typeset(side.written(numbers=numbers)) for side in sides))
    return _cell("+").join(_cells(side, numbers=numbers) for side in sides)


def _equation(equation: Equation, *, explained: bool) -> str:
    steps = [
        _cell(f"<b>{_typeset(equation.name)}</b>"),
        *(_cells(equation.expression, numbers=numbers) for numbers in (False, True)),
        _cell(f"<b>{rounded(equation.result.value)}</b>"),
    ]
    line = f'<table cellspacing="0" cellpadding="2"><tr>{_cell("=").join(steps)}</tr></table>'
    source = f" <i>{escape(equation.source)}.</i>" if equation.source else ""
    return line + note(_typeset(equation.meaning) + source) if explained else line


def equations(kernel: Kernel, comparison: Comparison, *, explained: bool = True) -> str:
    if not comparison.equations:
        return f"<div><b>{escape(kernel.label)}</b> = the sum of its matches = <b>{rounded(comparison.value)}</b></div>"
    departure = f"<div>{escape(comparison.departure)}</div>" if comparison.departure else ""
    return departure + "".join(_equation(equation, explained=explained) for equation in comparison.equations)
