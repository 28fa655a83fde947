"""Why a coverage summary has a sentence, or does not."""

import numpy as np

from sumlens.engine.coverage.clarity.introductions import straight_after
from sumlens.engine.coverage.explanation.itemised import Contributions
from sumlens.engine.coverage.search.candidates import Candidate
from sumlens.engine.coverage.search.pool import Pool
from sumlens.engine.coverage.statements import (
    Adds,
    AlreadySaid,
    LeansOn,
    MayRepeat,
    NotIntroduced,
    NotSearched,
    Outweighed,
    Risk,
    Risks,
)
from sumlens.engine.coverage.terms import tf_idf_vectors
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.scoring.statements import (
    Count,
    Excerpt,
    Mention,
)
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.reasons import (
    Reason,
)

_MOST_OF_IT = 0.5  # of a sentence's words, with rare ones counting for more
_SHOWN = 0.05  # every sentence has a trace of each risk


class Reasons:
    def __init__(
        self, corpus: Corpus, budget: Budget, pool: Pool, chosen: list[Candidate], contributions: Contributions
    ) -> None:
        self._corpus, self._budget, self._pool, self._contributions = corpus, budget, pool, contributions
        self._chosen = {candidate.pick.index: candidate for candidate in chosen}

    def _clashes(self, index: int) -> dict[int, float]:
        others = [other for other in self._chosen if other != index]
        return dict(zip(others, self._pool.clashes([index, *others])[0, 1:].tolist()))

    def _risks(self, candidate: Candidate, clashes: dict[int, float]) -> Risks | None:
        unclear, deletions, stray = self._pool.penalties(candidate)
        risks = (
            (unclear, f"an unclear word such as “{candidate.reliance.suspect}”"),
            (deletions, "a harmful deletion"),
            (stray, "straying from the story"),
            (sum(clashes.values()), "repeating a fact"),
        )
        found = tuple(Risk(value, what) for value, what in sorted(risks, reverse=True) if value >= _SHOWN)
        return Risks(found) if found else None

    def chosen(self, index: int) -> Reason:
        risks = self._risks(self._chosen[index], self._clashes(index)) if index in self._chosen else None
        return Reason(Adds(self._contributions.added(index), risks))

    def _unmet(self, candidate: Candidate, known: set[str]) -> Reason:
        before, needs = candidate.pick.index - 1, candidate.reliance.needs
        if straight_after(before) in candidate.needs - known:
            word = needs[straight_after(before)]
            return Reason(LeansOn(Excerpt(word), Mention.of(self._corpus, before)))
        return Reason(NotIntroduced(Excerpt(needs[min(candidate.needs - known)])))

    def _cause(self, candidate: Candidate, clashes: dict[int, float]) -> str | NotSearched:
        index, considered = candidate.pick.index, [usable[0].pick.index for usable in self._pool.sentences]
        if self._contributions.added(index) <= sum(self._pool.penalties(candidate)) + sum(clashes.values()):
            return "it is not worth its risks"
        if index not in considered and self._pool.fits(candidate):
            return NotSearched(Count(len(considered), "sentence"))
        return "no room, and the chosen set covers more"

    def left_out(self, index: int) -> Reason:
        corpus, contributions, candidates, clashes = (
            self._corpus,
            self._contributions,
            self._pool.candidates(index),
            self._clashes(index),
        )
        if twins := [other for other, penalty in clashes.items() if np.isinf(penalty)]:
            other = contributions.says_most_of(index, twins)
            vectors = corpus.memo(tf_idf_vectors)[[index, other]].toarray()
            is_said = (vectors[0, vectors[1] > 0] ** 2).sum() > _MOST_OF_IT or corpus.texts[index] == corpus.texts[
                other
            ]
            return Reason((AlreadySaid if is_said else MayRepeat)(Mention.of(corpus, other)))
        sound = [candidate for candidate in candidates if not candidate.fault]
        if candidates[0].fault and not sound:
            return candidates[0].fault
        known = {thing for candidate in self._chosen.values() for thing in candidate.gives}
        if not (met := [candidate for candidate in sound if candidate.needs <= known]):
            return self._unmet(sound[0], known)
        candidate = min(met, key=lambda candidate: (bool(candidate.pick.deleted), candidate.reliance.doubt))
        other = contributions.says_most_of(index, list(self._chosen))
        length = self._budget.describe(self._budget.length([corpus.texts[index]]))
        cause, risks = self._cause(candidate, clashes), self._risks(candidate, clashes)
        return Reason(Outweighed(cause, contributions.added(index), length, risks, Mention.of(corpus, other)))
