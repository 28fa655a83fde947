"""Porter's stemmer, with the departures that ROUGE-1.5.5 makes, so that one stemmer serves both."""

import re
from collections.abc import Iterable
from functools import lru_cache

from sumlens.engine.lexicon.tables import NAMES_LIKE_STOP_WORDS, STOP_WORDS, irregular_forms, is_common, supersenses

_STEP_2 = {
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize", "bli": "ble", "alli": "al",
    "entli": "ent", "eli": "e", "ousli": "ous", "ization": "ize", "ation": "ate", "ator": "ate", "alism": "al",
    "iveness": "ive", "fulness": "ful", "ousness": "ous", "aliti": "al", "iviti": "ive", "biliti": "ble", "logi": "log",
}  # fmt: skip
_STEP_3 = {"icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": ""}
_STEP_4 = dict.fromkeys("al ance ence er ic able ible ant ement ou ism ate iti ous ive ize".split(), "")
# (suffixes, longest first; replacements; the measure that the rest must exceed).
# ROUGE tries -ment, and then -ent or -ion, after step 4, which is why "agreement" gives "agreem".
_STEPS = [
    (tuple(sorted(table, key=len, reverse=True)), table, measure)
    for table, measure in [
        (_STEP_2, 0),
        (_STEP_3, 0),
        (_STEP_4, 1),
        ({"ment": ""}, 1),
    ]
]

_INITIALS = re.compile(r"(?:[a-z]{1,2}\.)+[a-z]")
_KINDS = str.maketrans(dict.fromkeys(map(chr, range(128)), "c") | dict.fromkeys("aeiou", "v") | {"y": "y"})


def _shape(word: str) -> str:
    """The word as consonants and vowels: "toy" is "cvc". A y is a vowel after a consonant."""
    shape = word.encode("ascii", "replace").decode().translate(_KINDS)
    while (place := shape.find("y")) >= 0:
        shape = shape.replace("y", "v" if shape[place - 1 : place] == "c" else "c", 1)
    return shape


def _measure(word: str) -> int:
    return _shape(word).count("vc")


def _is_short(word: str) -> bool:
    return word[-1] not in "wxy" and bool(re.fullmatch("c+vc", _shape(word)))


def _strip_inflection(word: str) -> str:
    if word.endswith(("sses", "ies")):
        word = word[:-2]
    elif word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    if word.endswith("eed"):
        word = word[:-1] if _measure(word[:-3]) else word
    elif word.endswith(("ed", "ing")) and "v" in _shape(base := word[: -2 if word[-1] == "d" else -3]):
        if base[-1] == base[-2:-1] and base[-1] not in "aeiouylsz":
            word = base[:-1]
        else:
            word = base + "e" if base.endswith(("at", "bl", "iz")) or _is_short(base) else base
    return word[:-1] + "i" if word.endswith("y") and "v" in _shape(word[:-1]) else word


def porter(word: str) -> str:
    if len(word) < 3:
        return word
    word = _strip_inflection(word)
    for suffixes, table, least in _STEPS:
        if word.endswith(suffixes):
            suffix = next(filter(word.endswith, suffixes))
            if _measure(word[: -len(suffix)]) > least:
                word = word[: -len(suffix)] + table[suffix]
    if word.endswith(("ent", "sion", "tion")) and _measure(word[:-3]) > 1:  # the s or t stays, and is measured
        word = word[:-3]
    if word.endswith("e") and ((measure := _measure(word[:-1])) > 1 or (measure == 1 and not _is_short(word[:-1]))):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and _measure(word) > 1 else word


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """The term that a word counts as: "Said" and "says" agree, as do "U.N." and "UN". Punctuation has no stem."""
    if not any(map(str.isalnum, word)):
        return ""
    if word in NAMES_LIKE_STOP_WORDS:
        word = ".".join(word)
    word = word.lower().replace("’", "'").rstrip(".")
    if word.replace(",", "").isdecimal():
        return word.replace(",", "")
    if _INITIALS.fullmatch(word):
        if (joined := word.replace(".", "")) in STOP_WORDS:  # "U.S." is not "us", nor "a.m." "am"
            return word
        word = joined
    return porter(irregular_forms().get(word, word))


def is_year(word: str) -> bool:
    return bool(re.fullmatch(r"(19|20)\d\d", word))


def noun_sense(word: str) -> str | None:
    return supersenses().get(f"n:{stem(word)}")


def is_word(word: str) -> bool:
    """Whether it is ordinary English."""
    term = stem(word)
    return is_common(term) or f"n:{term}" in supersenses() or f"v:{term}" in supersenses()


def stems_of(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(stem, words))


def stem_set(text: str) -> frozenset[str]:
    return stems_of(text.split())
