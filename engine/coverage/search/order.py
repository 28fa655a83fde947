"""An order that reads naturally: the main event and its article, then by date, and nothing before its introduction."""

from collections.abc import Sequence

from sumlens.engine.coverage.clarity.introductions import straight_after
from sumlens.engine.coverage.search.candidates import Candidate
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.selection.order import source_order
from sumlens.engine.support.progress import checkpoint

_FOLLOWED = 0.05  # of two sentences about as apt to open, the one whose article goes on reads better


def narrative_order(corpus: Corpus, candidates: Sequence[Candidate]) -> list[Candidate]:
    by_index, article = {candidate.pick.index: candidate for candidate in candidates}, corpus.document
    passages: list[list[Candidate]] = []  # a sentence that leans on the one before stays with it
    for index in source_order(corpus, list(by_index)):
        if index - 1 in by_index and straight_after(index - 1) in by_index[index].needs:
            passages[-1].append(by_index[index])
        else:
            passages.append([by_index[index]])
    ordered: list[Candidate] = []
    known: set[str] = set()

    def unmet(passage: list[Candidate]) -> int:
        return len(
            {thing for candidate in passage for thing in candidate.needs}.difference(known, *(f.gives for f in passage))
        )

    def aptness(passage: list[Candidate]) -> tuple[bool, float]:
        first = passage[0]
        is_followed = any(i > first.pick.index for i in by_index if article[i] == article[first.pick.index])
        return not first.needs, first.opens + _FOLLOWED * is_followed

    while passages:
        checkpoint()
        if ordered:
            passage = min(passages, key=unmet)
        else:
            passage = max(passages, key=aptness)
            opening = article[passage[0].pick.index]
            passages.sort(key=lambda other: article[other[0].pick.index] != opening)
        passages.remove(passage)
        ordered += passage
        known.update(*(candidate.gives for candidate in passage))
    return ordered
