"""Mend the trees of verbs such as "re-elected"."""

from dataclasses import replace

import numpy as np

from sumlens.engine.language.labels import RELATIONS, TAGS
from sumlens.engine.language.sentence import has_prefix
from sumlens.engine.language.trees import Trees
from sumlens.engine.support.arrays import Ints


def _depth(head: Ints, token: int) -> int:
    depth = 0
    while head[token] != token:
        token, depth = head[token], depth + 1
    return depth


def with_prefixes_joined(trees: Trees) -> Trees:
    """spaCy makes three verbs of "re-elected", and shares the arguments among them. The last one gets them all."""
    head, tag, relation = trees.head.copy(), trees.tag.copy(), trees.relation.copy()
    for verb in (index + 1 for index, word in enumerate(trees.words[:-1]) if word == "-" and index):
        prefix, parts = trees.words[verb - 2], [verb - 2, verb - 1, verb]
        is_one_word = trees.start[verb] == trees.start[verb - 2] + len(prefix) + 1
        if is_one_word and has_prefix(trees.words, verb):
            top = min(parts, key=lambda token: _depth(head, token))
            head[verb], relation[verb] = head[top], relation[top]
            head[np.isin(head, parts)] = verb
            head[parts[:2]] = verb
            tag[parts[:2]], relation[parts[:2]] = (TAGS["AFX"], TAGS["HYPH"]), RELATIONS["punct"]
    return replace(trees, head=head, tag=tag, relation=relation)
