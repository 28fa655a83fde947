"""Loading the weights that we trained ourselves, which are arrays in resources/."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import cause


def load_weights(path: Path) -> dict[str, Any]:
    """The arrays by name. Half precision only keeps a file small, so it is widened for the arithmetic."""
    try:
        with path.open("rb") as file:
            arrays = dict(np.load(file))
    except Exception as error:  # a damaged file fails in many ways
        raise SumLensError(f"Could not load {path}: {cause(error)}. Reinstall SumLens.") from error
    return {name: array.astype(np.float32) if array.dtype == np.float16 else array for name, array in arrays.items()}


def check_features(path: Path, trained_on: Sequence[str], given: Sequence[str]) -> None:
    """Weights store the names of their features, since with any others they would give nonsense silently."""
    for number, (old, new) in enumerate(zip_longest(trained_on, given, fillvalue="nothing"), 1):
        if old != new:
            raise SumLensError(
                f"{path.name} was trained with “{old}” as feature {number}, but is given “{new}”: "
                "reinstall SumLens, or train it again."
            )
