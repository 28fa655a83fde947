"""Which lines open the items of a list. Every bullet becomes "•", whether it is a character or a drawn shape."""

import re
from collections.abc import Sequence
from itertools import pairwise

from sumlens.engine.reading.document import UNREADABLE_SIGN
from sumlens.engine.reading.formats.pdf.drawings import Box
from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.signs import PICTOGRAM

# Geometric shapes, boxes to tick and dingbats.
_BULLET = re.compile(rf"(?:[•‣⁃\u25a0-\u25ff★☆☐-☒♦\u2700-\u27bf{PICTOGRAM}] ?|[∙·](?: |$))")
# These may also be a sentence's own dash or sign, which wrapping has put first.
_LIKELY_BULLET = re.compile(rf"([-–—*o»›>→⇒§{UNREADABLE_SIGN}]) (?=[^\W\d]|[\"“‘])")
_CAPITALISED = re.compile("[A-Z][a-z]")
_LABEL = re.compile(r"\(?(\d{1,2}|[a-z])[.)] ")
_END_MARK = re.compile(rf"(?<=[.!?”]) ?{PICTOGRAM}$")  # a magazine closes an article with one
_LABEL_WORDS = 3
_REACH = 3  # the most ems from a bullet to its text
_MOST_SHAPES = 500  # more are a chart's points


def _is_drawn_before(box: Box, line: Line) -> bool:
    """A dot, a square or a dash, at the height of the small letters."""
    is_small = 0.15 * line.size < box.width < 1.1 * line.size and box.height < 1.5 * box.width
    is_level = 0.1 * line.size < line.y - (box.top + box.bottom) / 2 < 0.7 * line.size
    return is_small and is_level and 0.1 * line.size < line.left - box.right < _REACH * line.size


def _is_bullet_of(line: Line, mark: Box, marks: Sequence[Box], lines: Sequence[Line]) -> bool:
    """Formulas and diagrams have small shapes too. A bullet has no text just before it, and is seldom alone."""
    if not _is_drawn_before(mark, line):
        return False
    on_row = [other for other in lines if abs(other.y - line.y) < line.size and other.left < line.left]
    if any(other.right > mark.left - line.size for other in on_row):
        return False
    has_twin = sum(abs(mark.left - other.left) + abs(mark.right - other.right) < 0.5 for other in marks) > 1
    is_dot = abs(mark.width - mark.height) < 0.1 * mark.width
    return has_twin or (is_dot and line.words > _LABEL_WORDS)


def _open_item(line: Line, words: str) -> None:
    line.text = f"• {words}"
    line.opens_item = True


def _are_aligned(line: Line, other: Line) -> bool:
    return abs(line.left - other.left) < line.size / 2


def _mark_likely_bullets(lines: Sequence[Line]) -> None:
    """One is a bullet if another stands in line with it, if it is set in under an item, or if it opens a sentence."""
    marked = [(place, match) for place, line in enumerate(lines) if (match := _LIKELY_BULLET.match(line.text))]
    for place, match in marked:
        line = lines[place]
        has_fellow = any(
            0 < abs(other - place) < 8 and sign[1] == match[1] and _are_aligned(line, lines[other])
            for other, sign in marked
        )
        is_inner = any(above.opens_item and above.left < line.left - line.size for above in lines[place - 1 : place])
        follows_stop = place > 0 and lines[place - 1].text[-1] in ".:"
        is_alone = match[1] == UNREADABLE_SIGN and follows_stop and _CAPITALISED.match(line.text, match.end())
        if has_fellow or is_inner or is_alone:
            _open_item(line, line.text[match.end() :])


def _mark_counted_items(lines: Sequence[Line]) -> None:
    """Labels that count up, one under another. They stay in the text, since a heading's number looks the same."""
    labelled = [(line, match[1]) for line in lines if (match := _LABEL.match(line.text))]
    for is_kind, value in ((str.isdecimal, int), (str.isalpha, ord)):
        counted = [(line, value(label)) for line, label in labelled if is_kind(label)]
        for (line, number), (after, following) in pairwise(counted):
            if following == number + 1 and _are_aligned(line, after):
                line.opens_item = True
                after.opens_item = True


def with_bullets(lines: Sequence[Line], drawn: Sequence[Box]) -> list[Line]:
    """`drawn` holds the page's shapes and pictures. A bullet that is stored apart from its text joins it."""
    loose = [line for line in lines if _BULLET.fullmatch(line.text)]
    lines = [line for line in lines if line not in loose]
    largest = max((line.size for line in lines), default=0)
    marks = [box for box in drawn if max(box.width, box.height) < 1.1 * largest][:_MOST_SHAPES]
    marks += [Box(mark.left, mark.y - mark.size / 2, mark.left + mark.size / 2, mark.y) for mark in loose]
    for line in lines:
        level = [mark for mark in marks if line.y - line.size < mark.bottom < line.y + line.size]
        if bullet := _BULLET.match(line.text):
            _open_item(line, line.text[bullet.end() :])
        elif any(_is_bullet_of(line, mark, marks, lines) for mark in level):
            _open_item(line, line.text)
        line.text = _END_MARK.sub("", line.text).replace(PICTOGRAM, UNREADABLE_SIGN)
    _mark_likely_bullets(lines)
    _mark_counted_items(lines)
    return lines
