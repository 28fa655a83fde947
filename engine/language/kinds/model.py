"""A small network that gives each sentence its kind, and finds what is glued to a sentence's front.

The arithmetic uses only what NumPy and PyTorch share, so that training runs this same code.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from scipy import sparse

from sumlens import resources
from sumlens.engine.language.kinds.features import seams, sentence_features
from sumlens.engine.language.kinds.names import LEARNED, STORY
from sumlens.engine.support.arrays import Floats, Ints, logistic, offsets_of
from sumlens.engine.support.trained import check_features

PATH = resources.FOLDER / "kinds.npz"
NEIGHBOURS = ("before", "after", "paragraph")
# Chosen by cross-validation, so that under 0.5% of story is set aside.
SURE_OF_KIND, SURE_OF_SEAM = 0.15, 0.9
SURE_OF_ALL = 0.9  # to set aside the whole of an article, such as a one-line review

Found = tuple[int, str]  # a sentence, after its paragraph's number


def feature_matrix(rows: Iterable[Sequence[str]], numbers: Mapping[str, int]) -> sparse.csr_array:
    """[row, feature], of unit length whatever the sentence's. A feature that training never met is passed over."""
    known = [sorted({numbers[name] for name in row if name in numbers}) for row in rows]
    counts = [len(row) for row in known]
    values = np.repeat(1 / np.sqrt(np.maximum(counts, 1)), counts).astype(np.float32)
    columns = np.array([number for row in known for number in row], np.int32)
    return sparse.csr_array((values, columns, offsets_of(counts)), (len(known), len(numbers)))


def neighbours(paragraphs: Sequence[int]) -> list[sparse.csr_array]:
    """For each of NEIGHBOURS, [sentence, other]: how much of the other a sentence sees."""
    size, same = len(paragraphs), np.diff(paragraphs) == 0
    before = sparse.diags_array(np.ones(size - 1), offsets=-1, shape=(size, size))
    within = sparse.diags_array(same.astype(float), offsets=-1, shape=(size, size))
    return [sparse.csr_array(links, dtype=np.float32) for links in (before, before.T, within + within.T)]


def kind_scores(arrays: Mapping[str, Any], states: Any, seen: Sequence[Any]) -> Any:
    """[sentence, kind], from each sentence's own state and those that it sees, in the order of NEIGHBOURS."""
    hidden = states @ arrays["own"] + sum(other @ arrays[name] for name, other in zip(NEIGHBOURS, seen))
    return (states + hidden.clip(0, None)) @ arrays["kinds"] + arrays["kinds.bias"]


def seam_scores(arrays: Mapping[str, Any], states: Any) -> Any:
    return states.clip(0, None) @ arrays["seam"] + arrays["seam.bias"]


@dataclass(frozen=True, eq=False)
class KindModel:
    arrays: Mapping[str, Floats]
    numbers: Mapping[str, int]  # of the features, by name

    def _states(self, rows: Iterable[Sequence[str]]) -> Floats:
        return feature_matrix(rows, self.numbers) @ self.arrays["features"]

    def chances(self, found: Sequence[Found]) -> Floats:
        """[sentence, kind], for one article."""
        paragraphs, texts = zip(*found)
        states = self._states(sentence_features(texts, paragraphs))
        scores = kind_scores(self.arrays, states, [links @ states for links in neighbours(paragraphs)])
        odds = np.exp(scores - scores.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True)

    def kinds(self, found: Sequence[Found]) -> Ints:
        if not found:
            return np.zeros(0, np.int64)
        chances = self.chances(found)
        is_story = chances[:, STORY] > 1 - SURE_OF_KIND
        if not is_story.any():
            is_story = chances[:, STORY] > 1 - SURE_OF_ALL
        chances[:, STORY] = 0
        return np.where(is_story, STORY, chances.argmax(1))

    def unglued(self, found: Sequence[Found]) -> list[Found]:
        """With "Advertisement The dam failed." as two sentences."""
        places = [(index, *seam) for index, (_, text) in enumerate(found) for seam in seams(text)]
        chances = logistic(seam_scores(self.arrays, self._states(row for _, _, row in places)))
        cuts = {places[n][0]: places[n][1] for n in np.argsort(chances) if chances[n] > SURE_OF_SEAM}  # the best last
        parted = []
        for index, (number, text) in enumerate(found):
            front, rest = text[: cuts.get(index, 0)].rstrip(), text[cuts.get(index, 0) :]
            is_glued = any(map(str.isalpha, front)) and self.kinds([(0, front)])[0] != STORY
            parted += [(number, front), (number, rest)] if is_glued else [(number, text)]
        return parted


@cache
def shipped_model() -> KindModel:
    with np.load(PATH) as file:
        arrays = dict(file)
    check_features(PATH, arrays.pop("kinds.names").tolist(), LEARNED)
    names = arrays.pop("features.names").tobytes().decode().split("\n")
    weights = {name: array.astype(np.float32) for name, array in arrays.items()}
    return KindModel(weights, dict(zip(names, range(len(names)))))
