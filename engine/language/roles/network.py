"""The labeller's network, written once for NumPy here and for PyTorch in training.

A linear screen first drops the hopeless candidates. A token mixes with its head and its children, an LSTM reads the
sentence in each direction, and the tokens mix again. A candidate sums its features' embeddings, is gated by its
predicate, and attends to the other candidates of its frame before it takes a role.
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
SCREEN = -3.6  # log odds of being an argument, below which a candidate goes
PARSER_DIMENSIONS = 96
_SHARED_FIELDS = 7  # of Inputs
Array = Any  # a NumPy array or a tensor


@dataclass(frozen=True, eq=False)
class Inputs:
    vectors: Floats
    head: Ints
    offsets: Ints  # each sentence's first token, and the total
    predicates: Ints
    feature_names: list[str]
    token_features: Ints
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

    @cached_property
    def readings(self) -> tuple[Ints, Ints]:
        """The order in which the LSTMs read, as [direction, place], and how many sentences each step has a word of.

        The longest sentence comes first in each step, so those that have ended drop off the end.
        """
        lengths = np.diff(self.offsets)
        longest = np.argsort(-lengths, kind="stable")
        step, rank = np.nonzero(np.arange(lengths.max())[:, None] < lengths[longest])
        first, last = self.offsets[longest[rank]], self.offsets[longest[rank] + 1] - 1
        return np.stack([first + step, last - step]), np.bincount(step)


class Backend(Protocol):
    def lstm(self, x: Array, counts: Ints) -> Array: ...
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
    vectors = np.hstack([parsed, word_vectors(trees.words)])
    spans = candidates.frame, candidates.start, candidates.end
    return Inputs(vectors, trees.head, trees.offsets, candidates.predicates, *extract(trees, candidates), *spans)


def _read_both_ways(net: Backend, inputs: Inputs, token: Array) -> Array:
    orders, counts = inputs.readings
    states = net.lstm(net.take(token, orders.ravel()).reshape(*orders.shape, -1), counts)
    return net.join([net.take(own, np.argsort(order)) for own, order in zip(states, orders)])


def _from_family(net: Backend, name: str, inputs: Inputs, token: Array) -> Array:
    family = [token, net.take(token, inputs.head), net.gather(token, inputs.head, len(token)) * 0.5]
    return net.dense(name, net.drop(net.join(family))).clip(min=0)


def token_states(net: Backend, inputs: Inputs, vectors: Array) -> Array:
    token = net.dense("token", net.drop(vectors)) + 4 * net.embed(inputs.token_features)
    token = token + _from_family(net, "family before", inputs, net.normalise(token))
    token = token + 2 * net.dense("read", _read_both_ways(net, inputs, net.normalise(token)))
    token = token + _from_family(net, "family after", inputs, net.normalise(token))
    return net.normalise(token)


def role_scores(net: Backend, inputs: Inputs, token: Array) -> Array:
    """[candidate, role], from the tokens' states."""
    count, (left, right, layout) = len(inputs.frame), inputs.pairs
    token = net.drop(token)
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
