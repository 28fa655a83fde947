"""The checksum of every export that SumLens has written, by which it knows one that nobody has edited since."""

import contextlib
import hashlib
from pathlib import Path

from sumlens.engine.support.folders import state_folder


def _list_for(checksum: str) -> Path:
    """They are shared among 256 lists, so that each stays short after an evaluation has written thousands."""
    return state_folder() / "exports" / checksum[:2]


def _is_listed(checksum: str) -> bool:
    try:
        return checksum.encode() in _list_for(checksum).read_bytes()
    except OSError:
        return False


def record_export(data: bytes) -> None:
    """A failure here costs only a refusal to replace this export later."""
    checksum = hashlib.sha256(data).hexdigest()
    if _is_listed(checksum):
        return
    path = _list_for(checksum)
    with contextlib.suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with path.open("a", encoding="ascii") as file:
            file.write(f"{checksum}\n")


def is_unchanged_export(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return _is_listed(hashlib.file_digest(file, "sha256").hexdigest())
    except OSError:
        return False
