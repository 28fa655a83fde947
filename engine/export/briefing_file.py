"""Saving a briefing, in the format that its file's name asks for."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from sumlens.engine.export.briefing import Briefing
from sumlens.engine.export.briefing_text import to_html, to_markdown
from sumlens.engine.reading.document import Unreadable
from sumlens.engine.reading.files import read_bytes
from sumlens.engine.reading.own_exports import is_own_export
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.storage import write_atomically


def _word(briefing: Briefing) -> bytes:
    from sumlens.engine.export.briefing_word import to_word

    return to_word(briefing)


def _pdf(briefing: Briefing) -> bytes:
    from sumlens.engine.export.briefing_pdf import to_pdf

    return to_pdf(briefing)


FORMATS: dict[str, Callable[[Briefing], bytes]] = {
    ".docx": _word,
    ".pdf": _pdf,
    ".html": lambda briefing: to_html(briefing).encode(),
    ".md": lambda briefing: to_markdown(briefing).encode(),
}


def check_place(path: Path, opened: Iterable[Path] = ()) -> None:
    """Among the `opened` articles, only an earlier export may be replaced."""
    if path.suffix.lower() not in FORMATS:
        raise SumLensError(f"Cannot tell the format of {path}: end its name with one of {', '.join(FORMATS)}.")
    target = Path(os.path.realpath(path))
    if not any(target.is_relative_to(os.path.realpath(each)) for each in opened):
        return
    try:
        data = read_bytes(path)
    except Unreadable:  # nothing is there yet, or writing will say what is wrong
        return
    if data and not is_own_export(data, path):
        raise SumLensError(f"{path} is one of the articles, and would be lost: choose another name.")


def save_briefing(briefing: Briefing, path: Path, opened: Iterable[Path] = ()) -> None:
    check_place(path, opened)
    write_atomically(path, FORMATS[path.suffix.lower()](briefing))
