"""A web page saved as one file (MHTML, RFC 2557)."""

import email

from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.formats.web import read as read_web


def main_page(data: bytes) -> tuple[bytes, str, str]:
    """The page, its charset and its address."""
    archive = email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip())
    pages = [part for part in archive.walk() if part.get_content_type() in ("text/html", "application/xhtml+xml")]
    # The other pages are frames, such as advertisements. The main one is the first, unless the archive names it.
    start = str(archive.get_param("start")).strip("<>")
    for part in sorted(pages, key=lambda page: page.get("Content-ID", "").strip("<>") != start):
        if isinstance(page := part.get_payload(decode=True), bytes):
            location = "".join(str(part["Content-Location"] or archive["Snapshot-Content-Location"]).split())
            return page, part.get_content_charset(""), location
    raise Unreadable("holds no web page: save it again")


def read(data: bytes) -> list[Document | Skipped]:
    page, charset, url = main_page(data)
    return read_web(page, charset=charset, url=url)
