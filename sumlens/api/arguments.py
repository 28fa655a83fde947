"""From what a caller passes to the engine's own terms. Whatever is wrong raises SumLensError."""

import os
from collections.abc import Callable, Iterable, Mapping
from numbers import Integral
from pathlib import Path
from typing import Any

from sumlens.engine.selection.budget import LONGEST, Budget
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import printable

PathLike = str | os.PathLike[str]


def text_of(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise SumLensError(f"{what} must be a string, not {value!r:.60}.")
    return value


def storable(value: object, what: str) -> str:
    """Half of a surrogate pair, as cut-off JSON leaves, cannot be stored or printed."""
    return text_of(value, what).encode(errors="replace").decode()


def several(given: object) -> list[Any]:
    """One thing or many, as a list."""
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        return [given]
    return list(given)


def path_of(given: object) -> Path:
    if not isinstance(given, str | os.PathLike) or not os.fspath(given):
        raise SumLensError(f"{given!r:.60} is not a path.")
    return Path(given).expanduser()


def article_of(given: object) -> str:
    """An article's path, as in `Document.path`."""
    return Path(given).as_posix() if isinstance(given, os.PathLike) else text_of(given, "An article's path")


def count_of(value: object, what: str) -> int:
    if not isinstance(value, Integral) or isinstance(value, bool) or not 0 < int(value) <= LONGEST:
        raise SumLensError(f"{what} must be a whole number from 1 to {LONGEST:,}, not {value!r:.60}.")
    return int(value)


def budget_of(default: Budget, **limits: int | None) -> Budget:
    given = {unit: limit for unit, limit in limits.items() if limit is not None}
    if len(given) > 1:
        raise SumLensError(f"Give one length, not {' and '.join(given)}.")
    for unit, limit in given.items():
        return Budget(count_of(limit, unit), unit, default.cut)
    return default


def format_of(name: str, formats: Mapping[str, Callable[..., str]]) -> Callable[..., str]:
    """What writes that format, with no control characters."""
    if name not in list(formats):
        raise SumLensError(f"There is no format {name!r}. The formats are {', '.join(formats)}.")
    return lambda *contents: printable(formats[name](*contents))
