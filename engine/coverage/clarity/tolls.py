"""Tolls: the counts of the dead, injured and missing, which change as a story develops."""

import re
from collections import defaultdict

import numpy as np

from sumlens.engine.coverage.terms import tf_idf_vectors
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.lexicon.stemming import is_year
from sumlens.engine.support.progress import checkpoint

_SMALL = "one two three four five six seven eight nine ten eleven twelve".split()
_NUMBER = (
    rf"(?<![\w$.,-])(\d{{1,3}}(?:,\d{{3}})+|\d{{1,6}}|{'|'.join(_SMALL)})"
    r"(?![\w%-]|[.,]\d| (?:percent|years?|days?|million)\b)"
)
_ABOUT = r"(?:(?:at least|more than|about|nearly|over|some|around|almost|up to|as many as|an estimated) )?"
_WHO = r"(?: (?!and\b|or\b|in\b|after\b|since\b|when\b)[a-z]+){0,4}?"
_KINDS = {
    "dead": (r"kill(?:ed|ing|s)?|claim(?:ed|ing)(?= [\w, ]{1,20} lives)", r"dead|died|(?:were|been) killed|deaths"),
    "injured": (r"injur(?:ed|ing)|wound(?:ed|ing)", r"injured|wounded|hurt"),
    "missing": (r"(?!)", r"missing"),
}
_PATTERNS = {
    kind: re.compile(rf"\b(?:{before}) {_ABOUT}{_NUMBER}|{_NUMBER}{_WHO} (?:{after})\b")
    for kind, (before, after) in _KINDS.items()
}
_TOLL = re.compile(rf"\b(?:death toll|number of dead)\b[^.;]{{0,80}}?\b(?:to|at|was|reached) {_ABOUT}{_NUMBER}")
_ANY_CUE = re.compile("kill|dead|died|death|injur|wound|hurt|missing|lives")
_SAME_STORY_DAYS = 45
_SAME_STORY_COSINE = 0.3
_LATEST = 20  # articles that are compared
_EARLY = 6  # sentences: an article gives its running total near the top


def tolls(text: str) -> dict[str, int]:
    """The largest toll of each kind that a sentence gives."""
    found: dict[str, int] = {}
    if not _ANY_CUE.search(text := text.lower()):  # few sentences have one, and the patterns are slow
        return found
    for kind, pattern in (*_PATTERNS.items(), ("dead", _TOLL)):
        for match in pattern.finditer(text):
            number = next(filter(None, match.groups()))
            value = _SMALL.index(number) + 1 if number in _SMALL else int(number.replace(",", ""))
            if not is_year(number):
                found[kind] = max(value, found.get(kind, 0))
    return found


class TollUpdates:
    """Finds the later article that gives another total for the same event."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._totals: dict[str, dict[int, tuple[int, int]]] = defaultdict(dict)  # kind, article: value, sentence
        is_dated = corpus.days[corpus.document] > 0
        for index in np.flatnonzero(is_dated & (corpus.position <= _EARLY) & corpus.story).tolist():
            checkpoint()
            for kind, value in tolls(corpus.texts[index]).items():
                self._totals[kind].setdefault(int(corpus.document[index]), (value, index))

    def _same_story(self, first: int, second: int) -> bool:
        vectors, starts = self._corpus.memo(tf_idf_vectors), self._corpus.starts
        a, b = (vectors[starts[article] : starts[article + 1]].sum(0) for article in (first, second))
        return bool(a @ b > _SAME_STORY_COSINE * np.linalg.norm(a) * np.linalg.norm(b))

    def later(self, index: int, given: dict[str, int]) -> int | None:
        """The sentence that outdates these tolls, if they are their article's totals."""
        documents, article = self._corpus.documents, int(self._corpus.document[index])
        date = documents[article].date
        for kind, value in given.items():
            totals = self._totals[kind]
            # Deeper in an article, a toll is the running total if another article gave it as that.
            known = [totals[article][0]] if article in totals else [total for total, _ in totals.values()]
            if date is None or value not in known:
                continue
            gaps = {other: (when - date).days for other in totals if (when := documents[other].date)}
            following = sorted((o for o, days in gaps.items() if 0 < days <= _SAME_STORY_DAYS), key=lambda o: -gaps[o])
            # A much smaller later toll is another incident, or one village's share.
            comparable = (o for o in following[:_LATEST] if totals[o][0] >= value / 2 or kind == "missing")
            latest = next((other for other in comparable if self._same_story(article, other)), None)
            if latest is not None and totals[latest][0] != value:
                return totals[latest][1]
        return None
