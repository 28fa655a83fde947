"""Saved web pages."""

import re
from copy import deepcopy

from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import clean
from sumlens.engine.reading.cleanup.sources import with_source
from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.blocks import HIDDEN_TEXT, export_in, not_read, paragraphs_of
from sumlens.engine.reading.formats.markup import drop_unseen, html_blocks, parse_html
from sumlens.engine.reading.formats.web_article import article_in
from sumlens.engine.reading.formats.web_head import headline, read_head

_CHARSET = re.compile(rb"""<(?:meta\b[^<>]*?charset|\?xml\b[^<>]*?encoding)\s*=\s*["']?\s*([\w:.-]+)""", re.IGNORECASE)


def source_of(data: bytes, charset: str = "") -> str:
    declared = _CHARSET.search(data)
    return decode(data, charset or (declared[1].decode() if declared else ""))


def read(data: bytes, *, charset: str = "", url: str | None = None) -> list[Document | Skipped]:
    """`charset` and `url` are what an archive that holds the page says of it."""
    source = source_of(data, charset)
    whole = parse_html(source)
    page = deepcopy(whole)
    hidden = drop_unseen(page)
    if records := export_in(list(html_blocks(page))):
        return records
    head = read_head(whole, source)
    article, asides = article_in(page)
    if not article:
        raise Unreadable("has no article text: if scripts load the page, print it to PDF instead")
    title = headline(page, head, article)
    body = [block for block in article if not (block.level == 1 and clean(block.text) in (title, head.outlet))]
    asides = [aside for aside in asides if clean(aside.text) != title]
    document = assemble(paragraphs_of(body), title=title, date=head.date, asides=asides)
    hides_text = not {block.text for block in article}.issuperset(hidden)  # a page may hold a paragraph for each screen
    unread = not_read([HIDDEN_TEXT] if hides_text else [])
    return [with_source(document, outlet=head.outlet, author=head.author, url=head.url or url), *unread]
