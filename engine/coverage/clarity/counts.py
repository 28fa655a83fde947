"""Two counts of one thing. The clarity model misses these: "killed 14" and "the toll rose to 11" share little."""

from functools import lru_cache
from itertools import pairwise, permutations

import numpy as np

from sumlens.engine.language.annotation.word_kinds import number_in
from sumlens.engine.language.words import content_words
from sumlens.engine.lexicon.stemming import is_year
from sumlens.engine.meaning.tolls import TOLLS, tolls_in
from sumlens.engine.support.arrays import Floats

_ONE_TOLL = 0.8  # the chance that two counts of the dead with words in common are of one event
_IN_COMMON = 2  # content words


def one_toll(texts: list[str]) -> Floats:
    """[sentence, other]: the chance that both give the toll of one event."""
    found, kinds = np.zeros((len(texts), len(texts))), [tolls_in(text) for text in texts]
    words = {
        n: {word.stem for word in content_words(texts[n])}.difference(*TOLLS.values())
        for n in range(len(texts))
        if kinds[n]
    }
    for one, other in permutations(words, 2):
        found[one, other] = bool(kinds[one] & kinds[other]) and len(words[one] & words[other]) >= _IN_COMMON
    return _ONE_TOLL * found


@lru_cache(2_000)
def _counts(text: str) -> dict[str, set[object]]:
    """Its numbers, by the word after each. In a sentence with a toll, any of them may be that toll."""
    found, tolls = dict[str, set[object]](), tolls_in(text)
    words = content_words(text)
    for word, following in pairwise([*words, *words[-1:]]):
        if (number := number_in(word.text)) is not None and not is_year(word.text):
            for thing in (following.stem, *tolls):
                found.setdefault(thing, set()).add(number)
    return found


def counts_differ(one: str, other: str) -> bool:
    own, theirs = _counts(one), _counts(other)
    return any(own[thing].isdisjoint(theirs[thing]) for thing in own.keys() & theirs.keys())
