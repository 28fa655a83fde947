"""Saving a briefing, in the format that its file's name asks for."""

from collections.abc import Callable
from pathlib import Path

from sumlens.engine.export.briefing import Briefing
from sumlens.engine.export.briefing_text import to_html, to_markdown
from sumlens.engine.saving.saver import Saver
from sumlens.engine.support.errors import SumLensError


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


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise SumLensError(f"Cannot tell the format of {path}: end its name with one of {', '.join(FORMATS)}.")


def save_briefing(briefing: Briefing, path: Path, saver: Saver) -> str:
    """Returns what the file could not show, in words that the user must be given, or nothing."""
    check_suffix(path)
    saver.save(path, FORMATS[path.suffix.lower()](briefing))
    if path.suffix.lower() != ".pdf":
        return ""
    from sumlens.engine.export.briefing_pdf import what_a_pdf_lacks

    return what_a_pdf_lacks(briefing)
