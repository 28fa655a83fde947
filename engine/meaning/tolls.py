"""Counts of the dead, the injured and the missing. A toll is told in many ways, which are all one quantity."""

from sumlens.engine.language.annotation.word_kinds import number_in
from sumlens.engine.language.words import content_words
from sumlens.engine.lexicon.stemming import is_year, stem_set

TOLLS = {
    "dead": stem_set("kill die died dies dead death perish fatalities"),
    "injured": stem_set("injure injury wound hurt"),
    "missing": stem_set("missing"),
}
_REACH = 6  # content words


def tolls_in(text: str) -> set[str]:
    """The kinds of toll that have a count near them. It is a guess that needs no parse."""
    words = content_words(text)
    counts = [n for n, word in enumerate(words) if (number_in(word.text) or "").isdecimal() and not is_year(word.text)]
    near = {word.stem for n, word in enumerate(words) if any(abs(n - place) <= _REACH for place in counts)}
    return {kind for kind, stems in TOLLS.items() if stems & near}
