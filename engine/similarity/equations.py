"""A kernel's equation for one pair. One expression gives the symbols, the numbers and the value, so they must agree."""

from __future__ import annotations

import operator
from dataclasses import dataclass

_PRECEDENCE = {"+": 1, "−": 1, "×": 2, "/": 2}
_OPERATORS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "/": lambda a, b: a / b if b else 0.0}


class _Arithmetic:
    def __add__(self: Expression, other: Expression) -> Operation:  # type: ignore[misc]
        return Operation("+", self, other)

    def __sub__(self: Expression, other: Expression) -> Operation:  # type: ignore[misc]
        return Operation("−", self, other)

    def __mul__(self: Expression, other: Expression) -> Operation:  # type: ignore[misc]
        return Operation("×", self, other)

    def __truediv__(self: Expression, other: Expression) -> Operation:  # type: ignore[misc]
        return Operation("/", self, other)


@dataclass(frozen=True)
class Quantity(_Arithmetic):
    symbol: str  # what follows an underscore is a subscript
    value: float

    def written(self, *, numbers: bool) -> str:
        return rounded(self.value) if numbers else self.symbol


@dataclass(frozen=True)
class Operation(_Arithmetic):
    sign: str
    left: Expression
    right: Expression

    @property
    def value(self) -> float:
        """A sentence with nothing to match has a divisor of 0, and a similarity of 0."""
        return float(_OPERATORS[self.sign](self.left.value, self.right.value))

    def written(self, *, numbers: bool) -> str:
        def operand(expression: Expression, least: int) -> str:
            text = expression.written(numbers=numbers)
            return f"({text})" if isinstance(expression, Operation) and _PRECEDENCE[expression.sign] < least else text

        own = _PRECEDENCE[self.sign]
        return f"{operand(self.left, own)} {self.sign} {operand(self.right, own + 1)}"


Expression = Quantity | Operation


@dataclass(frozen=True)
class Equation:
    name: str
    expression: Expression
    meaning: str  # of its symbols, in words
    source: str = ""  # where a paper has it
    departure: str = ""  # why these numbers are not those that the paper's equation gives

    @property
    def result(self) -> Quantity:
        return Quantity(self.name, self.expression.value)


def constant(value: float) -> Quantity:
    return Quantity(rounded(value), value)


def rounded(value: float) -> str:
    """To three decimals, or fewer for a large number, and without the zeros that end them."""
    decimals = 3
    if value >= 10:
        decimals = 2 if value < 100 else 1
    return f"{value:.{decimals}f}".rstrip("0").rstrip(".")
