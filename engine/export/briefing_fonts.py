"""The fonts of a PDF briefing: Roboto, and for what that lacks, a standard font of PDF or one of the system's."""

import re
import string
import unicodedata
from functools import cache
from html import escape
from importlib.metadata import distribution
from itertools import chain, groupby

from reportlab.pdfbase.pdfmetrics import getFont, registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFError, TTFont

REGULAR, BOLD = "Roboto-Regular", "Roboto-Bold"
_STANDARD = ("Symbol", "ZapfDingbats")  # every reader has these
_INSTALLED = (
    *("DejaVuSans.ttf", "DroidSansFallbackFull.ttf", "wqy-microhei.ttc", "wqy-zenhei.ttc", "NanumGothic.ttf"),  # Linux
    *("seguisym.ttf", "msyh.ttc", "malgun.ttf"),  # Windows
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",  # macOS
)
# From Hebrew to Burmese, letters join, reorder or run leftwards. Set one by one, they would spell something else.
_NEEDS_SHAPING = re.compile("[\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")


@cache
def _load_roboto() -> frozenset[int]:
    """The characters that it has."""
    folder = distribution("font-roboto").locate_file("font_roboto/files")
    regular, bold = (TTFont(name, f"{folder}/{name}.ttf") for name in (REGULAR, BOLD))
    registerFont(regular)
    registerFont(bold)
    registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)
    return frozenset(regular.face.charToGlyph)


@cache
def _load_installed(file: str) -> frozenset[int]:
    """The characters that it has: none, if it is not here or may not be embedded."""
    try:
        registerFont(font := TTFont(file, file))
    except (TTFError, OSError):
        return frozenset()
    return frozenset(font.face.charToGlyph)


def _font_of(character: str) -> str | None:
    if ord(character) in _load_roboto():
        return REGULAR
    if _NEEDS_SHAPING.match(character):
        return None
    standard = (name for name in _STANDARD if character.encode(getFont(name).encName, "ignore"))
    return next(chain(standard, (file for file in _INSTALLED if ord(character) in _load_installed(file))), None)


def _described(character: str) -> str:
    """An emoji is given by its name, and a letter by its number, so that neither is lost nor mistaken."""
    name, kind = unicodedata.name(character, ""), unicodedata.category(character)
    if kind == "Cf" or name.startswith("VARIATION SELECTOR"):  # it has no shape of its own
        return ""
    return f"[{name.lower()}]" if name and kind.startswith("S") else f"[U+{ord(character):04X}]"


def unshown_words(text: str) -> list[str]:
    """Those with a character that the PDF can only describe."""
    words = dict.fromkeys(word.strip(string.punctuation + "“”‘’") for word in text.split())
    return [word for word in words if any(_font_of(each) is None and _described(each) for each in word)]


def in_fonts(text: str) -> str:
    """As a paragraph's markup."""
    pieces = []
    for font, alike in groupby(text, _font_of):
        characters = list(alike)
        run = escape("".join(characters if font else map(_described, characters)), quote=False)
        pieces.append(run if font in (REGULAR, None) else f'<font name="{font}">{run}</font>')
    return "".join(pieces)
