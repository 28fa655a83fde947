"""A page's visible text, as pieces: runs of words on one line with no wide gap between them."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise

import numpy as np
import pypdfium2 as pdfium

from sumlens.engine.reading.cleanup.paragraphs import clean
from sumlens.engine.reading.formats.pdf.glyphs import Glyphs
from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.spelling import ACCENT, join_accent, mend_raised, undo_tex_codes

# PDFium joins the lines of a hyphenated word, and marks the place.
_WORD = re.compile(r"[^ \t\r\n\xa0\x02\ufffe]+[\x02\ufffe]?")
_SAMPLE = re.compile(r"(\w).{0,40}", re.DOTALL)
_BOLD = re.compile(rb"(?i:bold|black|heavy|demi|medi(?!um)|bx\w*\d)|T[BZ]I?$|[.-]BI?$")
_ITALIC = re.compile(rb"(?i:ital|oblique|ti\d)|T[BZ]?I$|[.-]B?It?$")
_MARGIN = 0.12  # of the page


def read_page(page: pdfium.PdfPage, number: int) -> list[list[Line]]:
    """The pieces that run in each direction, the commonest direction first."""
    with closing(page), closing(Glyphs(page, 0)) as upright:
        directions = Counter(upright.direction(match.start()) for match in _SAMPLE.finditer(upright.text))
        found = []
        for turn in sorted(turn for turn in directions if turn is not None):
            with closing(Glyphs(page, turn) if turn else upright) as glyphs:
                found.append(list(_pieces(glyphs, number)))
    found = sorted(filter(None, found), key=lambda pieces: -sum(len(piece.text) for piece in pieces))
    for pieces in found[1:]:
        # Sideways in the margin is an archive's or a library's stamp.
        pieces[:] = [piece for piece in pieces if _MARGIN < piece.y / piece.page_height < 1 - _MARGIN]
        for piece in pieces:
            piece.is_turned = True
    return found


def _pieces(glyphs: Glyphs, number: int) -> Iterator[Line]:
    """PDFium is asked about the two ends of each word, and about the type of each piece."""
    characters = list(glyphs.text)
    text = ACCENT.sub(lambda match: " " if join_accent(glyphs, characters, match.start()) else match[0], glyphs.text)
    spans = np.array([match.span() for match in _WORD.finditer(text)], int).reshape(-1, 2)
    left, top, _, bottom = glyphs.boxes(spans[:, 0].tolist())
    right = glyphs.boxes((spans[:, 1] - 1).tolist())[2]
    middle = (top + bottom) / 2
    visible = (right > 0) & (left < glyphs.width) & (middle > 0) & (middle < glyphs.height)
    if not visible.any():
        return
    kept = np.flatnonzero(visible)
    spans, left, right, middle, height = (each[kept] for each in (spans, left, right, middle, bottom - top))
    usual = np.sort(height)[len(height) * 4 // 5]
    gap, taller = left[1:] - right[:-1], np.maximum(height[1:], height[:-1])
    parts = (gap > 0.62 * np.minimum(taller, usual).clip(0.8 * usual)) | (gap < -usual) | (np.diff(kept) > 1)
    parts |= abs(np.diff(middle)) > 0.8 * usual
    parts |= taller > 1.8 * np.minimum(height[1:], height[:-1]).clip(usual)  # a drop capital
    starts, stops, heights = spans[:, 0].tolist(), spans[:, 1].tolist(), height.tolist()
    for first, after in pairwise([0, *(np.flatnonzero(parts) + 1).tolist(), len(starts)]):
        start, stop = starts[first], stops[after - 1]
        # The word of median height stands for the piece, so that a symbol or a raised mark does not.
        typical = starts[sorted(range(first, after), key=heights.__getitem__)[(after - first) // 2]]
        if glyphs.direction(typical) != glyphs.turn:
            continue
        piece = Line(
            "", number, glyphs.height, float(left[first]), float(right[after - 1]),
            glyphs.baseline(typical), glyphs.size(typical, (start, stop)),
        )  # fmt: skip
        font = glyphs.font(typical)
        if _BOLD.search(font) or _ITALIC.search(font):
            fonts = [font, glyphs.font(start), glyphs.font(starts[after - 1])]
            piece.is_bold, piece.is_italic = all(map(_BOLD.search, fonts)), all(map(_ITALIC.search, fonts))
        mend_raised(glyphs, characters, start, stop, piece)
        piece.text = _tidy("".join(characters[start:stop]))
        if piece.text:
            yield piece


def _tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = undo_tex_codes(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    hyphen = {"\x02": "-", "\ufffe": "-", "\xad": "\xad"}.get(text[-1:], "")
    return (cleaned := clean(text)) and cleaned + hyphen
