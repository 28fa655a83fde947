"""The typed dependency bigram kernels of Özateş, Özgür and Radev (2016), as sparse feature maps.

A bigram is an arc: (dependent word, type, head word). Equation numbers are the paper's.
"""

from collections.abc import Iterator
from functools import partial
from itertools import chain, count
from math import sqrt

import numpy as np

from sumlens.engine.language.labels import RELATIONS
from sumlens.engine.language.tokens import Tokens
from sumlens.engine.similarity.features import Family, FeatureMap, feature_kernel
from sumlens.engine.support.arrays import Bools, Floats, Ints, numbered, ratio
from sumlens.engine.support.settings import Setting

THETA = Setting("theta", "Theta", "How many times more a shared word counts when its relation matches too.", 2.5, 1, 20)
ALPHA = Setting("alpha", "Alpha", "The reward for each branch that two trees share.", 3, 0, 200)
NU = Setting("nu", "Nu", "How much of that reward is kept at each step further down the branch.", 0.5, 0, 1)
BETA = Setting("beta", "Beta", "The weight of TABK in the mix.", 0.5, 0, 10)
DELTA = Setting("delta", "Delta", "The weight of MSK in the mix.", 0.5, 0, 10)
STOP_WORDS = Setting(
    "stopwords", "Stop words", "The weight of words such as “he” and “to”. The paper's equations give them 1.", 0, 0, 1
)

# The paper's Table 1 in spaCy's names. "case" is the possessive marker.
_UNIMPORTANT = RELATIONS.among("det expl case preconj predet prep punct ROOT")


def _is_bigram(tokens: Tokens) -> Bools:
    return ~_UNIMPORTANT[tokens.relation] & (tokens.term > 0) & (tokens.term[tokens.head] > 0)


def _approximate_matches(tokens: Tokens, weight: Floats, scale: Floats, theta: float) -> Iterator[Family]:
    """Equations 2 and 7. q = 1 + (theta - 1) x [same type], so a word counts once bare and once with its type."""
    token = np.flatnonzero(_is_bigram(tokens))
    scale = scale[tokens.sentence[token]]

    def describe(side: str, typed: bool, at: int) -> str:
        word = tokens.text(at if side == "dependent" else tokens.head[at])
        return f"“{word}” as {RELATIONS.names[tokens.relation[at]] + ' ' if typed else 'a '}{side}"

    for side, word, steps_up in (("dependent", token, 0), ("head", tokens.head[token], 1)):
        term, bare = tokens.term[word], weight[word] * scale
        yield Family(token, term, bare, partial(describe, side, False), words=[steps_up])
        typed = term * len(RELATIONS) + tokens.relation[token]
        yield Family(token, typed, bare * sqrt(theta - 1), partial(describe, side, True), words=[steps_up], arcs=1)


def _subtree_matches(tokens: Tokens, scale: Floats, alpha: float, nu: float) -> Iterator[Family]:
    """Equation 9, unrolled: one feature for each downward path (word, type, word...) from a dependent word."""
    is_bigram = _is_bigram(tokens)
    bottom = np.flatnonzero(is_bigram)
    top: Ints = bottom
    path: Ints = tokens.term[bottom].astype(np.int64)

    def describe(steps: int, at: int) -> str:
        words = [at]
        for _ in range(steps):
            words.append(tokens.head[words[-1]])
        return "branch " + " → ".join(f"“{tokens.text(word)}”" for word in reversed(words))

    for steps in count(1):
        climbs = is_bigram[tokens.head[top]]
        bottom, path, arc = bottom[climbs], path[climbs], top[climbs]
        top = tokens.head[arc]
        _, path = numbered(
            (path * len(RELATIONS) + tokens.relation[arc]) * len(tokens.vocabulary.idf) + tokens.term[top]
        )
        shared = np.bincount(path)[path] > 1  # a path seen once has no longer form seen twice
        bottom, top, path = bottom[shared], top[shared], path[shared].astype(np.int64)
        if not len(path):
            return
        weight = sqrt(alpha * nu ** (steps - 1)) * scale[tokens.sentence[bottom]]
        yield Family(bottom, path, weight, partial(describe, steps), words=range(steps + 1), arcs=steps)


def _counts(tokens: Tokens, stopwords: float) -> Floats:
    """How far each token counts as a word."""
    return np.where(tokens.content, 1.0, stopwords * (tokens.term > 0))


def _tf_idf(tokens: Tokens, stopwords: float) -> Floats:
    if not stopwords:
        return tokens.tf_idf
    return tokens.tf_idf + stopwords * tokens.tf_idf_among(~tokens.content & (tokens.term > 0))


def _inverse_norm(tokens: Tokens, weight: Floats) -> Floats:
    """1 / N(A), equation 6."""
    squares = (weight**2 + weight[tokens.head] ** 2) * _is_bigram(tokens)
    return ratio(1.0, np.sqrt(np.bincount(tokens.sentence, squares, tokens.sentences)))


def _sabk(tokens: Tokens, *, theta: float, stopwords: float) -> FeatureMap:
    """Equation 1, with m and n the numbers of words."""
    families = _approximate_matches(tokens, _counts(tokens, stopwords), np.ones(tokens.sentences), theta)
    return FeatureMap(families, np.bincount(tokens.sentence[tokens.term > 0], minlength=tokens.sentences))


def _tabk(tokens: Tokens, *, theta: float, stopwords: float) -> FeatureMap:
    """Equation 5."""
    weight = _tf_idf(tokens, stopwords)
    return FeatureMap(_approximate_matches(tokens, weight, _inverse_norm(tokens, weight), theta))


def _ck(
    tokens: Tokens, *, theta: float, alpha: float, nu: float, beta: float, delta: float, stopwords: float
) -> FeatureMap:
    """Equation 10. MSK is TABK plus the subtrees (equation 8), so TABK's features weigh beta + delta."""
    weight = _tf_idf(tokens, stopwords)
    scale = _inverse_norm(tokens, weight)
    words = _approximate_matches(tokens, weight, scale * sqrt(beta + delta), theta)
    return FeatureMap(chain(words, _subtree_matches(tokens, scale * sqrt(delta), alpha, nu)))


SABK = feature_kernel("sabk", "SABK", "Shared words that play the same part in both trees.", _sabk, (THETA, STOP_WORDS))
TABK = feature_kernel("tabk", "TABK", "As SABK, with rare words counting for more.", _tabk, (THETA, STOP_WORDS))
MSK = feature_kernel(
    "msk", "MSK", "As TABK, plus whole shared branches.", partial(_ck, beta=0, delta=1), (THETA, ALPHA, NU, STOP_WORDS)
)
CK = feature_kernel("ck", "CK", "A mix of TABK and MSK.", _ck, (THETA, ALPHA, NU, BETA, DELTA, STOP_WORDS))
