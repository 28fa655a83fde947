"""The encoder's vector for every token of a few sentences. The encoder is loaded only for those not in the cache."""

import zlib
from collections.abc import Sequence
from functools import partial

import numpy as np

from sumlens.engine.language.cache import cache_key
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import TOKEN
from sumlens.engine.meaning.encoder import WIDTH, Encoder, load_encoder
from sumlens.engine.meaning.encoder_files import NETWORK, NoEncoder, ensure_encoder
from sumlens.engine.support.arrays import Ints, unit_vectors
from sumlens.engine.support.progress import checkpoint, current_progress

SCALE = 300  # a unit vector's components, as bytes
_MOST_THREADS = 4


def _encode(encoder: Encoder, text: str) -> Ints:
    return np.round(unit_vectors(encoder.encode_tokens(text)[1]) * SCALE).clip(-127, 127).astype(np.int8)


def _key(text: str) -> str:
    return cache_key("token vectors", NETWORK.sha256, TOKEN.pattern, text)


def _from_bytes(stored: bytes) -> Ints:
    return np.frombuffer(zlib.decompress(stored), np.int8).reshape(-1, WIDTH)


class _Encodings:
    def __init__(self, corpus: Corpus) -> None:
        self._cache = corpus.analyser.cache
        self.why_no_encoder = ""
        self._known: dict[str, Ints] = {}

    def of(self, texts: Sequence[str]) -> list[Ints] | None:
        for text in texts:
            stored = self._cache.get(_key(text), _from_bytes) if self._cache and text not in self._known else None
            if stored is not None:
                self._known[text] = stored
        missing = [text for text in dict.fromkeys(texts) if text not in self._known]
        if missing and not self.why_no_encoder:
            try:
                self._fill(load_encoder(ensure_encoder(current_progress())), missing)
            except NoEncoder as error:
                self.why_no_encoder = str(error)
        return None if missing and self.why_no_encoder else [self._known[text] for text in texts]

    def _fill(self, encoder: Encoder, texts: Sequence[str]) -> None:
        from concurrent.futures import ThreadPoolExecutor

        from sumlens.engine.support.workers import as_finished, cores

        threads = min(cores(), _MOST_THREADS)
        with ThreadPoolExecutor(threads) as pool:
            for number, future in as_finished(pool, partial(_encode, encoder), texts, 2 * threads, checkpoint):
                checkpoint()
                vectors = self._known[texts[number]] = future.result()
                if self._cache:
                    self._cache.put(_key(texts[number]), zlib.compress(vectors.tobytes(), 0))  # only for its checksum
        if self._cache:
            self._cache.trim()


def token_vectors(corpus: Corpus, sentences: Sequence[int]) -> list[Ints] | None:
    """[token, WIDTH] for each sentence, or None where no encoder is to be had."""
    return corpus.memo(_Encodings).of([corpus.texts[index] for index in sentences])


def why_no_encoder(corpus: Corpus) -> str:
    """Empty unless some of its sentences had to be judged without one."""
    return corpus.memo(_Encodings).why_no_encoder
