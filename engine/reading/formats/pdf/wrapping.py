"""Text that wraps around a picture or a box. Its lines are short, though they end no paragraph."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sumlens.engine.reading.formats.pdf.blocks import ends_sentence, leads_on
from sumlens.engine.reading.formats.pdf.drawings import Box
from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.style import Style

_SMALLEST_OBSTACLE = 30  # points, each way
_NARROWEST = 10  # ems, as is the next
_LEAST_NARROWING = 4
_FEWEST_WORDS = 3


def note_obstacles(lines: Sequence[Line], drawn: Sequence[Box]) -> None:
    """Give each line that has a picture or a box close on its right that as its edge."""
    obstacles = [box for box in drawn if min(box.width, box.height) > _SMALLEST_OBSTACLE]
    if not obstacles:
        return
    for line in lines:
        # A picture's margin pushes aside the lines just above and below it too.
        beside = [box for box in obstacles if box.top - line.size < line.y < box.bottom + 2 * line.size]
        edge = min((box.left - line.size for box in beside if box.left > line.right), default=None)
        if edge is not None and edge - line.right < (line.right - line.left) / 2:
            line.edge = edge


def _is_next_row(line: Line, after: Line, style: Style) -> bool:
    is_close = 0 < after.y - line.y < 1.35 * style.pitch * line.size and after.page == line.page
    return is_close and abs(after.size - line.size) < 0.03 * line.size and line.overlaps(after)


def _narrow_passages(lines: Sequence[Line], style: Style) -> Iterator[list[tuple[Line, Line]]]:
    """Runs of lines that stop well short of their column's edge, each line with the one under it."""
    passage: list[tuple[Line, Line]] = []
    for line, after in pairwise(lines):
        edge = max(style.right_edge(line), after.right)
        is_narrow = line.right < edge - _LEAST_NARROWING * line.size and line.cells == 1
        if is_narrow and _is_next_row(line, after, style) and not after.opens_item:
            passage.append((line, after))
        elif passage:
            yield passage
            passage = []
    if passage:
        yield passage


def _is_plainly_wrapped(line: Line, after: Line) -> bool:
    is_mid_sentence = after.text[0].islower() or (leads_on(line.text) and after.text[0].isupper())
    is_wide = line.words >= _FEWEST_WORDS and line.right - line.left > _NARROWEST * line.size
    return is_wide and is_mid_sentence and not ends_sentence(line.text)


def note_narrow_passages(lines: Sequence[Line], style: Style) -> None:
    """Where a short line plainly breaks off in mid-sentence, it shows how far its neighbours could reach."""
    for passage in _narrow_passages(lines, style):
        ends = [line.right for line, after in passage if _is_plainly_wrapped(line, after)]
        for line, _ in passage if ends else ():
            line.edge = line.edge or max(line.right, sorted(ends)[len(ends) // 2])


def _row_under(line: Line, others: Sequence[Line], style: Style) -> Line | None:
    rows = [other for other in others if _is_next_row(line, other, style) and other.left < line.left + line.size / 2]
    return min(rows, key=lambda row: row.y, default=None)


def _has_better_claim(rival: Line, line: Line, row: Line, style: Style) -> bool:
    """The first full row under a box has both the box and the text above it, and is at the usual distance from one."""
    usual = row.y - style.pitch * row.size
    return _is_next_row(rival, row, style) and abs(rival.y - usual) <= abs(line.y - usual)


def with_sentences_whole(lines: Sequence[Line], style: Style) -> list[Line]:
    """One page's lines. Where the order leaves a sentence for a box beside it, the sentence is finished first."""
    ordered = list(lines)
    for place in range(len(ordered) - 2):
        line = ordered[place]
        is_open = line.words >= _FEWEST_WORDS and line.cells == 1 and not ends_sentence(line.text)
        if not is_open or _is_next_row(line, ordered[place + 1], style):
            continue
        row = _row_under(line, ordered[place + 2 :], style)
        if row and not _has_better_claim(ordered[ordered.index(row) - 1], line, row, style):
            ordered.remove(row)
            ordered.insert(place + 1, row)
    return ordered
