"""PDF: text_layer.py gets the text with its places from PDFium, and layout.py makes an article of it."""

import re
import threading
import zlib
from contextlib import closing, suppress

import pypdfium2 as pdfium

from sumlens.engine.reading import limits
from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.packages import check_unpacked_size
from sumlens.engine.reading.formats.pdf.exports import export_in
from sumlens.engine.reading.formats.pdf.layout import article_of
from sumlens.engine.reading.formats.pdf.text_layer import read_page

_PDFIUM = threading.Lock()  # it is not safe for threads
_STREAM = re.compile(rb"(?<!end)stream\r?\n")


def _check_streams(data: bytes) -> None:
    """PDFium has no limit of its own on what it inflates. It leaves images alone, and so does this."""
    total = 0
    for match in _STREAM.finditer(data):
        if b"/Image" in data[max(0, match.start() - 400) : match.start()].rpartition(b" obj")[2]:
            continue
        inflater, rest = zlib.decompressobj(), data[match.end() : data.find(b"endstream", match.end())]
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
            if (pages := len(document)) > limits.PDF_PAGES:
                raise Unreadable(f"is over the limit of {limits.PDF_PAGES:,} pages: split it")
            sheets = [pieces for number in range(pages) for pieces in read_page(document[number], number)]
            stated_title = document.get_metadata_value("Title")
    if not sheets:
        raise Unreadable("has no text layer: run OCR on it first")
    return export_in(sheets) or [article_of(sheets, stated_title)]
