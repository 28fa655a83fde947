"""Which reader takes which file."""

import stat
from pathlib import Path

from engine.reading import limits, text
from engine.reading.document import Document, Unreadable
from engine.wording import cause


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("is not an ordinary file")
        if status.st_size > limits.FILE_BYTES:
            raise Unreadable(f"is over the limit of {limits.FILE_BYTES // 10**6} MB: split it")
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(f"cannot be opened: {cause(error)}") from error


def read_file(path: Path) -> list[Document]:
    data = read_bytes(path)
    if not data.strip():
        raise Unreadable("is empty")
    return text.read(data)
