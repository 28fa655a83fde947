"""A web page saved as one file (MHTML)."""

import email

from sumlens.engine.reading.document import Document, Unreadable
from sumlens.engine.reading.formats.web import read as read_web


def read(data: bytes) -> list[Document]:
    for part in email.message_from_bytes(data).walk():
        if part.get_content_type() == "text/html" and isinstance(page := part.get_payload(decode=True), bytes):
            return read_web(page)
    raise Unreadable("holds no web page: save it again")
