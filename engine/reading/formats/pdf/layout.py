"""From a PDF's lines, in the order that it stores them, to paragraphs."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from sumlens.engine.reading.cleanup.dates import is_date_line
from sumlens.engine.reading.cleanup.paragraphs import BULLET, ENDS_SENTENCE, clean, is_byline
from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.spelling import HYPHENS, line_ending

_MARGIN, _EDGE = 0.13, 0.045  # shares of the page's height
_PAGE_NUMBER = re.compile(r"\W*(?:page )?\d{1,4}(?: ?(?:/|of) ?\d{1,4})?\W*|.*\bpage \d+(?: of \d+)?", re.IGNORECASE)


def _without_furniture(lines: Sequence[Line], pitch: float) -> list[Line]:
    """Drop running heads, feet and page numbers."""
    by_page = defaultdict(list)
    for line in lines:
        by_page[line.page].append(line.y)

    def depth(line: Line) -> float:
        return min(line.y, line.page_height - line.y) / line.page_height

    def key(line: Line) -> tuple[str, int, int]:
        return re.sub(r"\d+", "", line.text), round(line.size), round(line.y / 8)

    def stands_apart(line: Line) -> bool:
        return all(abs(y - line.y) < 2 or abs(y - line.y) > 1.3 * pitch * line.size for y in by_page[line.page])

    outer = [line for line in lines if depth(line) < _MARGIN]
    repeats = Counter(key for key, _ in {(key(line), line.page) for line in outer})
    first_page = [line for line in lines if line.page == lines[0].page]
    largest = max(line.size for line in first_page)
    title = min((line for line in first_page if line.size > 0.9 * largest), key=lambda line: line.y)
    has_title = largest > 1.15 * median(line.size for line in lines)

    def is_furniture(line: Line) -> bool:
        if repeats[key(line)] == len(by_page) > 1:
            return True
        above_title = has_title and line.page == title.page and line.y < title.y - title.size
        is_marginal = repeats[key(line)] > 1 or depth(line) < _EDGE or (above_title and not is_date_line(line.text))
        return bool(is_marginal or _PAGE_NUMBER.fullmatch(line.text)) and stands_apart(line)

    furniture = set(filter(is_furniture, outer))
    return [line for line in lines if line not in furniture]


def _column_edges(lines: Sequence[Line]) -> dict[int, float]:
    """Where lines end at most, by where they start."""
    widest = defaultdict(list)
    for line in lines:
        widest[round(line.left / 4)].append(line.right)
    return {left: sorted(rights)[len(rights) * 4 // 5] for left, rights in widest.items()}


def _breaks(line: Line, after: Line, pitch: float, edge: float) -> bool:
    drop, flows_on = after.y - line.y, after.text[0].islower() and not ENDS_SENTENCE.search(line.text)
    if abs(after.size - line.size) > 0.12 * line.size and not flows_on:
        return True
    if flows_on or line.text[-1] in HYPHENS or (after.page == line.page and abs(drop) < line.size / 2):
        return False
    if is_byline(line.text) or (is_date_line(line.text) and line.right < edge - 4 * line.size):
        return True
    if after.page == line.page and drop > 1.2 * pitch * line.size:
        return True
    next_word = (after.right - after.left) * (len(after.text.split()[0]) + 1) / len(after.text)
    would_have_fitted = line.right + 1.3 * next_word + line.size < edge
    is_indented = after.page == line.page and drop > 0 and after.left > line.left + line.size / 2
    if ENDS_SENTENCE.search(line.text):
        return would_have_fitted or is_indented or bool(BULLET.match(after.text))
    return (would_have_fitted and line.right - line.left < 0.7 * (edge - line.left)) or after.text[0] in "•▪◦●"


def paragraphs(lines: Sequence[Line]) -> list[str]:
    lines = [line for line in lines if clean(line.text) and line.size > 0]
    if not lines:
        return []
    steps = sorted(s for a, b in pairwise(lines) if a.page == b.page and 0.6 < (s := (b.y - a.y) / a.size) < 3)
    pitch = steps[len(steps) // 4] if steps else 1.2  # between lines of one paragraph, in line heights
    lines = _without_furniture(lines, pitch)
    edges = _column_edges(lines)
    seen = {word for line in lines for word in re.findall(r"\w+(?:-\w+)*", clean(line.text).lower())}
    found: list[list[str]] = [[]]
    for line, after in zip(lines, [*lines[1:], None]):
        text = line.text if found[-1] else BULLET.sub("", line.text, 1) if BULLET.match(line.text) else line.text
        if after is None or _breaks(line, after, pitch, edges[round(line.left / 4)]):
            found[-1].append(text)
            found.append([])
        else:
            found[-1].append(line_ending(text, after.text, seen))
    return ["".join(pieces) for pieces in found if pieces]
