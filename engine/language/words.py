"""A text's words, found with no parser."""

import re
from functools import lru_cache
from typing import NamedTuple

from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.lexicon.tables import is_stop_word

# Initials, a number, a word with any apostrophes, or one mark.
TOKEN = re.compile(r"(?:[A-Za-z]\.){2,}|\d+(?:[.,:]\d+)+|\w+(?:['’]\w+)*|\S")
_CLITIC = re.compile(r"(?<=\w)(?:n['’]t|['’](?:s|re|ve|d|ll|m))$", re.IGNORECASE)


class Word(NamedTuple):
    """Or a phrase, which has no stem."""

    text: str
    start: int  # in characters
    stem: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def overlaps(self, other: "Word") -> bool:
        return self.start < other.end and other.start < self.end


@lru_cache(maxsize=200_000)
def bare(token: str) -> str:
    """Without an ending such as "'s" or "n't"."""
    return _CLITIC.sub("", token)


@lru_cache(maxsize=200_000)
def content_stem(token: str) -> str:
    """Empty for a stop word or a mark."""
    return "" if is_stop_word(bare(token)) else stem(bare(token))


def content_words(text: str) -> list[Word]:
    found = ((match, content_stem(match[0])) for match in TOKEN.finditer(text))
    return [Word(bare(match[0]), match.start(), term) for match, term in found if term]
