"""Which tokens lie inside quotation marks."""

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.arrays import Bools, offsets_of

DOUBLE_QUOTES = frozenset(['"', "“", "”", "``", "''", "«", "»", "„"])


def quoted(corpus: Corpus) -> Bools:
    """The marks included. A quotation runs on across sentences, but not past its paragraph."""
    tokens = corpus.words
    is_mark = np.array([word in DOUBLE_QUOTES for word in tokens.vocabulary.words], bool)[tokens.word]
    before = offsets_of(is_mark)
    opens = (np.diff(corpus.paragraph, prepend=-1) != 0) | (np.diff(corpus.document, prepend=-1) != 0)
    paragraph_start = np.maximum.accumulate(np.where(opens, tokens.offsets[:-1], 0))
    return ((before[:-1] - before[paragraph_start][tokens.sentence]) % 2 == 1) | is_mark
