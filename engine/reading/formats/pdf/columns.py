"""From a page's pieces to the lines of its columns, in reading order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import pairwise

from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.spelling import with_capital, without_note_mark
from sumlens.engine.reading.formats.pdf.style import Style

_CELL_GAP = 1.7  # in ems, as are the next three
_WORD_GAP = 0.1
_NARROWEST_GUTTER = 0.6
_NARROWEST_COLUMN = 8
_SHORTEST_COLUMN = 8  # lines
_LONGEST_LABEL = 4  # characters, as in "(12)": the gap after a list's label does not part two cells
Span = tuple[float, float]


def lines_of(pieces: Sequence[Line]) -> list[Line]:
    """Join the pieces that are stored one after another on a row, but never across a gutter."""
    rows: list[list[Line]] = []
    for piece in _with_drop_capitals_joined(_without_line_numbers(pieces)):
        if not rows or not _continues_row(rows[-1], piece):
            rows.append([piece])
        elif text := without_note_mark(rows[-1][-1], piece):
            rows[-1].append(piece if text == piece.text else replace(piece, text=text))
    pairs = [pair for row in rows for pair in pairwise(row)]
    starts = Counter(round(after.left) for before, after in pairs if _is_wide(before) and _is_wide(after))
    gutters = [x for x in starts if starts[x - 1] + starts[x] + starts[x + 1] >= 3]
    lines = []
    for row in rows:
        cuts = [place for place in range(1, len(row)) if _is_gutter(row[place - 1], row[place], gutters)]
        lines += [_joined(row[start:stop]) for start, stop in pairwise([0, *cuts, len(row)])]
    return lines


def _is_wide(line: Line) -> bool:
    return line.words >= 3 and line.right - line.left > _NARROWEST_COLUMN * line.size


def _continues_row(row: Sequence[Line], piece: Line) -> bool:
    em = max(row[0].size, piece.size)
    return abs(piece.y - row[0].y) < 0.62 * em and piece.left > max(row[0].left, row[-1].right - 4 * em)


def _is_gutter(before: Line, after: Line, gutters: Sequence[int]) -> bool:
    if after.left - before.right > _CELL_GAP * after.size and _is_wide(before) and _is_wide(after):
        return True
    return any(before.right + _NARROWEST_GUTTER * after.size < x < after.left + 2 for x in gutters)


def _joined(row: Sequence[Line]) -> Line:
    if len(row) == 1:
        return row[0]
    by_size = [piece for piece in sorted(row, key=lambda piece: piece.size) for _ in piece.text]
    main = by_size[len(by_size) // 2]  # the type of the median character
    gaps = [(after.left - before.right) / main.size for before, after in pairwise(row)]
    text = row[0].text + "".join(
        f" {piece.text}" if gap > _WORD_GAP else piece.text for gap, piece in zip(gaps, row[1:])
    )
    # A loosely justified line has wide gaps too, but between all of its words, and all alike.
    is_justified = len(row) > 2 and len(row) == text.count(" ") + 1 and max(gaps) - min(gaps) < 0.3 and text.islower()
    gaps_in_text = gaps[1:] if len(row[0].text) <= _LONGEST_LABEL else gaps
    cells = 1 if is_justified else 1 + sum(gap > _CELL_GAP for gap in gaps_in_text)
    is_bold = all(piece.is_bold for piece in row if len(piece.text) > 4) and main.is_bold
    right = max(piece.right for piece in row)
    return replace(main, text=text, left=row[0].left, right=right, cells=cells, is_bold=is_bold)


def _without_line_numbers(pieces: Sequence[Line]) -> Sequence[Line]:
    """Line numbers count up evenly down a strip that the text keeps clear of, in a margin or a gutter."""
    wide = [piece for piece in pieces if _is_wide(piece)]
    numbers = sorted(
        (piece for piece in pieces if piece.text.isdecimal() and len(piece.text) < 6), key=lambda n: n.left
    )
    strips: list[list[Line]] = []
    for number in numbers:
        if not strips or number.left > strips[-1][-1].right:
            strips.append([])
        strips[-1].append(number)
    counted: set[Line] = set()
    strips = [strip for strip in strips if sum(piece.overlaps(strip[0]) for piece in wide) <= len(wide) / 4]
    for strip in strips:
        values = [int(number.text) for number in sorted(strip, key=lambda number: number.y)]
        if sum(after - before in (1, 5, 10) for before, after in pairwise(values)) < max(2, 0.6 * len(values)):
            continue
        # Numbered headings and notes may hang in the margin too, but they are few.
        if len(strip) > len(wide) / 5 or all(value % 5 == 0 for value in values[1:-1]):
            counted.update(number for other in strips for number in other if abs(number.size - strip[0].size) < 0.1)
    return [piece for piece in pieces if piece not in counted]


def _with_drop_capitals_joined(pieces: Sequence[Line]) -> Sequence[Line]:
    joined = set()
    for capital in [piece for piece in pieces if len(piece.text.lstrip("\"'“‘")) == 1 and piece.text.isupper()][:50]:
        beside = [
            piece
            for piece in pieces
            if capital.size > 1.7 * piece.size
            and -0.3 * capital.size < piece.left - capital.right < 1.5 * piece.size
            and capital.y - 0.8 * capital.size < piece.y < capital.y + 0.5 * piece.size
        ]
        if any(piece.words >= 3 for piece in beside):
            first = min(beside, key=lambda piece: piece.y)
            first.text = with_capital(capital.text, first.text)
            joined.add(capital)
            for piece in beside:
                piece.left = capital.left
    return [piece for piece in pieces if piece not in joined]


def _resumes_a_column(lines: Sequence[Line], style: Style) -> bool:
    """OCR may store the tops of two columns, and then go back to where it left the first."""
    text = [line for line in lines if not style.is_small(line.size)]
    left_off = None  # the place of the last line before a move to the right
    for place, (line, after) in enumerate(pairwise(text)):
        if after.left > line.right and after.y < line.y - _SHORTEST_COLUMN * line.size:
            left_off = place
        elif left_off is not None and after.right < line.left and place - left_off > _SHORTEST_COLUMN:
            last = text[left_off]
            if 0 < after.y - last.y < 4 * last.size and after.overlaps(last) and not style.is_large(after.size):
                return True
    return False


def in_reading_order(lines: Sequence[Line], style: Style) -> Sequence[Line]:
    """The stored order is the author's own, so it is kept unless it runs across the columns or backwards."""
    steps = list(pairwise(line for line in lines if _is_wide(line)))
    across = sum(after.right < line.left and abs(after.y - line.y) < 3 * line.size for line, after in steps)
    # Small print is often stored first or last, wherever it stands.
    large = pairwise(line for line in lines if _is_wide(line) and not style.is_small(line.size))
    backwards = any(after.y < line.y - 2 * line.size and after.left < line.right - line.size for line, after in large)
    if backwards or across > max(1, len(steps) / 8) or _resumes_a_column(lines, style):
        return _by_position(lines)
    first = next((place for place, line in enumerate(lines) if not style.is_small(line.size)), 0)
    is_aside = any(line.y > lines[first].y and line.overlaps(lines[first]) for line in lines[:first])
    return [*lines[first:], *lines[:first]] if is_aside else lines


