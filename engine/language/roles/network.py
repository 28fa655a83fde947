"""The labeller's network, written once for NumPy here and for PyTorch in training.

A linear screen first drops the hopeless half of the candidates. Tokens then mix with their head and children.
A candidate sums its features' embeddings, is gated by its predicate, and attends to the other candidates of its frame
before it takes a role.
"""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from sumlens.engine.language.roles.candidates import Candidates
from sumlens.engine.language.roles.features import extract
from sumlens.engine.language.trees import Trees
from sumlens.engine.lexicon.vectors import word_vectors
from sumlens.engine.support.arrays import Bools, Floats, Ints, ranges

HEADS = 4
SCREEN = -3.2  # log odds of being an argument, below which a candidate goes
PARSER_DIMENSIONS = 96
_SHARED_FIELDS = 5  # of Inputs
Array = Any  # a NumPy array or a tensor


@dataclass(frozen=True, eq=False)
class Inputs:
    vectors: Floats
    head: Ints
    predicates: Ints
    feature_names: list[str]
    frame_features: Ints
    span_features: Ints  # the rest have one entry for each candidate
    anchors: Ints
    frame: Ints
    start: Ints
    end: Ints

    def only(self, kept: Bools) -> "Inputs":
        return replace(self, **{field.name: getattr(self, field.name)[kept] for field in fields(self)[_SHARED_FIELDS:]})

    @cached_property
    def pairs(self) -> tuple[Ints, Ints, Ints]:
        """The pairs of candidates within each frame, and how each pair's spans lie."""
        frame, start, end = self.frame, self.start, self.end
        right, left = ranges(np.searchsorted(frame, frame), np.searchsorted(frame, frame, "right"))
        overlap = (start[left] < end[right]) & (start[right] < end[left])
        touch = (start[left] == end[right]) | (start[right] == end[left])
        return left, right, np.where(left == right, 6, (right > left) + 2 * overlap + 4 * touch)


class Backend(Protocol):
    def dense(self, name: str, x: Array) -> Array: ...
    def embed(self, features: Ints) -> Array: ...
    def layout_bias(self, layout: Ints) -> Array: ...
    def take(self, x: Array, rows: Ints) -> Array: ...
    def gather(self, x: Array, rows: Ints, size: int) -> Array: ...
    def join(self, arrays: list[Array]) -> Array: ...
    def normalise(self, x: Array) -> Array: ...
    def exp(self, x: Array) -> Array: ...
    def drop(self, x: Array) -> Array: ...


def inputs_of(trees: Trees, candidates: Candidates) -> Inputs:
    """Another spaCy model's vectors would mean something else, so it gets zeros, as in a share of training."""
    parsed = np.zeros((len(trees.words), PARSER_DIMENSIONS), np.float32) if trees.vectors is None else trees.vectors
    vectors, spans = (
        np.hstack([parsed, word_vectors(trees.words)]),
        (candidates.frame, candidates.start, candidates.end),
    )
    return Inputs(vectors, trees.head, candidates.predicates, *extract(trees, candidates), *spans)


def forward(net: Backend, inputs: Inputs, vectors: Array) -> Array:
    """[candidate, role] scores."""
    count, (left, right, layout) = len(inputs.frame), inputs.pairs
    token = net.dense("token", net.drop(vectors))
    own = net.drop(token)
    family = [own, net.take(own, inputs.head), net.gather(own, inputs.head, len(own)) * 0.5]
    token = net.drop(token + net.dense("family", net.join(family)).clip(min=0))

    predicate = net.embed(inputs.frame_features) + net.dense("predicate", net.take(token, inputs.predicates)) * 0.5
    anchors = net.take(token, inputs.anchors.ravel()).reshape(count, -1)
    span = net.embed(inputs.span_features) + net.dense("anchors", anchors) * 0.3
    x = span * net.take(1 + net.dense("gate", predicate), inputs.frame) + net.take(predicate, inputs.frame)
    x = x + net.dense("mix", net.drop(x.clip(min=0)))

    y = net.normalise(x)
    query, key, value = (net.dense(name, y).reshape(count, HEADS, -1) for name in ("query", "key", "value"))
    affinity = (net.take(query, left) * net.take(key, right)).sum(-1) / 4
    weight = net.exp((affinity + 4 * net.layout_bias(layout)).clip(max=30))
    heard = net.gather(weight[:, :, None] * net.take(value, right), left, count)
    heard = heard / (1 + net.gather(weight, left, count))[:, :, None]
    x = x + net.dense("down", net.drop(net.dense("up", net.join([y, heard.reshape(count, -1)])).clip(min=0)))
    return net.dense("role", net.drop(net.normalise(x)))
