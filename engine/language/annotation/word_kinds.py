"""Telling names, numbers, times and negations from other words, with no parser."""

import re
from functools import lru_cache

from sumlens.engine.language.words import Word
from sumlens.engine.lexicon.stemming import is_word, is_year
from sumlens.engine.lexicon.word_lists import is_lower_case_word

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_VALUES = {word: value for value, word in enumerate(_UNITS)} | {word: 10 * n for n, word in enumerate(_TENS, 2)}
_SCALES = frozenset("dozen hundred thousand million billion trillion".split())
_MONTHS = "january february march april may june july august september october november december".split()
CALENDAR = frozenset(
    [*_MONTHS, *"monday tuesday wednesday thursday friday saturday sunday jan feb aug sept oct nov dec".split()]
)
_TIMES = frozenset("year month week day hour minute ago today yesterday tomorrow a.m. p.m.".split())


@lru_cache(maxsize=50_000)
def number_in(text: str) -> str | None:
    """The same for "14", "fourteen" and "14th". A scale such as "million" stands for itself."""
    lower = text.lower()
    if digits := re.match(r"\d+(?:[.,:]\d+)*", lower):
        number = digits[0].replace(",", "").removesuffix(":00")
        return number.rstrip("0").rstrip(".") if "." in number else number
    if lower in _VALUES:
        return str(_VALUES[lower])
    return scale if (scale := lower.removesuffix("s")) in _SCALES else None


def month_names(month: int) -> set[str]:
    """In full and cut short, in lower case. January is 1."""
    name = _MONTHS[month - 1]
    return {name, name[:3], "sept"} if name == "september" else {name, name[:3]}


def are_other_numbers(one: Word, other: Word) -> bool:
    numbers = {number_in(one.text), number_in(other.text)}
    return len(numbers) == 2 and None not in numbers


def is_time(word: Word) -> bool:
    lower = word.text.lower()
    return (lower in CALENDAR and word.text[0].isupper()) or lower.removesuffix("s") in _TIMES or is_year(lower)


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
