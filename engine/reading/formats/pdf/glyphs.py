"""What PDFium knows of the characters on one page, as seen from one of its four sides."""

import ctypes
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import TypeVar

import numpy as np
import numpy.typing as npt
import pypdfium2 as pdfium
from pypdfium2 import raw

from sumlens.engine.reading.formats.pdf.drawings import Box, Drawing, address

LINE_END_HYPHEN = "\ufffe"  # PDFium joins the lines of a hyphenated word, and marks the place
_HYPHEN_OR_CODE = re.compile("[\x02\ufffe]")
_LONGEST_RUN = 1000  # characters
_FEW_TEXTS = 100
_HIGHEST_RISE = 7  # points: the next line is further off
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
            self.text = "".join([chr(raw.FPDFText_GetUnicode(self._handle, index)) for index in range(count)])
        self.text = _HYPHEN_OR_CODE.sub(self._hyphen_or_code, self.text)
        self._reported = self.text
        self._visible = left, bottom, right, top = page.get_bbox()
        self.width, self.height = (top - bottom, right - left) if turn % 2 else (right - left, top - bottom)
        self._matrix, self._x, self._y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
        self._name = ctypes.create_string_buffer(128)
        self._looked_at = -1
        self._stated_size = 0.0
        self._fonts: dict[int, bytes] = {}

    def close(self) -> None:
        self.layer.close()

    def _hyphen_or_code(self, match: re.Match[str]) -> str:
        """PDFium marks a hyphen at a line's end with codes that a font may use too."""
        return LINE_END_HYPHEN if raw.FPDFText_IsHyphen(self._handle, match.start()) == 1 else "\x02"

    def replace(self, characters: Mapping[int, str]) -> None:
        """Each takes the place of one character, so that the indices hold."""
        if characters:
            text = list(self.text)
            for index, character in characters.items():
                text[index] = character
            self.text = "".join(text)

    def text_of(self, text: Drawing) -> str:
        """As the file reports it. For a very long run, the whole page's stands in."""
        buffer = (ctypes.c_ushort * _LONGEST_RUN)()
        length = raw.FPDFTextObj_GetText(text.handle, self._handle, buffer, ctypes.sizeof(buffer))
        if length > ctypes.sizeof(buffer):
            return self._reported
        return bytes(buffer)[:length].decode("utf-16-le", "replace").rstrip("\0")

    def drawn_by(self, texts: Sequence[Drawing]) -> dict[Drawing, list[int]]:
        """The indices of each one's characters."""
        by_address = {address(text.handle): text for text in texts}
        candidates: Iterable[int] = range(len(self.text))
        if len(texts) < _FEW_TEXTS:  # then it is quicker to ask only about the characters that they hold
            held = re.escape("".join({sign for text in texts for sign in self.text_of(text)}))
            candidates = [match.start() for match in re.finditer(f"[{held}\x7f]|[^ -~]", self._reported)]
        found = defaultdict(list)
        for index in candidates:
            text = by_address.get(address(raw.FPDFText_GetTextObject(self._handle, index)))
            if text and not raw.FPDFText_IsGenerated(self._handle, index):
                found[text].append(index)
        return found

    def is_unmapped(self, index: int) -> bool:
        """Whether the file gives no meaning for it, so that its bare code stands in the text."""
        return bool(raw.FPDFText_HasUnicodeMapError(self._handle, index) == 1)

    def is_off_the_line(self, index: int) -> bool:
        """Whether it is raised or lowered from the nearest letter on its line."""
        nearby = [*range(index - 1, max(0, index - 8), -1), *range(index + 1, min(len(self.text), index + 5))]
        shifts = (abs(self.baseline(each) - self.baseline(index)) for each in nearby if self.text[each].isalpha())
        return next((shift for shift in shifts if shift < _HIGHEST_RISE), 0) > 1

    def ink(self, indices: Sequence[int]) -> Box:
        """The tight box around these characters."""
        boxes = [self.layer.get_charbox(index) for index in indices]
        xs, ys = zip(*(self._upright(x, y) for box in boxes for x, y in (box[:2], box[2:])))
        return Box(min(xs), min(ys), max(xs), max(ys))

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

    def _look_at(self, index: int) -> float:
        """Load its matrix, and give its font's stated size. The same character is often asked about twice running."""
        if index != self._looked_at:
            raw.FPDFText_GetMatrix(self._handle, index, self._matrix)
            self._stated_size = raw.FPDFText_GetFontSize(self._handle, index)
            self._looked_at = index
        return self._stated_size

    def direction(self, index: int) -> int | None:
        """The turn that would set this character upright, or None if it runs diagonally, as a watermark does."""
        sign = math.copysign(1, self._look_at(index))
        turns = math.atan2(sign * self._matrix.b, sign * self._matrix.a) / (math.pi / 2)
        return round(turns) % 4 if abs(turns - round(turns)) < _SKEW else None

    def size(self, index: int, within: tuple[int, int]) -> float:
        """A bitmap font states no size, so letters of the text `within` these indices are measured."""
        size = abs(self._look_at(index)) * math.hypot(self._matrix.c, self._matrix.d)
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
        if index not in self._fonts:
            length = raw.FPDFText_GetFontInfo(self._handle, index, self._name, len(self._name), None)
            self._fonts[index] = self._name.value if 0 < length <= len(self._name) else b"?" * bool(length)
        return self._fonts[index]
