"""From the marks that a page is drawn with to the words that its author wrote."""

import re
import unicodedata
from collections.abc import Sequence, Set
from itertools import pairwise

from sumlens.engine.lexicon.stemming import is_word
from sumlens.engine.reading.formats.pdf.glyphs import Glyphs
from sumlens.engine.reading.formats.pdf.lines import Line

HYPHENS = "-\u2010\xad"
# A TeX font with no character map gives its own codes for accents. Those are the control codes here.
_COMBINING = dict(
    zip(
        "`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛\x12\x13\x7f",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328\u0300\u0301\u0308",
        strict=True,
    )
)
_TEX_PUNCTUATION = {
    re.compile(r"(?<=[^\W_])\{(?=[^\W_][^}]*$|$)"): "–",
    re.compile(r"(?<=[a-z]{3})\|(?=[a-z]{2}[^)]*$)"): "—",
    re.compile(r'(?<![^ (])\\(?=\w[^\\]*")'): '"',
}
ACCENT = re.compile(f"[{re.escape(''.join(_COMBINING))}]")
_ACCENT_REACH = 90  # PDFium may put an accent as far off as the end of its line
_MARK = re.compile(r"[\d*∗†‡§¶]+(?:[,–−-][\d*∗†‡§¶]+)*")
_LEADING_MARK = re.compile(r"^[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹⁻,]*")
_SUPERSCRIPT = str.maketrans("0123456789-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻")
_TAKES_A_POWER = re.compile(r"(?:(?<![\w.])\d{1,3}|\d\.\d+|(?<![^\W\d])(?:[^\W\d]|[cdkmnµ]m|ft|mi))$|[−-]$")


def join_accent(glyphs: Glyphs, characters: list[str], index: int) -> bool:
    """If this accent is drawn over or under a letter, make them one."""
    nearby = range(max(0, index - _ACCENT_REACH), min(len(characters), index + 4))
    beside = [each for each in nearby[-7:] if glyphs.text[each].isalpha() and each != index]
    for letters in (beside, nearby) if glyphs.text[index] > "~" else (beside,):
        left, top, right, bottom = glyphs.boxes([index, *letters]).tolist()
        centre, height = (left[0] + right[0]) / 2, (top[0] + bottom[0]) / 2
        for place, letter in enumerate(letters, 1):
            reach, inset = bottom[place] - top[place], (right[place] - left[place]) / 6
            is_over = left[place] + inset < centre < right[place] - inset
            is_letter = glyphs.text[letter].isalpha() and not ACCENT.match(glyphs.text, letter)
            if is_letter and is_over and top[place] - 0.6 * reach < height < bottom[place] + 0.3 * reach:
                base = characters[letter].replace("ı", "i")
                characters[letter] = unicodedata.normalize("NFC", base + _COMBINING[glyphs.text[index]])
                characters[index] = ""
                if letter == index + 2 and characters[index + 1] == " ":
                    characters[index + 1] = ""
                return True
    return False


def mend_raised(glyphs: Glyphs, characters: list[str], start: int, stop: int, piece: Line) -> None:
    """Remove the marks of notes and citations. A power stays, as a superscript, and so does a note's own number."""

    def is_raised(index: int) -> bool:
        rise = piece.y - glyphs.baseline(index)
        return rise > 0.2 * piece.size and glyphs.size(index, (index, index + 1)) < 0.9 * piece.size

    for match in _MARK.finditer(glyphs.text, start, stop):
        first, end = match.end(), match.end()
        while first > match.start() and is_raised(first - 1):
            first -= 1
        if first == end:
            continue
        before = glyphs.text[max(start, first - 12) : first].rstrip("\r\n")
        opens_word = not before[-1:].strip() and glyphs.text[end : end + 1].isalpha()
        is_power = glyphs.text[end - 1].isdigit() and _TAKES_A_POWER.search(before)
        if first == start or opens_word or is_power:
            characters[first:end] = glyphs.text[first:end].translate(_SUPERSCRIPT)
        else:
            characters[first:end] = [""] * (end - first)
            if glyphs.text[end : end + 1].isalpha():
                characters[first] = " "
        # PDFium takes a raised mark for a line of its own.
        if glyphs.text.endswith("\r\n", start, first):
            characters[first - 2 : first] = "", ""
        if glyphs.text.startswith("\r\n", end, stop) and glyphs.text[end + 2] in ".,;:)":
            characters[end : end + 2] = "", ""


def without_note_mark(before: Line, piece: Line) -> str:
    """A piece's text, less a raised mark that has come apart from the word before it."""
    if _TAKES_A_POWER.search(before.text[-12:]):
        return piece.text
    is_raised = before.y - piece.y > 0.2 * before.size and piece.size < 0.9 * before.size
    if is_raised and _MARK.fullmatch(piece.text):
        return ""
    return _LEADING_MARK.sub("", piece.text) if piece.left - before.right < before.size / 4 else piece.text


def with_capital(capital: str, line: str) -> str:
    """A drop capital starts its line's first word, unless it is a word itself: "A flood came", but "After it"."""
    rest = re.split(r"\W", line.lower())[0]
    is_word_itself = capital[-1] in "AI" and len(rest) > 1 and not is_word(capital[-1].lower() + rest) and is_word(rest)
    return f"{capital} {line}" if is_word_itself else capital + line


def undo_tex_punctuation(text: str) -> str:
    """TeX's fonts have their dashes and opening quotation mark where ASCII has {, | and a backslash."""
    for code, mark in _TEX_PUNCTUATION.items():
        text = code.sub(mark, text)
    return text


def join_lines(lines: Sequence[str], vocabulary: Set[str]) -> str:
    """`vocabulary` holds the document's words in small letters, which show how it spells them."""
    return "".join([*(_line_ending(line, after, vocabulary) for line, after in pairwise(lines)), lines[-1]])


def _line_ending(before: str, after: str, vocabulary: Set[str]) -> str:
    """How `before` should end, given the next line. A hyphen goes if it only splits a word."""
    if before[-1] not in HYPHENS or not before[-2:-1].isalnum():
        return before if before[-1] in "—–" and before[-2:-1].isalnum() else before + " "
    first, second = re.split(r"[^\w-]", before[-60:-1].lower())[-1], re.split(r"\W", after[:60].lower())[0]
    if before[-1] == "\xad" or first + second in vocabulary:
        return before[:-1]
    if second in ("and", "or") and is_word(first):  # "short- and long-term"
        return before + " "
    last = first.rpartition("-")[2]
    is_compound = f"{first}-{second}" in vocabulary or not (last.isalpha() and after[0].islower())
    if not is_compound and last + second not in vocabulary and not is_word(last + second):
        is_compound = "-" in first or (is_word(first) and is_word(second))
    return before[:-1] + "-" if is_compound else before[:-1]
