"""A database's export that was delivered as PDF."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sumlens.engine.reading.cleanup.paragraphs import is_byline
from sumlens.engine.reading.document import Document, Skipped
from sumlens.engine.reading.formats.exports.heads import WORD_COUNT
from sumlens.engine.reading.formats.exports.splitter import may_be_export, read_export
from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.spelling import join_lines
from sumlens.engine.reading.formats.pdf.style import Style

_PAGE_NUMBER = re.compile(r"\b(?:Page|Seite|P[aá]gina|Страница) \d+(?: (?:of|de|sur|von|di|van|из) \d+|$)|^\d+$")
_MARGIN = 0.09  # of the page's height
_PARAGRAPH_GAP = 1.45  # between baselines, in type sizes
_WIDEST_LEADING = 1.8  # the same, within a headline
_FULL = 0.85  # of the text's width
_FIELD = re.compile(rf"{WORD_COUNT}$|[\w -]{{1,20}}:$|(?:Body|End of Document|DETAILS|FULL TEXT|ABSTRACT)$")
_OPENING = 30  # characters by which a running head is known for a headline


def _body_lines(pages: Sequence[Sequence[Line]]) -> Iterator[Line]:
    """Without page numbers and running heads. Records repeat their labels, so repetition alone shows nothing."""
    seen: set[str] = set()
    for page in pages:
        lines = sorted(page, key=lambda line: (round(line.y), line.left))
        margins = [line for line in lines if not _MARGIN < line.y / line.page_height < 1 - _MARGIN]
        numbers = [line for line in margins if _PAGE_NUMBER.search(line.text)]
        for line in lines:
            beside_number = (abs(line.y - number.y) / line.size for number in numbers if line in margins)
            distance = min(beside_number, default=None)
            if distance is None or (distance > 0.5 and not (distance < 3 and line.text[:_OPENING] in seen)):
                yield line
        seen.update(line.text[:_OPENING] for line in lines if line.text.count(" ") and line not in margins)


def _is_set_alike(line: Line, other: Line) -> bool:
    return abs(line.size - other.size) <= 0.5 and line.is_bold == other.is_bold


def _is_wrapped_field(above: Line, line: Line, style: Style, width: float) -> bool:
    """Whether a headline or a byline goes on here. Fields are known by their order, so each must be one line."""
    is_next = line.page > above.page or 0 < line.y - above.y < _WIDEST_LEADING * line.size
    if not is_next or not _is_set_alike(above, line) or _FIELD.match(line.text) or _FIELD.match(above.text):
        return False
    next_word = (line.right - line.left) * (len(line.text.split()[0]) + 1) / len(line.text)
    is_full = above.right - above.left + next_word > _FULL * width
    if style.is_large(line.size):
        return True
    return is_full and ((line.is_bold and not style.is_bold) or is_byline(above.text.split(",")[0]))


def export_in(pages: Sequence[Sequence[Line]]) -> list[Document | Skipped]:
    """The records, if these pages are an export."""
    if not may_be_export("\n".join(piece.text for page in pages for piece in page)):
        return []
    lines = list(_body_lines(pages))
    if not lines:
        return []
    style = Style(lines)
    width = max(line.right - line.left for line in lines)
    text = [lines[0].text]
    for above, line in pairwise(lines):
        if _is_wrapped_field(above, line, style, width):
            text[-1] = join_lines([text[-1], line.text], set())
        elif _is_set_alike(above, line) and line.y - above.y <= _PARAGRAPH_GAP * line.size:
            text.append(line.text)
        else:
            text += ["", line.text]
    return read_export("\n".join(text))
