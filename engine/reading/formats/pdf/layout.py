"""From a PDF's lines to its article, step by step."""

import re
from collections.abc import Sequence

from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.reference_lists import is_entry, names_references
from sumlens.engine.reading.cleanup.sources import with_source
from sumlens.engine.reading.document import Document
from sumlens.engine.reading.formats.pdf.asides import asides_of, notices_of
from sumlens.engine.reading.formats.pdf.authors import authors_in
from sumlens.engine.reading.formats.pdf.blocks import Block, blocks_of
from sumlens.engine.reading.formats.pdf.body import body_of
from sumlens.engine.reading.formats.pdf.columns import in_reading_order
from sumlens.engine.reading.formats.pdf.flow import paragraphs_of
from sumlens.engine.reading.formats.pdf.front_matter import front_matter, has_labelled_facts, kind_of_front_matter
from sumlens.engine.reading.formats.pdf.furniture import without_furniture
from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.style import Style
from sumlens.engine.reading.formats.pdf.title import find_title
from sumlens.engine.reading.formats.pdf.wrapping import note_narrow_passages, with_sentences_whole

_WORD = re.compile(r"\w+(?:-\w+)*")


def _is_paper(opening: Sequence[Block], blocks: Sequence[Block]) -> bool:
    """A paper has an abstract or keywords, or cites its sources in a list."""
    if has_labelled_facts(opening):
        return True
    lists = [place for place, block in enumerate(blocks) if names_references(block.text) or block.text[:4] == "[1] "]
    return any(sum(is_entry(block.text) for block in blocks[place : place + 12]) >= 3 for place in lists)


def article_of(pages: Sequence[Sequence[Line]], stated_title: str, stamps: Sequence[str]) -> Document:
    """`pages` holds each page's lines. Text that runs sideways on a page comes as a page of its own."""
    printed = [line for page in pages for line in page]
    style = Style(printed)
    pages = [page for page in without_furniture(pages, style) if page] or pages
    lines = [line for page in pages for line in with_sentences_whole(in_reading_order(page, style), style)]
    note_narrow_passages(lines, style)
    kept = set(lines)
    notices = notices_of([*stamps, *(line.text for line in printed if line not in kept)])
    vocabulary = set(_WORD.findall(" ".join(line.text for line in lines).lower()))
    blocks = blocks_of(lines, style, vocabulary)

    opening = [block for block in blocks if block.first.page <= lines[0].page + 1]
    first_page = [block for block in opening if block.first.page == lines[0].page and not block.first.is_turned]
    title_blocks, title = find_title(first_page, style, stated_title)
    is_paper = _is_paper(opening, blocks)
    front = {*title_blocks, *front_matter(opening, title_blocks, style, is_paper)}
    body, kinds = body_of([block for block in blocks if block not in front], style, is_paper)
    if not body:  # a form or a poster: its scraps are all that it has
        return assemble((block.text for block in blocks), asides=notices)
    kinds |= {block: kind_of_front_matter(block, body) for block in front.difference(title_blocks)}
    asides = [*asides_of(blocks, kinds, vocabulary), *notices]
    document = assemble(paragraphs_of(body, style, vocabulary), title=title, asides=asides)
    credit_blocks = [block for block in opening if block in front and kinds.get(block) != "sidebar"]
    authors = authors_in(credit_blocks, title_blocks[-1]) if title_blocks else None
    return with_source(document, author=authors)
