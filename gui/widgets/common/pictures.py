"""Anything that can be painted, as SVG, PNG or PDF."""

from collections.abc import Callable
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFontInfo, QGuiApplication, QImage, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from sumlens.engine.reading.own_exports import PICTURE_MARK
from sumlens.engine.support.errors import SumLensError
from sumlens.gui.theme import theme

_LARGEST_PNG = 16_000  # pixels on a side
_POINTS_PER_INCH = 72


def _with_real_font(svg: bytes) -> bytes:
    """Qt writes its own alias, such as "Sans Serif", for which other programs draw another font or no text at all."""
    font = QGuiApplication.font()
    alias, real = font.family(), f"'{escape(QFontInfo(font).family())}', sans-serif"
    return svg.replace(f'font-family="{alias}"'.encode(), f'font-family="{real}"'.encode())


def picture_bytes(path: Path, title: str, size: QSizeF, paint: Callable[[QPainter], None]) -> bytes:
    """The format is that of the path's suffix. A PNG has twice the pixels of `size`."""
    buffer, scale, dpi = QBuffer(), 1.0, round(QGuiApplication.primaryScreen().logicalDotsPerInchX())
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    target: QSvgGenerator | QPdfWriter | QImage
    match path.suffix.lower():
        case ".svg":
            target = QSvgGenerator()
            target.setOutputDevice(buffer)
            target.setSize(size.toSize())
            target.setViewBox(QRectF(0, 0, size.width(), size.height()))
        case ".pdf":
            target = QPdfWriter(buffer)
            exact = QPageSize.SizeMatchPolicy.ExactMatch
            target.setPageSize(QPageSize(size * _POINTS_PER_INCH / dpi, QPageSize.Unit.Point, "", exact))
            target.setPageMargins(QMarginsF())
            target.setCreator(PICTURE_MARK)
        case _:
            scale = min(2, _LARGEST_PNG / max(size.width(), size.height()))
            target = QImage((size * scale).toSize(), QImage.Format.Format_RGB32)
    if not isinstance(target, QImage):
        target.setResolution(dpi)  # so that text keeps the size at which it was laid out
        target.setTitle(title)
    with QPainter(target) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        painter.scale(scale, scale)
        painter.fillRect(QRectF(0, 0, size.width() + 1, size.height() + 1), QColor(theme().card))
        paint(painter)
    if isinstance(target, QImage) and not QImageWriter(buffer, b"png").write(target):
        raise SumLensError(f"Could not draw {path}: the drawing is too large. Save it as SVG.")
    data = bytes(buffer.data().data())
    return _with_real_font(data) if isinstance(target, QSvgGenerator) else data