def _with_line(columns: Sequence[Span], line: Line) -> list[Span]:
    """The stretches of the page's width that have text, from the left, once this line is added."""
    reach = _NARROWEST_GUTTER * line.size
    touched = [span for span in columns if span[0] < line.right + reach and line.left - reach < span[1]]
    merged = min([line.left, *(span[0] for span in touched)]), max([line.right, *(span[1] for span in touched)])
    return sorted([merged, *(span for span in columns if span not in touched)])


def _by_position(lines: Sequence[Line], depth: int = 4) -> list[Line]:
    """Cut the page into bands where a line crosses a gutter, and each band into its columns."""
    bands: list[list[Line]] = []
    columns: list[Span] = []
    for line in sorted(lines, key=lambda line: (round(line.y), line.left)):
        widened = _with_line(columns, line)
        starts_beside = bool(bands) and line.y - bands[-1][-1].y < 1.5 * line.size
        if len(widened) == 1 or (len(columns) == 1 and not starts_beside):
            bands.append([])
            widened = _with_line([], line)
        bands[-1].append(line)
        columns = widened
    # A column may start higher than its neighbour, so a band takes in the lines above it that leave its gutter clear.
    ordered: list[list[Line]] = []
    while bands:
        band = bands.pop()
        columns = reduce(_with_line, band, list[Span]())
        while bands and len(widened := reduce(_with_line, bands[-1], columns)) >= len(columns) > 1:
            band, columns = bands.pop() + band, widened
        for left, right in reversed(columns):
            column = [line for line in band if left <= line.left <= right]
            ordered.append(_by_position(column, depth - 1) if depth and len(columns) > 1 else column)
    return [line for column in reversed(ordered) for line in column]
