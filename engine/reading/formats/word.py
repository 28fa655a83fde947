"""Word documents (ECMA-376): the body as it reads with tracked changes accepted and hidden text hidden.

Elements are matched by local name, since Strict and Transitional files differ only in their namespaces.
"""

import posixpath
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import count

from lxml.etree import _Element as Element

from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.blocks import (
    BODY,
    BOX,
    COMMENTS,
    FOOTNOTE,
    HIDDEN_TEXT,
    LEAST_RISE,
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

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOT_BODY = {"del", "moveFrom", "drawing", "pict", "object", "rt", "pPr", "rPr", "sectPr", "tblPr", "sdtPr"}
_LEFT_OUT_IF = {
    "tr": "{*}trPr/{*}del",
    "tc": "{*}tcPr/{*}cellDel",
    "sdt": "{*}sdtPr/{*}showingPlcHdr",  # "Click or tap here to enter text."
}
_EQUATION_SIGNS = {"den": "/", "sup": "^"}
_HIDDEN = frozenset({"vanish"})
_UNSEEN = _HIDDEN | {"strike", "dstrike"}
_OTHER_PARTS = {"footnotes": FOOTNOTE, "endnotes": FOOTNOTE, "header": MARGIN, "footer": MARGIN}
_OFF = ("0", "false", "off")
_BODY_OUTLINE = 9  # the outline level of text that is no heading


def _attribute(element: Element | None, name: str = "val") -> str:
    found = (value for key, value in element.items() if key.endswith("}" + name)) if element is not None else iter(())
    return next(found, "")


def _properties(element: Element | None) -> dict[str, str]:
    return {local_name(child): _attribute(child) for child in element} if element is not None else {}


def _outline_level(properties: dict[str, str]) -> int | None:
    value = properties.get("outlineLvl", "")
    if not value.isdigit():
        return None
    return BODY if int(value) >= _BODY_OUTLINE else int(value) + 1


def _is_raised(properties: dict[str, str]) -> bool:
    rise = properties.get("position", "")
    return properties.get("vertAlign") == "superscript" or (rise.isdecimal() and int(rise) >= LEAST_RISE)


@dataclass(frozen=True)
class _Style:
    level: int = BODY
    run: dict[str, str] = field(default_factory=dict)

    def has(self, switch: str) -> bool:
        return self.run.get(switch, "off") not in _OFF


def _read_styles(root: Element) -> dict[str, _Style]:
    """Each style by its id, with what it inherits. The id "" is the style of a paragraph that names none."""
    elements = {_attribute(style, "styleId"): style for style in root.iterfind("{*}style")}
    styles: dict[str, _Style] = {}

    def resolve(key: str) -> _Style:
        if key in elements and key not in styles:
            element = elements[key]
            styles[key] = _Style()  # ends a loop of styles that are based on each other
            base = resolve(_attribute(element.find("{*}basedOn")))
            levels = (
                style_level(_attribute(element.find("{*}name"))),
                _outline_level(_properties(element.find("{*}pPr"))),
            )
            level = next((level for level in levels if level is not None), base.level)
            styles[key] = _Style(level, base.run | _properties(element.find("{*}rPr")))
        return styles.get(key, _Style())

    for key in elements:
        resolve(key)
    for key, element in elements.items():
        if _attribute(element, "type") == "paragraph" and (_attribute(element, "default") or "off") not in _OFF:
            styles[""] = styles[key]
    return styles


class _Body:
    """Walks the document in order. Fields and joined paragraphs both run across elements, hence the state."""

    def __init__(self, styles: dict[str, _Style], chunks: dict[str, list[Block]]) -> None:
        self.blocks: list[Block] = []
        self.apart: list[Block] = []  # those of boxes, notes and margins
        self.unread: set[str] = set()
        self._styles, self._chunks = styles, chunks
        self._style = _Style()
        self._pieces: list[str] = []
        self._fields: list[bool] = []  # for each open field, whether its result has begun
        self._cells, self._cell = count(1), 0

    def walk(self, parent: Element) -> None:
        for element in parent:
            name = local_name(element)
            if name in _NOT_BODY or (name in _LEFT_OUT_IF and element.find(_LEFT_OUT_IF[name]) is not None):
                continue
            if name == "p":
                self._paragraph(element)
            elif name == "r":
                self._run(element)
            elif name == "tc":
                self.end_paragraph()
                outer, self._cell = self._cell, next(self._cells)
                self.walk(element)
                self.end_paragraph()
                self._cell = outer
            elif name == "altChunk":
                self._chunk(self._chunks.pop(_attribute(element, "id"), []))
            elif name == "AlternateContent":
                self.walk(_alternative(element))
            else:
                if name in _EQUATION_SIGNS and any(element.itertext()):
                    self._pieces.append(_EQUATION_SIGNS[name])
                self.walk(element)

    def walk_apart(self, parent: Element, level: int) -> None:
        part = _Body(self._styles, {})
        part.walk(parent)
        part.end_paragraph()
        self.apart += as_level([*part.blocks, *part.apart], level)
        self.unread |= part.unread

    def end_paragraph(self) -> None:
        if self._pieces:
            self.blocks.append(Block("".join(self._pieces), self._style.level, self._cell))
            self._pieces = []

    def _chunk(self, blocks: list[Block]) -> None:
        self.end_paragraph()
        cells = defaultdict(lambda: next(self._cells), {0: self._cell})
        self.blocks += [replace(block, cell=cells[block.cell]) for block in blocks]

    def _character_style(self, properties: dict[str, str]) -> _Style:
        return self._styles.get(properties.get("rStyle") or "none", _Style())

    def _is_unseen(self, properties: dict[str, str], switches: frozenset[str] = _UNSEEN) -> bool:
        """Section 17.7.3: a run's own setting is final, but its two styles toggle each other."""
        character = self._character_style(properties)
        return any(
            properties[switch] not in _OFF if switch in properties else self._style.has(switch) != character.has(switch)
            for switch in switches
        )

    def _paragraph(self, element: Element) -> None:
        properties = _properties(element.find("{*}pPr"))
        key = properties.get("pStyle", "")
        self._style = self._styles.get(key) or _Style(style_level(key.replace("Heading", "Heading ")) or BODY)
        if (level := _outline_level(properties)) is not None and self._style.level >= BODY:
            self._style = replace(self._style, level=level)
        self.walk(element)
        mark = _properties(element.find("{*}pPr/{*}rPr"))
        is_hidden = self._is_unseen(mark, _HIDDEN) and "specVanish" not in mark
        is_drop_capital = _attribute(element.find("{*}pPr/{*}framePr"), "dropCap") in ("drop", "margin")
        if not ("del" in mark or "moveFrom" in mark or is_drop_capital or is_hidden):
            self.end_paragraph()
        elif self._pieces and self._pieces[-1].endswith((".", "!", "?")):
            self._pieces.append(" ")

    def _run(self, run: Element) -> None:
        properties = _properties(run.find("{*}rPr"))
        is_unseen = self._is_unseen(properties)
        character = self._character_style(properties)
        children = (_alternative(child) if local_name(child) == "AlternateContent" else [child] for child in run)
        for child in (child for group in children for child in group):
            name = local_name(child)
            if name == "fldChar":
                self._field_mark(_attribute(child, "fldCharType"))
            elif name == "commentReference":
                self.unread.add(COMMENTS)
            elif not all(self._fields):
                continue
            elif is_unseen:
                if name == "t" and (child.text or "").strip() and self._is_unseen(properties, _HIDDEN):
                    self.unread.add(HIDDEN_TEXT)
            elif name in ("drawing", "pict"):
                for box in child.iterfind(".//{*}txbxContent"):
                    self.walk_apart(box, BOX)
            elif name == "t":
                text = (child.text or "").replace("\n", " ")
                if _attribute(run.find("{*}rPr/{*}rFonts"), "ascii") == "Symbol":
                    text = from_symbol_font(text)
                self._pieces.append(raised(text) if _is_raised(character.run | properties) else text)
            elif name == "sym" and _attribute(child, "font") == "Symbol":
                self._pieces.append(from_symbol_font(chr(int(_attribute(child, "char"), 16))))
            elif name == "ruby":
                self.walk(child)
            elif name in _CHARACTERS:
                self._pieces.append(_CHARACTERS[name])

    def _field_mark(self, kind: str) -> None:
        if kind == "begin":
            self._fields.append(False)
        elif self._fields and kind == "separate":
            self._fields[-1] = True
        elif self._fields:
            self._fields.pop()


def _alternative(element: Element) -> Element:
    """Alternate content holds one thing in several forms, the plainest last."""
    return element[-1] if len(element) else element


def _related(package: zipfile.ZipFile, source: str, kind: str) -> dict[str, str]:
    """The names of the parts of this kind that `source` points to, by their ids."""
    folder, name = posixpath.split(source)
    return {
        link.get("Id", ""): posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
        for link in read_part(package, posixpath.join(folder, "_rels", name + ".rels"))
        if link.get("Type", "").endswith("/" + kind)
    }


def _chunks(package: zipfile.ZipFile, main: str, root: Element) -> dict[str, list[Block]]:
    """Section 17.17.2: a program may leave text in another format, for Word to convert when it opens the file."""
    keys = {_attribute(chunk, "id") for chunk in root.iterfind(".//{*}altChunk")}
    if not keys:
        return {}
    from sumlens.engine.reading.formats.word_chunks import UNCONVERTED, chunk_blocks  # its readers are slow to import

    parts = _related(package, main, "aFChunk") | _related(package, main, "afChunk")
    names = [parts.get(key, "") for key in keys]
    if len(set(names) & set(package.namelist())) < len(names):
        raise Unreadable(UNCONVERTED)
    return {key: chunk_blocks(name, package.read(name)) for key, name in zip(keys, names)}


def read(data: bytes) -> list[Document | Skipped]:
    with open_package(data) as package:
        main = next(iter(_related(package, "", "officeDocument").values()), "word/document.xml")
        root = parse_xml(package.read(main))
        if local_name(root) != "document":
            raise Unreadable("is a spreadsheet or a slide show: save it as CSV or PDF")
        styles = next(iter(_related(package, main, "styles").values()), "word/styles.xml")
        body = _Body(_read_styles(read_part(package, styles)), _chunks(package, main, root))
        properties = properties_in(read_part(package, "docProps/core.xml"))
        body.walk(root)
        body.end_paragraph()
        for kind, level in _OTHER_PARTS.items():
            for name in _related(package, main, kind).values():
                body.walk_apart(read_part(package, name), level)
    return [*read_blocks([*body.blocks, *body.apart], properties), *not_read(body.unread)]
