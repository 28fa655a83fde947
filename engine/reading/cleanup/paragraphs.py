"""Lines to paragraphs: which line breaks are only wrapping?"""

import re
import unicodedata
from itertools import pairwise

from sumlens.engine.reading.cleanup.dates import is_date_line
from sumlens.engine.reading.limits import check_article

ENDS_SENTENCE = re.compile(r"[.!?…][\"'”’)\]]*$")
BYLINE = re.compile(r"(?:[Bb]y|BY|Written by|Authors?:) (?:(?:[A-ZÀ-Þ][\w.'’-]*|and|for|de|van|von|[|&–—-]),? ?){1,10}")
BULLET = re.compile(r"(?:[•▪◦‣●\uf0b7*+-]|\d{1,2}[.)]) +(?=\S)")
_LEADS_ON = re.compile(
    r"(?:[,;–—-]|\b(?:a|an|the|of|to|in|on|at|by|for|from|with|and|or|but|that|is|was|were|said"
    r"|Mrs?\.|Ms\.|Dr\.|Gov\.|Sen\.|Gen\.|St\.))$"
)
_UNUSUAL = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]|[\ufb00-\ufb06]"
)
_NARROWEST_WRAP = 30


def clean(text: str) -> str:
    """One line, with ligatures undone and invisible characters gone."""
    text = _UNUSUAL.sub(lambda m: unicodedata.normalize("NFKC", m[0]) if m[0].isalpha() else "", text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def is_byline(line: str) -> bool:
    match = BYLINE.match(line)
    if match is None or len(line) > 120:
        return False
    return not ENDS_SENTENCE.search(line) or (match.end() == len(line) and len(line.split()) < 6)


def is_prose(text: str) -> bool:
    """Tells a paragraph from a table's datum or a menu's item."""
    return len(text.split(maxsplit=8)) > 8 and bool(ENDS_SENTENCE.search(text.rstrip()[-6:]))


def _wrap_width(lines: list[str]) -> float:
    """The length at which this text's lines wrap, or infinity."""
    continued = sorted(len(line) for line, after in pairwise(lines) if line and after[:1].islower())
    longest = max(map(len, lines), default=0)
    if continued and continued[-1] > 0.6 * min(longest, 200):
        return max(continued[len(continued) // 2], _NARROWEST_WRAP)
    return longest if 55 <= longest <= 100 else float("inf")


def _continues(line: str, after: str, width: float) -> bool:
    if BULLET.match(after) and not after[0].isdigit():
        return False
    if after[0].islower():
        return not is_byline(after)
    if is_date_line(line) or is_byline(line):
        return False
    if _LEADS_ON.search(line[-12:]):
        return True
    full = len(line) + 1 + len(after.split(maxsplit=1)[0]) > 0.9 * width
    return full and not (is_date_line(after) or is_byline(after))


def split_paragraphs(text: str) -> list[str]:
    check_article(len(text))
    raw = text.expandtabs().splitlines()
    lines = [clean(line) for line in raw]
    indents = [len(line) - len(line.lstrip()) for line in raw]
    width = _wrap_width(lines)
    paragraphs: list[list[str]] = []
    for index, line in enumerate(lines):
        if not line:
            continue
        before = lines[index - 1] if index else ""
        indented = indents[index] > indents[index - 1] + 1 and ENDS_SENTENCE.search(before[-6:])
        if before and not indented and _continues(before, line, width):
            paragraphs[-1].append(line)
        else:
            bullet = BULLET.match(line)
            paragraphs.append([line[bullet.end() :] if bullet else line])
    return [join_lines(paragraph) for paragraph in paragraphs]


def join_lines(lines: list[str]) -> str:
    """A line that ends in a hyphen runs straight on: "well-" and "known" give "well-known"."""
    return "".join(line if line[-1] == "-" and line[-2:-1].isalnum() else line + " " for line in lines).rstrip()
