"""What of a PDF was not read, in words for its user."""

import re
from collections.abc import Sequence
from itertools import groupby

from sumlens.engine.reading.document import Skipped, Unreadable
from sumlens.engine.reading.formats.pdf.pages import Page

_FEWEST_HIDDEN_WORDS = 3  # fewer are a printer's mark or a spacer
_WORD = re.compile(r"[^\W\d_]{2,}")


def _listed(pages: Sequence[Page]) -> str:
    """Such as "page 2", or "pages 2, 3 and 7 to 9"."""
    parts = []
    for _, run in groupby(enumerate(pages), lambda pair: pair[1].number - pair[0]):
        numbers = [str(page.number + 1) for _, page in run]
        parts += [f"{numbers[0]} to {numbers[-1]}"] if len(numbers) > 2 else numbers
    listed = parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} and {parts[-1]}"
    return f"page {listed}" if len(pages) == 1 else f"pages {listed}"


def _hides_text(page: Page, pages: Sequence[Page]) -> bool:
    """A browser draws a line at a page's break on both pages, and clips one. Nothing is lost by that."""
    hidden = _WORD.findall(page.hidden)
    if len(hidden) < _FEWEST_HIDDEN_WORDS:
        return False
    nearby = pages[max(0, page.number - 1) : page.number + 2]
    shown = " ".join(line.text for other in nearby for sheet in other.sheets for line in sheet)
    return " ".join(hidden) not in " ".join(_WORD.findall(shown))


def check_has_text(pages: Sequence[Page]) -> None:
    """Refuse a file whose only text is its pictures' stamps, or is hidden."""
    if any(page.sheets and not page.is_picture for page in pages):
        return
    is_pictured = any(page.is_scan or page.is_picture for page in pages)
    if not is_pictured and any(page.hidden for page in pages):
        raise Unreadable("has only hidden text, which is not read")
    raise Unreadable("has no text layer: run OCR on it first")


def unread_parts(pages: Sequence[Page]) -> list[Skipped]:
    reasons = []
    if scans := [page for page in pages if page.is_scan]:
        verb = "was" if len(scans) == 1 else "were"
        reasons.append(f"has scanned {_listed(scans)}, which {verb} not read: run OCR on it")
    if hiding := [page for page in pages if _hides_text(page, pages)]:
        reasons.append(f"has hidden text on {_listed(hiding)}, which was not read")
    return [Skipped("", reason) for reason in reasons]
