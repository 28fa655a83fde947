"""Word documents: the body as it reads with tracked changes accepted."""

import io

import docx
from docx.oxml.ns import qn

from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import is_prose, split_paragraphs
from sumlens.engine.reading.document import Document
from sumlens.engine.reading.formats.packages import open_package

_SPECIAL = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_RUNS = ".//w:r[not(ancestor::w:txbxContent or ancestor::w:del or ancestor::w:moveFrom or w:rPr/w:vanish)]"


def read(data: bytes) -> list[Document]:
    open_package(data).close()
    title = ""
    paragraphs: list[str] = []
    # Not document.paragraphs, which misses tracked insertions and content controls.
    for paragraph in docx.Document(io.BytesIO(data)).element.body.xpath(".//w:p[not(ancestor::w:txbxContent)]"):
        pieces = (piece for run in paragraph.xpath(_RUNS) for piece in run)
        text = "".join(
            (piece.text or "") if piece.tag == qn("w:t") else _SPECIAL.get(piece.tag, "") for piece in pieces
        )
        style = (paragraph.style or "").lower()
        if style == "title" and not title and not paragraphs:
            title = text
        elif not style.startswith(("caption", "toc")) and (paragraph.getparent().tag != qn("w:tc") or is_prose(text)):
            paragraphs += split_paragraphs(text) if "\n" in text else [text] * bool(text.strip())
    return [assemble(paragraphs, title=title)]
