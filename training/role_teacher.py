"""RoBERTa, used in training only: its word vectors ship, and its context vectors let a teacher label more text."""

from functools import cached_property
from typing import Any

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from sumlens.engine.language.trees import Trees
from sumlens.engine.support.arrays import Floats

_NAME = "FacebookAI/roberta-base"
_LAYERS = 8  # roles are clearest in the middle layers
_WORD_DIMENSIONS = 64


class Roberta:
    def __init__(self) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(_NAME, add_prefix_space=True)
        self._model = AutoModel.from_pretrained(_NAME, num_hidden_layers=_LAYERS, add_pooling_layer=False).eval()

    def word_vectors(self) -> tuple[list[str], Floats]:
        """Its whole words, with their vectors' principal components. Word 0 stands for any other."""
        pieces = sorted((number, piece[1:]) for piece, number in self._tokenizer.get_vocab().items() if piece[0] == "Ġ")
        pieces = [(number, word) for number, word in pieces if word.isascii() and word.isalnum()]
        vectors = self._model.embeddings.word_embeddings.weight.detach().numpy()[[number for number, _ in pieces]]
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        vectors -= vectors.mean(0)
        commonness = (np.arange(len(vectors)) + 500) ** -0.5
        vectors = vectors @ np.linalg.eigh((vectors.T * commonness) @ vectors)[1][:, : -_WORD_DIMENSIONS - 1 : -1]
        table = np.vstack([np.zeros(_WORD_DIMENSIONS), vectors / vectors.std(0)]).astype(np.float32)
        return ["<other>", *(word for _, word in pieces)], table

    @cached_property
    def _fast(self) -> Any:
        quantization = torch.ao.quantization
        return quantization.quantize_dynamic(self._model, {torch.nn.Linear: quantization.per_channel_dynamic_qconfig})

    def encode(self, trees: Trees) -> Floats:
        """Each token's vector in context: that of its first piece."""
        sentences = [trees.words[start:end] for start, end in zip(trees.offsets, trees.offsets[1:])]
        result = np.zeros((len(trees.words), self._model.config.hidden_size), np.float16)
        for group in np.array_split(np.argsort([len(words) for words in sentences], kind="stable"), 8):
            words = [sentences[index] for index in group]
            pieces = self._tokenizer(
                words, is_split_into_words=True, padding=True, truncation=True, return_tensors="pt"
            )
            with torch.inference_mode():
                states = self._fast(**pieces).last_hidden_state.numpy()
            for row, index in enumerate(group):
                first = {
                    word: place for place, word in reversed([*enumerate(pieces.word_ids(row))]) if word is not None
                }
                result[trees.offsets[index] + np.array([*first])] = states[row, [*first.values()]]
        return result
