"""Which two sentences state the same fact, and so should not both be in a summary."""

from collections.abc import Sequence

import numpy as np

from sumlens.engine.coverage.clarity.likeness import likeness
from sumlens.engine.coverage.clarity.model import ClarityModel
from sumlens.engine.coverage.search.candidates import Candidate
from sumlens.engine.coverage.terms import term_counts
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.arrays import Floats, logistic, ratio
from sumlens.engine.support.progress import checkpoint

_TOLL_OVERLAP = 0.1  # of the limit: two tolls need share this little to be about one event
_PAIRS_AT_ONCE = 50_000
_USUAL = 0.12  # two sentences on one story often have this chance, and it costs nothing


def repeats(corpus: Corpus, model: ClarityModel, candidates: Sequence[Candidate], limit: float) -> Floats:
    """For each two whole sentences, the chance that one repeats the other, or infinity if both may not appear."""
    sentences = np.array([candidate.pick.index for candidate in candidates])
    held = corpus.memo(term_counts)[sentences].sign()
    shared = (held @ held.T).toarray()
    overlap = ratio(shared, np.minimum.outer(shared.diagonal(), shared.diagonal()))
    first, second = np.nonzero(np.triu(shared, 1))
    chance = np.zeros(shared.shape, np.float32)
    names, cues = likeness(corpus, sentences, first, second)
    for start in range(0, len(first), _PAIRS_AT_ONCE):
        checkpoint()
        pairs = slice(start, start + _PAIRS_AT_ONCE)
        said = np.logaddexp.reduce(model.repeats(names, cues[pairs]), 1)
        chance[first[pairs], second[pairs]] = chance[second[pairs], first[pairs]] = logistic(said)
    barred = (overlap > limit) | (overlap == 1) | (chance > limit)
    for kind in {kind for candidate in candidates for kind in candidate.tolls}:
        counts_it = np.array([kind in candidate.tolls for candidate in candidates])
        # One toll twice, or two that conflict.
        barred |= counts_it[:, None] & counts_it & (overlap > _TOLL_OVERLAP * limit)
    texts = np.unique([candidate.pick.text for candidate in candidates], return_inverse=True)[1]
    return np.where(barred | (texts[:, None] == texts), np.inf, np.maximum(chance - _USUAL, 0))
