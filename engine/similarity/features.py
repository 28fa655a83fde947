"""Kernels that are dot products of sparse features, so that no step loops over pairs of sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from sumlens.engine.language.tokens import Tokens, Words
from sumlens.engine.similarity.equations import Equation
from sumlens.engine.similarity.kernel import Kernel, Match, Reads
from sumlens.engine.support.arrays import Floats, Ints, numbered, ratio
from sumlens.engine.support.progress import checkpoint
from sumlens.engine.support.settings import Setting

if TYPE_CHECKING:  # SciPy is slow to load, and the default method needs none of it
    from scipy import sparse


@dataclass(frozen=True, eq=False)
class Family:
    """One kind of feature: for each occurrence, its token, its identity and its weight."""

    token: Ints
    key: Ints
    weight: Floats
    describe: Callable[[int], str]  # the feature at a token, in words
    words: Sequence[int] = (0,)  # the words that it matches, as steps up the tree from the token
    arcs: int = 0  # how many arcs it matches, going up from the token


@dataclass(frozen=True, eq=False)
class FeatureMap:
    families: Iterable[Family]
    lengths: Ints | None = None  # if given, a dot product is divided by the sum of the two sentences' lengths


def _shared_columns(tokens: Words, family: Family) -> sparse.csr_array:
    """The family as [feature, sentence]. A feature of one sentence alone adds only to the diagonal, so it goes."""
    from scipy import sparse

    checkpoint()
    present = family.weight > 0
    keys, row = numbered(family.key[present])
    column = tokens.sentence[family.token[present]]
    matrix = sparse.csr_array((family.weight[present], (row.astype(np.int32), column)), (len(keys), tokens.sentences))
    return matrix[np.diff(matrix.indptr) > 1]


def _factorised(lengths: Ints) -> Floats:
    """F such that F[i] . F[j] = 1 / (lengths[i] + lengths[j]). About 15 columns give that to rounding error."""
    distinct, place = numbered(np.maximum(lengths, 1))  # a sentence with no words has no features either
    values, vectors = np.linalg.eigh(1 / (distinct[:, None] + distinct))
    kept = values > 1e-14 * values[-1]
    return (vectors[:, kept] * np.sqrt(values[kept]))[place]


class FeatureSimilarity:
    def __init__(self, tokens: Words, features: FeatureMap) -> None:
        from scipy import sparse

        self._by_feature = sparse.vstack([_shared_columns(tokens, family) for family in features.families], "csr")
        self._lengths = features.lengths
        self._diagonal = self._by_feature.power(2).sum(0)
        self._by_sentence = self._by_feature.T
        self._factors = None
        if features.lengths is not None:
            self._factors = _factorised(features.lengths)
            self._diagonal = self._diagonal * (self._factors**2).sum(1)

    def times(self, vector: Floats) -> Floats:
        if self._factors is None:
            products = self._by_sentence @ (self._by_feature @ vector)
        else:
            spread = self._by_sentence @ (self._by_feature @ (self._factors * vector[:, None]))
            products = np.einsum("ij,ij->i", spread, self._factors)
        return products - self._diagonal * vector

    def dense(self) -> Floats:
        values = (self._by_feature.T @ self._by_feature).toarray()
        np.fill_diagonal(values, 0)
        return values if self._lengths is None else ratio(values, self._lengths[:, None] + self._lengths)


def _above(pair: Words, starts: Ints, steps: Iterable[int]) -> tuple[int, ...]:
    """The tokens that lie so many steps up the tree from each of `starts`."""
    found = []
    for count in steps:
        tokens = starts
        for _ in range(count):
            assert isinstance(pair, Tokens)  # only a kernel that reads trees can climb them
            tokens = pair.head[tokens]
        found += (tokens - pair.offsets[pair.sentence[tokens]]).tolist()
    return tuple(found)


def dot_product(pair: Words, *families: Family) -> float:
    return sum(match.value for match in _shared_features(pair, FeatureMap(families)))


def _shared_features(pair: Words, features: FeatureMap) -> list[Match]:
    divisor = 1 if features.lengths is None else int(features.lengths.sum())
    found = []
    for family in features.families:
        sides = [(pair.sentence[family.token] == side) & (family.weight > 0) for side in (0, 1)]
        for key in np.intersect1d(*(family.key[side] for side in sides)):
            left, right = (side & (family.key == key) for side in sides)
            value = float(family.weight[left].sum() * family.weight[right].sum()) / divisor
            starts = family.token[left], family.token[right]
            words = (_above(pair, side, family.words) for side in starts)
            arcs = (_above(pair, side, range(family.arcs)) for side in starts)
            found.append(Match(family.describe(int(starts[0][0])), value, *words, *arcs))
    return found


def feature_kernel(
    name: str,
    label: str,
    description: str,
    feature_map: Callable[..., FeatureMap],
    settings: tuple[Setting, ...] = (),
    reads: Reads = Reads.TREES,
    *,
    top: float | None = None,
    equations: Callable[..., list[Equation]] | None = None,
) -> Kernel:
    """The same features give the similarity and its explanation."""
    return Kernel(
        name,
        label,
        description,
        lambda tokens, **values: FeatureSimilarity(tokens, feature_map(tokens, **values)),
        lambda pair, **values: _shared_features(pair, feature_map(pair, **values)),
        settings,
        reads=reads,
        top=top,
        equations=equations,
    )
