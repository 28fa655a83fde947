"""The pretrained encoder, behind one class."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from sumlens.engine.language.words import TOKEN, content_stem
from sumlens.engine.meaning.encoder_files import ENCODER, NETWORK, TOKENIZER
from sumlens.engine.support.arrays import Floats, offsets_of
from sumlens.engine.support.pretrained import open_session

WIDTH = 384
_WINDOW = 254  # word pieces; a longer text is read in parts
_START, _END, _UNKNOWN = 101, 102, 100


class Encoder:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        with ENCODER.checked(folder, NETWORK) as path:
            self._network = open_session(path)
        with ENCODER.checked(folder, TOKENIZER) as path:
            self._tokenizer = Tokenizer.from_file(str(path)).compile()
        self._pieces = lru_cache(maxsize=100_000)(self._pieces_of)

    def _pieces_of(self, token: str) -> list[int]:
        return list(self._tokenizer.encode(token, add_special_tokens=False, padding=None).ids) or [_UNKNOWN]

    def _run(self, pieces: list[int]) -> Floats:
        ids = np.array([[_START, *pieces, _END]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return self._network.run(None, inputs)[0][0]

    def encode_tokens(self, text: str) -> tuple[Floats, Floats]:
        """The text's own vector, and one for each of its tokens in context.

        Each text goes alone: the network scales a batch by its largest value, so neighbours would change it.
        """
        tokens = TOKEN.findall(text)
        by_token = [self._pieces(token) for token in tokens]
        pieces = [piece for own in by_token for piece in own]
        windows = [self._run(pieces[start : start + _WINDOW]) for start in range(0, max(len(pieces), 1), _WINDOW)]
        whole = np.vstack(windows).mean(0)
        if not tokens:
            return whole, np.zeros((0, WIDTH), np.float32)
        lengths = np.array([len(own) for own in by_token])
        words = np.add.reduceat(np.vstack([window[1:-1] for window in windows]), offsets_of(lengths)[:-1])
        words /= lengths[:, None]
        return whole, words

    def encode(self, text: str) -> tuple[Floats, Floats]:
        """The same, for content words only."""
        whole, words = self.encode_tokens(text)
        return whole, words[np.array([bool(content_stem(token)) for token in TOKEN.findall(text)], bool)]


@cache
def load_encoder(folder: Path) -> Encoder:
    return Encoder(folder)
