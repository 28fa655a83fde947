"""Saved web pages. Trafilatura finds the article; it is given text, so it fetches nothing."""

import logging
import warnings

from lxml import etree
from lxml.html import HtmlElement

from sumlens.engine.reading.cleanup.dates import find_date
from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import clean, is_prose, split_paragraphs
from sumlens.engine.reading.document import Document, Unreadable

with warnings.catch_warnings(action="ignore"):  # its downloader, unused here, warns of a missing proxy library
    import trafilatura
    from trafilatura.settings import Extractor

logging.getLogger("trafilatura").addHandler(logging.NullHandler())
_MARKER = (
    "translate(concat(' ', @class, ' ', @id, ' '), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ_-', 'abcdefghijklmnopqrstuvwxyz  ')"
)
_FURNITURE_NAMES = ("cookie", "cookies", "consent", "gdpr", "comments", "newsletter", "related", "caption")
_FURNITURE = etree.XPath(
    "//nav | //aside | //footer | //figcaption | //dialog | //pre | //script | //style | //sup[a] | //*[@hidden]"
    "| //*[@role='dialog'] | //*[@class or @id]["
    + " or ".join(f"contains({_MARKER}, ' {name} ')" for name in _FURNITURE_NAMES)
    + "][not(self::body or self::html or self::article or .//h1 or .//main)]"
)
_INLINE = ("a", "b", "i", "em", "strong", "span", "u", "q", "code", "cite", "abbr", "mark", "small", "font", "time")
_BLOCKS = ("p", "head", "item", "quote", "cell")
_BLOCK_END, _LINE_END = "\ufdd0", "\ufdd1"  # noncharacters, which no text holds


def _simplify(page: HtmlElement) -> None:
    """On short pages trafilatura falls back to all the text, and it loses spaces around inline tags."""
    for element in _FURNITURE(page):
        if element.getparent() is not None:
            element.drop_tree()
    if (body := page.find("body")) is not None and any(is_prose(p.text_content()) for p in body.findall("p")):
        article = body.makeelement("article")  # a page with no container would lose its lists and headings
        article.extend(list(body))
        body.append(article)
    for paragraph in page.iter("p"):
        if is_prose(paragraph.text_content()):
            etree.strip_tags(paragraph, *_INLINE)


def _paragraphs(body: etree._Element) -> list[str]:
    for element in list(body.iter(*_BLOCKS, "lb")):
        if element.tag == "cell" and not is_prose("".join(element.itertext())):
            element.clear()
        if element.tag != "lb":
            element.text = _BLOCK_END + (element.text or "")
        element.tail = (_LINE_END if element.tag == "lb" else _BLOCK_END) + (element.tail or "")
    blocks = (" ".join(block.split()) for block in "".join(body.itertext()).split(_BLOCK_END))
    return [paragraph for block in blocks for paragraph in split_paragraphs(block.replace(_LINE_END, "\n"))]


def read(data: bytes) -> list[Document]:
    html = decode(data)
    page = trafilatura.load_html(f"<html>{html}</html>" if "<html" not in html.lower() else html)
    if page is None:
        raise Unreadable("has no article text")
    metadata = trafilatura.extract_metadata(page, extensive=False)
    _simplify(page)
    headings = [clean(heading.text_content()) for heading in page.iter("h1")]
    options = Extractor(comments=False, fast=True)
    options.min_extracted_size = 1  # or a short article loses its lists and its paragraph breaks
    found = trafilatura.bare_extraction(page, options=options)
    if found is None or isinstance(found, dict):
        raise Unreadable("has no article text: if scripts load the page, print it to PDF instead")
    # A page's <title> often adds the site's name to the headline.
    title = max((h for h in headings if h and h in (metadata.title or "")), key=len, default=metadata.title or "")
    paragraphs = [
        text for text in dict.fromkeys(_paragraphs(found.body)) if text not in headings[:1] or len(headings) > 1
    ]
    return [assemble(paragraphs, title=title, date=find_date(metadata.date or ""))]
