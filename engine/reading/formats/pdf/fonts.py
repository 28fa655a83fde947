"""Which of a page's fonts may draw other signs than the file says.

A font of signs keeps them at the codes of letters and digits, so without a true map "μ" is reported as "m".
"""

import ctypes
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from pypdfium2 import raw

from sumlens.engine.reading.formats.pdf.drawings import Drawing, Handle, address
from sumlens.engine.reading.formats.pdf.glyphs import Glyphs


class Use(Enum):
    TEXT = auto()
    SYMBOL = auto()  # Adobe's Symbol, whose codes are known
    DINGBATS = auto()
    SIGNS = auto()  # a publisher's own
    UNKNOWN = auto()  # it spells no word, and its name tells nothing


_SUBSET = re.compile(r"^[A-Z]{6}\+")
_SYMBOL = re.compile(r"(?:Symbol(?: ?MT|PS|Std)?|StandardSym\w*)(?:$|[-,])")
_DINGBATS = re.compile(r"(?i:dingbat|w[ie][nb]g?dings|monotype ?sorts)")
_SIGNS = re.compile(r"Pi(?![a-z])|(?i:greekwithmath|mathpi|mt-?extra)|^Adv\w*(?:Greek|GRK|Sym|MP\d)")
_NUMBERED = re.compile(r"AdvP")  # one typesetter's name for fonts of text and of signs alike
_FAMILIAR = re.compile(r"Times|Arial|Helvetica|Courier|Ital|Obli|Bold|Math|^(?:CM|LM|SF|Adv[OT]T)")
_SPELLING = re.compile(r"(?!(.)\1)(?:[A-Za-z]{3}|\d\d)")
_SMALLEST_ALPHABET = 10  # letters and digits


@dataclass(frozen=True)
class Font:
    use: Use
    texts: Sequence[Drawing]
    is_embedded: bool
    is_slanted: bool


def _name(font: Handle) -> str:
    name = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    return _SUBSET.sub("", name.value.decode("latin-1"))


def _is_slanted(font: Handle) -> bool:
    angle = ctypes.c_int()
    raw.FPDFFont_GetItalicAngle(font, angle)
    return angle.value != 0


def _spells(texts: Sequence[Drawing], glyphs: Glyphs) -> bool:
    """Some programs draw each letter by itself, so a wide alphabet counts too."""
    alphabet: set[str] = set()
    for text in texts:
        written = glyphs.text_of(text)
        alphabet.update(filter(str.isalnum, written))
        if _SPELLING.search(written) or len(alphabet) >= _SMALLEST_ALPHABET:
            return True
    return False


class Fonts:
    """One document's. A font that has spelled words on one page is trusted with a lone letter on a later one."""

    def __init__(self) -> None:
        self._spelling: set[str] = set()

    def on_page(self, texts: Sequence[Drawing], glyphs: Glyphs) -> list[Font]:
        by_font: dict[bytes, list[Drawing]] = defaultdict(list)
        for text in texts:
            by_font[address(raw.FPDFTextObj_GetFont(text.handle))].append(text)
        found = []
        for drawn in by_font.values():
            font = raw.FPDFTextObj_GetFont(drawn[0].handle)
            use = self._use(_name(font), drawn, glyphs)
            found.append(Font(use, drawn, raw.FPDFFont_GetIsEmbedded(font) == 1, _is_slanted(font)))
        return found

    def _use(self, name: str, texts: Sequence[Drawing], glyphs: Glyphs) -> Use:
        for pattern, use in ((_DINGBATS, Use.DINGBATS), (_SIGNS, Use.SIGNS)):
            if pattern.search(name):
                return use
        if _SYMBOL.match(name):
            return Use.SYMBOL
        if name in self._spelling or _FAMILIAR.search(name):
            return Use.TEXT
        if not _spells(texts, glyphs):
            return Use.SIGNS if _NUMBERED.match(name) else Use.UNKNOWN
        if name:
            self._spelling.add(name)
        return Use.TEXT
