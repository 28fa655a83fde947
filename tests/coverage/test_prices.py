"""Each price does its job: summaries of the sample are worse by its measure without it."""

import numpy as np
import pytest

from sumlens.engine.coverage.clarity.flow import flow
from sumlens.engine.coverage.clarity.repeats import repeats
from sumlens.engine.coverage.clarity.verdicts import verdicts
from sumlens.engine.coverage.search import prices
from sumlens.engine.coverage.search.ending import ending
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant


def expected_faults(corpus, chosen):
    following, jumping = flow(corpus, tuple(chosen))
    return np.where(np.isin(np.array(chosen) - 1, chosen), following[0], jumping[0])[1:].sum()


FAULTS = {
    "REPEAT": lambda corpus, chosen: np.triu(repeats(corpus, tuple(chosen)), 1).sum(),
    "FAULT": expected_faults,
    "WEAK_OPENING": lambda corpus, chosen: 1 - verdicts(corpus, chosen[:1])[0].opens,
    "ENDING": lambda corpus, chosen: not ending(corpus)[chosen].any(),
}


@pytest.mark.parametrize("price", FAULTS)
def test_a_price_lowers_its_fault(sample, monkeypatch, price):
    corpus = sample.corpus()

    def total():
        lengths = (30, 45, 60, 80, 100, 150, 200)
        summaries = (summarize(corpus, Variant.of("coverage"), Steering(Budget(words))) for words in lengths)
        return sum(FAULTS[price](corpus, [pick.index for pick in summary.picks]) for summary in summaries)

    with_it = total()
    monkeypatch.setattr(prices, price, 0)
    assert with_it < total()
