"""A PDF seldom stores its spaces, and PDFium's guesses at them go wrong beside a kern or in a bitmap font."""

import re

import numpy as np

from sumlens.engine.lexicon.stemming import is_word
from sumlens.engine.reading.formats.pdf.glyphs import Glyphs

TOUCHING = 0.05  # in ems, as is the next
_NARROWEST_SPACE = 0.22
_LETTERS = re.compile(r"[A-Za-z]+")
_LAST_LETTERS = re.compile(r"[A-Za-z]+$")
_LONG_WORD = re.compile(r"[A-Za-z][a-z]{5,}")
_LONGEST_WORD = 30  # letters


def close_up(text: str, characters: list[str], space: int) -> None:
    """Remove a space that has no width, if it splits a word: "ma jority". Slanted words may touch, and stay two."""
    before, after = _LAST_LETTERS.search(text, max(0, space - _LONGEST_WORD), space), _LETTERS.match(text, space + 1)
    if before and after and characters[space] == " ":
        first, second = before[0].lower(), after[0].lower()
        if is_word(first + second) and not (is_word(first) and is_word(second)):
            characters[space] = ""


def open_up(glyphs: Glyphs, characters: list[str], start: int, stop: int, size: float) -> None:
    """Part two words that have a space's width between them: "alignmentwe"."""
    for match in _LONG_WORD.finditer(glyphs.text, start, stop):
        if not is_word(match[0].lower()):
            left, _, right, _ = glyphs.boxes(range(*match.span()))
            gaps = left[1:] - right[:-1]
            for place in np.flatnonzero(gaps - np.median(gaps) > _NARROWEST_SPACE * size):
                characters[match.start() + place] += " "
