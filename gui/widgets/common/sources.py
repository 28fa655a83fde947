"""Who published a sentence and when, the same in every view."""

import textwrap

from sumlens.engine.facts.report_dates import outlet_and_date
from sumlens.engine.language.corpus import Corpus

_LONGEST_NAME = 36  # characters


def byline(corpus: Corpus, index: int) -> str:
    document = corpus.documents[corpus.document[index]]
    outlet = textwrap.shorten(document.outlet or "", _LONGEST_NAME, placeholder="…")
    return outlet_and_date(outlet, document.date)
