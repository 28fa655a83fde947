"""A PDF's reference list. Hanging indents and columns cut its entries into scraps, so it is judged as a whole."""

import re
from collections.abc import Sequence

from sumlens.engine.reading.cleanup.reference_lists import is_entry, names_references
from sumlens.engine.reading.formats.pdf.blocks import Block
from sumlens.engine.reading.formats.pdf.headings import is_named, looks_like_heading
from sumlens.engine.reading.formats.pdf.style import Style

_FIRST_NUMBER = re.compile(r"\[1\] |1\. |¹ ?[A-Z]")
_SHORTEST_UNNAMED_LIST = 3
_MOST_SCRAPS, _MOST_PROSE = 60, 90  # blocks, and words, between two entries


def _ends_list(before: Block, block: Block, opening: Block, style: Style) -> bool:
    if is_named(block):
        return True
    stands_out = block.first.is_bold or block.size > 0.93 * opening.size
    return stands_out and looks_like_heading(block, style) and not block.is_just_below(before, 1.7)


def _list_from(blocks: Sequence[Block], start: int, style: Style) -> tuple[Sequence[Block], int]:
    """The blocks from `start` to the last entry, and how many of them are entries."""
    end, entries, entry_words, prose_words, prose_since = start + 1, 0, 0, 0, 0
    for place in range(start + 1, len(blocks)):
        before, block = blocks[place - 1], blocks[place]
        finishes_entry = place == end and block.is_just_below(before, 1.5) and is_entry(f"{before.text} {block.text}")
        if is_entry(block.text) or finishes_entry:
            end, entries, entry_words = place + 1, entries + 1, entry_words + block.words
            prose_words, prose_since = prose_words + prose_since, 0
        elif _ends_list(before, block, blocks[start], style) or prose_since > _MOST_PROSE or place - end > _MOST_SCRAPS:
            break
        elif block.is_prose and not block.is_caption:
            prose_since += block.words
    return (blocks[start:end], entries) if entry_words > prose_words else ((), 0)


def reference_entries(blocks: Sequence[Block], style: Style) -> set[Block]:
    found: set[Block] = set()
    for start, block in enumerate(blocks):
        has_name = names_references(block.text)
        if block not in found and (has_name or (_FIRST_NUMBER.match(block.text) and is_entry(block.text))):
            listed, entries = _list_from(blocks, start, style)
            if has_name or entries + 1 >= _SHORTEST_UNNAMED_LIST:
                found.update(listed)
    return found
