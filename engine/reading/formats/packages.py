"""The zip files that word processors write."""

import io
import zipfile

from lxml import etree

from sumlens.engine.reading import limits
from sumlens.engine.reading.document import Unreadable


def check_unpacked_size(size: int) -> None:
    if size > limits.UNPACKED_BYTES:
        raise Unreadable(
            f"unpacks to over the limit of {limits.UNPACKED_BYTES // 10**6} MB: split it, or save it as text"
        )


def open_package(data: bytes) -> zipfile.ZipFile:
    """zipfile never yields more than an entry's stated size, so the stated sizes can be trusted."""
    package = zipfile.ZipFile(io.BytesIO(data))
    check_unpacked_size(sum(entry.file_size for entry in package.infolist()))
    return package


def parse_xml(data: bytes) -> etree._Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    return etree.fromstring(data, parser)


def read_part(package: zipfile.ZipFile, name: str) -> etree._Element:
    """A part that a document can do without. It is empty if it is missing."""
    return parse_xml(package.read(name)) if name in package.namelist() else etree.Element("missing")


def local_name(element: etree._Element) -> str:
    return str(element.tag).rpartition("}")[2]


def properties_in(part: etree._Element) -> dict[str, str]:
    """The title and the creator, from a part that describes the document."""
    creator = part.findtext(".//{*}initial-creator") or part.findtext(".//{*}creator")
    return {"title": part.findtext(".//{*}title") or "", "creator": creator or ""}
