"""The typed dependency bigram kernels of Özateş, Özgür and Radev (2016), as sparse feature maps.

A bigram is an arc: (dependent word, type, head word). Equation numbers are the paper's.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, count
from math import inf, sqrt

import numpy as np

from sumlens.engine.language.labels import RELATIONS
from sumlens.engine.language.tokens import Tokens
from sumlens.engine.similarity.equations import Equation, Expression, Quantity, constant
from sumlens.engine.similarity.features import Family, FeatureMap, dot_product, feature_kernel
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

_PAPER = "Özateş et al. 2016"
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


def _lengths(tokens: Tokens) -> Ints:
    return np.bincount(tokens.sentence[tokens.term > 0], minlength=tokens.sentences)


def _sabk(tokens: Tokens, *, theta: float, stopwords: float) -> FeatureMap:
    """Equation 1, with m and n the numbers of words."""
    families = _approximate_matches(tokens, _counts(tokens, stopwords), np.ones(tokens.sentences), theta)
    return FeatureMap(families, _lengths(tokens))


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


def _sum_of_sim(pair: Tokens, weight: Floats, theta: float, name: str, source: str, counting: str) -> Equation:
    families = list(_approximate_matches(pair, weight, np.ones(2), theta=2))  # so that theta - 1 is a factor of 1
    words = Quantity("W", dot_product(pair, *(family for family in families if not family.arcs)))
    typed = Quantity("T", dot_product(pair, *(family for family in families if family.arcs)))
    meaning = (
        f"W counts each dependent and each head that two bigrams share{counting}. "
        "T is the part of W in which their relations match too."
    )
    return Equation(name, words + (Quantity("θ", theta) - constant(1)) * typed, meaning, f"{_PAPER}, {source}")


def _with_departure(total: Equation, stopwords: float) -> Equation:
    if stopwords == 1:
        return total
    weighing = f"weighs stop words at {stopwords:g}" if stopwords else "ignores stop words"
    return replace(total, departure=f"Not the paper's figure: this {weighing}. Set Stop words to 1 for its equations.")


def _norms(pair: Tokens, stopwords: float) -> Expression:
    first, second = ratio(1.0, _inverse_norm(pair, _tf_idf(pair, stopwords))).tolist()
    return Quantity("N(A)", first) * Quantity("N(B)", second)


def _sabk_equations(pair: Tokens, *, theta: float, stopwords: float) -> list[Equation]:
    total = _sum_of_sim(pair, _counts(pair, stopwords), theta, "Σ sim", "equations 2 to 4", "")
    total = _with_departure(total, stopwords)
    m, n = _lengths(pair).tolist()
    sabk = total.result / (Quantity("m", m) + Quantity("n", n))
    return [Equation("SABK", sabk, "m and n are the sentences' numbers of words.", f"{_PAPER}, equation 1"), total]


def _tabk_equations(pair: Tokens, *, theta: float, stopwords: float) -> list[Equation]:
    weight, counting = _tf_idf(pair, stopwords), ", at the product of its two tf-idf weights"
    total = _sum_of_sim(pair, weight, theta, "Σ sim_t", "equation 7", counting)
    total = _with_departure(total, stopwords)
    meaning = "N is the root of the sum of the squared tf-idf weights in a sentence's bigrams."
    return [Equation("TABK", total.result / _norms(pair, stopwords), meaning, f"{_PAPER}, equations 5 and 6"), total]


def _msk_equations(pair: Tokens, *, theta: float, alpha: float, nu: float, stopwords: float) -> list[Equation]:
    counts = [dot_product(pair, family) for family in _subtree_matches(pair, np.ones(2), alpha=1, nu=1)]
    paths: Expression = Quantity("P_1", counts[0] if counts else 0)
    for steps, shared in enumerate(counts[1:], 2):
        if shared:
            decay = Quantity("ν" if steps == 2 else f"ν^{steps - 1}", nu ** (steps - 1))
            paths += decay * Quantity(f"P_{steps}", shared)
    meaning = "Each P counts the shared branches that go so many steps down from a shared dependent."
    branches = Equation("Σ K_c", Quantity("α", alpha) * paths, meaning, f"{_PAPER}, equation 9")
    tabk = _tabk_equations(pair, theta=theta, stopwords=stopwords)
    msk = tabk[0].result + branches.result / _norms(pair, stopwords)
    return [
        Equation("MSK", msk, "MSK adds a reward for whole shared branches.", f"{_PAPER}, equation 8"),
        branches,
        *tabk,
    ]


def _ck_equations(pair: Tokens, *, beta: float, delta: float, **others: float) -> list[Equation]:
    msk, branches, tabk, total = _msk_equations(pair, **others)
    ck = Quantity("β", beta) * tabk.result + Quantity("δ", delta) * msk.result
    return [Equation("CK", ck, "β and δ weigh the two kernels.", f"{_PAPER}, equation 10"), msk, branches, tabk, total]


_kernel = partial(feature_kernel, top=inf)  # a word counts once for each pair of bigrams that hold it
SABK = _kernel(
    "sabk", "SABK", "Shared words that play the same part in both trees.",
    _sabk, (THETA, STOP_WORDS), equations=_sabk_equations,
)  # fmt: skip
TABK = _kernel(
    "tabk", "TABK", "As SABK, with rare words counting for more.",
    _tabk, (THETA, STOP_WORDS), equations=_tabk_equations,
)  # fmt: skip
MSK = _kernel(
    "msk", "MSK", "As TABK, plus whole shared branches.",
    partial(_ck, beta=0, delta=1), (THETA, ALPHA, NU, STOP_WORDS), equations=_msk_equations,
)  # fmt: skip
CK = _kernel(
    "ck", "CK", "A mix of TABK and MSK.",
    _ck, (THETA, ALPHA, NU, BETA, DELTA, STOP_WORDS), equations=_ck_equations,
)  # fmt: skip
