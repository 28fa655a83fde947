"""HTML to blocks: what a browser shows, in its order."""

import re
from collections.abc import Iterator
from itertools import count

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from sumlens.engine.reading.cleanup.paragraphs import is_prose
from sumlens.engine.reading.formats.blocks import BODY, CAPTION, Block, from_symbol_font, raised

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_CELLS = ("td", "th")
BLOCK_TAGS = frozenset(
    """address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure
    footer form header hgroup hr li main nav ol p pre section summary table tbody tfoot thead tr ul""".split()
).union(_HEADINGS, _CELLS)
_NEVER_READ = ("script", "style", "template", "title", "del", "s", "strike", "rt", "rp", "svg", "annotation")
_HIDING = re.compile(
    r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all|text-decoration[^;]*line-through)",
    re.I,
)
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-?reader", re.IGNORECASE)
_NOTE_MARK = re.compile(r"\[.*\]|[\W\d]*|\w")
_CLASS_SELECTOR = re.compile(r"\s*(?:span)?\.([\w-]+)\s*")
_SYMBOL_FONT = re.compile(r"""(?:^|font-family\s*:)\s*["']?Symbol\b""")
_WHITESPACE = re.compile(r"\s+")


def parse_html(html: str) -> HtmlElement:
    # As bytes, since lxml refuses a string that declares an encoding. A browser reads on past </body>.
    html = re.sub(r"</(?:body|html)\s*>", "", html, flags=re.IGNORECASE)
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    return document_fromstring(html.encode(errors="replace") + b"<p></p>", parser)


def _hidden_classes(page: HtmlElement) -> set[str]:
    """Classes that the page's own style sheets hide, whatever the screen: rules inside @media do not count."""
    hidden: set[str] = set()
    for sheet in page.iter("style"):
        depth, selectors = 0, ""
        pieces = re.split("([{}])", sheet.text or "") if "print" not in sheet.get("media", "") else []
        for text, brace in zip(pieces[::2], pieces[1::2]):
            if brace == "}" and depth == 1 and _HIDING.search(text):
                hidden.update(match[1] for match in map(_CLASS_SELECTOR.fullmatch, selectors.split(",")) if match)
            depth, selectors = depth + (1 if brace == "{" else -1), text
    return hidden


def _is_hidden(element: HtmlElement, hidden_classes: set[str]) -> bool:
    classes = element.get("class", "")
    if element.get("hidden") not in (None, "until-found") or _HIDING.search(element.get("style", "")):
        return True
    # Another rule or a script often shows a block that its class hides, so classes count only within a line.
    return element.tag not in BLOCK_TAGS and bool(
        _FOR_SCREEN_READERS.search(classes) or hidden_classes.intersection(classes.split())
    )


def _is_note_mark(element: HtmlElement) -> bool:
    is_linked = element.find(".//a") is not None or element.getparent().tag == "a"
    return is_linked and bool(_NOTE_MARK.fullmatch(element.text_content().strip()))


def holds_prose(element: HtmlElement) -> bool:
    return any(is_prose(paragraph.text_content()) for paragraph in element.iterfind("p"))


def _sign_quotations(page: HtmlElement) -> None:
    """Layout alone shows whose words a signed block holds. Marks and a dash must show it in plain text."""
    for signature in page.xpath("//blockquote[p]/*[last()][self::footer or self::cite]"):
        paragraphs = signature.getparent().findall("p")
        for paragraph in paragraphs:
            words = paragraph.text_content().strip()
            paragraph.clear(keep_tail=True)
            paragraph.text = words if words.startswith(("“", '"', "‘")) else f"“{words}”"
        paragraphs[-1].text += f" —{signature.text_content().strip().lstrip('—–- ')}"
        signature.drop_tree()


def drop_unseen(page: HtmlElement) -> list[str]:
    """Leave the text as it shows: nothing hidden or struck out, and no marks of footnotes.

    Returns the prose that was hidden among other paragraphs, as behind a "Read more" button.
    """
    hidden_prose = []
    hidden_classes = _hidden_classes(page)
    etree.strip_elements(page, *_NEVER_READ, with_tail=False)
    # Some pages hide all of themselves until their scripts have run.
    wrappers = {wrapper for heading in page.xpath("(//h1)[1][count(//h1)=1]") for wrapper in heading.iterancestors()}
    for element in page.xpath("//body//*[@hidden or @style or @class]"):
        if _is_hidden(element, hidden_classes) and element not in wrappers:
            if element.tag in BLOCK_TAGS and (parent := element.getparent()).tag != "body" and holds_prose(parent):
                hidden_prose += [block.text for block in html_blocks(element) if is_prose(block.text)]
            element.drop_tree()
    for button in page.xpath("//p//button"):  # within a sentence, it is a word that opens a note
        if re.match(r"[,;]? [a-z]|[.,]", button.tail or ""):
            button.tag = "span"
    for quotation in page.iter("q"):  # a browser supplies its marks
        quotation.text, quotation.tail = f"“{quotation.text or ''}", f"”{quotation.tail or ''}"
    _sign_quotations(page)
    for element in page.xpath("//font[@face] | //span[contains(@style, 'Symbol')]"):
        if element.text and _SYMBOL_FONT.search(element.get("face") or element.get("style")):
            element.text = from_symbol_font(element.text)
    for element in page.xpath("//span[contains(@style, 'super')]"):
        if re.search(r"vertical-align\s*:\s*super", element.get("style")):
            element.tag = "sup"
    for element in list(page.iter("sup")):
        if _is_note_mark(element):
            element.drop_tree()
        elif element.text:
            element.text = raised(element.text)
    return hidden_prose


def html_blocks(root: etree._Element) -> Iterator[Block]:
    pieces: list[str] = []
    cells = count(1)
    places = [(BODY, 0, False)]  # for each open block: its level, its cell, and whether it keeps its line ends
    for event, element in etree.iterwalk(root, events=("start", "end")):
        tag = str(element.tag)
        if tag in BLOCK_TAGS:
            level, cell, is_verbatim = places[-1]
            if (text := "".join(pieces)).strip():
                yield Block(text if is_verbatim else text.strip(), level, cell)
            pieces = []
            if event == "end":
                places.pop()
            else:
                level = CAPTION if tag in ("figcaption", "caption") else _HEADINGS.get(tag, level)
                places.append((level, next(cells) if tag in _CELLS else cell, is_verbatim or tag == "pre"))
        elif tag == "br" and event == "start":
            pieces.append("\n")
        text = (element.text if event == "start" else element.tail) or ""
        pieces.append(text if places[-1][2] else _WHITESPACE.sub(" ", text))
