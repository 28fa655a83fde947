"""An article's sections, from the headings that its format marks."""

from collections.abc import Iterable

from sumlens.engine.reading.document import Heading, Section


def split_off_headings(blocks: Iterable[str]) -> tuple[tuple[str, ...], tuple[Section, ...]]:
    """The body's paragraphs, and where each section starts among them."""
    paragraphs: list[str] = []
    sections = []
    for block in blocks:
        if isinstance(block, Heading):
            sections.append(Section(str(block), block.level, len(paragraphs)))
        else:
            paragraphs.append(block)
    return tuple(paragraphs), tuple(sections)
