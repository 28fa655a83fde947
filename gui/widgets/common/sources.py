"""Who published a sentence and when, the same in every view."""

import textwrap

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.overview.periods import Period

_LONGEST_NAME = 36  # characters


def byline(corpus: Corpus, index: int) -> str:
    """As in "The Ledger, 3 Mar 2021", with whichever of the two is known."""
    document = corpus.documents[corpus.document[index]]
    outlet = textwrap.shorten(document.outlet or "", _LONGEST_NAME, placeholder="…")
    return ", ".join(filter(None, [outlet, document.date and Period.of(document.date).label]))
