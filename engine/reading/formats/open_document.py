"""OpenDocument text: the body's paragraphs."""

from lxml import etree

from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import is_prose, split_paragraphs
from sumlens.engine.reading.document import Document, Unreadable
from sumlens.engine.reading.formats.packages import open_package

_NOT_BODY = ("note", "annotation", "tracked-changes", "frame", "table-of-content")


def read(data: bytes) -> list[Document]:
    with open_package(data) as package:
        if b"encryption-data" in package.read("META-INF/manifest.xml"):
            raise Unreadable("is locked with a password: save a copy without one")
        root = etree.fromstring(package.read("content.xml"), etree.XMLParser(resolve_entities=False, no_network=True))
    etree.strip_elements(root, *(f"{{*}}{name}" for name in _NOT_BODY), with_tail=False)
    for gap in root.iter("{*}s", "{*}tab", "{*}line-break"):
        gap.text = "\n" if etree.QName(gap).localname == "line-break" else " "
    paragraphs = []
    for paragraph in root.iter("{*}p", "{*}h"):
        text = "".join(paragraph.itertext())
        if etree.QName(paragraph.getparent()).localname != "table-cell" or is_prose(text):
            paragraphs += split_paragraphs(text) if "\n" in text else [text]
    return [assemble(paragraphs)]
