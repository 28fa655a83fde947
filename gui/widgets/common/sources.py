"""Who published a sentence and when, the same in every view."""

import textwrap

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.overview.periods import outlet_and_date

_LONGEST_NAME = 36  # characters


def byline(corpus: Corpus, index: int) -> str:
    document = corpus.documents[corpus.document[index]]
    outlet = textwrap.shorten(document.outlet or "", _LONGEST_NAME, placeholder="…")
    return outlet_and_date(outlet, document.date)
