"""Trained weights store the names of their features, since with any others they would give nonsense silently."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from sumlens.engine.support.errors import SumLensError


def check_features(path: Path, trained_on: Sequence[str], given: Sequence[str]) -> None:
    for number, (old, new) in enumerate(zip_longest(trained_on, given, fillvalue="nothing"), 1):
        if old != new:
            raise SumLensError(
                f"{path.name} was trained with “{old}” as feature {number}, but is given “{new}”: "
                "reinstall SumLens, or train it again."
            )
