"""Raised marks in brackets, such as "[3]" and "[citation needed]". One may wrap, so the whole page is searched."""

import re

from sumlens.engine.reading.formats.pdf.glyphs import Glyphs

ERASED = "\u200b"  # it keeps a character's place on the line, until the text is cleaned
_MARK = r"(?:\[[^\[\]]{1,30}\]|\(\d[\d,–-]{0,12}\))"
# PDFium takes a raised mark for a line of its own.
_MARKS = re.compile(rf"(?:\r\n)?(?P<marks>{_MARK}(?:\s*{_MARK})*)(?:\r\n(?=[.,;:)]))?")
_LETTER = re.compile(r"[^\W_]")
_REACH = 20  # characters


def _size(glyphs: Glyphs, index: int) -> float:
    return glyphs.size(index, (index, index + 1))


def _is_raised(glyphs: Glyphs, start: int, stop: int) -> bool:
    """Whether it is smaller than the words on either side, and on the baseline of neither."""
    before = [match.start() for match in _LETTER.finditer(glyphs.text, max(0, start - _REACH), start)]
    after = [match.start() for match in _LETTER.finditer(glyphs.text, stop, stop + _REACH)]
    inside = next((match.start() for match in _LETTER.finditer(glyphs.text, start, stop)), start)
    neighbours = before[-1:] + after[:1]
    if not neighbours or any(abs(glyphs.baseline(each) - glyphs.baseline(inside)) < 1 for each in neighbours):
        return False
    word = min(neighbours, key=lambda each: abs(glyphs.baseline(each) - glyphs.baseline(inside)))
    drop = glyphs.baseline(inside) - glyphs.baseline(word)
    size = _size(glyphs, word)
    is_placed = -size < drop < 0 or 0.6 * size < abs(drop) < 2 * size  # on the word's line, or wrapped onto the next
    return is_placed and _size(glyphs, inside) < 0.9 * size


def erasures(glyphs: Glyphs) -> dict[int, str]:
    """What takes the place of each character of a mark, by index."""
    found: dict[int, str] = {}
    for match in _MARKS.finditer(glyphs.text):
        start, stop = match.span("marks")
        if not _is_raised(glyphs, start, stop):
            continue
        line_height = _size(glyphs, start)
        for part in re.finditer(r"\s+|\S+", match[0]):
            first, end = match.start() + part.start(), match.start() + part.end()
            is_line_break = part[0].isspace() and (
                not first or abs(glyphs.baseline(first - 1) - glyphs.baseline(end)) > 0.8 * line_height
            )
            if not is_line_break:
                found.update(dict.fromkeys(range(first, end), ERASED))
        if glyphs.text[stop : stop + 1].isalpha():
            found[stop - 1] = " "
    return found
