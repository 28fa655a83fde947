"""Which blocks are headings, and how deep each is."""

import re
from collections.abc import Sequence

from sumlens.engine.reading.cleanup.dates import is_date_line
from sumlens.engine.reading.cleanup.paragraphs import BULLET, is_byline
from sumlens.engine.reading.cleanup.reference_lists import names_references
from sumlens.engine.reading.cleanup.sections import SECTION_NUMBER, has_usual_name, numbered_level
from sumlens.engine.reading.formats.pdf.blocks import Block, is_formula
from sumlens.engine.reading.formats.pdf.style import Style

THANKS = re.compile(r"(Acknowledge?ments?)[.:]? (?=[A-Z])")  # a heading that often runs into its paragraph
_HEADING_WORDS = 16
_QUOTATION_WORDS = 8  # a clause this long in large, light type is a quotation or a standfirst
_DEEPEST = 3


def is_named(block: Block) -> bool:
    return not block.text[0].islower() and (has_usual_name(block.text) or names_references(block.text))


def looks_like_heading(block: Block, style: Style) -> bool:
    text, line = block.text, block.first
    if is_named(block):
        return True
    if block.words > _HEADING_WORDS or len(block.lines) > 3 or block.is_tabular or line.is_turned:
        return False
    if not (text[0].isupper() or text[0].isdigit()) or text[-1] in ",;-" or block.size < 0.78 * style.size:
        return False
    if 2 * sum(map(str.isalpha, text)) < len(text) or len(text) < 3 or is_formula(text):
        return False
    if is_byline(text) or is_date_line(text):
        return False
    is_bold = all(each.is_bold for each in block.lines) and not style.is_bold
    stands_out = is_bold or style.is_large(block.size)
    if SECTION_NUMBER.match(text):
        if stands_out or line.is_italic or text.isupper():
            return not block.ends_sentence or block.words <= 6 or text[-1] == "?"
        is_list_item = BULLET.match(text) and (style.starts_at_margin(line) or block.has_clauses)
        return block.words <= 9 and text[-1] not in ".:" and not is_list_item and block.size > 0.9 * style.size
    if block.has_clauses and block.words >= _QUOTATION_WORDS and not is_bold:
        return False
    if text[-1] == "?":
        return stands_out
    return not block.ends_sentence and (stands_out or (text.isupper() and block.words <= 8 and len(text) > 5))


def set_levels(headings: Sequence[Block]) -> None:
    """A number gives the depth. A heading without one is as deep as the numbered ones of its size, or goes by size."""
    by_size = {round(block.size): level for block in headings[::-1] if (level := numbered_level(block.text))}
    sizes = sorted({round(block.size) for block in headings}, reverse=True)
    for block in headings:
        size = round(block.size)
        by_type = by_size.get(size) or min(sizes.index(size) + 1, _DEEPEST)
        is_chief = is_named(block) and (by_size or block is headings[0])
        block.level = numbered_level(block.text) or (1 if is_chief else by_type)
