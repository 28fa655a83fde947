"""One page, read: its lines, and what else it holds."""

import re
from contextlib import closing
from dataclasses import dataclass, field, replace

import pypdfium2 as pdfium

from sumlens.engine.reading.formats.pdf.bullets import with_bullets
from sumlens.engine.reading.formats.pdf.citation_marks import erasures
from sumlens.engine.reading.formats.pdf.columns import lines_of
from sumlens.engine.reading.formats.pdf.drawings import Box, Drawings
from sumlens.engine.reading.formats.pdf.fonts import Fonts
from sumlens.engine.reading.formats.pdf.glyphs import Glyphs
from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.scans import is_scan
from sumlens.engine.reading.formats.pdf.signs import corrections
from sumlens.engine.reading.formats.pdf.slides import mark_slide_items
from sumlens.engine.reading.formats.pdf.text_layer import TextLayer
from sumlens.engine.reading.formats.pdf.visibility import hidden_words
from sumlens.engine.reading.formats.pdf.wrapping import note_obstacles

_SAMPLE = re.compile(r"\w.{0,40}", re.DOTALL)


@dataclass
class Page:
    number: int  # from 0
    sheets: list[list[Line]] = field(default_factory=list)  # the lines of each direction, the commonest first
    stamps: list[str] = field(default_factory=list)  # text that is printed on the page, and is no part of it
    hidden: str = ""  # text that does not show
    is_scan: bool = False
    is_picture: bool = False  # one picture fills it, and it has no text but in its margins


def _layers(drawings: Drawings, fonts: Fonts, number: int) -> list[TextLayer]:
    """The text that runs in each direction, the commonest first."""
    layers = []
    with closing(Glyphs(drawings.page, 0)) as stored:
        page_fonts = fonts.on_page(drawings.texts, stored)
        directions = {stored.direction(match.start()) for match in _SAMPLE.finditer(stored.text)}
        for turn in sorted({direction or 0 for direction in directions}):
            with closing(Glyphs(drawings.page, turn) if turn else stored) as glyphs:
                glyphs.replace(corrections(glyphs, page_fonts))
                glyphs.replace(erasures(glyphs))
                layers.append(TextLayer(glyphs, hidden_words(drawings, glyphs), number))
    return sorted(layers, key=lambda layer: -sum(len(piece.text) for piece in layer.pieces))


def _lines(layer: TextLayer, drawings: Drawings) -> list[Line]:
    boxes = [drawings.turned(box, layer.turn) for box in (drawings.pictures | drawings.shapes).values()]
    lines = with_bullets(lines_of(layer.pieces), boxes)
    note_obstacles(lines, boxes)
    mark_slide_items(lines, drawings.turned(Box(0, 0, drawings.width, drawings.height), layer.turn))
    return lines


def read_page(source: pdfium.PdfPage, number: int, fonts: Fonts) -> Page:
    page = Page(number)
    with closing(source):
        drawings = Drawings(source)
        layers = _layers(drawings, fonts, number)
        pieces = layers[0].pieces if layers else []
        page.is_scan = is_scan(drawings, pieces)
    page.is_picture = drawings.is_one_picture and all(piece.is_in_margin for piece in pieces)
    page.hidden = max((layer.hidden for layer in layers), key=len, default="")
    for layer in layers:
        lines = _lines(layer, drawings)
        if layer is layers[0]:
            page.stamps.append(layer.diagonal)
        else:
            # Sideways in the margin is an archive's or a library's stamp.
            page.stamps += [line.text for line in lines if line.is_in_margin]
            lines = [replace(line, is_turned=True) for line in lines if not line.is_in_margin]
        if page.is_scan or (page.is_picture and number > 0):  # a cover may have its title in the margin
            page.stamps += [line.text for line in lines]
        elif lines:
            page.sheets.append(lines)
    return page
