"""Text that a Word file holds in another format (an altChunk), as programs that export HTML to Word write it."""

import re

from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.document import Unreadable
from sumlens.engine.reading.formats import rich_text, web, web_archive
from sumlens.engine.reading.formats.blocks import Block
from sumlens.engine.reading.formats.markup import drop_unseen, html_blocks, parse_html

UNCONVERTED = "holds text in another format, which Word has yet to convert: open it in Word and save it"


def _page_blocks(data: bytes, charset: str = "") -> list[Block]:
    page = parse_html(web.source_of(data, charset))
    drop_unseen(page)
    return list(html_blocks(page))


def chunk_blocks(name: str, data: bytes) -> list[Block]:
    suffix = name.rpartition(".")[2].lower()
    if data.startswith(rb"{\rtf"):
        return rich_text.body_of(data).blocks
    if suffix in ("mht", "mhtml"):
        page, charset, _ = web_archive.main_page(data)
        return _page_blocks(page, charset)
    if suffix in ("htm", "html", "xhtml") or re.search(rb"(?i)<html\b", data[:1_000]):
        return _page_blocks(data)
    if suffix == "txt":
        return [Block(decode(data))]
    raise Unreadable(UNCONVERTED)
