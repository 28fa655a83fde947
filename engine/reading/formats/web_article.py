"""A web page's article. Trafilatura finds it; it is given a parsed page, so it fetches nothing."""

import logging
import re
import warnings
from collections import defaultdict
from copy import deepcopy
from itertools import takewhile

from lxml import etree
from lxml.html import HtmlElement

from sumlens.engine.reading.cleanup.paragraphs import ENDS_SENTENCE, clean, is_prose, may_be_prose, split_paragraphs
from sumlens.engine.reading.document import Aside
from sumlens.engine.reading.formats.blocks import CAPTION, Block, split_off_asides
from sumlens.engine.reading.formats.markup import BLOCK_TAGS, holds_prose, html_blocks

with warnings.catch_warnings(action="ignore"):  # its downloader, unused here, warns of a missing proxy library
    import trafilatura
    from trafilatura.settings import Extractor

logging.getLogger("trafilatura").addHandler(logging.NullHandler())
_HTML_TAGS = {"item": "li", "list": "ul", "quote": "blockquote", "cell": "td", "row": "tr", "lb": "br"}
_TEXT_BLOCKS = {"html", "p", "h1", "h2", "h3", "h4", "h5", "h6"}
_SENTENCE = re.compile(r"""[.!?…]["'”’)]*(?:\s|$)""")
_KEPT_IN_A_SENTENCE = {"br", "button", "select", "textarea", "iframe", "video", "audio", "noscript", "object"}
_FURNITURE = {"cookie", "cookies", "consent", "gdpr", "comments", "newsletter", "related", "caption", "footnotes"}
_FURNITURE_ROLES = {"dialog", "alertdialog", "doc-endnotes", "doc-footnote"}
_BODY_NAME = re.compile(r"[\w-]*?(?:body|content|text|story|article)(?:[_-]*(?:body|content|text))*", re.IGNORECASE)
_STATES = {"has", "with", "no", "is", "enabled", "open", "closed", "tag", "category"}  # "has-comments" is no comment


def _unwrap_preformatted(page: HtmlElement) -> None:
    """<pre> holds either prose, as in a mailing list's archive or a wire article, or code."""
    for element in list(page.iter("pre")):
        paragraphs = split_paragraphs("\n\n".join(block.text for block in html_blocks(element)))
        prose = sum(len(text) for text in paragraphs if ENDS_SENTENCE.search(text[-6:]))
        is_code = element.find("code") is not None or 2 * prose < sum(map(len, paragraphs))
        element.clear(keep_tail=True)
        element.tag = "div"
        for text in () if is_code else paragraphs:
            etree.SubElement(element, "p").text = text


def _wrap_loose_text(page: HtmlElement) -> None:
    """Trafilatura passes over sentences that stand in no <p> where others do."""
    blocks = set(page.iter(*BLOCK_TAGS))
    for block in list(blocks):
        blocks.update(takewhile(lambda parent: parent not in blocks, block.iterancestors()))
    for holder in [block for block in blocks if block.tag not in _TEXT_BLOCKS]:
        runs: list[tuple[HtmlElement | None, list[HtmlElement]]] = [(None, [])]  # a block, and what follows it
        for child in holder:
            if child in blocks:
                runs.append((child, []))
            else:
                runs[-1][1].append(child)
        for block, inline in runs:
            opening = (holder.text if block is None else block.tail) or ""
            if _SENTENCE.search(opening + "".join(child.text_content() + (child.tail or "") for child in inline)):
                paragraph = holder.makeelement("p")
                paragraph.text = opening
                paragraph.extend(inline)
                if block is None:
                    holder.text = None
                    holder.insert(0, paragraph)
                else:
                    block.tail = None
                    block.addnext(paragraph)


def _flatten_sentences(page: HtmlElement) -> None:
    """Trafilatura judges each tag alone, and so takes words out of sentences: a <time>, or a span named "author"."""
    for paragraph in list(page.iter("p")):
        text = paragraph.text_content()
        is_all_links = sum(len(link.text_content()) for link in paragraph.iter("a")) > 0.8 * len(text)
        has_own_words = any(own and own.strip() for own in (paragraph.text, *(child.tail for child in paragraph)))
        is_one_piece = len(paragraph) == 1 and not has_own_words  # its name may tell what it is
        if (has_own_words or _SENTENCE.search(text)) and not is_all_links:
            if is_one_piece and not paragraph.get("class"):
                paragraph.set("class", paragraph[0].get("class", ""))
            tags = {str(child.tag) for child in paragraph.iterdescendants()}
            etree.strip_tags(paragraph, *tags - _KEPT_IN_A_SENTENCE - BLOCK_TAGS)


def _divided_bodies(page: HtmlElement) -> list[list[HtmlElement]]:
    """Containers of prose with one name and under one headline, as advertisements leave a body."""
    found = defaultdict(list)
    headline = None
    for element in page.iter("h1", "div", "section"):
        names = f"{element.get('class', '')} {element.get('id', '')} {element.get('itemprop', '')}"
        if element.tag == "h1":
            headline = element
        elif (name := _BODY_NAME.search(names)) and "comment" not in names.lower() and holds_prose(element):
            holder = next(element.iterancestors("article", "aside", "footer", "li"), None)
            if holder is None or holder.tag == "article":
                found[name[0], holder, headline].append(element)
    return [parts for parts in found.values() if len(parts) > 1]


