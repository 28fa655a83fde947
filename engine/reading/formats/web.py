"""Saved web pages."""

import re

from sumlens.engine.reading.cleanup.dates import find_date
from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import clean
from sumlens.engine.reading.document import Document, Unreadable
from sumlens.engine.reading.formats.blocks import paragraphs_of
from sumlens.engine.reading.formats.markup import drop_unseen, parse_html
from sumlens.engine.reading.formats.web_article import article_blocks, trafilatura

_CHARSET = re.compile(rb"""<(?:meta\b[^<>]*?charset|\?xml\b[^<>]*?encoding)\s*=\s*["']?\s*([\w:.-]+)""", re.IGNORECASE)


def read(data: bytes, *, charset: str = "") -> list[Document]:
    declared = _CHARSET.search(data)
    page = parse_html(decode(data, charset or (declared[1].decode() if declared else "")))
    metadata = trafilatura.extract_metadata(page, extensive=False)
    drop_unseen(page)
    headings = [clean(heading.text_content()) for heading in page.iter("h1")]
    # A page's <title> often adds the site's name to the headline.
    title = max((h for h in headings if h and h in (metadata.title or "")), key=len, default=metadata.title or "")
    blocks = [b for b in article_blocks(page) if b.text not in headings[:1] or len(headings) > 1]
    if not blocks:
        raise Unreadable("has no article text: if scripts load the page, print it to PDF instead")
    return [assemble(paragraphs_of(blocks), title=title, date=find_date(metadata.date or ""))]
