"""The shipped weights, and the NumPy operations that run them."""

from functools import cache

import numpy as np
from scipy import sparse

from sumlens import resources
from sumlens.engine.language.roles.features import HASH_BITS
from sumlens.engine.support.arrays import Floats, Ints, offsets_of
from sumlens.engine.support.trained import check_features, load_weights

PATH = resources.FOLDER / "roles.npz"


class Weights:
    def __init__(self) -> None:
        self._arrays = arrays = load_weights(PATH)
        arrays |= {name: np.ascontiguousarray(array.T) for name, array in arrays.items() if name.endswith(".weight")}
        # The one large table is stored as bytes, with a scale for each row.
        self._embeddings = arrays.pop("features") * arrays["features.scale"]
        self._feature_rows = np.zeros(1 << HASH_BITS, np.uint16)  # row 0, all zeros, is for unseen features
        self._feature_rows[arrays["hashes"]] = np.arange(1, len(self._embeddings))

    def check(self, feature_names: list[str]) -> None:
        check_features(PATH, self._arrays["names"], feature_names)

    def screen(self, features: Ints) -> Floats:
        return self._arrays["screen"].take(self._feature_rows.take(features)).sum(1)

    def dense(self, name: str, x: Floats) -> Floats:
        result = x @ self._arrays[f"{name}.weight"]
        result += self._arrays[f"{name}.bias"]
        return result

    def lstm(self, x: Floats, counts: Ints) -> Floats:
        """[direction, place, state], from inputs in the order of `Inputs.readings`. The gates are as PyTorch's."""
        onward = self._arrays["lstm.state"]
        size = onward.shape[1]
        gates = x @ self._arrays["lstm.input"]
        gates += self._arrays["lstm.bias"]
        states = np.empty((*x.shape[:2], size), np.float32)
        state = cell = np.zeros((2, counts[0], size), np.float32)
        for start, count in zip(offsets_of(counts).tolist(), counts.tolist()):
            own = gates[:, start : start + count] + state[:, :count] @ onward
            own = np.ascontiguousarray(own.reshape(2, count, 4, size).transpose(2, 0, 1, 3))
            written, kept, _, shown = 0.5 + 0.5 * np.tanh(0.5 * own)  # the logistic function
            cell = kept * cell[:, :count] + written * np.tanh(own[2])
            states[:, start : start + count] = state = shown * np.tanh(cell)
        return states

    def embed(self, features: Ints) -> Floats:
        rows = self._feature_rows.take(features).ravel().astype(np.int32)
        starts = np.arange(0, len(rows) + 1, features.shape[1], dtype=np.int32)
        bags = sparse.csr_array((np.ones(len(rows), np.float32), rows, starts), (len(features), len(self._embeddings)))
        return bags @ self._embeddings

    def layout_bias(self, layout: Ints) -> Floats:
        return self._arrays["layout"].take(layout, 0)

    def take(self, x: Floats, rows: Ints) -> Floats:
        return x.take(rows, 0)

    def gather(self, x: Floats, rows: Ints, size: int) -> Floats:
        """Add each row of x into the row of the result that `rows` names."""
        sums = sparse.csc_array((np.ones(len(rows), np.float32), rows, np.arange(len(rows) + 1)), (size, len(rows)))
        return (sums @ x.reshape(len(x), -1)).reshape(size, *x.shape[1:])

    def join(self, arrays: list[Floats]) -> Floats:
        return np.concatenate(arrays, 1)

    def normalise(self, x: Floats) -> Floats:
        centred = x - x.mean(1, keepdims=True)
        centred /= np.sqrt(np.einsum("ij,ij->i", centred, centred) / x.shape[1] + 1e-5)[:, None]
        return centred

    def exp(self, x: Floats) -> Floats:
        return np.exp(x)

    def drop(self, x: Floats) -> Floats:
        return x


@cache
def weights() -> Weights:
    return Weights()
