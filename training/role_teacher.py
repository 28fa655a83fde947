"""RoBERTa, used in training only: its word vectors ship, and fine-tuned on PropBank it labels more text."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from sumlens.engine.support.arrays import Floats
from training.role_network import Example, Network, Shape

_NAME = "FacebookAI/roberta-base"
_TUNED_LAYERS = 6  # from the top
_RATE = 1e-4
_WORD_DIMENSIONS = 64
_ROW = 112  # pieces; sentences share rows, so that little is spent on padding
_FIRST_POSITION = 2  # RoBERTa keeps the two before it for padding


def _roberta(layers: int) -> tuple[Any, Any]:
    quick = {"attention_probs_dropout_prob": 0.0, "hidden_dropout_prob": 0.0, "attn_implementation": "eager"}
    model = AutoModel.from_pretrained(_NAME, num_hidden_layers=layers, add_pooling_layer=False, **quick)
    return AutoTokenizer.from_pretrained(_NAME, add_prefix_space=True), model


def word_vectors() -> tuple[list[str], Floats]:
    """RoBERTa's whole words, with their vectors' principal components. Word 0 stands for any other."""
    tokenizer, model = _roberta(0)
    pieces = sorted((number, piece[1:]) for piece, number in tokenizer.get_vocab().items() if piece[0] == "Ġ")
    pieces = [(number, word) for number, word in pieces if word.isascii() and word.isalnum()]
    vectors = model.embeddings.word_embeddings.weight.detach().numpy()[[number for number, _ in pieces]]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(0)
    commonness = (np.arange(len(vectors)) + 500) ** -0.5
    vectors = vectors @ np.linalg.eigh((vectors.T * commonness) @ vectors)[1][:, : -_WORD_DIMENSIONS - 1 : -1]
    table = np.vstack([np.zeros(_WORD_DIMENSIONS), vectors / vectors.std(0)]).astype(np.float32)
    return ["<other>", *(word for _, word in pieces)], table


def _packed(lengths: list[int]) -> tuple[list[int], int, int]:
    """Where each sentence starts in a table that is read row by row, and the table's height and width."""
    width = max(_ROW, *lengths)
    starts, used = [0] * len(lengths), [0]
    for index in np.argsort(lengths)[::-1].tolist():
        if min(used) + lengths[index] > width:
            used.append(0)
        row = next(row for row, taken in enumerate(used) if taken + lengths[index] <= width)
        starts[index] = row * width + used[row]
        used[row] += lengths[index]
    return starts, len(used), width


class Teacher(Network):
    """The labeller's network, on top of RoBERTa's lower layers."""

    def __init__(self, shape: Shape, examples: Sequence[Example], layers: int) -> None:
        tokenizer, model = _roberta(layers)
        super().__init__(shape, examples, model.config.hidden_size)
        self._tokenizer, self.roberta = tokenizer, model
        model.embeddings.requires_grad_(False)
        model.encoder.layer[:-_TUNED_LAYERS].requires_grad_(False)

    def optimisers(self, rate: float) -> list[torch.optim.Optimizer]:
        tuned = [parameter for parameter in self.roberta.parameters() if parameter.requires_grad]
        return [*super().optimisers(rate), torch.optim.AdamW(tuned, _RATE, fused=True)]

    def vectors(self, example: Example) -> Tensor:
        """To each word's own vector is added that of its first piece, in context."""
        pieces = self._tokenizer(example.sentences, is_split_into_words=True, truncation=True)
        starts, height, width = _packed([len(ids) for ids in pieces["input_ids"]])
        ids, position, owner = torch.ones(3, height * width, dtype=torch.long)
        owner[:] = -1
        firsts = []
        for number, (start, own) in enumerate(zip(starts, pieces["input_ids"])):
            place = slice(start, start + len(own))
            ids[place], position[place], owner[place] = torch.tensor(own), torch.arange(len(own)), number
            words = pieces.word_ids(number)[1:-1]
            firsts.append(start + 1 + np.searchsorted(words, np.arange(len(example.sentences[number]))))
        ids, position, owner = (column.view(height, width) for column in (ids, position, owner))
        mask = -1e4 * (owner[:, None, :, None] != owner[:, None, None, :])  # a sentence sees only itself
        with torch.autocast("cpu", torch.bfloat16):
            states = self.roberta(ids, mask.bfloat16(), position_ids=position + _FIRST_POSITION).last_hidden_state
        context = self.take(states.flatten(0, 1), np.concatenate(firsts)).float()
        return torch.cat([super().vectors(example), context * 2.5], 1)
