"""What PDFium knows of the characters on one page, as seen from one of its four sides."""

import ctypes
import math
import re
from collections.abc import Sequence
from itertools import islice
from typing import TypeVar

import numpy as np
import numpy.typing as npt
import pypdfium2 as pdfium
from pypdfium2 import raw

_LETTER_HEIGHTS = {re.compile(r"[bdhklA-IK-PR-Z\d]"): 0.69, re.compile("[acemnorsuvwxz]"): 0.45}  # in ems
_SMALLEST_TYPE = 2.0
_ENOUGH_LETTERS = 3  # one or two may be a formula's indices
_SKEW = 0.15  # of a quarter turn
Length = TypeVar("Length", float, npt.NDArray[np.float32])


class Glyphs:
    """Characters are known by their index in `text`. `turn` counts the quarter turns that set the page upright."""

    def __init__(self, page: pdfium.PdfPage, turn: int) -> None:
        page.set_rotation(90 * turn)  # PDFium orders a line's characters as they would be displayed
        self.turn, self.layer = turn, page.get_textpage()
        self._handle = self.layer.raw
        self.text = self.layer.get_text_range(errors="replace")
        if len(self.text) != (count := self.layer.count_chars()):  # then offsets in the text are not those of the boxes
            self.text = "".join(chr(raw.FPDFText_GetUnicode(self._handle, index)) for index in range(count))
        self._visible = left, bottom, right, top = page.get_bbox()
        self.width, self.height = (top - bottom, right - left) if turn % 2 else (right - left, top - bottom)
        self._matrix, self._x, self._y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
        self._name = ctypes.create_string_buffer(128)

    def close(self) -> None:
        self.layer.close()

    def _upright(self, x: Length, y: Length) -> tuple[Length, Length]:
        left, bottom, right, top = self._visible
        if self.turn % 2:
            return (y - bottom, x - left) if self.turn == 1 else (top - y, right - x)
        return (right - x, y - bottom) if self.turn else (x - left, top - y)

    def boxes(self, indices: Sequence[int]) -> npt.NDArray[np.float32]:
        """Four rows: the characters' lefts, tops, rights and bottoms."""
        found = (raw.FS_RECTF * len(indices))()
        for index, box in zip(indices, found):
            raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        corners = np.frombuffer(found, np.float32).reshape(-1, 4).T
        one, other = self._upright(*corners[:2]), self._upright(*corners[2:])
        return np.concatenate([np.minimum(one, other), np.maximum(one, other)])

    def baseline(self, index: int) -> float:
        raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        return self._upright(self._x.value, self._y.value)[1]

    def direction(self, index: int) -> int | None:
        """The turn that would set this character upright, or None if it runs diagonally, as a watermark does."""
        raw.FPDFText_GetMatrix(self._handle, index, self._matrix)
        sign = math.copysign(1, raw.FPDFText_GetFontSize(self._handle, index))
        turns = math.atan2(sign * self._matrix.b, sign * self._matrix.a) / (math.pi / 2)
        return round(turns) % 4 if abs(turns - round(turns)) < _SKEW else None

    def size(self, index: int, within: tuple[int, int]) -> float:
        """A bitmap font states no size, so letters of the text `within` these indices are measured."""
        raw.FPDFText_GetMatrix(self._handle, index, self._matrix)
        size = abs(raw.FPDFText_GetFontSize(self._handle, index)) * math.hypot(self._matrix.c, self._matrix.d)
        if size >= _SMALLEST_TYPE and self.font(index):
            return size
        sizes: list[float] = []
        for letters, ems in _LETTER_HEIGHTS.items():
            if len(sizes) < _ENOUGH_LETTERS:
                sample = islice(letters.finditer(self.text, *within), 5)
                sizes += [self._ink_height(match.start()) / ems for match in sample]
        return max(sorted(sizes)[len(sizes) // 2] if sizes else self._ink_height(index), _SMALLEST_TYPE)

    def _ink_height(self, index: int) -> float:
        left, bottom, right, top = self.layer.get_charbox(index)
        return right - left if self.turn % 2 else top - bottom

    def font(self, index: int) -> bytes:
        length = raw.FPDFText_GetFontInfo(self._handle, index, self._name, len(self._name), None)
        return self._name.value if 0 < length <= len(self._name) else b"?" * bool(length)
