"""The five features of a tree node that the untyped kernels compare (Culotta and Sorensen 2004)."""

from dataclasses import dataclass

import numpy as np

from sumlens.engine.language.labels import ENTITIES, IS_NOUN, IS_VERB, TAGS
from sumlens.engine.language.tokens import Tokens
from sumlens.engine.lexicon.tables import hypernyms
from sumlens.engine.support.arrays import Ints, numbered

FEATURES = 5
MOST_SENTENCES = 5_000
GENERAL_TAG = np.unique([name[:2] for name in TAGS.names], return_inverse=True)[1]


@dataclass(frozen=True, eq=False)
class Nodes:
    """Punctuation is no node. Children are listed by parent, in sentence order."""

    features: Ints  # [feature, token]: stem, hypernym, tag, general tag, entity type
    kind: Ints  # two nodes match when this is equal: general tag and entity type
    roots: Ints
    children: Ints

    def shared(self, left: Ints, right: Ints) -> Ints:
        """s, the number of equal features, as [left, right]."""
        total = np.zeros((len(left), len(right)), np.uint8)
        for feature in self.features:
            total += feature[left, None] == feature[right]
        return total


def nodes_of(tokens: Tokens) -> Nodes:
    stems, table = list(tokens.vocabulary.terms), hypernyms()
    senses, place = numbered(tokens.term * 3 + IS_NOUN[tokens.tag] + 2 * IS_VERB[tokens.tag])
    keys = [f"{'-nv'[sense % 3]}:{stems[sense // 3]}" for sense in senses.tolist()]
    # A word with no hypernym shares that feature only with itself.
    hypernym = np.unique([key[0] + table.get(key, key) for key in keys], return_inverse=True)[1][place]
    general = GENERAL_TAG[tokens.tag]
    features = np.array([numbered(tokens.term)[1], hypernym, tokens.tag, general, tokens.entity])
    is_root, is_word = tokens.head == np.arange(len(tokens.head)), tokens.term > 0
    children = np.flatnonzero(is_word & ~is_root & is_word[tokens.head])
    return Nodes(
        features.astype(np.min_scalar_type(features.max())),
        general * len(ENTITIES) + tokens.entity,
        np.flatnonzero(is_root & is_word),
        children[np.argsort(tokens.head[children], kind="stable")],
    )
