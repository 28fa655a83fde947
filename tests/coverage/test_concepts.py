"""The shipped concept model."""

import numpy as np
import pytest

from sumlens.engine.coverage.concepts.inventory import LINK, PAIR, WORD
from sumlens.engine.coverage.concepts.model import shipped_model
from sumlens.engine.coverage.concepts.weights import concepts_of


def test_the_words_of_the_main_event_outweigh_those_of_a_detail(sample):
    corpus = sample.corpus()
    concepts, shares = corpus.memo(concepts_of), shipped_model().predict(corpus, (), WORD)
    share = {
        corpus.tokens.vocabulary.spellings[concepts.kinds[WORD].keys[word]]: chance
        for word, chance in enumerate(shares[:, 0])
    }
    assert min(share[word] for word in ("dam", "Kestrel", "flood", "collapsed")) > 0.6
    assert max(share[word] for word in ("carpet", "fading", "level")) < 0.15
    assert (np.diff(shares) <= 0).all()  # each further use is less likely


@pytest.mark.parametrize(("kind", "mean"), [(WORD, 0.1255), (PAIR, 0.0370), (LINK, 0.0332)])
def test_the_features_still_mean_what_they_did_in_training(sample, kind, mean):
    """Names cannot show that a feature's formula changed. These means change only with new weights or a new sample."""
    assert shipped_model().predict(sample.corpus(), (), kind)[:, 0].mean() == pytest.approx(mean, rel=0.01)
