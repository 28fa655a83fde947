"""A paper's authors: the names that stand between its title and their addresses."""

import re
from collections.abc import Sequence

from sumlens.engine.lexicon.tables import STOP_WORDS
from sumlens.engine.lexicon.word_lists import is_lower_case_word
from sumlens.engine.reading.formats.pdf.blocks import Block
from sumlens.engine.reading.formats.pdf.front_matter import ADDRESS

_MARKS = re.compile(r"[\d⁰¹²³⁴-⁹*∗†‡§¶⋆]")
_BETWEEN_NAMES = re.compile(r"[,;·&]|\b(?:and|AND)\b")
_NAME_PART = re.compile(r"[^\W\d_][\w.'’-]*")
_PARTICLES = frozenset("al bin da de del den der di du el la le van von".split())
_FEWEST_PARTS, _MOST_PARTS = 2, 4


def _is_name(text: str) -> bool:
    parts = [part for part in text.split() if part not in _PARTICLES]
    are_capitalised = all(_NAME_PART.fullmatch(part) and part[0].isupper() for part in parts)
    is_phrase = any(part.lower() in STOP_WORDS for part in parts[1:-1] if len(part) > 1)  # "Evidence From Kenya"
    return _FEWEST_PARTS <= len(parts) <= _MOST_PARTS and are_capitalised and not is_phrase


def _names_in(block: Block) -> list[str]:
    """Those on its first line, and on the next ones while the list plainly goes on."""
    text = block.first.text
    for line in block.lines[1:]:
        if not (text.endswith((",", " and")) or line.text.startswith("and ")):
            break
        text += " " + line.text
    names = [name.strip() for name in _BETWEEN_NAMES.split(_MARKS.sub("", text)) if name.strip()]
    is_plain_english = all(is_lower_case_word(word) for name in names for word in name.split())
    return names if all(map(_is_name, names)) and not is_plain_english and not ADDRESS.search(text) else []


def authors_in(front: Sequence[Block], title: Block) -> str | None:
    """`front` is the front matter, in reading order. Only an address shows that a name is an author's."""
    below = [block for block in front if block.first.page == title.first.page and block.first.y > title.last.y]
    if not any(ADDRESS.search(block.text) for block in below):
        return None
    top = min(block.first.y for block in below)
    rows = [block for block in below if block.first.y - top < block.first.size]
    names = [_names_in(block) for block in rows]
    if not all(names):
        return None
    # Further rows of authors are set like the first, and each has its own address.
    for block in below:
        is_alike = abs(block.first.size - rows[0].first.size) < 0.1 and block.first.is_bold == rows[0].first.is_bold
        if block not in rows and is_alike and (block.first.is_bold or ADDRESS.search(block.text)):
            names.append(_names_in(block))
    return ", ".join(name for listed in names for name in listed)
