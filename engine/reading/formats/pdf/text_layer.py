"""A page's visible text, as pieces: runs of words on one line with no wide gap between them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from sumlens.engine.reading.cleanup.paragraphs import clean
from sumlens.engine.reading.document import UNREADABLE_SIGN
from sumlens.engine.reading.formats.pdf.citation_marks import ERASED
from sumlens.engine.reading.formats.pdf.glyphs import LINE_END_HYPHEN, Glyphs
from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.spacing import TOUCHING, close_up, open_up
from sumlens.engine.reading.formats.pdf.spelling import (
    ACCENT,
    join_accent,
    mend_raised,
    undo_tex_punctuation,
)

_WORD = re.compile(rf"[^ \r\n\xa0{LINE_END_HYPHEN}]+{LINE_END_HYPHEN}?")
_BOLD = re.compile(rb"(?i:bold|black|heavy|demi|medi(?!um)|bx\w*\d)|T[BZ]I?$|[.-]BI?$")
_ITALIC = re.compile(rb"(?i:ital|oblique|ti\d)|T[BZ]?I$|[.-]B?It?$")
_LOOSE_CODE = re.compile(r"[\x12\x13\x7f]")  # it was taken for an accent, and found no letter
_DROP_CAPITAL = 1.8  # times the height of its neighbour
_SPECK = 1.5  # points: nobody can read type this small


class _Word(NamedTuple):
    start: int  # in the page's text
    stop: int
    left: float
    right: float
    height: float


def _runs(glyphs: Glyphs, text: str) -> Iterator[tuple[list[_Word], bool]]:
    """The words in runs, and whether each run can be seen. PDFium is asked only about the two ends of each word."""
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
        is_speck = stop - start > 1 and all(word.height < _SPECK for word in words[start:stop])
        yield words[start:stop], bool(visible[start]) and not is_speck


class TextLayer:
    """The text that is upright in `glyphs`. `hidden` gives the indices of the words that are known not to show."""

    def __init__(self, glyphs: Glyphs, hidden: Sequence[range], page: int) -> None:
        self.turn = glyphs.turn
        self.pieces: list[Line] = []
        unseen = [glyphs.text[word.start : word.stop] for word in hidden]
        diagonal = []
        glyphs.replace({index: " " for word in hidden for index in word})
        characters = list(glyphs.text)  # each is put right in its place, so that the indices hold
        text = ACCENT.sub(
            lambda match: " " if join_accent(glyphs, characters, match.start()) else match[0], glyphs.text
        )
        for words, is_visible in _runs(glyphs, text):
            typical = _typical(words, text)
            direction = glyphs.direction(typical)
            if not is_visible:
                unseen.append(text[words[0].start : words[-1].stop])
            elif direction is None:
                diagonal.append(text[words[0].start : words[-1].stop])
            elif direction == glyphs.turn:
                piece = _piece(glyphs, characters, words, typical, page)
                if piece.text:
                    self.pieces.append(piece)
        self.hidden = _tidy(" ".join(unseen))
        self.diagonal = _tidy(" ".join(diagonal))  # as a watermark is


@lru_cache(maxsize=256)
def _has_emphasis(font: bytes) -> bool:
    return bool(_BOLD.search(font) or _ITALIC.search(font))


def _typical(words: Sequence[_Word], text: str) -> int:
    """The start of the word of median height. It stands for the piece, so that a symbol or a raised mark does not."""
    if len(words) > 1:
        words = sorted([word for word in words if text[word.start] != ERASED] or words, key=attrgetter("height"))
    return words[len(words) // 2].start


def _piece(glyphs: Glyphs, characters: list[str], words: Sequence[_Word], typical: int, page: int) -> Line:
    start, stop = words[0].start, words[-1].stop
    size = glyphs.size(typical, (start, stop))
    piece = Line("", page, glyphs.height, words[0].left, words[-1].right, glyphs.baseline(typical), size)
    font = glyphs.font(typical)
    if _has_emphasis(font):
        fonts = [font, glyphs.font(start), glyphs.font(words[-1].start)]
        piece.is_bold = all(map(_BOLD.search, fonts))
        piece.is_italic = all(map(_ITALIC.search, fonts))
    mend_raised(glyphs, characters, start, stop, piece)
    for word, after in pairwise(words):
        if after.left - word.right < TOUCHING * size and after.start == word.stop + 1:
            close_up(glyphs.text, characters, word.stop)
    if not font:  # a bitmap font, which most often is TeX's
        open_up(glyphs, characters, start, stop, size)
    written = "".join(characters[start:stop])
    piece.text = _tidy(written if font else undo_tex_punctuation(written))
    return piece


def _tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    hyphen = {LINE_END_HYPHEN: "-", "\xad": "\xad"}.get(text[-1:], "")
    cleaned = clean(_LOOSE_CODE.sub(UNREADABLE_SIGN, text))
    return cleaned and cleaned + hyphen
