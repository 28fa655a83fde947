"""Which pages are scans: their words are in a picture, and any text that they hold is only a stamp."""

from collections.abc import Sequence

import numpy as np

from sumlens.engine.reading.formats.pdf.drawings import Drawings
from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.pixels import Pixels, View, strokes
from sumlens.engine.reading.formats.pdf.visibility import has_ocr_layer

_LONGEST_STAMP = 60  # words, outside the margins
_LEAST_SHARE = 0.05  # of the page, that pictures cover
_OUTLINED_LETTERS = 100  # shapes: a printer's driver may draw each letter as one
_STRIP = 120  # pixels: so narrow that a skewed line stays clear of the next
_LINE_HEIGHTS = range(3, 30)  # pixels
_STROKES_IN_LINE = 8  # across a strip
_WORDS_IN_LINE = 3  # the same
_FEWEST_WORDS = 15  # fewer are a logo or a sign in a photograph
_PAPER_SHARE = 0.75  # of the pixels, as is the next
_LEAST_INK = 0.0001


def _words_across(pixels: Pixels) -> int:
    """Roughly how many words it shows in level lines. A line is a low band of strokes, between clear rows."""
    found = strokes(pixels)
    lines = 0
    for left in range(0, found.shape[1], _STRIP):
        in_rows = found[:, left : left + _STRIP].sum(axis=1)
        edges = np.flatnonzero(np.diff(in_rows >= _STROKES_IN_LINE / 2, prepend=False, append=False))
        for top, bottom in edges.reshape(-1, 2).tolist():
            lines += bottom - top in _LINE_HEIGHTS and in_rows[top:bottom].max() >= _STROKES_IN_LINE
    return lines * _WORDS_IN_LINE


def _pictured_words(pixels: Pixels) -> int:
    """The page may have been scanned sideways."""
    return max(_words_across(pixels), _words_across(pixels.swapaxes(0, 1)))


def _is_marked_paper(pixels: Pixels) -> bool:
    """Mostly one light tone, as a photograph is not, and with some ink, as a blank sheet is not."""
    tones = pixels[::4, ::4, 1]
    paper = np.median(tones)
    is_paper = paper > 128 and np.mean(abs(tones - paper) < 30) > _PAPER_SHARE
    return bool(is_paper and strokes(pixels).mean() > _LEAST_INK)


def is_scan(drawings: Drawings, pieces: Sequence[Line]) -> bool:
    """Whether the page needs OCR. `pieces` is the text that was read from it."""
    if drawings.picture_share < _LEAST_SHARE and len(drawings.shapes) < _OUTLINED_LETTERS:
        return False
    typed_words = sum(piece.words for piece in pieces if not piece.is_in_margin)
    if typed_words > _LONGEST_STAMP or (typed_words and has_ocr_layer(drawings)):
        return False
    if typed_words and not drawings.is_one_picture:
        return False  # a typed page with a figure
    pixels = View(drawings).render(without=drawings.texts)
    if not typed_words and drawings.is_one_picture and _is_marked_paper(pixels):
        return True  # however little it has, and handwriting too
    return _pictured_words(pixels) > max(_FEWEST_WORDS, 2 * typed_words)
