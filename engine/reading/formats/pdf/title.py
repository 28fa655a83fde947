"""The title: the most prominent lines above the text of the first page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from sumlens.engine.lexicon.stemming import is_word
from sumlens.engine.reading.cleanup.dates import is_date_line
from sumlens.engine.reading.cleanup.paragraphs import is_byline
from sumlens.engine.reading.cleanup.sections import SECTION_NUMBER, has_usual_name
from sumlens.engine.reading.formats.pdf.blocks import Block
from sumlens.engine.reading.formats.pdf.front_matter import is_imprint
from sumlens.engine.reading.formats.pdf.style import Style

_LONGEST_TITLE, _LONGEST_MASTHEAD, _MOST_TEXT_ABOVE = 40, 8, 25  # words
_PERIODICAL = re.compile(r"^(?:the |\w+ )?(?:journal|proceedings|transactions|annals) o[fn]\b| letters$", re.IGNORECASE)


@dataclass
class _Candidate:
    """A title may be so widely spaced that each of its lines is a block."""

    blocks: list[Block]

    @property
    def size(self) -> float:
        return self.blocks[0].size

    @property
    def text(self) -> str:
        return " ".join(block.text for block in self.blocks).rstrip("*∗†‡⋆ ")


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _is_garbled(text: str) -> bool:
    words = text.lower().split()
    return 2 * sum(is_word(word) for word in words) < len(words)


def _continues(block: Block, after: Block) -> bool:
    line, following = block.last, after.first
    is_alike = abs(line.size - following.size) < 0.02 * line.size and line.is_bold == following.is_bold
    is_centred = abs(line.left + line.right - following.left - following.right) < 3 * line.size
    is_next = following.y - line.y < 2.4 * line.size and (is_centred or abs(line.left - following.left) < 2)
    is_other = any(test(after.text) for test in (SECTION_NUMBER.match, has_usual_name, is_byline, is_date_line))
    return is_alike and is_next and not is_other and block.words > 2


def _could_be_title(block: Block) -> bool:
    is_serial_number = block.words == 1 and re.search(r"\d", block.text)
    has_title_length = len(_letters(block.text)) > 3 and block.words <= _LONGEST_TITLE
    return has_title_length and not is_serial_number and not has_usual_name(block.text)


def _candidates(page: Sequence[Block], style: Style) -> list[_Candidate]:
    found: list[_Candidate] = []
    text_above = 0
    for block in sorted(page, key=lambda block: block.first.y):
        is_plain = block.size / style.size > 0.85 and not style.is_large(block.size) and not block.first.is_bold
        if is_plain and (block.is_prose or block.is_sentence) and not is_imprint(block):
            text_above += block.words
            if text_above > _MOST_TEXT_ABOVE:
                break
        elif text_above and not style.is_large(block.size):
            continue  # bold type under a sentence is a heading, as in a letter
        elif found and _continues(found[-1].blocks[-1], block):
            found[-1].blocks.append(block)
        elif _could_be_title(block):
            found.append(_Candidate([block]))
    return found


def _is_masthead(block: Block, page: Sequence[Block]) -> bool:
    """A periodical's name may be larger than the title. It comes again with the year, or above its home page."""
    if block.words > _LONGEST_MASTHEAD:
        return False
    for other in page:
        if other is block or other.is_prose:
            continue
        if _letters(block.text) in _letters(other.text) and re.search(r"\d{4}", other.text):
            return True
        if "homepage" in other.text and other.is_just_below(block, 4):
            return True
    return bool(_PERIODICAL.search(block.text))


def _most_prominent(candidates: Sequence[_Candidate], page: Sequence[Block], style: Style) -> _Candidate | None:
    large = [each for each in candidates if style.is_large(each.size)]
    if not large:
        bold = (each for each in candidates if each.blocks[0].first.is_bold and not style.is_small(each.size))
        return None if style.is_bold else next(bold, None)
    others = [each for each in large if not _is_masthead(each.blocks[0], page)]
    if any(each.size > 1.2 * style.size and each.text.count(" ") > 2 for each in others):
        large = others
    largest = max(each.size for each in large)
    return next(each for each in large if each.size > 0.95 * largest)


def find_title(page: Sequence[Block], style: Style, stated: str) -> tuple[Sequence[Block], str]:
    """Its blocks and its text. The title that the file states counts only if the page agrees."""
    candidates, wanted = _candidates(page, style), _letters(stated[:500])
    for each in candidates:
        if " " in each.text and _letters(each.text) == wanted and not style.is_small(each.size):
            return each.blocks, each.text
        is_misread = _is_garbled(each.text) and not _is_garbled(stated)  # as in a scan's text layer
        if is_misread and SequenceMatcher(None, _letters(each.text), wanted).ratio() > 0.75:
            return each.blocks, stated
    title = _most_prominent(candidates, page, style)
    return (title.blocks, title.text) if title else ((), "")
