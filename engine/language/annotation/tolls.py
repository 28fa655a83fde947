"""Counts of the dead, the injured and the missing. A toll is told in many ways, which are all one quantity."""

from collections.abc import Sequence

from sumlens.engine.language.annotation.figures import Figure
from sumlens.engine.language.words import Word
from sumlens.engine.lexicon.stemming import stem_set

TOLLS = {
    "dead": stem_set("kill die died dies dead death perish fatalities"),
    "injured": stem_set("injure injury wound hurt"),
    "missing": stem_set("missing"),
}
_REACH = 6  # content words, which is about a clause


def kind_of_toll(stem: str) -> str | None:
    return next((kind for kind, stems in TOLLS.items() if stem in stems), None)


def toll_of(figure: Figure, words: Sequence[Word]) -> str | None:
    """By the nearest word for one. It is a guess that needs no tree."""
    if figure.measure:
        return None
    place = sum(word.start < figure.words.start for word in words)
    near = sorted(
        range(max(place - _REACH, 0), min(place + _REACH + 1, len(words))), key=lambda n: abs(n - place - 0.6)
    )
    return next(filter(None, (kind_of_toll(words[n].stem) for n in near)), None)
