"""A small network over the parse tree. It gives the log-odds of each fault that an editor would mark.

The arithmetic uses only what NumPy and PyTorch share, so that training runs this same code.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from sumlens import resources
from sumlens.engine.coverage.clarity.cues import SYMBOL_NAMES, Cues, SpanCues
from sumlens.engine.support.arrays import Floats, times
from sumlens.engine.support.trained import check_features

PATH = resources.FOLDER / "clarity.npz"
LAYERS = 2
UNCLEAR, SHORT_NAME = range(2)  # of a word
OPENER, STRAY = range(2)  # of a sentence
GRAMMAR, MEANING, VAGUE = range(3)  # of a deletion


@dataclass(frozen=True, eq=False)
class ClarityModel:
    arrays: Mapping[str, Any]
    names: Mapping[str, Sequence[str]] | None = None  # of each input layer's features; None while it is in training

    def _check(self, layer: str, given: Sequence[str]) -> None:
        if self.names is not None:
            check_features(PATH, self.names[layer], given)

    def _dense(self, name: str, x: Floats) -> Floats:
        return times(x, self.arrays[name]) + self.arrays[f"{name}.bias"]

    def _hidden(self, name: str, x: Floats) -> Floats:
        return self._dense(name, x).clip(0, None)

    def states(self, cues: Cues) -> Floats:
        """[token, unit]: each word in the light of its neighbours."""
        self._check("cues", cues.names)
        self._check("symbols", SYMBOL_NAMES)
        states = (self._dense("cues", cues.numbers) + cues.symbols @ self.arrays["symbols"]).clip(0, None)
        for layer in range(LAYERS):
            states = states + self._hidden(f"layer {layer}", (cues.links @ states).reshape(len(states), -1))
        return states

    def words(self, states: Floats) -> Floats:
        """[token, fault]"""
        return self._dense("words", states)

    def parts(self, cues: Cues, states: Floats) -> Floats:
        """[sentence, part]: that it would open a summary well, and that it would read as beside the story."""
        direct = cues.pooling @ self._dense("direct", cues.numbers)
        return direct + self._dense("parts", self._hidden("sentences", cues.pooling @ states))

    def deletions(self, cues: SpanCues, states: Floats) -> Floats:
        """[deletion, fault]"""
        self._check("spans", cues.names)
        edges = self._dense("edges", (cues.links @ states).reshape(-1, len(self.arrays["edges"])))
        return self._dense("deletions", (edges + self._dense("spans", cues.numbers)).clip(0, None))

    def repeats(self, names: Sequence[str], likeness: Floats) -> Floats:
        """That the first sentence of each pair already says the second."""
        self._check("likeness", names)
        return self._dense("repeats", self._hidden("likeness", likeness))[..., 0]


@cache
def shipped_model() -> ClarityModel:
    with np.load(PATH) as file:
        arrays = dict(file)
    names = {layer: arrays.pop(f"{layer}.names").tolist() for layer in ("cues", "symbols", "spans", "likeness")}
    return ClarityModel({name: array.astype(np.float32) for name, array in arrays.items()}, names)
