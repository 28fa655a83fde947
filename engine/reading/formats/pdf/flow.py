"""From the body's blocks to paragraphs, which run on across columns and pages, and around whatever interrupts them."""

from collections.abc import Sequence, Set

from sumlens.engine.reading.cleanup.dates import is_date_line
from sumlens.engine.reading.cleanup.paragraphs import BULLET, is_byline
from sumlens.engine.reading.document import Heading
from sumlens.engine.reading.formats.pdf.blocks import Block, is_full, leads_on
from sumlens.engine.reading.formats.pdf.front_matter import ABSTRACT
from sumlens.engine.reading.formats.pdf.headings import THANKS
from sumlens.engine.reading.formats.pdf.spelling import HYPHENS, join_lines
from sumlens.engine.reading.formats.pdf.style import Style

_LONGEST_INTERRUPTION = 8  # paragraphs


def _is_set_alike(block: Block, other: Block) -> bool:
    return abs(block.size - other.size) < 0.08 * block.size and block.first.is_turned == other.first.is_turned


def _is_pushed_down(block: Block, after: Block, style: Style) -> bool:
    """A raised mark, a tall formula or a foreign script widens the space between two lines of one sentence."""
    line, following = block.last, after.first
    is_open = (block.has_phrase or block.has_clauses) and (line.text[-1].isalnum() or line.text[-1] == ",")
    is_mid_sentence = is_open and (after.ends_sentence or after.text[-1] in ":," or after.is_prose)
    is_close = following.y - line.y < 1.5 * style.pitch * line.size and following.left < line.left + line.size / 2
    return is_mid_sentence and is_close and line.words > 4 and is_full(line, following, style)


def _runs_on(block: Block, after: Block, style: Style) -> bool:
    line, following = block.last, after.first
    if following.opens_item or BULLET.match(after.text):
        return False
    if block.level or after.level or is_byline(block.text) or is_date_line(block.text):
        return False
    if following.page == line.page and following.y < line.y and line.overlaps(following):
        return False  # a box that the text has already passed
    if not block.ends_sentence and (after.text[0].islower() or block.text[-1] in HYPHENS):
        return True
    if line.opens_item and not leads_on(block.text):
        return False  # it needs no full stop
    # Otherwise only the end of a column, or something set into it, can have parted them.
    is_below = following.page == line.page and following.y > line.y and line.overlaps(following)
    is_next_row = is_below and following.y - line.y < 3.5 * style.pitch * line.size
    if is_next_row and _is_pushed_down(block, after, style):
        return True
    if is_next_row or (is_below and block.ends_sentence) or not block.has_clauses or not _is_set_alike(block, after):
        return False
    if block.is_prose and (leads_on(block.text) or block.text[-1] == ","):
        return True
    is_indented = len(after.lines) > 1 and following.left > after.lines[1].left + following.size / 2
    return is_full(line, following, style) and line.words > 2 and not is_indented


def _is_in_line_with(block: Block, after: Block) -> bool:
    return abs(block.last.left - after.first.left) < block.size / 2 and _is_set_alike(block, after)


def _open_at_foot(block: Block, paragraphs: Sequence[list[Block]], style: Style) -> list[Block] | None:
    """The paragraph that the last page broke off just above this block. A box beside it may have been read since."""
    if any(each[-1].last.page == block.first.page and each[-1].last.overlaps(block.first) for each in paragraphs):
        return None  # it is not at the top
    on_last_page = [each for each in paragraphs if each[-1].last.page == block.first.page - 1]
    foot = max((each[-1].last.y for each in on_last_page), default=0)
    for paragraph in reversed(on_last_page):
        last = paragraph[-1]
        is_open_at_foot = not last.ends_sentence and foot - last.last.y < 2 * last.size
        if is_open_at_foot and _is_in_line_with(last, block) and _runs_on(last, block, style):
            return paragraph
    return None


def _continued_by(block: Block, paragraphs: Sequence[list[Block]], style: Style) -> list[Block] | None:
    """The paragraph that this block continues. A quotation or a note in other type may have come between."""
    is_mid_sentence = block.text[0].islower()
    if at_foot := _open_at_foot(block, paragraphs[-_LONGEST_INTERRUPTION:], style):
        return at_foot
    if paragraphs and _runs_on(paragraphs[-1][-1], block, style) and _is_set_alike(paragraphs[-1][-1], block):
        return paragraphs[-1]
    for paragraph in reversed(paragraphs[-_LONGEST_INTERRUPTION:]):
        last = paragraph[-1]
        if _is_set_alike(last, block) and not last.ends_sentence and _runs_on(last, block, style):
            return paragraph
        if last.stands_beside(block):
            continue
        is_in_column = _is_set_alike(last, block) and style.starts_at_margin(last.last) and not last.last.is_italic
        if (is_in_column and last.ends_sentence) or (
            not is_mid_sentence and (last.level or _is_set_alike(last, block))
        ):
            break
    # A scan's sizes waver.
    return paragraphs[-1] if is_mid_sentence and paragraphs and _runs_on(paragraphs[-1][-1], block, style) else None


def paragraphs_of(blocks: Sequence[Block], style: Style, vocabulary: Set[str]) -> list[str]:
    paragraphs: list[list[Block]] = []
    for block in blocks:
        if paragraph := _continued_by(block, paragraphs, style):
            paragraph.append(block)
        else:
            paragraphs.append([block])
    found: list[str] = []
    for paragraph in paragraphs:
        text = join_lines([block.text for block in paragraph], vocabulary)
        if paragraph[0].first.page <= blocks[0].first.page + 1 and (label := ABSTRACT.match(text)):
            found += [Heading("Abstract"), text[label.end() :]]
        elif not paragraph[0].level and (label := THANKS.match(text)):
            found += [Heading(label[1]), text[label.end() :]]
        elif paragraph[0].level:
            found.append(Heading(text, paragraph[0].level))
        else:
            found.append(text[bullet.end() :] if (bullet := BULLET.match(text)) else text)
    return found