def _enclose(parts: list[HtmlElement]) -> None:
    """Put these, and what stands between them, in one container that takes their name."""
    first, last = ([*reversed(list(part.iterancestors())), part] for part in (parts[0], parts[-1]))
    branches = next(((one, other) for one, other in zip(first, last) if one is not other), None)
    if branches is None:  # one is within the other
        return
    start, end = branches
    parent = start.getparent()
    container = parent.makeelement("div", {"class": "article-body"})
    start.addprevious(container)
    container.extend(parent[parent.index(start) : parent.index(end) + 1])
    for element in {*parts, *takewhile(lambda each: each is not container, parts[0].iterancestors())}:
        for attribute in ("class", "id", "itemprop"):
            element.attrib.pop(attribute, None)


def _mark_one_container(page: HtmlElement) -> None:
    """Trafilatura reads only the first element that is named like an article, so that one must hold it all."""
    for article in page.xpath("(//article[.//h1])[1]"):
        if any(is_prose(paragraph.text_content()) for paragraph in article.iter("p")):
            for teaser in article.xpath("preceding::article"):
                teaser.tag = "aside"
    if len(posts := page.xpath("(//h1)[1][not(ancestor::article)]/following::article[not(.//h1)]")) > 1:
        entries = [
            post for post in posts if post.getparent() is posts[0].getparent() and post.find(".//time") is not None
        ]
        if posts[0] in entries[:-1]:  # a live blog
            _enclose(entries)
            for entry in entries:
                entry.tag = "div"
    for parts in _divided_bodies(page):
        _enclose(parts)
    if (body := page.find("body")) is not None and holds_prose(body):
        article = body.makeelement("article")  # a page with no container would lose its lists and headings
        article.text, body.text = body.text, None
        article.extend(list(body))
        body.append(article)


def _extract(page: HtmlElement) -> list[Block]:
    options = Extractor(comments=False, fast=True)
    options.min_extracted_size = 1  # or a short article loses its lists and its paragraph breaks
    found = trafilatura.bare_extraction(deepcopy(page), options=options)
    if found is None or isinstance(found, dict):
        return []
    for element in found.body.iter():
        element.tag = element.get("rend", "h2") if element.tag == "head" else _HTML_TAGS.get(element.tag, element.tag)
    return list(html_blocks(found.body))


def _furniture(page: HtmlElement) -> list[set[str]]:
    """The paragraphs under each name that suggests a notice, a caption or the like."""
    found: dict[str, set[str]] = defaultdict(set)
    for element in page.xpath("//body//*[@class or @id or @role]"):
        names = f"{element.get('class', '')} {element.get('id', '')}".lower()
        named = (set(re.split("[_-]+", name)) for name in names.split())
        is_named = any(words & _FURNITURE and not words & _STATES for words in named)
        is_marked = is_named or element.get("role") in _FURNITURE_ROLES
        if is_marked and element.tag not in ("article", "main") and element.find(".//h1") is None:
            blocks = [block.text for block in html_blocks(element)] or [element.text_content()]
            found[names].update(map(clean, blocks))
    return list(found.values())


def _without_furniture(blocks: list[Block], page: HtmlElement) -> list[Block]:
    """A name is only a hint: it never costs the article. So it is weighed against what trafilatura found."""
    texts = [clean(block.text) for block in blocks]
    known, prose, size = set(texts), set(filter(is_prose, texts)), sum(map(len, texts))
    dropped: set[str] = set()
    notices: set[str] = set()  # all that there is of a page whose scripts load the article
    for paragraphs in _furniture(page):
        if len(paragraphs & prose) < 3 and any("cookies" in text for text in paragraphs):
            notices |= paragraphs
        is_minor = 2 * sum(map(len, paragraphs & known)) < size
        if is_minor or len(prose) - len(paragraphs & prose) > 2:
            dropped |= paragraphs
    dropped = notices | dropped if known - dropped else notices
    return [block for block, text in zip(blocks, texts) if text not in dropped]


def _without_repeats(blocks: list[Block]) -> list[Block]:
    """Pages hold a paragraph twice, for two sizes of screen. A short answer in an interview may truly recur."""
    seen: set[str] = set()
    kept: list[Block] = []
    for block in blocks:
        if not (block.text in seen and (is_prose(block.text) or block.text == kept[-1].text)):
            seen.add(block.text)
            kept.append(block)
    return kept


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def _passed_over(shown: list[Block], taken: list[Block]) -> list[Aside]:
    """The captions and the prose that are not in the article. Any of it may be the article's after all."""
    whole = "".join(_letters(block.text) for block in taken)
    known = {block.text for block in taken}
    others = [block for block in shown if block.text not in known]
    return [
        Aside(block.text, "caption" if block.level == CAPTION else "sidebar")
        for block in others
        if (block.level == CAPTION or may_be_prose(block.text)) and _letters(block.text) not in whole
    ]


def article_in(page: HtmlElement) -> tuple[list[Block], list[Aside]]:
    """Its body, and what is set aside."""
    _unwrap_preformatted(page)
    shown = list(html_blocks(page))
    etree.strip_elements(page, "caption", "figcaption", with_tail=False)
    _wrap_loose_text(page)
    _flatten_sentences(page)
    _mark_one_container(page)
    blocks = _extract(page)
    if not any(ENDS_SENTENCE.search(block.text[-6:]) for block in blocks):  # a name misled it: "comments-open"
        nameless = deepcopy(page)
        etree.strip_attributes(nameless, "class", "id")
        blocks = _extract(nameless)
    body, data = split_off_asides(blocks)
    body = _without_repeats(_without_furniture(body, page))
    taken = [*body, *(Block(aside.text) for aside in data)]
    return body, list(dict.fromkeys([*data, *_passed_over(shown, taken)]))
