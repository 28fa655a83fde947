"""From each candidate's role probabilities to consistent frames."""

import numpy as np

from sumlens.engine.language.labels import RELATIONS, ROLES
from sumlens.engine.language.roles.candidates import SUBTREE, Candidates
from sumlens.engine.language.trees import Trees
from sumlens.engine.support.arrays import Bools, Floats, ranges

_THRESHOLD = 0.4  # the best F1 on ewt-dev
_CORE_THRESHOLD = 0.2  # for a verb's own subject or object: a doubtful role misleads less than a missing one
_CORE = RELATIONS.among("nsubj nsubjpass dobj")
_ONCE = set(np.flatnonzero(ROLES.among("ARG0 ARG1 ARG2 ARG3 ARG4")).tolist())

Argument = tuple[int, int, int]  # start, end, role


def decode(trees: Trees, candidates: Candidates, chances: Floats) -> list[list[Argument]]:
    """Each predicate's arguments, likeliest first: none overlap, and no numbered role is used twice."""
    is_core = (candidates.shape == SUBTREE) & (candidates.climb == 0) & _CORE[trees.relation[candidates.head]]
    row, role = np.nonzero(chances[:, 1:] > np.where(is_core, _CORE_THRESHOLD, _THRESHOLD)[:, None])
    order = np.argsort(-chances[row, role + 1], kind="stable")
    row, role = row[order], role[order] + 1
    frames: list[list[Argument]] = [[] for _ in candidates.predicates]
    columns = (candidates.frame[row], candidates.start[row], candidates.end[row], role)
    for frame, start, end, label in zip(*(column.tolist() for column in columns)):
        if not any((start < e and s < end) or (label == r and r in _ONCE) for s, e, r in frames[frame]):
            frames[frame].append((start, end, label))
    return frames


def expected_coverage(candidates: Candidates, chances: Floats, is_word: Bools) -> Floats:
    """How many words each frame labels, where a word counts as its chance of lying in one of the arguments.

    So a long span that just passes the threshold, or just misses it, does not decide which frame is the main one.
    """
    likelihood = chances[:, 1:].sum(1)
    rows = np.flatnonzero(likelihood)
    token, owner = ranges(candidates.start[rows], candidates.end[rows])
    pairs, place = np.unique(candidates.frame[rows[owner]] * len(is_word) + token, return_inverse=True)
    labelled = np.bincount(place, likelihood[rows[owner]] * is_word[token]).clip(max=1)
    return np.bincount(pairs // len(is_word), labelled, len(candidates.predicates)).astype(float)
