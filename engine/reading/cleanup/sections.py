"""An article's sections, from the headings that its format marks and those that are evident from their words."""

import re
from collections.abc import Sequence

from sumlens.engine.reading.cleanup.paragraphs import ENDS_SENTENCE, is_prose
from sumlens.engine.reading.document import Heading, Section

SECTION_NUMBER = re.compile(
    r"(?:(?:\d{1,2}|[A-Z](?=\.\d))(?P<inner>(?:\.\d{1,2})*)\.?|[IVX]{1,5}\.|[A-H]\.) +(?=[A-Z])"
)
_USUAL_NAME = re.compile(
    r"abstract|(?:executive )?summary|introduction|background|related work|(?:materials and )?methods?|methodology"
    r"|results(?: and discussion)?|findings|discussion|limitations|recommendations|conclusions?|acknowledge?ments?"
    r"|references|bibliography|appendix(?: \w{1,3}(?:[.:] .*)?)?",
    re.IGNORECASE,
)
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_HEADING_WORDS = 10


def has_usual_name(line: str) -> bool:
    number = SECTION_NUMBER.match(line)
    return bool(_USUAL_NAME.fullmatch(line[number.end() if number else 0 :].rstrip(".:")))


def numbered_level(line: str) -> int | None:
    """1 for "3 Results", and 2 for "3.1 Rainfall" or "B. Rainfall"."""
    if not (number := SECTION_NUMBER.match(line)):
        return None
    return 2 if re.match(r"[A-H]\. ", line) else 1 + (number["inner"] or "").count(".")


def _could_head(line: str) -> bool:
    is_short = len(line) < 100 and len(line.split()) <= _HEADING_WORDS
    return is_short and (line[:1].isupper() or line[:1].isdigit()) and not ENDS_SENTENCE.search(line)


def _with_evident_headings(blocks: Sequence[str]) -> list[str]:
    """A short line before prose may be a caption or a notice. It is a heading if its words or its fellows say so."""
    candidates: set[int] = set()
    for place in reversed(range(len(blocks) - 1)):
        after = blocks[place + 1]
        if isinstance(blocks[place], Heading) or not _could_head(blocks[place]):
            continue
        before_heading = isinstance(after, Heading) or (place + 1 in candidates and numbered_level(after))
        if before_heading or is_prose(after) or _UNDERLINE.fullmatch(after):
            candidates.add(place)
    numbered = {place for place in candidates if numbered_level(blocks[place])}
    if not any(re.match(r"(?:[12]|II?)\b", blocks[place]) for place in numbered) or len(numbered) < 2:
        numbered = set()
    named = {place for place in candidates if has_usual_name(blocks[place])}
    underlined = {place for place in candidates if _UNDERLINE.fullmatch(blocks[place + 1])}
    headings = numbered | named | underlined
    if len(named) > 1 and not numbered and not any(isinstance(block, Heading) for block in blocks):
        headings |= {place for place in candidates if place > min(named) and blocks[place][-1].isalnum()}
    return [
        Heading(block.rstrip(":"), numbered_level(block) or 1) if place in headings else block
        for place, block in enumerate(blocks)
        if place - 1 not in underlined
    ]


def split_off_headings(blocks: Sequence[str]) -> tuple[tuple[str, ...], tuple[Section, ...]]:
    """The body's paragraphs, and where each section starts among them."""
    paragraphs: list[str] = []
    sections = []
    for block in _with_evident_headings(blocks):
        if isinstance(block, Heading):
            sections.append(Section(str(block), block.level, len(paragraphs)))
        else:
            paragraphs.append(block)
    return tuple(paragraphs), tuple(sections)
