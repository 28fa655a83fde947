"""PDF: pages.py gets the text with its places from PDFium, and layout.py makes an article of it."""

import re
import threading
import zlib
from contextlib import closing, suppress

import pypdfium2 as pdfium

from sumlens.engine.reading import limits
from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.packages import check_unpacked_size
from sumlens.engine.reading.formats.pdf.exports import export_in
from sumlens.engine.reading.formats.pdf.fonts import Fonts
from sumlens.engine.reading.formats.pdf.layout import article_of
from sumlens.engine.reading.formats.pdf.pages import read_page
from sumlens.engine.reading.formats.pdf.unread import check_has_text, unread_parts

_PDFIUM = threading.Lock()  # it is not safe for threads
_STREAM = re.compile(rb"stream(?<!endstream)\r?\n")
_MOST_INFLATION = 1032  # the best ratio that zlib's format allows


def _end_of_stream(data: bytes, start: int) -> int:
    end = data.find(b"endstream", start)
    return len(data) if end < 0 else end


def _check_streams(data: bytes) -> None:
    """PDFium has no limit of its own on what it inflates. It leaves images alone, and so does this."""
    spans = [
        (match.end(), _end_of_stream(data, match.end()))
        for match in _STREAM.finditer(data)
        if b"/Image" not in data[max(0, match.start() - 400) : match.start()].rpartition(b" obj")[2]
    ]
    if sum(stop - start for start, stop in spans) * _MOST_INFLATION <= limits.UNPACKED_BYTES:
        return
    total = 0
    for start, stop in spans:
        inflater = zlib.decompressobj()
        rest = data[start:stop]
        with suppress(zlib.error):
            while rest and not inflater.eof:
                total += len(inflater.decompress(rest, 1 << 22))
                rest = inflater.unconsumed_tail
                check_unpacked_size(total)


def read(data: bytes) -> list[Document | Skipped]:
    _check_streams(data)
    with _PDFIUM:
        try:
            document = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
                raise Unreadable("is locked with a password: save a copy without one") from error
            raise
        with closing(document):
            if len(document) > limits.PDF_PAGES:
                raise Unreadable(f"is over the limit of {limits.PDF_PAGES:,} pages: split it")
            fonts = Fonts()
            pages = [read_page(document[number], number, fonts) for number in range(len(document))]
            stated_title = document.get_metadata_value("Title")
    check_has_text(pages)
    sheets = [sheet for page in pages for sheet in page.sheets]
    stamps = [stamp for page in pages for stamp in page.stamps]
    articles = export_in(sheets) or [article_of(sheets, stated_title, stamps)]
    return [*articles, *unread_parts(pages)]
