"""The PyTorch operations for the labeller's network, and its training loop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from sumlens.engine.language.labels import ROLES
from sumlens.engine.language.roles.features import HASH_BITS
from sumlens.engine.language.roles.network import HEADS, PARSER_DIMENSIONS, SCREEN, Inputs, forward
from sumlens.engine.support.arrays import Bools, Floats, Ints

_WITHOUT_PARSER_VECTORS = 0.08  # the share of batches that stand for other spaCy models


@dataclass(frozen=True, eq=False)
class Example:
    inputs: Inputs
    target: Floats  # [candidate, role]
    context: Floats | None = None  # RoBERTa's vectors, for the teacher


@dataclass(frozen=True)
class Shape:
    features: int
    width: int
    token_width: int
    dropout: float
    feature_dropout: float


class Network(nn.Module):
    def __init__(self, shape: Shape, examples: Sequence[Example]) -> None:
        super().__init__()
        self.hashes = hashes = _common_features(examples, shape.features)
        self._dropout, self._feature_dropout = shape.dropout, shape.feature_dropout
        width, token_width, context = shape.width, shape.token_width, examples[0].context
        vector_width = examples[0].inputs.vectors.shape[1] + (0 if context is None else context.shape[1])
        self.screen = np.zeros(len(hashes) + 1, np.float32)  # passes everything until it is fitted
        self._rows = np.zeros(1 << HASH_BITS, np.int64)
        self._rows[hashes] = np.arange(1, len(hashes) + 1)
        self.features = nn.Embedding(len(hashes) + 1, width, sparse=True)
        nn.init.normal_(self.features.weight, 0, 0.03)
        self.features.weight.data[0] = 0
        self.layout = nn.Parameter(torch.zeros(7, HEADS))
        shapes = {
            "token": (vector_width, token_width), "family": (3 * token_width, token_width),
            "predicate": (token_width, width), "anchors": (5 * token_width, width), "gate": (width, width),
            "mix": (width, width), "query": (width, width // 4), "key": (width, width // 4),
            "value": (width, width // 4), "up": (width + width // 4, 2 * width), "down": (2 * width, width),
            "role": (width, len(ROLES)),
        }  # fmt: skip
        self.layers = nn.ModuleDict({name: nn.Linear(*shape) for name, shape in shapes.items()})

    def dense(self, name: str, x: Tensor) -> Tensor:
        return self.layers[name](x)

    def embed(self, features: Ints) -> Tensor:
        rows = self._rows[features]
        used, places = np.unique(rows, return_inverse=True)  # one gradient row for each feature, not each use
        weights = self._thin(torch.from_numpy(rows > 0).float(), self._feature_dropout)
        table = self.features(torch.from_numpy(used))
        bags = torch.from_numpy(places.reshape(rows.shape))
        return functional.embedding_bag(bags, table, per_sample_weights=weights, mode="sum")

    def layout_bias(self, layout: Ints) -> Tensor:
        return self.take(self.layout, layout)

    def take(self, x: Tensor, rows: Ints) -> Tensor:
        return x.index_select(0, torch.from_numpy(rows))

    def gather(self, x: Tensor, rows: Ints, size: int) -> Tensor:
        return x.new_zeros(size, *x.shape[1:]).index_add(0, torch.from_numpy(rows), x)

    def join(self, arrays: list[Tensor]) -> Tensor:
        return torch.cat(arrays, 1)

    def normalise(self, x: Tensor) -> Tensor:
        return functional.layer_norm(x, x.shape[1:])

    def exp(self, x: Tensor) -> Tensor:
        return x.exp()

    def drop(self, x: Tensor) -> Tensor:
        return self._thin(x, self._dropout)

    def _thin(self, x: Tensor, rate: float) -> Tensor:
        return x * ((torch.rand(x.shape) > rate) / (1 - rate)) if self.training and rate else x

    def forward(self, inputs: Inputs, context: Floats | None = None) -> Tensor:
        vectors = inputs.vectors.copy() if context is None else np.hstack([inputs.vectors, context * 2.5])
        if self.training and context is None and torch.rand(()) < _WITHOUT_PARSER_VECTORS:
            vectors[:, :PARSER_DIMENSIONS] = 0
        return forward(self, inputs, torch.from_numpy(vectors))

    def chances(self, inputs: Inputs, context: Floats | None = None) -> Floats:
        kept = self.passes(inputs)
        chances = np.zeros((len(kept), len(ROLES)), np.float32)
        with torch.no_grad():
            chances[kept] = self.eval()(inputs.only(kept), context).softmax(1).numpy()
        return chances

    def passes(self, inputs: Inputs) -> Bools:
        return self.screen[self._rows[inputs.span_features]].sum(1) > SCREEN

    def fit_screen(self, examples: Sequence[Example]) -> None:
        """Logistic regression by AdaGrad: is the candidate an argument at all?"""
        squares = np.full(len(self.screen), 1.0)
        for index in np.random.default_rng(0).permutation(len(examples)):
            rows = self._rows[examples[index].inputs.span_features]
            error = 1 / (1 + np.exp(-self.screen[rows].sum(1))) - (1 - examples[index].target[:, 0])
            gradient = np.bincount(rows.ravel(), np.repeat(error, rows.shape[1]), len(squares))
            squares += gradient**2
            self.screen[1:] -= (0.1 * gradient / np.sqrt(squares))[1:]

    def screened(self, example: Example) -> Example:
        kept = self.passes(example.inputs)
        return Example(example.inputs.only(kept), example.target[kept])


def _common_features(examples: Sequence[Example], most: int) -> Ints:
    counts = np.zeros(1 << HASH_BITS, np.int64)
    for example in examples:
        np.add.at(counts, example.inputs.frame_features.ravel(), 1)
        np.add.at(counts, example.inputs.span_features.ravel(), 1)
    return np.sort(np.argsort(-counts, kind="stable")[:most])


def fit(net: Network, epochs: Sequence[Sequence[Example]], rate: float, after_epoch: Callable[[], None]) -> None:
    optimisers = [
        torch.optim.AdamW([net.layout, *net.layers.parameters()], rate, weight_decay=0.1, fused=True),
        torch.optim.SparseAdam([net.features.weight], rate / 2),
    ]
    steps = sum(map(len, epochs))
    schedules = [torch.optim.lr_scheduler.LambdaLR(o, lambda n: min((n + 1) / 100, 1 - n / steps)) for o in optimisers]
    for examples in epochs:
        net.train()
        for index in torch.randperm(len(examples)).tolist():
            example = examples[index]
            scores = net(example.inputs, example.context)
            functional.cross_entropy(scores, torch.from_numpy(example.target), label_smoothing=0.01).backward()
            for optimiser, schedule in zip(optimisers, schedules):
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
        after_epoch()
