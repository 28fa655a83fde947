"""Two counts of one thing. The clarity model misses these: "killed 14" and "the toll rose to 11" share little."""

from itertools import permutations

import numpy as np

from sumlens.engine.language.annotation.differences import Kind, conflict
from sumlens.engine.language.annotation.sentence import annotation_of
from sumlens.engine.language.annotation.tolls import kind_of_toll
from sumlens.engine.support.arrays import Floats

_ONE_TOLL = 0.8  # the chance that two counts of the dead with words in common are of one event
_IN_COMMON = 2  # content words


def one_toll(texts: list[str]) -> Floats:
    """[sentence, other]: the chance that both give the toll of one event."""
    kinds = {n: set(tolls.values()) for n, text in enumerate(texts) if (tolls := annotation_of(text).tolls)}
    others = {n: {word.stem for word in annotation_of(texts[n]).words if not kind_of_toll(word.stem)} for n in kinds}
    found = np.zeros((len(texts), len(texts)))
    for one, other in permutations(kinds, 2):
        found[one, other] = bool(kinds[one] & kinds[other]) and len(others[one] & others[other]) >= _IN_COMMON
    return _ONE_TOLL * found


def counts_differ(one: str, other: str) -> bool:
    return conflict(one, other, Kind.FIGURE)
