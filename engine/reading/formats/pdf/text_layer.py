"""A page's visible text, as pieces: runs of words on one line with no wide gap between them."""

import re
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium

from sumlens.engine.reading.cleanup.paragraphs import clean
from sumlens.engine.reading.formats.pdf.glyphs import Glyphs
from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.spacing import TOUCHING, close_up, open_up
from sumlens.engine.reading.formats.pdf.spelling import (
    ACCENT,
    TEX_FL,
    join_accent,
    mend_raised,
    undo_tex_codes,
    undo_tex_punctuation,
)

# PDFium joins the lines of a hyphenated word, and marks the place.
_WORD = re.compile(r"[^ \t\r\n\xa0\x02\ufffe]+[\x02\ufffe]?")
_SAMPLE = re.compile(r"\w.{0,40}", re.DOTALL)
_BOLD = re.compile(rb"(?i:bold|black|heavy|demi|medi(?!um)|bx\w*\d)|T[BZ]I?$|[.-]BI?$")
_ITALIC = re.compile(rb"(?i:ital|oblique|ti\d)|T[BZ]?I$|[.-]B?It?$")
_BULLET = re.compile(r"^[∙·■□○►▸➢✓\uf0a7\uf0b7\uf0d8\uf0fc\x0f\x88](?= |$)")
_DROP_CAPITAL = 1.8  # times the height of its neighbour
_MARGIN = 0.12  # of the page


def read_page(page: pdfium.PdfPage, number: int) -> list[list[Line]]:
    """The pieces that run in each direction, the commonest direction first."""
    with closing(page), closing(Glyphs(page, 0)) as upright:
        directions = {upright.direction(match.start()) for match in _SAMPLE.finditer(upright.text)}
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


class _Word(NamedTuple):
    start: int  # in the page's text
    stop: int
    left: float
    right: float
    height: float


def _runs(glyphs: Glyphs, text: str) -> Iterator[list[_Word]]:
    """The visible words, in runs. PDFium is asked only about the two ends of each word."""
    spans = np.array([match.span() for match in _WORD.finditer(text)], int).reshape(-1, 2)
    if not len(spans):
        return
    first, last = glyphs.boxes(spans[:, 0].tolist()), glyphs.boxes((spans[:, 1] - 1).tolist())
    usual = np.sort(first[3] - first[1])[len(spans) * 4 // 5]
    # A drop capital may have been taken for the start of the word beside its foot.
    glued = np.flatnonzero(first[3] - first[1] > _DROP_CAPITAL * (last[3] - last[1]).clip(usual))
    if len(glued):
        spans = np.sort(np.concatenate([spans.ravel(), np.repeat(spans[glued, 0] + 1, 2)])).reshape(-1, 2)
        first, last = glyphs.boxes(spans[:, 0].tolist()), glyphs.boxes((spans[:, 1] - 1).tolist())
    left, right, middle, height = first[0], last[2], (first[1] + first[3]) / 2, first[3] - first[1]
    visible = (right > 0) & (left < glyphs.width) & (middle > 0) & (middle < glyphs.height)
    gap, taller = left[1:] - right[:-1], np.maximum(height[1:], height[:-1])
    apart = (gap > 0.62 * taller.clip(0.8 * usual, usual)) | (gap < -usual) | (abs(np.diff(middle)) > 0.8 * usual)
    apart |= taller > _DROP_CAPITAL * np.minimum(height[1:], height[:-1]).clip(usual)
    apart |= visible[1:] != visible[:-1]
    words = list(map(_Word, *spans.T.tolist(), left.tolist(), right.tolist(), height.tolist()))
    for start, stop in pairwise([0, *(np.flatnonzero(apart) + 1).tolist(), len(words)]):
        if visible[start]:
            yield words[start:stop]


def _pieces(glyphs: Glyphs, number: int) -> Iterator[Line]:
    characters = list(glyphs.text)  # each is put right in its place, so that the indices hold
    text = ACCENT.sub(lambda match: " " if join_accent(glyphs, characters, match.start()) else match[0], glyphs.text)
    for match in TEX_FL.finditer(text):
        characters[match.start()] = "fl"
    for words in _runs(glyphs, TEX_FL.sub("f", text)):
        start, stop = words[0].start, words[-1].stop
        # The word of median height stands for the piece, so that a symbol or a raised mark does not.
        typical = sorted(words, key=attrgetter("height"))[len(words) // 2].start
        if glyphs.direction(typical) != glyphs.turn:
            continue
        baseline, size = glyphs.baseline(typical), glyphs.size(typical, (start, stop))
        piece = Line("", number, glyphs.height, words[0].left, words[-1].right, baseline, size)
        font = glyphs.font(typical)
        if _BOLD.search(font) or _ITALIC.search(font):
            fonts = [font, glyphs.font(start), glyphs.font(words[-1].start)]
            piece.is_bold, piece.is_italic = all(map(_BOLD.search, fonts)), all(map(_ITALIC.search, fonts))
        mend_raised(glyphs, characters, start, stop, piece)
        for word, after in pairwise(words):
            if after.left - word.right < TOUCHING * size and after.start == word.stop + 1:
                close_up(text, characters, word.stop)
        if not font:  # a bitmap font, which most often is TeX's
            open_up(glyphs, characters, start, stop, size)
        written = "".join(characters[start:stop])
        piece.text = _tidy(written if font else undo_tex_punctuation(written))
        if piece.text:
            yield piece


def _tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = undo_tex_codes(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = _BULLET.sub("•", text)
    hyphen = {"\x02": "-", "\ufffe": "-", "\xad": "\xad"}.get(text[-1:], "")
    return (cleaned := clean(text)) and cleaned + hyphen
