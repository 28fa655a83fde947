"""Characters that a file misreports. Each is read by its font or its shape, or else marked as unreadable."""

import re
from collections.abc import Sequence

from sumlens.engine.reading.document import UNREADABLE_SIGN
from sumlens.engine.reading.formats.blocks import from_symbol_font
from sumlens.engine.reading.formats.pdf.fonts import Font, Use
from sumlens.engine.reading.formats.pdf.glyphs import Glyphs

PICTOGRAM = "\ufffc"  # a dingbat: a bullet where it opens a line, and unreadable elsewhere
# Control codes and private ones. A carriage return before a line feed is PDFium's own.
_CODE = re.compile(r"[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\x9f\ue000-\uf8ff]|\r(?!\n)|(?<!\r)\n")
# TeX's text fonts, in their two encodings. Their accents stay as codes until each has joined its letter.
_TEX_LIGATURES = dict(zip("\x0b\x0c\r\x0e\x0f\x1b\x1c\x1d\x1e\x1f", "ﬀﬁﬂﬃﬄﬀﬁﬂﬃﬄ", strict=True))
_TEX_ACCENTS = "\x12\x13\x7f"
_TEX_DOTLESS_I_OR_QUOTE, _TEX_CLOSING_QUOTE = "\x10", "\x11"
_ADOBE_VARIANTS = re.compile("[\uf730-\uf739\uf761-\uf77a]")  # old-style digits and small capitals, over ASCII's codes
# No font of signs is known to keep one of these at another's code, so a file that reports one has a true map.
_OWN_SIGNS = "=<>+±°×÷µ·¬®©()[]/*-"
_DIGIT = re.compile(r"\.?\d")
_TRUETYPE_SPACE = "\x03"
_LARGEST_DOT = 2  # points
_FLAT = 6  # a dash is at least this many times as wide as it is thick


def _by_shape(glyphs: Glyphs, index: int) -> str:
    """A dash, a minus, a point and a comma are known by their outlines. Nothing else is."""
    ink = glyphs.ink([index])
    rise = glyphs.baseline(index) - ink.bottom
    if 0 < _FLAT * ink.height < ink.width and 0.15 * ink.width < rise < 0.75 * ink.width:
        opens_number = not glyphs.text[index - 1 : index].isalnum() and _DIGIT.match(glyphs.text, index + 1)
        return "−" if opens_number or glyphs.is_off_the_line(index) else "–"
    if 0 < ink.width < _LARGEST_DOT and 0 < rise + ink.height < _LARGEST_DOT:
        return "," if rise < -ink.width / 2 else "."
    return UNREADABLE_SIGN


def _code_in_text(glyphs: Glyphs, index: int) -> str:
    code = glyphs.text[index]
    if code in "\t\r\n" and not glyphs.is_unmapped(index):
        return " "
    if _ADOBE_VARIANTS.match(code):
        return chr(ord(code) & 0xFF)
    if code in _TEX_ACCENTS:
        return code
    before = glyphs.text[index - 1 : index]
    after = glyphs.text[index + 1 : index + 2]
    if code in _TEX_LIGATURES and (before.isalpha() or after.islower()):
        return _TEX_LIGATURES[code]
    if code == _TEX_DOTLESS_I_OR_QUOTE and after.isalpha():
        return "ı" if before.strip(" \n([") else "“"
    if code == _TEX_CLOSING_QUOTE and before.strip() and not after.isalnum():
        return "”"
    return _by_shape(glyphs, index)


def _in_symbol(glyphs: Glyphs, index: int, font: Font) -> str:
    sign = glyphs.text[index]
    if glyphs.is_unmapped(index) and font.is_embedded:  # the code may be only the glyph's number in the font
        return " " if sign == _TRUETYPE_SPACE else _by_shape(glyphs, index)
    read = sign if sign in _OWN_SIGNS else from_symbol_font(sign)
    return _by_shape(glyphs, index) if _CODE.match(read) else read


def _in_signs(glyphs: Glyphs, index: int) -> str:
    sign = glyphs.text[index]
    is_true = sign in _OWN_SIGNS or (sign > "\xff" and not _CODE.match(sign))
    return sign if is_true and not glyphs.is_unmapped(index) else _by_shape(glyphs, index)


def _is_inside_word(glyphs: Glyphs, index: int) -> bool:
    """Whether it has another font's letter or digit just after it, in its own size and on its own line."""
    after = index + 1
    is_joined = glyphs.text[after : after + 1].isalnum() and glyphs.font(after) != glyphs.font(index)
    return is_joined and abs(glyphs.baseline(after) - glyphs.baseline(index)) < 0.5


def _in_unknown(glyphs: Glyphs, index: int, font: Font, is_bitmap_page: bool) -> str:
    sign = glyphs.text[index]
    if _CODE.match(sign):
        return _by_shape(glyphs, index)
    if not glyphs.is_unmapped(index):
        is_stray = sign.isascii() and sign.islower() and not font.is_slanted and _is_inside_word(glyphs, index)
        return _by_shape(glyphs, index) if is_stray else sign
    # Where no font has a map, as in old TeX files, a lone letter is a variable, and an index or a mark is itself.
    is_plain = is_bitmap_page and sign.isascii() and (sign.isalpha() or glyphs.is_off_the_line(index))
    return sign if is_plain else _by_shape(glyphs, index)


def _read(glyphs: Glyphs, index: int, font: Font, is_bitmap_page: bool) -> str:
    if font.use is Use.DINGBATS:
        return PICTOGRAM
    if font.use is Use.SYMBOL:
        return _in_symbol(glyphs, index, font)
    if font.use is Use.SIGNS:
        return _in_signs(glyphs, index)
    return _in_unknown(glyphs, index, font, is_bitmap_page)


def corrections(glyphs: Glyphs, fonts: Sequence[Font]) -> dict[int, str]:
    """The right character, by index, for each that may be wrong."""
    found = {match.start(): _code_in_text(glyphs, match.start()) for match in _CODE.finditer(glyphs.text)}
    font_of = {text: font for font in fonts if font.use is not Use.TEXT for text in font.texts}
    if not font_of:
        return found
    words = [match.start() for match in re.finditer("[a-z]{6}", glyphs.text)][::10]
    is_bitmap_page = 2 * sum(map(glyphs.is_unmapped, words)) > len(words)
    for text, indices in glyphs.drawn_by(list(font_of)).items():
        for index in indices:
            if glyphs.text[index] not in " \xa0\ufffe":
                found[index] = _read(glyphs, index, font_of[text], is_bitmap_page)
    return found
