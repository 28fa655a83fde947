"""A database's export that was delivered as PDF."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sumlens.engine.reading.document import Document, Skipped
from sumlens.engine.reading.formats.exports.splitter import may_be_export, read_export
from sumlens.engine.reading.formats.pdf.columns import lines_of
from sumlens.engine.reading.formats.pdf.lines import Line

_PAGE_NUMBER = re.compile(r"\bPage \d+(?: of \d+|$)|^\d+$")
_MARGIN = 0.09  # of the page's height
_PARAGRAPH_GAP = 1.45  # between baselines, in type sizes
_OPENING = 30  # characters by which a running head is known for a headline


def _body_lines(pages: Sequence[Sequence[Line]]) -> Iterator[Line]:
    """Without page numbers and running heads. Records repeat their labels, so repetition alone shows nothing."""
    seen: set[str] = set()
    for page in pages:
        lines = sorted(lines_of(page), key=lambda line: (round(line.y), line.left))
        margins = [line for line in lines if not _MARGIN < line.y / line.page_height < 1 - _MARGIN]
        numbers = [line for line in margins if _PAGE_NUMBER.search(line.text)]
        for line in lines:
            beside_number = (abs(line.y - number.y) / line.size for number in numbers if line in margins)
            distance = min(beside_number, default=None)
            if distance is None or (distance > 0.5 and not (distance < 3 and line.text[:_OPENING] in seen)):
                yield line
        seen.update(line.text[:_OPENING] for line in lines if line.text.count(" ") and line not in margins)


def export_in(pages: Sequence[Sequence[Line]]) -> list[Document | Skipped]:
    """The records, if these pages are an export."""
    if not may_be_export("\n".join(piece.text for page in pages for piece in page)):
        return []
    lines = list(_body_lines(pages))
    text = [line.text for line in lines[:1]]
    for above, line in pairwise(lines):
        is_apart = abs(line.size - above.size) > 0.5 or line.y - above.y > _PARAGRAPH_GAP * line.size
        text += ["", line.text] if is_apart else [line.text]
    return read_export("\n".join(text))
