"""OpenDocument text: the body as it reads with tracked changes accepted and hidden text hidden."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from string import digits

from lxml.etree import _Element as Element

from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.blocks import (
    BODY,
    BOX,
    COMMENTS,
    FOOTNOTE,
    HIDDEN_TEXT,
    MARGIN,
    Block,
    as_level,
    from_symbol_font,
    not_read,
    raised,
    read_blocks,
    style_level,
)
from sumlens.engine.reading.formats.packages import local_name, open_package, parse_xml, properties_in, read_part

_TEXT, _STYLE, _DRAWING = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("text", "style", "drawing")
)
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_NOT_BODY = frozenset(
    """note-citation binary-data tracked-changes ruby-text number script forms scene covered-table-cell table-of-content
    alphabetical-index illustration-index table-index object-index user-index bibliography""".split()
)
_WHITESPACE = re.compile(r"[ \t\r\n]+")


@dataclass(frozen=True)
class _Look:
    """What styles say of a stretch of text."""

    level: int = BODY
    hidden: bool = False
    struck: bool = False
    raised: bool = False
    is_symbol_font: bool = False


_Settings = dict[str, int | bool]  # the fields of _Look that a style sets


def _own_settings(style: Element) -> _Settings:
    settings: _Settings = {}
    if (level := style_level(style.get(_STYLE + "name", "").replace("_20_", " "))) is not None:
        settings["level"] = level
    for properties in style.iterfind("{*}text-properties"):
        if display := properties.get(_TEXT + "display"):
            settings["hidden"] = display == "none"
        if line := properties.get(_STYLE + "text-line-through-style"):
            settings["struck"] = line != "none"
        if position := properties.get(_STYLE + "text-position"):
            settings["raised"] = bool(re.match("super|[1-9]", position))
        if font := properties.get(_STYLE + "font-name"):
            settings["is_symbol_font"] = font.rstrip(digits) == "Symbol"  # a font's second use is numbered
    return settings


def _read_styles(styles: Iterable[Element]) -> dict[tuple[str, str], _Settings]:
    """Each style by its family and name, with what it inherits."""
    elements = {(style.get(_STYLE + "family", ""), style.get(_STYLE + "name", "")): style for style in styles}
    found: dict[tuple[str, str], _Settings] = {}

    def resolve(family: str, name: str) -> _Settings:
        if (family, name) in elements and (family, name) not in found:
            style = elements[family, name]
            found[family, name] = {}  # ends a loop of styles that are based on each other
            found[family, name] = resolve(family, style.get(_STYLE + "parent-style-name", "")) | _own_settings(style)
        return found.get((family, name), {})

    return {key: resolve(*key) for key in elements}


def _is_hidden(element: Element) -> bool:
    """A hidden section, field or paragraph. The file records how each condition came out when it was saved."""
    marks = [element, *element.iter(_TEXT + "hidden-paragraph")] if local_name(element) in ("p", "h") else [element]
    return element.get(_TEXT + "display") == "none" or any(mark.get(_TEXT + "is-hidden") == "true" for mark in marks)


class _Body:
    """Walks the document in order. A deletion may be kept in place, between two marks in any paragraphs."""

    def __init__(self, content: Element, styles: dict[tuple[str, str], _Settings]) -> None:
        self.blocks: list[Block] = []
        self.apart: list[Block] = []  # those of boxes, notes and margins
        self.unread: set[str] = set()
        self._styles = styles
        regions = content.iter(_TEXT + "changed-region")
        self._deletions = {
            key for region in regions if region.find("{*}deletion") is not None for key in region.values()
        }
        self._deleting: set[str] = set()
        self._pieces: list[str] = []
        self._cells = count(1)

    def walk(self, element: Element, look: _Look, cell: int) -> None:
        name = local_name(element)
        if name in _NOT_BODY or "svg-compatible" in str(element.tag):  # a picture's own title and description
            return
        if name == "annotation" or _is_hidden(element):
            self.unread.add(COMMENTS if name == "annotation" else HIDDEN_TEXT)
            return
        if name == "note" or str(element.tag).startswith(_DRAWING):
            self.walk_apart(element, look, FOOTNOTE if name == "note" else BOX)
            return
        if name in ("change-start", "change-end"):
            self._deleting ^= {element.get(_TEXT + "change-id", "")} & self._deletions
        if name == "table-cell":
            cell = next(self._cells)
        family = "paragraph" if name in ("p", "h") else "text"
        if settings := self._styles.get((family, element.get(_TEXT + "style-name", ""))):
            look = replace(look, **settings)  # type: ignore[arg-type]
        if name == "h" and look.level >= BODY:
            look = replace(look, level=int(element.get(_TEXT + "outline-level") or 1))
        self._add(_CHARACTERS.get(name) or _WHITESPACE.sub(" ", element.text or ""), look)
        for child in element:
            self.walk(child, look, cell)
            self._add(_WHITESPACE.sub(" ", child.tail or ""), look)
        if name in ("p", "h") and not self._deleting:
            self.blocks.append(Block("".join(self._pieces), look.level, cell))
            self._pieces = []

    def walk_apart(self, element: Element, look: _Look, level: int) -> None:
        """It may stand within a paragraph, which goes on after it."""
        pieces, blocks = self._pieces, self.blocks
        self._pieces, self.blocks = [], []
        for child in element:
            self.walk(child, replace(look, raised=False), 0)
        self.apart += as_level(self.blocks, level)
        self._pieces, self.blocks = pieces, blocks

    def _add(self, text: str, look: _Look) -> None:
        if look.hidden and text.strip():
            self.unread.add(HIDDEN_TEXT)
        if text and not (look.hidden or look.struck or self._deleting):
            text = from_symbol_font(text) if look.is_symbol_font else text
            self._pieces.append(raised(text) if look.raised else text)


def _parts(data: bytes) -> list[Element]:
    """The description, the shared styles and the content. A flat file holds all three in one."""
    if data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<"):
        return [parse_xml(data)] * 3
    with open_package(data) as package:
        if read_part(package, "META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
            raise Unreadable("is locked with a password: save a copy without one")
        return [
            read_part(package, "meta.xml"),
            read_part(package, "styles.xml"),
            parse_xml(package.read("content.xml")),
        ]


def read(data: bytes) -> list[Document | Skipped]:
    description, shared, content = _parts(data)
    styles = [*shared.iterfind("{*}styles/{*}style"), *content.iterfind("{*}automatic-styles/{*}style")]
    body = _Body(content, _read_styles(styles))
    for element in content.iterfind("{*}body"):
        body.walk(element, _Look(), 0)
    for page in shared.iterfind("{*}master-styles/{*}master-page"):
        body.walk_apart(page, _Look(), MARGIN)
    meta = description.find("{*}meta")
    articles = read_blocks([*body.blocks, *body.apart], {} if meta is None else properties_in(meta))
    return [*articles, *not_read(body.unread)]
