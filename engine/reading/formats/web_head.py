"""What a web page says of itself: its headline, date, outlet, author and address."""

import datetime
import re
from dataclasses import dataclass
from itertools import chain

from lxml.html import HtmlElement

from sumlens.engine.reading.cleanup.dates import is_date_line
from sumlens.engine.reading.cleanup.paragraphs import clean, ends_sentence
from sumlens.engine.reading.cleanup.sources import address
from sumlens.engine.reading.cleanup.titles import is_furniture
from sumlens.engine.reading.formats.blocks import Block
from sumlens.engine.reading.formats.web_article import trafilatura
from sumlens.engine.reading.formats.web_date import published_date

# What browsers and the SingleFile extension write at the top of a page that they save.
_SAVED_FROM = re.compile(r"saved from url=\(\d+\)(\S+?)\s*-->|with SingleFile\s+url: (\S+)")
_IN_FURNITURE = "ancestor::nav or ancestor::figure or ancestor::aside or ancestor::footer or ancestor::dialog"
_HEADINGS = f"(//h1 | //h2 | //h3)[not({_IN_FURNITURE} or .//a[@href='/'] or ancestor::a[@href='/'])]"
_SITE_CLASS = re.compile(r"\b(?:site|menu|logo|brand)\b", re.IGNORECASE)
_TITLE_PARTS = re.compile(r" (?:[|·•»–—-]|::) ")
_OPENING = 40  # characters of the article that find it in the page


@dataclass(frozen=True)
class PageHead:
    titles: tuple[str, ...]  # as its metadata states them, the likeliest first
    window_title: str  # its <title>, which often adds the site's name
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
    # Trafilatura falls back on <title> or any lone heading, which may be the site's name or head a menu.
    is_declared = any((stated.title or "") in text for text in page.xpath("//script/text() | //meta/@content"))
    titles = [
        *_meta(page, "citation_title"),
        *([stated.title or ""] if is_declared else []),
        *_meta(page, "og:title", "twitter:title"),
    ]
    names = (stated.author or "").split("; ")  # trafilatura takes a byline's "March 4" for a name
    author = "; ".join(name for name in names if not is_date_line(f"{name}, 2000"))
    return PageHead(
        titles=tuple(filter(None, titles)),
        window_title=clean(page.findtext(".//title") or ""),
        date=published_date(page),
        outlet=next(iter(_meta(page, "citation_journal_title")), stated.sitename),
        author="; ".join(_meta(page, "citation_author")) or author or next(iter(_meta(page, "author")), None),
        url=next(filter(None, map(address, addresses)), None),
    )


def _text(heading: HtmlElement) -> str:
    return clean("".join(heading.xpath(".//text()[not(ancestor::button)]")))


def _above_the_article(page: HtmlElement, article: list[Block]) -> list[tuple[str, str]]:
    """The tag and text of each heading from the first paragraph up to the nearest <h1>. Then any later <h1>."""
    opening = next((clean(block.text)[:_OPENING] for block in article if ends_sentence(block.text)), None)
    first = next((p for p in page.iter("p") if opening and clean(p.text_content()).startswith(opening)), None)
    earlier = set(() if first is None else first.xpath("preceding::h1 | preceding::h2 | preceding::h3"))
    headings = [heading for heading in page.xpath(_HEADINGS) if not _SITE_CLASS.search(heading.get("class", ""))]
    above = [heading for heading in reversed(headings) if heading in earlier]
    nearest = next((place for place, heading in enumerate(above) if heading.tag == "h1"), len(above))
    later = [heading for heading in headings if heading not in earlier and heading.tag == "h1"]
    return [(heading.tag, _text(heading)) for heading in above[: nearest + 1] + later]


def headline(page: HtmlElement, head: PageHead, article: list[Block]) -> str:
    """The heading that the metadata confirms; else the metadata's; the <h1>; <title>; or any heading."""

    def may_be(text: str) -> bool:
        return bool(text) and text.casefold() != (head.outlet or "").casefold() and not is_furniture(text)

    headings = [(tag, text) for tag, text in _above_the_article(page, article) if may_be(text)]
    titles = (*head.titles, head.window_title)
    parts = {part for title in titles for part in (title, *_TITLE_PARTS.split(title))}
    confirmed = (
        text
        for tag, text in headings
        if text in parts or any(text in title and (tag == "h1" or 2 * len(text) > len(title)) for title in titles)
    )
    declared = filter(may_be, head.titles)
    stated = sorted(filter(may_be, _TITLE_PARTS.split(head.window_title)), key=len, reverse=True)
    shown = (text for tag, text in headings if tag == "h1")
    lesser = (text for _, text in headings)
    return next(filter(None, chain(confirmed, declared, shown, stated, lesser)), "")
