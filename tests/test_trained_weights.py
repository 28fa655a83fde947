"""Weights refuse features other than those that they were trained on."""

import pytest

from sumlens.engine.coverage.concepts.model import ConceptModel
from sumlens.engine.coverage.concepts.model import shipped_model as concept_model
from sumlens.engine.language.roles.weights import weights
from sumlens.engine.support.errors import SumLensError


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
