"""Weights refuse features other than those that they were trained on."""

from dataclasses import replace

import pytest

from sumlens.engine.coverage.clarity.model import shipped_model as clarity_model
from sumlens.engine.coverage.concepts.model import ConceptModel
from sumlens.engine.coverage.concepts.model import shipped_model as concept_model
from sumlens.engine.coverage.method import Models, coverage
from sumlens.engine.language.roles.weights import weights
from sumlens.engine.methods import METHODS
from sumlens.engine.scoring.parts import Context
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.selector import Constraints
from sumlens.engine.support.errors import SumLensError


def swapped(names):
    return [names[1], names[0], *names[2:]]


def select(corpus, models):
    settings = {setting.name: setting.default for setting in METHODS["coverage-trim"].settings}
    coverage(trim=True, models=models).select(Context(corpus, settings), Constraints(Budget()), ())


@pytest.mark.parametrize("key", ["0.names", "1.names", "2.names"])
def test_the_concept_model(sample, key):
    arrays = concept_model().arrays
    with pytest.raises(SumLensError, match=r"concepts\.npz was trained with “plain\.count” as feature 1"):
        select(sample.corpus(), Models(concepts=ConceptModel({**arrays, key: swapped(arrays[key])})))


@pytest.mark.parametrize("layer", ["cues", "symbols", "spans", "likeness"])
def test_the_clarity_model(sample, layer):
    names = clarity_model().names
    with pytest.raises(SumLensError, match=r"clarity\.npz was trained with “nothing”"):
        select(sample.corpus(), Models(clarity=replace(clarity_model(), names={**names, layer: names[layer][:-1]})))


def test_the_role_labeller(parsed, monkeypatch):
    monkeypatch.setitem(weights()._arrays, "names", swapped(weights()._arrays["names"]))
    with pytest.raises(SumLensError, match=r"roles\.npz was trained with"):
        parsed("The council closed the bridge.")
