"""Footnotes: small type with no text under it. Outside papers a note needs its mark, since small print may be body."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from sumlens.engine.reading.formats.pdf.blocks import Block
from sumlens.engine.reading.formats.pdf.headings import THANKS, is_named, looks_like_heading
from sumlens.engine.reading.formats.pdf.style import Style

_MARK = re.compile(r"[⁰¹²³⁴-⁹*∗†‡§¶⋆]|\d{1,3} ?(?=[A-Z“\"]|http|www)")
_RAISED_NUMBER = re.compile(r"[⁰¹²³⁴-⁹]+ ?[A-Z][a-z ]")


def _on_page(page: Sequence[Block], style: Style, is_paper: bool) -> Iterator[Block]:
    notelike = {block for block in page if style.is_small(block.size) or _RAISED_NUMBER.match(block.text)}
    text = [block for block in page if block.is_prose and block not in notelike]
    last_note = None
    is_under_heading = False  # a whole section, such as Methods, may be in small type
    for block in page:
        is_marked = _MARK.match(block.text) and not (block.first.is_bold or is_named(block))
        if THANKS.match(block.text) or (looks_like_heading(block, style) and not is_marked):
            is_under_heading = True
        elif block not in notelike:
            is_under_heading = False
        if block not in notelike or block.last.y < block.last.page_height / 2:
            continue
        column = [other for other in text if other.first.overlaps(block.first)]
        if any(other.first.y > block.first.y for other in column):
            continue
        runs_on = last_note and block.is_just_below(last_note, 2.2)
        if runs_on or (is_marked and (text or is_paper)) or (is_paper and column and not is_under_heading):
            last_note = block
            yield block


def footnotes(blocks: Sequence[Block], style: Style, is_paper: bool) -> set[Block]:
    pages = groupby(blocks, key=lambda block: block.first.page)
    return {note for _, page in pages for note in _on_page(list(page), style, is_paper)}
