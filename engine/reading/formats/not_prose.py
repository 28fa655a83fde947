"""Text files that would come out garbled if they were read as prose. Each is known by its content."""

import re

from sumlens.engine.reading.document import Unreadable

_HEAD = 4_000  # characters
_SIGNS = {
    "holds subtitles: save them as text": r"\A\s*(?:WEBVTT|\[Script Info\])|^\d[\d:.,]{6,} ?(?:-->|,) ?\d+:\d\d",
    "is BibTeX: export it as RIS or CSV": r"^@\w+ ?\{[^\s,]*,\s+\w+\s*=",
    "is in PubMed's own format: export it as RIS": r"^PMID- ?\d",
    "is in EndNote's own format: export it as RIS": r"\A\s*%0 \w",
    "is e-mail: save it as text": r"\A(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*+)*(?i:MIME-Version|Message-ID):",
    "is a calendar or an address book, not an article": r"\A\s*BEGIN:V",
    "is XML: save it as text, HTML or CSV": r"\A\s*(?:<\?xml|<[\w:-]+[^<>]*>\s*<[\w:-]+[^<>]*>[^<>]*<)",
}
_PATTERNS = {reason: re.compile(pattern, re.MULTILINE) for reason, pattern in _SIGNS.items()}
_MARKUP = re.compile(r"[{}<>=_\\]|\w\(")
_CODE_SHARE = 0.5  # of lines with such signs. Prose about programs stays far below it.
_FEWEST_LINES = 5


def refuse_if_not_prose(text: str) -> None:
    head = text[:_HEAD]
    for reason, pattern in _PATTERNS.items():
        if pattern.search(head):
            raise Unreadable(reason)
    lines = [line.strip() for line in head.splitlines() if any(map(str.isalnum, line))]
    like_code = [line for line in lines if _MARKUP.search(line) and not line.endswith((".", "!", "?", '"', "”"))]
    if len(lines) >= _FEWEST_LINES and sum(map(len, like_code)) > _CODE_SHARE * sum(map(len, lines)):
        raise Unreadable("is code or data, not prose")
