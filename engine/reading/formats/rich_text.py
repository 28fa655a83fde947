"""RTF 1.9: the body as it reads with tracked changes accepted and hidden text hidden.

Whether text shows depends on the state of its group, which the libraries that strip RTF do not keep.
"""

import codecs
import re
from copy import copy
from dataclasses import dataclass

from sumlens.engine.reading.document import Document, Skipped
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

_TOKEN = re.compile(
    r"\\(?P<word>[a-zA-Z]+)(?P<number>-?\d{1,10})? ?|(?P<text>(?:[^\\{}]++|\\'[0-9a-fA-F]{2})++)|(?P<sign>\\.|[{}])",
    re.DOTALL,
)
_NESTING = re.compile(r"\\bin(\d{1,10}) ?|\\.|[{}]", re.DOTALL)
_BYTE = re.compile(r"\\'(..)|[\r\n]")
_ENTRY = re.compile(r"\\[fs](\d{1,10})\b([^;]{0,4000}+);")  # in the table of fonts or of styles
_MARKUP = re.compile(r"\{\\\*[^{}]*\}|\\[a-zA-Z]+-?\d* ?|[{}\r\n]")

# Groups that hold no body text. So does any group that opens with \*, such as a field's instruction.
_NOT_BODY = frozenset(
    """colortbl filetbl listtable listoverridetable revtbl header headerl headerr headerf footer footerl footerr footerf
    footnote ftnsep ftnsepc ftncn aftnsep aftnsepc aftncn annotation atnid atnauthor pict nonshppict object shp shpgrp
    shptxt do fldinst listtext pntext pntxta pntxtb pn xe tc tcn txe rxe bkmkstart bkmkend nonesttables info fonttbl
    stylesheet""".split()
)
_APART = re.compile(
    r"(?:\\\*\s*)?\\(?:(?P<note>footnote)|(?P<box>shp|shpgrp|do)|(?P<comment>annotation)|(?:head|foot)er[lrf]?)\b"
)
_BOX_TEXT = re.compile(r"\\(?:shptxt|dptxbxtext)\b")
_CHARACTERS = {
    "line": "\n", "tab": "\t", "emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘", "rquote": "’",
    "ldblquote": "“", "rdblquote": "”", "emspace": " ", "enspace": " ", "qmspace": " ", "column": "\n", "page": "\n",
    "\\~": " ", "\\_": "-", "\\\\": "\\", "\\{": "{", "\\}": "}", "\\\t": "\t",
}  # fmt: skip
_PARAGRAPH_ENDS = {"par", "sect", "\\\n", "\\\r"}
_CELL_ENDS = {"cell", "nestcell"}
_REMOVED = frozenset({"v", "deleted", "mvf"})
_UNSEEN = _REMOVED | {"strike", "striked"}
_CODE_PAGES = {"mac": 10000, "pc": 437, "pca": 850}
_FONT_CODE_PAGES = {
    0: 1252, 77: 10000, 128: 932, 129: 949, 130: 1361, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255,
    178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 254: 437, 255: 850,
}  # fmt: skip
_SYMBOL = "symbol"
_BODY_OUTLINE = 9  # the outline level of text that is no heading


def _codec(code_page: int) -> str:
    try:
        return codecs.lookup({10000: "mac_roman", 65001: "utf-8"}.get(code_page, f"cp{code_page}")).name
    except LookupError:
        return "cp1252"


def _font_codec(entry: str) -> str | None:
    if _MARKUP.sub("", entry).strip() == "Symbol":
        return _SYMBOL
    if page := re.search(r"\\cpg(\d{1,5})", entry):
        return _codec(int(page[1]))
    charset = re.search(r"\\fcharset(\d{1,3})", entry)
    return _codec(_FONT_CODE_PAGES[int(charset[1])]) if charset and int(charset[1]) in _FONT_CODE_PAGES else None


def _group_end(source: str, place: int) -> int:
    """Where the brace is that closes the group that `place` is in."""
    depth = 1
    while match := _NESTING.search(source, place):
        place = match.end() + int(match[1] or 0)
        depth += (match[0] == "{") - (match[0] == "}")
        if not depth:
            return match.start()
    return len(source)


@dataclass
class _State:
    """What a group inherits, and what its end undoes."""

    unseen: frozenset[str] = frozenset()
    raised: bool = False
    font: int | None = None
    stand_ins: int = 1  # the characters after each \u that are only for old programs
    level: int = BODY
    in_table: bool = False


