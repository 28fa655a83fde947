"""Which two sentences state the same fact, and so should not both be in a summary."""

from collections.abc import Sequence

import numpy as np

from sumlens.engine.coverage.clarity.likeness import likeness
from sumlens.engine.coverage.clarity.model import ClarityModel
from sumlens.engine.coverage.search.candidates import Form
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.similarity.cosine import term_counts
from sumlens.engine.support.arrays import Floats, logistic, ratio
from sumlens.engine.support.settings import Setting

REDUNDANCY = Setting(
    "redundancy", "Redundancy limit", "Two sentences that share more of their words never both appear.", 0.5, 0, 1
)
_USUAL = 0.12  # two sentences on one story often have this chance, and it costs nothing


def repeats(corpus: Corpus, model: ClarityModel, forms: Sequence[Form], limit: float) -> Floats:
    """[form, form], for whole sentences: the chance that one repeats the other, or infinity if both may not appear."""
    sentences = np.array([form.pick.index for form in forms])
    held = corpus.memo(term_counts)[sentences].sign()
    shared = (held @ held.T).toarray()
    overlap = ratio(shared, np.minimum.outer(shared.diagonal(), shared.diagonal()))
    first, second = np.nonzero(np.triu(shared, 1))
    chance = np.zeros(shared.shape, np.float32)
    said = np.logaddexp.reduce(model.repeats(likeness(corpus, sentences, first, second)), 1)
    chance[first, second] = chance[second, first] = logistic(said)
    barred = (overlap > limit) | (overlap == 1) | (chance > limit)
    for kind in {kind for form in forms for kind in form.figures}:
        counts_it = np.array([kind in form.figures for form in forms])
        barred |= counts_it[:, None] & counts_it & (overlap > 0.1 * limit)  # one toll twice, or two that conflict
    texts = np.unique([form.pick.text for form in forms], return_inverse=True)[1]
    return np.where(barred | (texts[:, None] == texts), np.inf, np.maximum(chance - _USUAL, 0))
