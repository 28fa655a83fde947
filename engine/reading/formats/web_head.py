"""What a web page says of itself: its headline, date, outlet, author and address."""

import datetime
import re
from dataclasses import dataclass
from itertools import chain

from lxml.html import HtmlElement

from sumlens.engine.reading.cleanup.dates import find_date
from sumlens.engine.reading.cleanup.paragraphs import clean, is_prose
from sumlens.engine.reading.cleanup.sources import address
from sumlens.engine.reading.cleanup.titles import is_furniture
from sumlens.engine.reading.formats.blocks import Block
from sumlens.engine.reading.formats.web_article import trafilatura

# What browsers and the SingleFile extension write at the top of a page that they save.
_SAVED_FROM = re.compile(r"saved from url=\(\d+\)(\S+?)\s*-->|with SingleFile\s+url: (\S+)")
_IN_FURNITURE = "ancestor::nav or ancestor::figure or ancestor::aside or ancestor::footer or ancestor::dialog"
_HEADINGS = f"(//h1 | //h2 | //h3)[not({_IN_FURNITURE} or .//a[@href='/'] or ancestor::a[@href='/'])]"
_TITLE_PARTS = re.compile(r" (?:[|·•»–—-]|::) ")
_OPENING = 40  # characters of the story that find it in the page


@dataclass(frozen=True)
class PageHead:
    titles: tuple[str, ...]  # as its metadata states them, the likeliest first
    date: datetime.date | None
    outlet: str | None
    author: str | None
    url: str | None


def _meta(page: HtmlElement, *names: str) -> list[str]:
    tags = [(tag.get("property") or tag.get("name") or "", tag.get("content", "")) for tag in page.iter("meta")]
    return [clean(content) for name in names for key, content in tags if key.lower() == name and content.strip()]


def read_head(page: HtmlElement, source: str) -> PageHead:
    """Call it before the page's scripts are removed, since they hold its JSON-LD."""
    stated = trafilatura.extract_metadata(page, extensive=False)
    saved = _SAVED_FROM.search(source, 0, 5_000)
    addresses = [stated.url, *_meta(page, "og:url", "citation_doi"), saved and (saved[1] or saved[2])]
    # Trafilatura falls back on any lone <h1>, which may be the site's name or head a menu.
    headings = {clean(heading.text_content()) for heading in page.iter("h1", "h2")}
    is_declared = stated.title not in headings or any(stated.title in (tag.text or "") for tag in page.iter("script"))
    titles = [
        *_meta(page, "citation_title"),
        *([stated.title or ""] if is_declared else []),
        *_meta(page, "og:title", "twitter:title"),
        clean(page.findtext(".//title") or ""),
    ]
    return PageHead(
        titles=tuple(filter(None, titles)),
        date=find_date(stated.date or ""),
        outlet=next(iter(_meta(page, "citation_journal_title")), stated.sitename),
        author="; ".join(_meta(page, "citation_author")) or stated.author or next(iter(_meta(page, "author")), None),
        url=next(filter(None, map(address, addresses)), None),
    )


def _above_the_story(page: HtmlElement, story: list[Block]) -> list[tuple[str, str]]:
    """The tag and text of each heading before the first paragraph, the nearest first. Then any later <h1>."""
    opening = next((clean(block.text)[:_OPENING] for block in story if is_prose(block.text)), None)
    first = next((p for p in page.iter("p") if opening and clean(p.text_content()).startswith(opening)), None)
    earlier = set(() if first is None else first.xpath("preceding::h1 | preceding::h2 | preceding::h3"))
    headings = page.xpath(_HEADINGS)
    above = [heading for heading in reversed(headings) if heading in earlier]
    later = [heading for heading in headings if heading not in earlier and heading.tag == "h1"]
    return [(heading.tag, clean(heading.text_content())) for heading in above + later]


def headline(page: HtmlElement, head: PageHead, story: list[Block]) -> str:
    """The heading that the metadata confirms; else the metadata's; the <h1>; <title>; or any heading."""

    def may_be(text: str) -> bool:
        return bool(text) and text.casefold() != (head.outlet or "").casefold() and not is_furniture(text)

    headings = [(tag, text) for tag, text in _above_the_story(page, story) if may_be(text)]
    parts = {part for title in head.titles for part in (title, *_TITLE_PARTS.split(title))}
    confirmed = (
        text
        for tag, text in headings
        if text in parts or any(text in title and (tag == "h1" or 2 * len(text) > len(title)) for title in head.titles)
    )
    stated = (max(filter(may_be, _TITLE_PARTS.split(title)), key=len, default="") for title in head.titles[-1:])
    declared = (title for title in head.titles[:-1] if may_be(title))
    shown = (text for tag, text in headings if tag == "h1")
    lesser = (text for _, text in headings)
    return next(filter(None, chain(confirmed, declared, shown, stated, lesser)), "")
