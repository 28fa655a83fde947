"""The PyTorch operations for the labeller's network, and its training loop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from sumlens.engine.language.labels import ROLES
from sumlens.engine.language.roles.features import HASH_BITS
from sumlens.engine.language.roles.network import (
    HEADS,
    PARSER_DIMENSIONS,
    SCREEN,
    Inputs,
    role_scores,
    token_states,
)
from sumlens.engine.support.arrays import Bools, Floats, Ints

_MEMORY = 64  # the size of each LSTM's state
_HINT = 0.5  # the weight of the loss on a teacher's token states
_WITHOUT_PARSER_VECTORS = 0.08  # the share of batches that stand for other spaCy models


@dataclass(frozen=True, eq=False)
class Example:
    inputs: Inputs
    target: Floats  # [candidate, role]
    sentences: list[list[str]]  # the words, which the teacher reads for itself
    states: Floats | None = None  # a teacher's, for each token


@dataclass(frozen=True)
class Shape:
    features: int
    width: int
    dropout: float
    feature_dropout: float


TEACHER = Shape(features=12_000, width=192, dropout=0.1, feature_dropout=0.4)
STUDENT = Shape(features=48_000, width=112, dropout=0, feature_dropout=0.15)


class Network(nn.Module):
    def __init__(self, shape: Shape, examples: Sequence[Example], context_width: int = 0) -> None:
        super().__init__()
        self.hashes = hashes = _common_features(examples, shape.features)
        self._dropout, self._feature_dropout = shape.dropout, shape.feature_dropout
        width, vector_width = shape.width, examples[0].inputs.vectors.shape[1] + context_width
        self.screen = np.zeros(len(hashes) + 1, np.float32)  # passes everything until it is fitted
        self._rows = np.zeros(1 << HASH_BITS, np.int64)
        self._rows[hashes] = np.arange(1, len(hashes) + 1)
        self.features = nn.Embedding(len(hashes) + 1, width, sparse=True)
        nn.init.normal_(self.features.weight, 0, 0.03)
        self.features.weight.data[0] = 0
        self.layout = nn.Parameter(torch.zeros(7, HEADS))
        shapes = {
            "token": (vector_width, width), "read": (2 * _MEMORY, width),
            "family before": (3 * width, width), "family after": (3 * width, width),
            "predicate": (width, width), "anchors": (5 * width, width), "gate": (width, width),
            "mix": (width, width), "query": (width, width // 4), "key": (width, width // 4),
            "value": (width, width // 4), "up": (width + width // 4, 2 * width), "down": (2 * width, width),
            "role": (width, len(ROLES)),
        }  # fmt: skip
        self.layers = nn.ModuleDict({name: nn.Linear(*shape) for name, shape in shapes.items()})
        self.readers = nn.ModuleList(nn.LSTM(width, _MEMORY) for _ in range(2))
        self.hint = nn.Linear(width, TEACHER.width)  # used only in training

    def dense(self, name: str, x: Tensor) -> Tensor:
        return self.layers[name](x)

    def lstm(self, x: Tensor, counts: Ints) -> list[Tensor]:
        """PyTorch is far quicker on a padded table than on packed rows."""
        cells = np.flatnonzero(np.arange(counts[0]) < counts[:, None])
        tables = (self.gather(own, cells, len(counts) * counts[0]).view(len(counts), counts[0], -1) for own in x)
        return [self.take(reader(table)[0].flatten(0, 1), cells) for reader, table in zip(self.readers, tables)]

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

    def vectors(self, example: Example) -> Tensor:
        vectors = torch.tensor(example.inputs.vectors)
        if self.training and torch.rand(()) < _WITHOUT_PARSER_VECTORS:
            vectors[:, :PARSER_DIMENSIONS] = 0
        return vectors

    def forward(self, example: Example) -> tuple[Tensor, Tensor]:
        """The candidates' scores, and the tokens' states."""
        states = token_states(self, example.inputs, self.vectors(example))
        return role_scores(self, example.inputs, states), states

    def loss(self, example: Example) -> Tensor:
        scores, states = self(example)
        loss = functional.cross_entropy(scores, torch.from_numpy(example.target), label_smoothing=0.005)
        if example.states is None:
            return loss
        return loss + _HINT * functional.mse_loss(self.hint(states), torch.from_numpy(example.states).float())

    def labelled(self, example: Example) -> Example:
        """With this network's chances as its target."""
        chances = np.zeros_like(example.target)
        with torch.no_grad():
            scores, states = self.eval()(self.screened(example))
        chances[self.passes(example.inputs)] = scores.softmax(1).numpy()
        return replace(example, target=chances, states=states.half().numpy())

    def optimisers(self, rate: float) -> list[torch.optim.Optimizer]:
        dense = [self.layout, *nn.ModuleList([self.layers, self.readers, self.hint]).parameters()]
        return [
            torch.optim.AdamW(dense, rate, weight_decay=0.05, fused=True),
            torch.optim.SparseAdam([self.features.weight], rate / 2),
        ]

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
        return replace(example, inputs=example.inputs.only(kept), target=example.target[kept])


def _common_features(examples: Sequence[Example], most: int) -> Ints:
    counts = np.zeros(1 << HASH_BITS, np.int64)
    for example in examples:
        for features in (example.inputs.token_features, example.inputs.frame_features, example.inputs.span_features):
            np.add.at(counts, features.ravel(), 1)
    return np.sort(np.argsort(-counts, kind="stable")[:most])


def fit(net: Network, epochs: Sequence[Sequence[Example]], rate: float, after_epoch: Callable[[], None]) -> None:
    optimisers, steps = net.optimisers(rate), sum(map(len, epochs))
    schedules = [torch.optim.lr_scheduler.LambdaLR(o, lambda n: min((n + 1) / 100, 1 - n / steps)) for o in optimisers]
    for examples in epochs:
        net.train()
        for index in torch.randperm(len(examples)).tolist():
            net.loss(examples[index]).backward()
            for optimiser, schedule in zip(optimisers, schedules):
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
        after_epoch()
