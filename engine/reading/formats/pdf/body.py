"""Which blocks are the body. A block is left out only on evidence, and a paper's conventions give more of that."""

from collections.abc import Sequence

from sumlens.engine.reading.cleanup.paragraphs import BULLET
from sumlens.engine.reading.cleanup.sections import SECTION_NUMBER
from sumlens.engine.reading.document import AsideKind
from sumlens.engine.reading.formats.pdf.blocks import Block, is_formula
from sumlens.engine.reading.formats.pdf.figures import FORMULA_LINES, captioned, tables
from sumlens.engine.reading.formats.pdf.footnotes import footnotes
from sumlens.engine.reading.formats.pdf.front_matter import is_imprint
from sumlens.engine.reading.formats.pdf.headings import is_named, looks_like_heading, set_levels
from sumlens.engine.reading.formats.pdf.references import reference_entries
from sumlens.engine.reading.formats.pdf.style import LIST_INDENT, Style


def _is_text_of_paper(block: Block, style: Style) -> bool:
    """In a paper, what is neither this nor a heading is a label, a cell or a formula."""
    if block.is_tabular:  # a formula within a sentence leaves gaps too
        return block.has_phrase and not style.is_small(block.size) and len(block.lines) <= FORMULA_LINES
    if block.words < 15 and not block.ends_sentence and is_imprint(block):
        return False
    if block.is_prose or (len(block.lines) > 2 and block.words > 18 and style.starts_at_margin(block.last)):
        return True
    if block.size < 0.88 * style.size or is_formula(block.text):
        return False
    if block.states_something and not style.is_small(block.size):
        return True
    has_words = block.has_clauses or block.ends_sentence or block.words > 6
    return bool(BULLET.match(block.text)) or (has_words and style.starts_at_margin(block.first, LIST_INDENT))


def _is_text(block: Block, style: Style, is_paper: bool) -> bool:
    if block.first.is_turned:
        return block.is_prose
    if is_paper:
        return _is_text_of_paper(block, style)
    return not is_formula(block.text) or style.starts_at_margin(block.first, LIST_INDENT)


def _is_part_of_formula(block: Block, after: Block | None) -> bool:
    """A displayed formula falls into scraps, and one such as "= arg max" is known by the limits set under it."""
    if after is None or len(block.lines) > 1 or block.ends_sentence or block.words > 3:
        return False
    is_limit = after.size < 0.8 * block.size and after.words <= 3 and not after.has_clauses
    return is_limit and after.is_just_below(block, 1)


def _apart(blocks: Sequence[Block], style: Style, is_paper: bool) -> dict[Block, AsideKind]:
    """Those that are known for something other than the body. A later finding overrules an earlier one."""
    kinds: dict[Block, AsideKind] = {}
    kinds.update(dict.fromkeys(captioned(blocks, style, is_paper), "caption"))
    kinds.update(dict.fromkeys(tables(blocks), "table"))
    kinds.update(dict.fromkeys(reference_entries(blocks, style), "reference"))
    others = [block for block in blocks if block not in kinds]
    kinds.update(dict.fromkeys(footnotes(others, style, is_paper), "footnote"))
    return kinds


def body_of(blocks: Sequence[Block], style: Style, is_paper: bool) -> tuple[list[Block], dict[Block, AsideKind]]:
    """The body's blocks, with each heading's level set, and the kind of every other block."""
    apart = _apart(blocks, style, is_paper)
    kept: list[Block] = []  # from the end, since a heading is known by the text that follows it
    headings: list[Block] = []
    for block, after in reversed(list(zip(blocks, [*blocks[1:], None]))):
        if block in apart or (is_paper and _is_part_of_formula(block, after)):
            continue
        leads_in = bool(kept) and (kept[-1].first.opens_item or not kept[-1].text[0].islower())
        if leads_in and is_paper and not (is_named(block) or SECTION_NUMBER.match(block.text)):
            leads_in = after is kept[-1]  # else it heads a table or a figure
        if leads_in and looks_like_heading(block, style):
            headings.append(block)
            kept.append(block)
        elif _is_text(block, style, is_paper):
            kept.append(block)
    set_levels(headings[::-1])
    for block in set(blocks).difference(kept, apart):
        apart[block] = "notice" if is_imprint(block) else "table" if block.is_tabular else "sidebar"
    return kept[::-1], apart
