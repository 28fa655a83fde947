"""A page as it looks, for the questions that its list of drawings cannot settle."""

import math
from collections.abc import Collection, Sequence

import numpy as np
import numpy.typing as npt
from pypdfium2 import raw

from sumlens.engine.reading.formats.pdf.drawings import Box, Drawing, Drawings

Pixels = npt.NDArray[np.int16]  # rows, columns and three colours, from 0 to 255
_SCALE = 1.5  # pixels to a point
_LONGEST_SIDE = 2000  # pixels
_LEEWAY = 20  # points
_STROKE = 50  # the least step in brightness at the edge of a letter


class View:
    """The page after so many quarter turns. Only the rows that `boxes` touch are rendered, if any are given."""

    def __init__(self, drawings: Drawings, turn: int = 0, boxes: Collection[Box] = ()) -> None:
        self._page = drawings.page
        self._turn = turn
        self._scale = min(_SCALE, _LONGEST_SIDE / max(drawings.width, drawings.height, 1))
        height = drawings.width if turn % 2 else drawings.height
        top = min((box.top for box in boxes), default=0)
        bottom = max((box.bottom for box in boxes), default=height)
        self._above = max(0, min(top, height) - _LEEWAY)
        self._below = max(0, height - max(bottom, 0) - _LEEWAY)

    def render(self, *, without: Sequence[Drawing] = ()) -> Pixels:
        self._page.set_rotation(90 * self._turn)
        for drawing in without:
            raw.FPDFPageObj_SetIsActive(drawing.handle, False)
        crop = (0, self._below, 0, self._above)
        bitmap = self._page.render(scale=self._scale, crop=crop, draw_annots=False, may_draw_forms=False)
        for drawing in without:
            raw.FPDFPageObj_SetIsActive(drawing.handle, True)
        pixels: Pixels = bitmap.to_numpy()[:, :, :3].astype(np.int16)
        bitmap.close()
        return pixels

    def patch(self, pixels: Pixels, box: Box) -> Pixels:
        """The part of a rendering that is under this box."""
        left, top, right, bottom = (max(side * self._scale, 0) for side in box)
        first_row = math.ceil(self._above * self._scale)
        return pixels[max(int(top) - first_row, 0) : math.ceil(bottom) - first_row, int(left) : math.ceil(right)]


def strokes(pixels: Pixels) -> npt.NDArray[np.bool_]:
    """Where a row of pixels turns sharply darker. Writing does so about once a letter, and a photograph seldom."""
    green = pixels[:, :, 1]
    is_darker = green[:, :-2] - green[:, 2:] > _STROKE
    return is_darker[:, 1:] & ~is_darker[:, :-1]
