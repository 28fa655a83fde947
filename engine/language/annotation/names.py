"""Telling names from other words with no parser, and the short forms that a full name gives."""

import re

from sumlens.engine.language.annotation.figures import number_in
from sumlens.engine.language.words import Word, bare
from sumlens.engine.lexicon.stemming import is_word
from sumlens.engine.lexicon.tables import is_stop_word
from sumlens.engine.lexicon.word_lists import is_lower_case_word

_WORD = r"(?:\b[ae]l-)?\b[A-ZÀ-Þ][\w'’-]*"
_NAME = re.compile(rf"{_WORD}(?:(?:(?<=\b[A-Z])\.)? (?:(?:of|and|for|the|de|van|von|bin) )*{_WORD})+")
_ACRONYM = re.compile(r"\w \(([A-Z][\w&.]{1,9})\)")
_PART = re.compile(r"[A-ZÀ-Þ][\w'’]*")
_HONORIFICS = frozenset({"Dr", "Miss", "Prof"})  # "Mr" and "Ms" are stop words


def is_name(word: Word, *, capitals_tell: bool = True) -> bool:
    """In a text that is all in one case, only a word that English lacks is known to be a name."""
    if len(word.text) < 2 or not word.text[0].isalpha() or number_in(word.text):
        return False
    if not capitals_tell:
        return len(word.text) > 3 and not is_word(word.text)
    opens_the_sentence = word.start < 2
    return word.text[0].isupper() and not (
        opens_the_sentence and (is_lower_case_word(word.text) or _is_inflected(word))
    )


def _is_inflected(word: Word) -> bool:
    return word.text.endswith(("ing", "ed", "ly")) and is_word(word.text)


def has_telling_capitals(words: list[Word]) -> bool:
    later = [word.text for word in words if word.start and word.text[0].isalpha()]
    return any(text[0].isupper() for text in later) and not (
        len(later) > 3 and all(text[0].isupper() for text in later)
    )


def short_forms(text: str) -> set[str]:
    """ "Okafor" from "Ada Okafor", and "WFP" from "World Food Programme"."""
    found = set(_ACRONYM.findall(text))
    for name in _NAME.findall(text):
        parts = [part for part in map(bare, _PART.findall(name)) if not is_stop_word(part) and part not in _HONORIFICS]
        initials = "".join(part[0] for part in parts)
        if len(parts) > 1:
            found.update(part for part in parts if len(part) > 1)
            found.update(initials[start:] for start in range(len(initials) - 1))
    return found
