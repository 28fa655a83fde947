"""The shipped concept model."""

import numpy as np
import pytest

from sumlens.engine.coverage.concepts.inventory import inventory
from sumlens.engine.coverage.concepts.model import shipped_model
from sumlens.engine.lexicon.stemming import stem


def test_the_words_of_the_main_event_outweigh_those_of_a_detail(sample):
    corpus = sample.corpus()
    shares, keys = shipped_model().shares(corpus)[0], corpus.memo(inventory)[0].keys.tolist()

    def share(word):
        return shares[keys.index(corpus.words.vocabulary.terms[stem(word)]), 0, 0]

    assert min(map(share, ("dam", "kestrel", "flood"))) > 0.6
    assert max(map(share, ("carpet", "fading"))) < 0.15
    assert (np.diff(shares) <= 0).all()  # each further use is less likely
    assert shares[:, 1].sum() > 1.5 * shares[:, 0].sum()  # a longer summary holds more


def test_the_features_still_mean_what_they_did_in_training(sample):
    """Names cannot show that a feature's formula changed. These means change only with new weights or a new sample."""
    means = [shares[:, 0, 0].mean() for shares in shipped_model().shares(sample.corpus())]
    assert means == pytest.approx([0.1292, 0.0411], rel=0.01)
