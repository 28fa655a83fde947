"""Weights load whole, and refuse features other than those that they were trained on."""

import numpy as np
import pytest

from sumlens.engine.coverage.concepts.model import ConceptModel
from sumlens.engine.coverage.concepts.model import shipped_model as concept_model
from sumlens.engine.language.roles.weights import weights
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.trained import load_weights


def swapped(names):
    return [names[1], names[0], *names[2:]]


@pytest.mark.parametrize("key", ["word.names", "pair.names"])
def test_the_concept_model(sample, key):
    arrays = concept_model().arrays
    with pytest.raises(SumLensError, match=r"concepts\.npz was trained with .* as feature 1"):
        ConceptModel({**arrays, key: swapped(arrays[key])}).shares(sample.corpus())


def test_the_role_labeller(parsed, monkeypatch):
    monkeypatch.setitem(weights()._arrays, "names", swapped(weights()._arrays["names"]))
    with pytest.raises(SumLensError, match=r"roles\.npz was trained with"):
        parsed("The council closed the bridge.").parse_alone([0])


def test_only_half_precision_is_widened(tmp_path):
    np.savez(tmp_path / "w.npz", half=np.ones(2, np.float16), small=np.ones(2, np.int8), exact=np.ones(2))
    types = {name: array.dtype for name, array in load_weights(tmp_path / "w.npz").items()}
    assert types == {"half": np.float32, "small": np.int8, "exact": np.float64}


def test_a_damaged_file_is_named(tmp_path):
    (tmp_path / "w.npz").write_bytes(b"PK\x03\x04 and no more")
    with pytest.raises(SumLensError, match=r"w\.npz.*Reinstall"):
        load_weights(tmp_path / "w.npz")
