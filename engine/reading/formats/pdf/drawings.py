"""What a page draws: runs of text, pictures and shapes, in the order of painting."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

Handle = Any  # PDFium's pointer to an object
_DEEPEST_GROUP = 15
_WHOLE_PAGE = 0.5  # of its area: a scan may have been shrunk to make room for a stamp


def address(handle: Handle) -> bytes:
    """Equal for two handles to one object."""
    return bytes(handle)


class Box(NamedTuple):
    """In points, from the top left of the visible page."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


class Colour(NamedTuple):
    """Each from 0 to 255."""

    grey: float
    opacity: int


class _Group(NamedTuple):
    """The page, or a form that is drawn on it."""

    to_page: pdfium.PdfMatrix
    is_masked: bool  # it is clipped or translucent


@dataclass(slots=True, eq=False)
class Drawing:
    """A page may have thousands, so PDFium is asked about one only when the answer is needed."""

    handle: Handle
    order: int
    group: _Group

    def box(self) -> Box:
        sides = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(self.handle, *sides)
        return Box(*self.group.to_page.on_rect(*(side.value for side in sides)))

    def colour(self) -> Colour:
        red, green, blue, opacity = ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint(255)
        raw.FPDFPageObj_GetFillColor(self.handle, red, green, blue, opacity)
        return Colour((red.value + green.value + blue.value) / 3, opacity.value)

    def is_masked(self) -> bool:
        """Whether something may cut it off. PDFium drops a clip that holds the whole object."""
        return self.group.is_masked or raw.FPDFClipPath_CountPaths(raw.FPDFPageObj_GetClipPath(self.handle)) > 0

    def is_filled(self) -> bool:
        """For a shape, which may be only an outline."""
        fill_mode = ctypes.c_int()
        raw.FPDFPath_GetDrawMode(self.handle, fill_mode, ctypes.c_int())
        return fill_mode.value != raw.FPDF_FILLMODE_NONE


class Drawings:
    """Their boxes are those of the page as it is stored, before any turn."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.page = page
        left, bottom, right, top = page.get_bbox()
        self.width = right - left
        self.height = top - bottom
        self.texts: list[Drawing] = []
        self.pictures: dict[Drawing, Box] = {}
        self.shapes: dict[Drawing, Box] = {}
        handles = [raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw))]
        whole_page = _Group(pdfium.PdfMatrix(1, 0, 0, -1, -left, top), is_masked=False)
        for order, (kind, handle, group) in enumerate(_objects(handles, whole_page)):
            drawing = Drawing(handle, order, group)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.texts.append(drawing)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self.pictures[drawing] = drawing.box()
            elif kind == raw.FPDF_PAGEOBJ_PATH:
                self.shapes[drawing] = drawing.box()

    def turned(self, box: Box, turn: int) -> Box:
        """Where a box is after so many quarter turns of the page."""
        width, height = self.width, self.height
        for _ in range(turn):
            box = Box(height - box.bottom, box.left, height - box.top, box.right)
            width, height = height, width
        return box

    @property
    def is_one_picture(self) -> bool:
        return self.picture_share > _WHOLE_PAGE

    @cached_property
    def picture_share(self) -> float:
        """How much of the page its pictures cover. A scanner may store a page in strips."""
        area = 0.0
        for box in self.pictures.values():
            width = min(box.right, self.width) - max(box.left, 0)
            height = min(box.bottom, self.height) - max(box.top, 0)
            area += max(width, 0) * max(height, 0)
        return min(area / max(self.width * self.height, 1), 1)


def _objects(handles: list[Handle], group: _Group, depth: int = 0) -> Iterator[tuple[int, Handle, _Group]]:
    """Each with its kind, and with every form opened."""
    for handle in handles:
        kind = raw.FPDFPageObj_GetType(handle)
        if kind != raw.FPDF_PAGEOBJ_FORM:
            yield kind, handle, group
        elif depth < _DEEPEST_GROUP:
            form = Drawing(handle, 0, group)
            matrix = raw.FS_MATRIX()
            raw.FPDFPageObj_GetMatrix(handle, matrix)
            to_page = pdfium.PdfMatrix.from_raw(matrix).multiply(group.to_page)
            inner = _Group(to_page, form.is_masked() or form.colour().opacity < 255)
            parts = [raw.FPDFFormObj_GetObject(handle, index) for index in range(raw.FPDFFormObj_CountObjects(handle))]
            yield from _objects(parts, inner, depth + 1)
