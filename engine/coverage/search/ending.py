"""Which sentences tell how things end."""

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.arrays import Bools

_LONG_DAYS = 14
_LONG_WORDS = 1_500
_LAST = 0.15  # of a story's days, or of a narrative's sentences
_LEAD = 2  # sentences


def ending(corpus: Corpus) -> Bools:
    """The leads of a long story's latest articles, or the close of one long narrative."""
    days = corpus.days[corpus.document]
    if days.any() and (span := np.ptp(days[days > 0])) >= _LONG_DAYS:
        return (days >= days.max() - _LAST * span) & (corpus.position <= _LEAD)
    is_narrative = len(corpus.documents) == 1 and not corpus.documents[0].sections
    is_long = corpus.word_counts.sum() > _LONG_WORDS
    return (np.arange(len(corpus)) > (1 - _LAST) * len(corpus)) & is_narrative & is_long
