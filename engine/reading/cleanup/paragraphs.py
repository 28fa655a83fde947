"""Lines to paragraphs: which line breaks are only wrapping?"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from sumlens.engine.lexicon.stemming import is_word
from sumlens.engine.lexicon.tables import STOP_WORDS
from sumlens.engine.lexicon.word_lists import is_lower_case_word
from sumlens.engine.reading.cleanup.dates import MONTH, is_date_line
from sumlens.engine.reading.limits import check_article

_NOTES = r"\d{1,3}(?:[,–-]\d{1,3}){0,9}"
# What may follow a full stop: "[1][2]", "[citation needed]", "5,6" or "⁷".
CITATION = rf"(?:\[[\w ,–-]{{1,20}}\]){{1,9}}|{_NOTES}|\({_NOTES}\)|[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹,˒⁻–]{{0,12}}"
ENDS_SENTENCE = re.compile(
    rf"[.!?…](?: ?[\"'”’)\]])*$|(?:(?<=\D)|(?<=\b\d{{4}}))[.!?][\"'”’)]*(?P<citation>{CITATION})$"
)
_BYLINE = re.compile(r"(?:[Bb]y|BY|Written by|Authors?:) (?=[A-ZÀ-Þ])")
_WHEN = re.compile(rf"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|christmas|easter|{MONTH}(?! [A-Z]))\b", re.I)
_IN_CREDITS = frozenset("al and at bin da de del der di el for in la le of on the van von with".split())
_JOB = re.compile(
    r"(?:[a-z-]+ ){0,3}(?i:(?:correspondent|reporter|writer|editor|columnist|contributor|critic|staff)s?)\b"
)
BULLET = re.compile(r"(?:[•▪◦‣●\uf0b7*+-]|\d{1,2}[.)]) +(?=\S)")
_LEADS_ON = re.compile(
    r"(?:[,;–—-]|\b(?:a|an|the|of|to|in|on|at|by|for|from|with|and|or|but|that|is|was|were|said"
    r"|Mrs?\.|Ms\.|Dr\.|Gov\.|Sen\.|Gen\.|St\.))$"
)
_UNUSUAL = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]|[\ufb00-\ufb06]"
)
# Text that was once taken for Latin-1 has control codes in place of Windows-1252's dashes and quotation marks.
_C1_CODES = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0) if code != 0x85}
_NARROWEST_WRAP, _WIDEST_WRAP = 30, 100
_FEWEST_WORDS = 4  # a shorter line is a label, and says nothing of how the text is laid out
_TAIL = 60  # characters that hold a sentence's end, with any citation marks


def clean(text: str) -> str:
    """One line, with ligatures undone and invisible characters gone."""
    text = text if text.isascii() else text.translate(_C1_CODES)
    text = _UNUSUAL.sub(lambda m: unicodedata.normalize("NFKC", m[0]) if m[0].isalpha() else "", text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def ends_sentence(text: str) -> bool:
    return text.endswith((".", "!", "?")) or bool(ENDS_SENTENCE.search(text[-_TAIL:]))


def is_names(text: str) -> bool:
    """Whether it holds only names, jobs, dates and addresses, and so states nothing."""
    words = re.findall(r"(?<![\w@.'’/-])[^\W\d][\w'’-]*(?![\w@/]|\.\w)", _JOB.sub("", text))
    is_plain = is_lower_case_word if text.isupper() else str.islower
    return all(not is_plain(word) or word.lower() in _IN_CREDITS or is_date_line(f"{word} 2000") for word in words)


def is_byline(line: str) -> bool:
    """ "By Ann Lee, science editor" is one, and "By Monday the river had risen" is not."""
    names, _, last = line.rpartition(" | ")
    line = names if is_date_line(last) else line
    match = _BYLINE.match(line)
    if match is None or len(line) > 120 or _WHEN.match(line, match.end()) or not is_names(line[match.end() :]):
        return False
    return not _LEADS_ON.search(line[-12:]) and (not ENDS_SENTENCE.search(line) or len(line.split()) < 6)


def goes_without_stops(texts: Sequence[str]) -> bool:
    """Whether these sentences or paragraphs do without full stops, so that the lack of one marks no heading."""
    long = [text for text in texts if text.count(" ") > _FEWEST_WORDS] or texts
    return sum(not ends_sentence(text) for text in long) >= 0.4 * len(long)


def is_prose(text: str) -> bool:
    """Tells a paragraph from a table's datum or a menu's item."""
    return len(text.split(maxsplit=8)) > 8 and ends_sentence(text.rstrip())


def may_be_prose(text: str) -> bool:
    """A sentence of a few words, or a longer line with no full stop. It errs towards yes."""
    words = len(text.split(maxsplit=8))
    return words > 8 or (words > 2 and ends_sentence(text.rstrip()))


def _is_one_a_line(lines: list[str], cased: bool) -> bool:
    """Reviews and notes often stand one to a line, with no full stops. In wrapped text, most lines lead on."""
    long = [(line, after) for line, after in pairwise([*lines, ""]) if line.count(" ") + 1 >= _FEWEST_WORDS]
    unstopped = [(line, after) for line, after in long if not ends_sentence(line)]
    breaks = [(line, after) for line, after in unstopped if after]
    if len(unstopped) < max(2, len(long) / 3) or not breaks:
        return False
    leading_on = sum(bool(_LEADS_ON.search(line[-12:].lower())) for line, _ in breaks)
    small_starts = sum(after[0].islower() for _, after in breaks)
    opens_small = long[0][0][0].islower()
    if cased and not opens_small and leading_on + small_starts < 0.4 * len(breaks):
        return True
    # Capitals tell nothing here. But wrapped prose has full stops, and ends with one.
    has_few_stops = sum(line.count(". ") for line, _ in long) < len(long) / 10
    is_open_ended = long[-1] == unstopped[-1] or len(breaks) > 11
    is_ragged = not cased or opens_small or (len(breaks) > 2 and small_starts <= 0.6 * len(breaks))
    return is_ragged and has_few_stops and is_open_ended and leading_on < 0.1 * len(breaks)


def _wrap_width(lines: list[str], cased: bool) -> float:
    """The length at which this text's lines wrap, or infinity."""
    longest = max(map(len, lines), default=0)
    if not cased:
        return longest if longest <= _WIDEST_WRAP else float("inf")
    continued = sorted(len(line) for line, after in pairwise(lines) if line and after[:1].islower())
    if continued and continued[-1] > 0.6 * min(longest, 200):
        return max(continued[len(continued) // 2], _NARROWEST_WRAP)
    return longest if 55 <= longest <= _WIDEST_WRAP else float("inf")


def _opens_a_sentence(line: str) -> bool:
    """Within a sentence, "The" has a capital only before a name."""
    first, _, rest = line.partition(" ")
    return first.istitle() and first.lower() in STOP_WORDS - {"i", "may"} and rest[:1].islower()


def _continues(line: str, after: str, width: float, cased: bool) -> bool:
    if BULLET.match(after) and not after[0].isdigit():
        is_minus = re.match(r"- \d", after) and line[-1].isalpha()
        return bool(is_minus and _LEADS_ON.search(line[-12:]))
    if after[0].islower() and cased:
        return not is_byline(after)
    if is_date_line(line) or is_byline(line):
        return False
    if _LEADS_ON.search(line[-12:]):
        return True
    if line[-1].isalnum() and _opens_a_sentence(after):
        return False
    full = len(line) + 1 + len(after.split(maxsplit=1)[0]) > 0.9 * width
    return full and not (is_date_line(after) or is_byline(after))


def split_paragraphs(text: str) -> list[str]:
    check_article(len(text))
    raw = text.expandtabs().splitlines()
    lines = [clean(line) for line in raw]
    indents = [len(line) - len(line.lstrip()) for line in raw]
    cased = not (text.islower() or text.isupper())
    width, one_a_line = _wrap_width(lines, cased), _is_one_a_line(lines, cased)
    paragraphs: list[list[str]] = []
    for index, line in enumerate(lines):
        if not line:
            continue
        before = lines[index - 1] if index else ""
        indented = indents[index] > indents[index - 1] + 1 and ENDS_SENTENCE.search(before[-6:])
        stands_alone = one_a_line and not _LEADS_ON.search(before[-12:])
        if before and not indented and not stands_alone and _continues(before, line, width, cased):
            paragraphs[-1].append(line)
        else:
            bullet = BULLET.match(line)
            paragraphs.append([line[bullet.end() :] if bullet else line])
    return [join_lines(paragraph) for paragraph in paragraphs]


def _line_ending(line: str, after: str) -> str:
    if not (line[-1] == "-" and line[-2:-1].isalnum()):
        return line + " "
    first, second = line[:-1].rpartition(" ")[2], re.split(r"\W", after[:_TAIL])[0]
    is_split_word = second.islower() and is_lower_case_word(first + second) and not is_word(second)
    return line[:-1] if is_split_word else line


def join_lines(lines: list[str]) -> str:
    """A line that ends in a hyphen runs straight on: "well-known" keeps the hyphen, and "de-cision" loses it."""
    return "".join(_line_ending(line, after) for line, after in pairwise([*lines, ""])).rstrip()
