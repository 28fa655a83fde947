"""A slide's points have no full stops, and may have no bullets either. Its layout alone parts them."""

from collections.abc import Sequence
from itertools import pairwise

from sumlens.engine.reading.formats.pdf.blocks import leads_on
from sumlens.engine.reading.formats.pdf.drawings import Box
from sumlens.engine.reading.formats.pdf.lines import Line

_MOST_ROWS = 40  # of its type that a slide's height would hold, set solid
_WIDEST_LEADING = 1.65  # ems
_SHORT = 0.75  # of the longest line in its place


def _is_slide(lines: Sequence[Line], page: Box) -> bool:
    """A page that is wider than it is high, in large type."""
    sizes = sorted(line.size for line in lines for _ in range(line.words))
    return bool(sizes) and page.width > page.height and _MOST_ROWS * sizes[len(sizes) // 2] > page.height


def _wraps(line: Line, after: Line, lines: Sequence[Line]) -> bool:
    is_alike = abs(after.size - line.size) < 0.1 * line.size
    is_under = line.overlaps(after) and 0 < after.y - line.y < _WIDEST_LEADING * line.size
    if not is_alike or not is_under:
        return False
    longest = max(other.right - other.left for other in lines if other.overlaps(line) and other.size <= line.size)
    next_word = (after.right - after.left) * len(after.text.split()[0]) / len(after.text)
    return leads_on(line.text) or line.right - line.left + next_word > _SHORT * longest


def mark_slide_items(lines: Sequence[Line], page: Box) -> None:
    """On a slide, every line opens an item unless it is wrapped from the line above."""
    if not _is_slide(lines, page):
        return
    lines[0].opens_item = True
    for line, after in pairwise(lines):
        after.opens_item = after.opens_item or not _wraps(line, after, lines)
