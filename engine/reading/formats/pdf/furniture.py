"""What a page carries whatever its text: running heads and feet, page numbers and a publisher's notices."""

import re
from collections import Counter
from collections.abc import Sequence

from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.style import Style

_WIDE_MARGIN, _MARGIN, _EDGE = 0.2, 0.13, 0.045  # shares of the page's height
_PAGE_NUMBER = re.compile(
    r"\W*(?:page )?(?:\d{1,5}|[ivx]{1,5})(?: ?(?:/|of) ?\d{1,4})?\W*|.*\bpage \d+(?: of \d+)?", re.IGNORECASE
)
_NUMBER_AT_AN_END = re.compile(r"^\d{1,5}\b|\b\d{1,5}$")


def _depth(line: Line) -> float:
    return min(line.y, line.page_height - line.y) / line.page_height


def _wording(line: Line) -> tuple[str, int, int]:
    return re.sub(r"[\d\s]+", "", line.text), round(line.size), round(line.y / 8)


def _page_offsets(line: Line) -> set[tuple[int, bool]]:
    """How far a number that opens or closes the line is from the page's index, which is the same for page numbers."""
    is_head = line.y < line.page_height / 2
    return {(int(number) - line.page, is_head) for number in _NUMBER_AT_AN_END.findall(line.text)}


def _set_apart(page: Sequence[Line], style: Style) -> list[Line]:
    """The lines, up to three rows from the top or the bottom, that a gap parts from the rest."""
    found = []
    by_height = sorted(page, key=lambda line: line.y)
    for lines in (by_height, by_height[::-1]):
        rows, apart = 0, 0
        for place, line in enumerate(lines):
            if _depth(line) > _WIDE_MARGIN or rows == 3:
                break
            gap = abs(lines[place + 1].y - line.y) if place + 1 < len(lines) else line.page_height
            rows += gap > 2
            if gap > 1.3 * min(style.pitch, 1.4) * min(line.size, style.size):
                apart = place + 1
        found += lines[:apart]
    return found


def without_furniture(pages: Sequence[Sequence[Line]], style: Style) -> list[list[Line]]:
    outer = [line for page in pages for line in page if _depth(line) < _WIDE_MARGIN]
    repeats = Counter(wording for wording, _ in {(_wording(line), line.page) for line in outer})
    apart = [_set_apart(page, style) for page in pages]
    offsets = Counter(offset for lines in apart for offset in {o for line in lines for o in _page_offsets(line)})
    furniture = {line for line in outer if repeats[_wording(line)] == len(pages) > 1 and _depth(line) < _MARGIN}
    for page, lines in zip(pages, apart):
        edges = (min(line.y for line in page), max(line.y for line in page)) if page else ()
        for line in lines:
            is_outermost = any(abs(line.y - edge) < 2 for edge in edges)
            is_plain = not style.is_large(line.size)  # else it may be a title or a heading
            recurs = repeats[_wording(line)] > (1 if _depth(line) < _MARGIN and is_plain else max(1, len(pages) / 3))
            has_page_number = any(offsets[offset] > max(1, len(pages) / 3) for offset in _page_offsets(line))
            is_numbered = is_outermost and is_plain and (has_page_number or _PAGE_NUMBER.fullmatch(line.text))
            if is_numbered and not (line.is_bold and line.words > 1 and line.size > 1.05 * style.size):
                furniture.update(other for other in lines if abs(other.y - line.y) < 2)
            elif recurs or (_depth(line) < _EDGE and style.is_small(line.size)):
                furniture.add(line)
    return [[line for line in page if line not in furniture] for page in pages]
