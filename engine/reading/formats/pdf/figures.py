"""Figures and tables: their captions, labels and cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from sumlens.engine.reading.cleanup.paragraphs import BULLET
from sumlens.engine.reading.cleanup.sections import SECTION_NUMBER
from sumlens.engine.reading.formats.pdf.blocks import Block
from sumlens.engine.reading.formats.pdf.headings import is_named, looks_like_heading
from sumlens.engine.reading.formats.pdf.style import LIST_INDENT, Style

_LEADS_TO_A_FIGURE = re.compile(r"\b(?:in|see|and|of|from|to|by|with)$")
_NAME_AND_FULL_STOP = re.compile(r"\S+ \w+\. ")
FORMULA_LINES = 3  # the most that a formula within a sentence breaks up
_TINY = 0.55  # of the text's size: even prose this small is part of a picture, such as a screenshot
_CONTENTS_LINE = re.compile(r"(?:\. ?){5}\d{1,4}$")


def _captions(blocks: Sequence[Block], style: Style) -> Iterator[tuple[int, int]]:
    """Where each starts and stops."""
    text, stop = "", 0
    for start, block in enumerate(blocks):
        # "...as shown in" may wrap just before "Table 2. The next sentence".
        ends_reference = _LEADS_TO_A_FIGURE.search(text[-12:]) and _NAME_AND_FULL_STOP.match(block.text)
        if block.is_caption and not ends_reference:
            stop = start + 1
            while stop < len(blocks) and _continues_caption(blocks[stop - 1], blocks[stop], style):
                stop += 1
            yield start, stop
        elif start >= stop and block.has_clauses and not style.is_small(block.size):
            text = block.text


def _continues_caption(caption: Block, block: Block, style: Style) -> bool:
    if block.is_caption or not block.is_just_below(caption, 1.35):
        return False
    return style.is_small(block.size) or (caption.is_caption and caption.words <= 2 and len(block.lines) <= 3)


def _is_content(block: Block, caption: Block, style: Style, is_paper: bool) -> bool:
    """Whether a block beside a caption belongs to its figure or table."""
    is_heading = looks_like_heading(block, style)
    if block.first.page != caption.first.page or block.is_caption or is_named(block):
        return False
    if is_heading and SECTION_NUMBER.match(block.text):
        return False
    if block.is_tabular or block.size < _TINY * style.size:
        return True
    if style.is_small(block.size) and (is_paper or not block.is_prose):
        is_paragraph = block.is_prose and block.words > 40 and style.starts_at_margin(block.last)
        return not is_paragraph or caption.is_just_below(block, 3)
    if not is_paper and style.starts_at_margin(block.first, LIST_INDENT) and any(map(str.isalpha, block.text)):
        return False
    is_sentence = block.has_clauses and (block.ends_sentence or block.words > 10 or block.text[-1] == ":")
    is_in_column = (is_heading or block.ends_sentence) and style.starts_at_margin(block.last)
    return not (is_sentence or is_in_column or BULLET.match(block.text))


def captioned(blocks: Sequence[Block], style: Style, is_paper: bool) -> set[Block]:
    """Captions, and what stands on either side of each, as far as the text."""
    found: set[Block] = set()
    for start, stop in _captions(blocks, style):
        found.update(blocks[start:stop])
        for side in (range(start - 1, -1, -1), range(stop, len(blocks))):
            for place in side:
                if not _is_content(blocks[place], blocks[start], style, is_paper):
                    break
                found.add(blocks[place])
    return found


def _names_columns(block: Block, row: Block) -> bool:
    return (
        len(block.lines) == 1
        and row.first.cells <= block.words <= row.first.words
        and row.is_just_below(block, 3)
        and abs(block.last.right - row.first.right) < 3 * row.size
    )


def tables(blocks: Sequence[Block]) -> set[Block]:
    """Rows of data, and tables of contents. Cells of prose are a page's layout, and are kept."""
    found = {block for block in blocks if _CONTENTS_LINE.search(block.text[-30:])}
    before = None
    for is_table, run in groupby(
        blocks, lambda block: block.is_tabular and not (block.ends_sentence and block.words > 8)
    ):
        rows = list(run)
        lines = [line for row in rows for line in row.lines] if is_table else []
        of_data = sum(line.cells > 2 or line.text.rstrip("%)")[-1:].isdigit() for line in lines)
        is_sentence_with_formula = len(rows) == 1 and len(lines) <= FORMULA_LINES and rows[0].has_phrase
        if len(lines) > 1 and 2 * of_data >= len(lines) and not is_sentence_with_formula:
            found.update(rows)
            if before and _names_columns(before, rows[0]):
                found.add(before)
        before = rows[-1]
    return found