class _Body:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.apart: list[Block] = []  # those of boxes, notes and margins
        self.unread: set[str] = set()
        self.properties: dict[str, str] = {}
        self._state = _State()
        self._outer: list[_State] = []
        self._pieces: list[str] = []
        self._codec = "cp1252"
        self._fonts: dict[int | None, str | None] = {}
        self._default_font: int | None = None
        self._styles: dict[int, int] = {}
        self._to_skip = 0
        self._cell = 1

    def read(self, source: str) -> None:
        place = 0
        while token := _TOKEN.search(source, place):
            place = token.end()
            word = token["word"] or token["sign"]
            if word is None:
                self._text(token["text"])
            elif word == "{":
                self._outer.append(copy(self._state))
                self._to_skip = 0
            elif word == "}":
                if len(self._outer) <= 1:
                    break
                self._state, self._to_skip = self._outer.pop(), 0
            elif word == "upr":  # the same text twice: in the code page, then in Unicode
                place = _group_end(source, source.find("{", place) + 1 or place) + 1
            elif word in _NOT_BODY or (word == "\\*" and not source.startswith("\\ud", place)):
                start, place = place, _group_end(source, place)
                self._table(word, source[start:place])
                self._set_apart(source[token.start() : place])
            elif word == "bin":
                place += max(int(token["number"] or 0), 0)
            elif self._to_skip and word != "u":
                self._to_skip -= 1
            else:
                self._control(word, int(token["number"] or 1))
        self._end_paragraph()

    def _set_apart(self, group: str) -> None:
        """Keep the text of a group that is not the body's, if it is a note, a box or a margin."""
        opening = _APART.match(group)
        if opening is None or self._state.unseen:
            return
        if opening["comment"]:
            self.unread.add(COMMENTS)
            return
        text_start = _BOX_TEXT.search(group) if opening["box"] else opening
        if text_start:
            part = copy(self)
            part.blocks, part._pieces, part._outer = [], [], []
            part._state = _State(stand_ins=self._state.stand_ins)
            part.read("{" + group[text_start.end() :])
            self.apart += as_level(part.blocks, BOX if opening["box"] else FOOTNOTE if opening["note"] else MARGIN)

    def _table(self, name: str, content: str) -> None:
        if name == "fonttbl":
            self._fonts |= {int(number): _font_codec(entry) for number, entry in _ENTRY.findall(content)}
        elif name == "info":
            for key, value in re.findall(r"\{\\(title|author) ([^{}]*)\}", content):
                plain = _Body()
                plain._codec = self._codec
                plain.read(value)
                self.properties["creator" if key == "author" else key] = plain.blocks[0].text
        elif name == "stylesheet":
            for number, entry in re.findall(r"\{\\s(\d{1,10})\b([^;]{0,4000}+);", content):
                self._styles[int(number)] = style_level(_MARKUP.sub("", entry).split(",")[0].strip()) or BODY

    def _control(self, word: str, number: int) -> None:
        state = self._state
        if word in _CHARACTERS:
            self._add(_CHARACTERS[word])
        elif word in _UNSEEN:
            state.unseen = state.unseen | {word} if number else state.unseen - {word}
        elif word in _CELL_ENDS:
            state.in_table = True
            self._end_paragraph()
            self._cell += 1
        elif word in _PARAGRAPH_ENDS:
            if not state.unseen & _REMOVED:
                self._end_paragraph()
            elif self._pieces and self._pieces[-1].endswith((".", "!", "?")):
                self._pieces.append(" ")
        elif word in _CODE_PAGES:
            self._codec = _codec(_CODE_PAGES[word])
        else:
            self._setting(word, number)

    def _setting(self, word: str, number: int) -> None:
        state = self._state
        match word:
            case "u":
                sign = chr(number % 0x10000 if number < 0 else min(number, 0x10FFFF))
                self._add(from_symbol_font(sign) if self._font() == _SYMBOL else sign)
                self._to_skip = state.stand_ins
            case "uc":
                state.stand_ins = max(number, 0)
            case "f":
                state.font = number
            case "deff":
                self._default_font = number
            case "ansicpg":
                self._codec = _codec(number)
            case "plain":
                state.unseen, state.raised, state.font = frozenset(), False, None
            case "super" | "sub" | "nosupersub":
                state.raised = word == "super" and number != 0
            case "up" | "dn":
                state.raised = word == "up" and number >= LEAST_RISE
            case "pard":
                state.level, state.in_table = BODY, False
            case "intbl":
                state.in_table = True
            case "row":
                state.in_table = False
            case "s":
                state.level = self._styles.get(number, BODY)
            case "outlinelevel" if state.level >= BODY:
                state.level = number + 1 if 0 <= number < _BODY_OUTLINE else BODY

    def _font(self) -> str:
        codec = self._fonts.get(self._default_font if self._state.font is None else self._state.font)
        return self._codec if codec is None or self._codec == "utf-8" else codec

    def _text(self, source: str) -> None:
        text = _BYTE.sub(lambda match: chr(int(match[1], 16)) if match[1] else "", source)
        text, self._to_skip = text[self._to_skip :], max(self._to_skip - len(text), 0)
        codec = self._font()
        self._add(from_symbol_font(text) if codec == _SYMBOL else text.encode("latin-1").decode(codec, "replace"))

    def _add(self, text: str) -> None:
        if "v" in self._state.unseen and text.strip():
            self.unread.add(HIDDEN_TEXT)
        if text and not self._state.unseen:
            self._pieces.append(raised(text) if self._state.raised else text)

    def _end_paragraph(self) -> None:
        # RTF writes an emoji as two halves.
        text = "".join(self._pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        self.blocks.append(Block(text, self._state.level, self._cell if self._state.in_table else 0))
        self._pieces = []


def body_of(data: bytes) -> _Body:
    body = _Body()
    body.read(data[data.index(b"{") :].decode("latin-1"))
    return body


def read(data: bytes) -> list[Document | Skipped]:
    body = body_of(data)
    return [*read_blocks([*body.blocks, *body.apart], body.properties), *not_read(body.unread)]
