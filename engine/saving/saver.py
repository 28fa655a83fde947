"""Which files an export may replace. Every export is written here, from the window, the command line or Python."""

import contextlib
import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from sumlens.engine.reading.document import Unreadable
from sumlens.engine.reading.files import NEVER_ARTICLES, read_bytes
from sumlens.engine.reading.own_exports import is_own_export
from sumlens.engine.reading.walk import list_files
from sumlens.engine.saving.checksums import is_unchanged_export, record_export
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import silent
from sumlens.engine.support.storage import write_atomically

FOR_SCRIPTS = "Choose another name, or replace it with --force (overwrite=True in Python)."


def _identity(path: Path) -> tuple[int, int]:
    """The same through any link, and whatever the case of its name."""
    status = path.stat()
    return status.st_dev, status.st_ino


class Saver:
    """`opened` holds the files and folders that are being read. `overwrite` is the user's leave to replace others."""

    def __init__(self, opened: Iterable[Path] = (), *, overwrite: bool = False, advice: str = FOR_SCRIPTS) -> None:
        self._opened = tuple(opened)
        self._overwrite = overwrite
        self._advice = advice

    @cached_property
    def _open_files(self) -> set[tuple[int, int]]:
        found = set()
        for opened in filter(os.path.exists, self._opened):
            listing = list_files([opened], silent)
            for path in (*listing.articles, *listing.references):
                with contextlib.suppress(OSError):  # a broken link
                    found.add(_identity(path))
        return found

    def _is_article(self, path: Path) -> bool:
        if path.suffix.lower() in NEVER_ARTICLES or _identity(path) not in self._open_files:
            return False
        try:
            return not is_own_export(read_bytes(path), path)  # reading passes over those
        except Unreadable:
            return True

    def check(self, path: Path) -> None:
        """Raises if saving there would lose something. Call it before any slow work."""
        if not os.path.exists(path):
            return
        if not path.is_file():
            raise SumLensError(f"Could not write {path}: it is not an ordinary file. Choose another name.")
        if path.stat().st_size == 0:  # as a script's temporary file is
            return
        if self._is_article(path):
            raise SumLensError(f"{path} is one of the articles, and would be lost: choose another name.")
        if not (self._overwrite or is_unchanged_export(path)):
            raise SumLensError(f"{path} exists, and is not known to be an unchanged SumLens export. {self._advice}")

    def save(self, path: Path, data: bytes) -> None:
        self.check(path)  # the file may have been edited while the export was being made
        write_atomically(path, data)
        record_export(data)
