"""Writing a file so that a failure leaves the old one whole."""

import contextlib
import os
import stat
from collections.abc import Iterable
from pathlib import Path

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import cause


def _keep_owner_and_mode(draft: Path, old: os.stat_result) -> None:
    if hasattr(os, "chown"):
        with contextlib.suppress(PermissionError):  # only root may give a file away
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    draft.chmod(stat.S_IMODE(old.st_mode))


def write_atomically(path: Path, data: bytes | Iterable[bytes], *, disposable: bool = False) -> None:
    """Replace `path` in one step. A disposable file is private, and is not flushed to disk."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        old = target.stat() if not disposable and target.exists() else None
        # Renaming would replace a read-only file without complaint.
        if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
            raise SumLensError(f"Could not write {path}: it is read-only. Choose another name.")
        mode = 0o600 if disposable or old else 0o666
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            if not disposable:
                file.flush()
                os.fsync(file.fileno())
        if old:
            _keep_owner_and_mode(draft, old)
        draft.replace(target)
    except OSError as error:
        raise SumLensError(f"Could not write {path}: {cause(error)}.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
