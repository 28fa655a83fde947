"""PDF: lines with their places, from PDFium. pdf_layout.py makes paragraphs of them."""

import re
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress

import pypdfium2 as pdfium

from sumlens.engine.reading import limits
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.document import Document, Unreadable
from sumlens.engine.reading.formats.packages import check_unpacked_size
from sumlens.engine.reading.formats.pdf_layout import Line, paragraphs

_PDFIUM = threading.Lock()  # it is not safe for threads
# PDFium joins the lines of a hyphenated word, and marks the place.
_LINE = re.compile(r"[^\s\x02\ufffe][^\r\n\x02\ufffe]*[\x02\ufffe]?")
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


def _lines(page: pdfium.PdfPage, number: int) -> Iterator[Line]:
    with closing(page), closing(page.get_textpage()) as layer:
        text = layer.get_text_range(errors="replace")
        if len(text) != (count := layer.count_chars()):  # then offsets in the text are not those of the boxes
            text = "".join(chr(pdfium.raw.FPDFText_GetUnicode(layer, index)) for index in range(count))
        height = page.get_height()
        for match in _LINE.finditer(text):
            line = match[0].rstrip()
            first, last = (layer.get_charbox(i, loose=True) for i in (match.start(), match.start() + len(line) - 1))
            size = min(first[3] - first[1], last[3] - last[1])
            line = line.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            yield Line(re.sub("[\x02\ufffe]", "-", line), number, first[0], last[2], height - last[1], size, height)


def read(data: bytes) -> list[Document]:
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
            lines = [line for number in range(pages) for line in _lines(document[number], number)]
    if not (found := paragraphs(lines)):
        raise Unreadable("has no text layer: run OCR on it first")
    return [assemble(found)]
