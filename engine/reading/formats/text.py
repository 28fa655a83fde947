"""Files that hold text, whatever their name says."""

from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import split_paragraphs
from sumlens.engine.reading.document import Document
from sumlens.engine.reading.formats.sgml import is_sgml, read_sgml


def read_text(text: str) -> list[Document]:
    return read_sgml(text) if is_sgml(text) else [assemble(split_paragraphs(text))]


def read(data: bytes) -> list[Document]:
    return read_text(decode(data))
