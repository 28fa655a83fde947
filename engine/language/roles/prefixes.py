"""Let the labeller read "re-elected" as "elected"."""

import numpy as np

from sumlens.engine.language.sentence import has_prefix
from sumlens.engine.language.trees import Trees
from sumlens.engine.support.arrays import Ints


def _depth(head: Ints, token: int) -> int:
    depth = 0
    while head[token] != token:
        token, depth = head[token], depth + 1
    return depth


def without_prefixes(trees: Trees) -> tuple[Trees, Ints]:
    """The trees, and where each of their token boundaries was. A prefix lies within its verb's boundaries.

    spaCy makes three verbs of "re-elected", and shares the arguments among them. The last one gets them all.
    """
    head, relation, stays = trees.head.copy(), trees.relation.copy(), np.ones(len(trees.words), bool)
    for verb in (index + 1 for index, word in enumerate(trees.words[:-1]) if word == "-" and index):
        prefix, parts = trees.words[verb - 2], [verb - 2, verb - 1, verb]
        is_one_word = trees.start[verb] == trees.start[verb - 2] + len(prefix) + 1
        if is_one_word and has_prefix(trees.words, verb):
            top = min(parts, key=lambda token: _depth(head, token))
            head[verb], relation[verb] = head[top], relation[top]
            head[np.isin(head, parts)] = verb
            stays[parts[:2]] = False
    kept = np.flatnonzero(stays)
    shorter = Trees(
        [trees.words[index] for index in kept.tolist()],
        np.searchsorted(kept, trees.offsets),
        trees.start[kept],
        np.searchsorted(kept, head[kept]),
        trees.tag[kept],
        relation[kept],
        trees.entity[kept],
        None if trees.vectors is None else trees.vectors[kept],
    )
    return shorter, np.append(0, kept + 1)
