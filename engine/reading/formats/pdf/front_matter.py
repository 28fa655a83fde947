"""What stands around a title: the venue, the authors, their addresses and keywords."""

import re
from collections.abc import Sequence
from itertools import takewhile

from sumlens.engine.reading.cleanup.dates import is_date_line
from sumlens.engine.reading.cleanup.paragraphs import BULLET, is_byline
from sumlens.engine.reading.cleanup.sections import has_usual_name
from sumlens.engine.reading.document import AsideKind
from sumlens.engine.reading.formats.pdf.blocks import Block
from sumlens.engine.reading.formats.pdf.style import Style

ABSTRACT = re.compile(r"(?:Abstract|ABSTRACT|[Aa] b s t r a c t|A B S T R A C T)(?:$|[.:] ?| ?[—–-] ?| (?=[A-Z]))")
_LONGEST_ADDRESS = _LONGEST_IMPRINT = 45  # words
ADDRESS = re.compile(
    r"\S@\S|\b(?:Universi|[Ii]nstitut|Department|Dept\.|Laborator|College|School of|Faculty|Cent(?:re|er) for|Affiliat)"
)
_IMPRINT = re.compile(
    r"©|\bdoi(?::|\.org)|\bDOI\b|\barXiv:|\bIS[SB]N\b|^(?:In )?Proceedings of|\b(?:pages|pp\.) \d+ ?[-–]+ ?\d"
    r"|^(?:Permission to (?:make|copy)|Copyright|This (?:work|article) is (?:licensed|distributed))"
)
_KEYWORDS = re.compile(r"key ?words|index terms|pacs ", re.IGNORECASE)
_LABEL = re.compile(
    r"\W?(?:(?:additional )?key ?words|index terms|ccs concepts|acm reference format|general terms|categories and"
    r" subject|(?:jel|msc|pacs)\b|article (?:history|info)|a r t i c l e|correspond(?:ing author|ence)|e-?mail"
    r"|(?:manuscript )?(?:received|accepted|revised|published|available online):? (?:\d|\w+ \d)|citation:|editor:)",
    re.IGNORECASE,
)


def has_labelled_facts(opening: Sequence[Block]) -> bool:
    """Whether it has an abstract, or both keywords or the like and its authors' addresses."""
    if any(ABSTRACT.match(block.text) for block in opening):
        return True
    return any(_KEYWORDS.match(block.text) for block in opening) and any(map(_is_address, opening))


def is_imprint(block: Block) -> bool:
    """A publisher's words, or a labelled fact about the paper. An abstract may end with a copyright line, though."""
    if _LABEL.match(block.text) or _IMPRINT.match(block.text):
        return True
    return block.words < _LONGEST_IMPRINT and bool(_IMPRINT.search(block.text))


def _around_title(page: Sequence[Block], title: Block, style: Style) -> set[Block]:
    """A masthead above it, and the venue wherever it is printed."""
    text = {block for block in page if block.is_prose or block.is_sentence or BULLET.match(block.text)}
    above = {block for block in page if block.last.y < title.first.y and (is_imprint(block) or block not in text)}
    small = [block for block in page if block.size < 0.9 * style.size and block.words < 30]
    return above | {block for block in small if _IMPRINT.search(block.text) and not block.is_prose}


def _is_address(block: Block) -> bool:
    is_text = block.ends_sentence if "@" in block.text else block.has_clauses or block.states_something
    return bool(ADDRESS.search(block.text)) and not is_text


def _author_block(blocks: Sequence[Block]) -> Sequence[Block]:
    """What comes before the abstract, the first heading or the first prose, if there is any of those."""
    for place, block in enumerate(blocks):
        is_first_section = block.first.is_bold and re.match(r"(?:1|I\.)\.? [A-Z]", block.text)
        is_heading = (has_usual_name(block.text) or is_first_section) and not _is_address(block)
        is_text = block.states_something or (block.is_prose and (block.ends_sentence or block.words > _LONGEST_ADDRESS))
        if is_text or is_heading or ABSTRACT.match(block.text):
            return blocks[:place]
    return ()


def front_matter(opening: Sequence[Block], title: Sequence[Block], style: Style, is_paper: bool) -> set[Block]:
    """Those of the opening pages' blocks that are about the article, and not of it."""
    first_page = [block for block in opening if block.first.page == opening[0].first.page]
    found = _around_title(first_page, title[0], style) if title else set()
    head = _author_block([block for block in opening if block not in found and block not in title])
    addresses = [place for place, block in enumerate(head) if _is_address(block)]
    if is_paper:
        found.update(head, _labelled(opening))
        found.update(block for block in first_page if _is_address(block) and not block.is_prose)
    elif title and addresses and not any(BULLET.match(block.text) for block in head[: addresses[-1] + 1]):
        found.update(head[: addresses[-1] + 1])
    return {block for block in found if not is_date_line(block.text) and not is_byline(block.text)}


def kind_of_front_matter(block: Block, body: Sequence[Block]) -> AsideKind:
    """Authors stand above the text. What stands beside it is a box of facts."""
    if is_imprint(block):
        return "reference" if block.first.opens_item else "notice"
    first_page = takewhile(lambda text: text.first.page <= block.first.page, body)
    return "sidebar" if any(text.is_prose and text.stands_beside(block) for text in first_page) else "credit"


def _labelled(opening: Sequence[Block]) -> set[Block]:
    found = set()
    for block, after in zip(opening, [*opening[1:], None]):
        if is_imprint(block) and (block.first.page == opening[0].first.page or not block.is_prose):
            found.add(block)
            is_label_alone = _LABEL.match(block.text) and block.words <= 5 and not re.search(r":.|[,;\d]", block.text)
            if after and is_label_alone and not ABSTRACT.match(after.text):
                found.add(after)
    return found
