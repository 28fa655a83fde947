"""Writing a file so that a failure leaves the old one whole."""

import os
from pathlib import Path

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import cause


def write_atomically(path: Path, data: bytes, *, disposable: bool = False) -> None:
    """Replace `path` in one step. A disposable file is private, and is not flushed to disk."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        mode = 0o600 if disposable else target.stat().st_mode & 0o777 if target.exists() else 0o666
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            if not disposable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise SumLensError(f"Could not write {path}: {cause(error)}.") from error
