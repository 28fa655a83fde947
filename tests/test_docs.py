import re
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = sorted(
    page
    for pattern in ("*.md", "docs/**/*.md", "resources/*.md", "resources/help/*.md", "training/**/*.md")
    for page in ROOT.glob(pattern)
)


def blocks_of(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def local_links(page):
    """Each link and image that points into the project, as its file and its anchor."""
    for token in (child for block in blocks_of(page) for child in block.children or ()):
        address = token.attrGet("href") or token.attrGet("src")
        if address and not (parts := urlsplit(address)).scheme:
            yield (page.parent / unquote(parts.path)).resolve() if parts.path else page, parts.fragment


def anchors_of(page):
    """As GitHub makes them."""
    blocks = blocks_of(page)
    headings = (text.content for opening, text in pairwise(blocks) if opening.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    links = list(local_links(page))
    assert [str(file) for file, _ in links if not file.exists()] == []
    assert [f"{file.name}#{anchor}" for file, anchor in links if anchor and anchor not in anchors_of(file)] == []


def test_every_page_and_picture_of_the_manual_is_linked_to():
    linked = {file for page in PAGES for file, _ in local_links(page) if file != page}
    files = [*ROOT.glob("docs/**/*.md"), *ROOT.glob("docs/images/*.png")]
    assert [file.name for file in files if file.resolve() not in linked] == []
