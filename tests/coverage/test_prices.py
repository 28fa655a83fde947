"""Each price makes summaries run less of its risk than they would if it were next to nothing."""

import numpy as np
import pytest

from sumlens.engine.coverage import method, prices
from sumlens.engine.coverage.clarity.model import shipped_model
from sumlens.engine.coverage.search.candidates import Candidates
from sumlens.engine.coverage.search.choice import choose
from sumlens.engine.coverage.search.repeats import repeats
from sumlens.engine.coverage.trimming.deletions import Deletion, combinations_of
from sumlens.engine.language.story import story_of
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant


def repetition(corpus, chosen):
    wholes = [corpus.memo(Candidates, shipped_model()).whole(each.pick.index)[0] for each in chosen]
    return np.triu(repeats(corpus, shipped_model(), wholes, limit=1), 1).sum()


def straying(corpus, chosen):
    return sum(corpus.memo(Candidates, shipped_model()).verdicts.of(each.pick.index).strays for each in chosen)


RISKS = {
    "DOUBT": lambda _, chosen: sum(each.reliance.doubt for each in chosen),
    "WEAK_OPENING": lambda _, chosen: 1 - chosen[0].opens,
    "STRAY": straying,
    "REPEAT": repetition,
}


@pytest.mark.parametrize("price", RISKS)
def test_a_price_lowers_its_risk(sample, monkeypatch, price):
    corpus, choices = story_of(sample.corpus()), []

    def recording(*arguments):
        choices.append(choose(*arguments))
        return choices[-1]

    def risk():
        choices.clear()
        for length in (25, 40, 60, 100, 150):
            summarize(corpus, Variant.of("coverage-trim"), Steering(Budget(length)))
        return sum(RISKS[price](corpus, chosen) for chosen, _ in choices)

    monkeypatch.setattr(method, "choose", recording)
    priced = risk()
    monkeypatch.setattr(prices, price, 1e-9)
    assert priced < risk()


def test_a_deletion_that_barely_pays_is_tried_only_if_it_is_safe():
    safe, risky = Deletion((0, 4), words=4, risk=0, relief=0), Deletion((6, 10), words=4, risk=0.2, relief=0)
    assert combinations_of([safe, risky], np.array([4.5, 4.5]), choices=2) == [(safe,)]
