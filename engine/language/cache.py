"""Analyses and vectors on disk, by content. The cache is disposable: a fault in it costs time, never a result."""

import contextlib
import hashlib
import os
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TypeVar

import platformdirs

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.storage import write_atomically

CAPACITY = 1_000_000_000
Item = TypeVar("Item")


def cache_key(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


@cache
def version_of(package: ModuleType) -> str:
    """For a key, so that any change to the package's code makes its old results unreachable."""
    sources = sorted(Path(package.__path__[0]).rglob("*.py"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()


class Cache:
    def __init__(self, folder: Path | None = None, capacity: int = CAPACITY) -> None:
        base = os.environ.get("SUMLENS_CACHE") or platformdirs.user_cache_dir("sumlens", appauthor=False)
        self.folder = folder or Path(base, "analyses")
        self._capacity = capacity

    def get(self, key: str, decode: Callable[[bytes], Item]) -> Item | None:
        path = self.folder / key
        try:
            item = decode(path.read_bytes())
        except (OSError, zlib.error, ValueError, KeyError, TypeError, AttributeError):
            return None
        with contextlib.suppress(OSError):
            os.utime(path)  # the least recently used go first
        return item

    def put(self, key: str, data: bytes) -> None:
        with contextlib.suppress(OSError, SumLensError):
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            write_atomically(self.folder / key, data, disposable=True)

    def trim(self) -> None:
        self._shrink_to(self._capacity)

    def clear(self) -> int:
        """Empty the cache, and return the bytes freed."""
        return self._shrink_to(0)

    def _shrink_to(self, capacity: int) -> int:
        entries, kept, freed = [], 0, 0
        with contextlib.suppress(OSError):
            for entry in os.scandir(self.folder):
                with contextlib.suppress(OSError):  # another process may be trimming too
                    entries.append((entry.stat().st_mtime, entry.stat().st_size, entry.path))
        for _, size, path in sorted(entries, reverse=True):
            kept += size
            if kept > capacity:
                with contextlib.suppress(OSError):
                    Path(path).unlink()
                    freed += size
        return freed
