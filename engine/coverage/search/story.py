"""The shape of a folder's story: which pages are not about it, and where it ends."""

import numpy as np

from sumlens.engine.coverage.concepts.places import typicality
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.arrays import Bools

_ONE_STORY = 0.15  # the typicality of the middle article, in a folder that is mostly one story
_ASTRAY = 0.3  # of that
_LONG_DAYS = 14
_LONG_WORDS = 1_500
_LAST = 0.15  # of a story's days, or of its sentences
_LEAD = 2  # sentences


def off_story(corpus: Corpus) -> Bools:
    """The sentences of pages that have little to do with what most of the folder is about."""
    typical = corpus.memo(typicality)
    middle = np.median(typical)
    return ((typical < _ASTRAY * middle) & (middle > _ONE_STORY))[corpus.document]


def ending(corpus: Corpus) -> Bools:
    """Sentences that tell how a long story ends: the latest articles' leads, or the close of one long narrative."""
    days = corpus.days[corpus.document]
    if days.any() and (span := np.ptp(days[days > 0])) >= _LONG_DAYS:
        return (days >= days.max() - _LAST * span) & (corpus.position <= _LEAD)
    is_narrative = len(corpus.documents) == 1 and not corpus.documents[0].sections
    is_long = corpus.word_counts.sum() > _LONG_WORDS
    return (np.arange(len(corpus)) > (1 - _LAST) * len(corpus)) & is_narrative & is_long
