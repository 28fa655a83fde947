"""Counts of the dead, the injured and the missing. A toll is told in many ways, which are all one quantity."""

from sumlens.engine.language.words import content_words
from sumlens.engine.lexicon.stemming import is_year, stem
from sumlens.engine.meaning.word_kinds import number_in

TOLLS = {
    "dead": frozenset(map(stem, "kill die died dies dead death perish fatalities".split())),
    "injured": frozenset(map(stem, "injure injury wound hurt".split())),
    "missing": frozenset([stem("missing")]),
}
_REACH = 6  # content words


def tolls_in(text: str) -> dict[str, int]:
    """A guess that needs no parse: each such word takes the nearest number."""
    words = content_words(text)
    numbers = {n: number_in(word.text) or "" for n, word in enumerate(words) if not is_year(word.text)}
    counts = {place: int(number) for place, number in numbers.items() if number.isdecimal()}
    found = {}
    for kind, stems in TOLLS.items():
        near = [
            (abs(n - place), counts[place]) for n, word in enumerate(words) if word.stem in stems for place in counts
        ]
        if near and min(near)[0] <= _REACH:
            found[kind] = min(near)[1]
    return found
