"""A small network that gives each sentence its kind, and finds what is glued to a sentence's front.

The arithmetic uses only what NumPy and PyTorch share, so that training runs this same code.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from sumlens import resources
from sumlens.engine.language.kinds.features import NEIGHBOURS, NOBODY, article_features, seam_features, seams
from sumlens.engine.language.kinds.names import LEARNED, MAIN_TEXT
from sumlens.engine.language.kinds.wording import Features
from sumlens.engine.reading.cleanup.paragraphs import ends_sentence
from sumlens.engine.support.arrays import Floats, Ints, logistic
from sumlens.engine.support.trained import check_features, load_weights

PATH = resources.FOLDER / "kinds.npz"
# Chosen by cross-validation, so that under 1% of main text is set aside.
SURE_OF_KIND, SURE_OF_SEAM = 0.2, 0.9
SURE_OF_LEAD = 0.6  # to set aside what would be the main text's first sentence, which a summary can least spare
SURE_OF_ALL = 0.9  # to set aside a whole article, such as a one-line review, or a sentence on its own
_ROWS_AT_ONCE = 2_000  # bounds the memory that a book takes

Found = tuple[int, str]  # a sentence, after its paragraph's number


class Bags(NamedTuple):
    """Row n has the features `numbers[offsets[n] : offsets[n + 1]]`."""

    numbers: Ints
    offsets: Ints

    @property
    def scales(self) -> Floats:
        """What gives each row unit length, whatever the sentence's."""
        return np.maximum(np.diff(self.offsets), 1).astype(np.float32) ** -0.5


def bags_of(features: Features, keys: Ints) -> Bags:
    """`keys` are the features that training met, in order. Any other is passed over."""
    numbers = keys[:-1].searchsorted(features.key)
    pairs = np.sort((features.row * len(keys) + numbers)[keys[numbers] == features.key])
    row, numbers = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], len(keys))
    return Bags(numbers, row.searchsorted(np.arange(features.row.max() + 2)))


def kind_scores(arrays: Mapping[str, Any], states: Any, neighbour_states: Any) -> Any:
    """[sentence, kind], from each sentence's own state and [one of NEIGHBOURS, sentence, state]."""
    hidden = states @ arrays["own"] + (neighbour_states @ arrays["neighbours"]).sum(0)
    return (states + hidden.clip(0, None)) @ arrays["kinds"] + arrays["kinds.bias"]


def seam_scores(arrays: Mapping[str, Any], states: Any) -> Any:
    return states.clip(0, None) @ arrays["seam"] + arrays["seam.bias"]


@dataclass(frozen=True, eq=False)
class KindModel:
    arrays: Mapping[str, Floats]
    keys: Ints  # of the features

    def _states(self, features: Features) -> Floats:
        bags, table = bags_of(features, self.keys), self.arrays["features"]
        states = np.zeros((len(bags.offsets) - 1, table.shape[1]), np.float32)
        filled = np.flatnonzero(np.diff(bags.offsets))
        for start in range(0, len(filled), _ROWS_AT_ONCE):
            rows = filled[start : start + _ROWS_AT_ONCE]
            starts, end = bags.offsets[rows], bags.offsets[rows[-1] + 1]
            states[rows] = np.add.reduceat(table.take(bags.numbers[starts[0] : end], 0), starts - starts[0])
        return states * bags.scales[:, None]

    def chances(self, found: Sequence[Found]) -> Floats:
        """[sentence, kind], for one article."""
        paragraphs, texts = zip(*found)
        features = article_features(texts, paragraphs)
        states = self._states(features.own) + self._states(features.setting)
        scores = kind_scores(
            self.arrays, states, states[features.neighbours] * (features.neighbours != NOBODY)[..., None]
        )
        odds = np.exp(scores - scores.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True)

    def kinds(self, found: Sequence[Found]) -> Ints:
        if not found:
            return np.zeros(0, np.int64)
        chances = self.chances(found)
        is_main = chances[:, MAIN_TEXT] > 1 - SURE_OF_KIND
        has_stop = np.array([ends_sentence(text) or text.endswith(":") for _, text in found])
        may_lead = is_main | has_stop & (chances[:, MAIN_TEXT] > 1 - SURE_OF_LEAD)
        is_main[np.flatnonzero(may_lead)[:1]] = True
        if not is_main.any():
            is_main = chances[:, MAIN_TEXT] > 1 - SURE_OF_ALL
        chances[:, MAIN_TEXT] = 0
        return np.where(is_main, MAIN_TEXT, chances.argmax(1))

    def unglued(self, found: Sequence[Found]) -> list[Found]:
        """With "Advertisement The dam failed." as two sentences."""
        places = [(text, place) for _, text in found for place in seams(text)]
        if not places:
            return list(found)
        chances = logistic(seam_scores(self.arrays, self._states(seam_features(places))))
        cuts = dict(places[n] for n in np.argsort(chances) if chances[n] > SURE_OF_SEAM)  # the best last
        parted = []
        for number, text in found:
            front, rest = text[: cuts.get(text, 0)].rstrip(), text[cuts.get(text, 0) :]
            is_glued = any(map(str.isalpha, front)) and self.kinds([(0, front)])[0] != MAIN_TEXT
            parted += [(number, front), (number, rest)] if is_glued else [(number, text)]
        return parted


@cache
def shipped_model() -> KindModel:
    arrays = load_weights(PATH)
    check_features(PATH, arrays.pop("names").tolist(), (*LEARNED, *NEIGHBOURS))
    keys = arrays.pop("features.keys")
    return KindModel(arrays, keys)


def is_furniture(sentence: str) -> bool:
    """Whether it is surely not main text, wherever it stands."""
    return bool(shipped_model().kinds([(0, sentence)])[0] != MAIN_TEXT)
