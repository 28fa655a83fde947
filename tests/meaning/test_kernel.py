import numpy as np
import pytest

from sumlens.engine.similarity import by_meaning
from sumlens.engine.similarity.kernels import KERNELS

TEXTS = ("The firm sacked its boss.", "The company fired its chief executive.", "Terns nest on the beach.", "It is.")


def test_it_sees_a_paraphrase_that_shares_no_word(parsed):
    corpus = parsed(*TEXTS)
    meaning, papers = (KERNELS[name].among(corpus, {}).dense() for name in ("meaning", "ck"))
    assert (meaning[0, 1] > 0.3, meaning[0, 2], papers[0, 1]) == (True, 0, 0)
    firm = next(match for match in KERNELS["meaning"].compare(corpus, 0, 1, {}) if "firm" in match.label)
    assert (firm.label, firm.left, firm.right) == ("“firm” with “company”", (1,), (1,))


def test_the_matches_add_up_to_the_similarity_however_it_is_divided(sample, monkeypatch):
    corpus, kernel = sample.corpus(), KERNELS["meaning"]
    whole = kernel.among(corpus, {}).dense()
    monkeypatch.setattr(by_meaning, "_PAIRS_AT_ONCE", 50_000)
    assert kernel.among(corpus, {}).dense() == pytest.approx(whole, abs=1e-5)
    for first, second in np.random.default_rng(0).choice(len(corpus), (10, 2), replace=False).tolist():
        total = sum(match.value for match in kernel.compare(corpus, first, second, {}))
        assert total == pytest.approx(whole[first, second], abs=1e-5)
        assert kernel.work_out(corpus, first, second, {})[0].result.value == pytest.approx(total, abs=1e-5)
