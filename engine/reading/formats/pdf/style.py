"""How a document sets its running text. Everything else is told by how it differs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from sumlens.engine.reading.formats.pdf.lines import Line

PARAGRAPH_INDENT, LIST_INDENT = 2.2, 4.0  # the most that each is, in ems
_FULL_LINE_WORDS = 5
_GRID = 4  # points within which two lines start at the same place


class Style:
    def __init__(self, lines: Sequence[Line]) -> None:
        full = [line for line in lines if line.words >= _FULL_LINE_WORDS and line.cells == 1] or lines
        sizes: Counter[float] = Counter()
        for line in full:
            sizes[round(line.size * 4) / 4] += len(line.text)
        # Notes and references can fill more lines than the text does, so the largest common size is the text's.
        commonest = max(sizes.values())
        self.size = max(size for size, count in sizes.items() if count > 0.6 * commonest)
        text = [line for line in full if abs(line.size - self.size) < 0.08 * self.size] or full
        self.is_bold = 2 * sum(line.is_bold for line in text) > len(text)
        steps = sorted(step for a, b in pairwise(text) if a.page == b.page and 0.8 < (step := (b.y - a.y) / a.size) < 3)
        self.pitch = steps[len(steps) // 4] if steps else 1.2  # between the lines of a paragraph, in ems

        rights = defaultdict(list)
        for line in lines:
            rights[round(line.left / _GRID)].append(line.right)
        self._edges = {left: sorted(found)[len(found) * 4 // 5] for left, found in rights.items()}
        lefts = Counter(round(line.left / _GRID) for line in text)
        self._margins = {left * _GRID for left, count in lefts.items() if count > len(text) / 25}
        # A list of short items has no full line of its own. Its column's edge is its edge.
        for margin in self._margins:
            edge = self._edges[margin // _GRID]
            for left in range(margin // _GRID + 1, round((margin + LIST_INDENT * self.size) / _GRID)):
                if left * _GRID not in self._margins and self._edges.get(left, edge) - margin < 0.65 * (edge - margin):
                    self._edges[left] = edge

    def is_small(self, size: float) -> bool:
        return size < 0.94 * self.size

    def is_large(self, size: float) -> bool:
        return size > 1.12 * self.size

    def right_edge(self, line: Line) -> float:
        """Where the lines that start in the same place as this one end, when they are full."""
        return self._edges.get(round(line.left / _GRID), line.right)

    def starts_at_margin(self, line: Line, indent: float = PARAGRAPH_INDENT) -> bool:
        """Whether it starts where a column's lines do, or no more than `indent` ems from there."""
        return any(-_GRID < line.left - margin < indent * self.size for margin in self._margins)
