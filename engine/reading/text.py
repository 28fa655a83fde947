"""Files that hold text, whatever their name says."""

from engine.reading.decoding import decode
from engine.reading.document import Document
from engine.reading.heading import assemble
from engine.reading.paragraphs import split_paragraphs
from engine.reading.sgml import is_sgml, read_sgml


def read(data: bytes) -> list[Document]:
    text = decode(data)
    return read_sgml(text) if is_sgml(text) else [assemble(split_paragraphs(text))]
