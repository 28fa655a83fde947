"""Why a coverage summary has a sentence, or does not."""

import numpy as np

from sumlens.engine.coverage.clarity.introductions import straight_after
from sumlens.engine.coverage.explanation.itemised import Account
from sumlens.engine.coverage.search.candidates import Form
from sumlens.engine.coverage.search.pool import Pool
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.selector import Reason
from sumlens.engine.support.wording import counted

_SHOWN = 0.05  # every sentence has a trace of each risk


class Reasons:
    def __init__(self, corpus: Corpus, budget: Budget, pool: Pool, chosen: list[Form], account: Account) -> None:
        self._corpus, self._budget, self._pool, self._account = corpus, budget, pool, account
        self._chosen = {form.pick.index: form for form in chosen}

    def _clashes(self, index: int) -> dict[int, float]:
        others = [other for other in self._chosen if other != index]
        return dict(zip(others, self._pool.clashes([index, *others])[0, 1:].tolist()))

    def _risks(self, form: Form, clashes: dict[int, float]) -> str:
        unclear, cuts, stray = self._pool.penalties(form)
        risks = (
            (unclear, f"an unclear word such as “{form.footing.suspect}”"),
            (cuts, "a harmful deletion"),
            (stray, "straying from the story"),
            (sum(clashes.values()), "repeating a fact"),
        )
        found = [f"{value:.2f} for {what}" for value, what in sorted(risks, reverse=True) if value >= _SHOWN]
        return f" Its risks cost {', '.join(found)}." if found else ""

    def chosen(self, index: int) -> Reason:
        risks = self._risks(self._chosen[index], self._clashes(index)) if index in self._chosen else ""
        return Reason(
            f"Chosen: it adds {self._account.added(index):.2f} to what the rest of the summary covers.{risks}"
        )

    def _unmet(self, form: Form, known: set[str]) -> Reason:
        before, needs = form.pick.index - 1, form.footing.needs
        if straight_after(before) in form.needs - known:
            word = needs[straight_after(before)]
            return Reason(
                f"Left out: its “{word}” leans on {self._corpus.id(before)}, which the summary lacks.", before
            )
        return Reason(f"Left out: nothing in the summary introduces “{needs[min(form.needs - known)]}”.")

    def _cause(self, form: Form, clashes: dict[int, float]) -> str:
        index, considered = form.pick.index, [usable[0].pick.index for usable in self._pool.sentences]
        if self._account.added(index) <= sum(self._pool.penalties(form)) + sum(clashes.values()):
            return "it is not worth its risks"
        if index not in considered and self._pool.fits(form):
            return f"the search looked at {counted(len(considered), 'sentence')} with more weight for their length"
        return "no room, and the chosen set covers more"

    def left_out(self, index: int) -> Reason:
        corpus, account, forms, clashes = self._corpus, self._account, self._pool.forms(index), self._clashes(index)
        if twins := [other for other, penalty in clashes.items() if np.isinf(penalty)]:
            other = account.says_most_of(index, twins)
            return Reason(f"Left out: {corpus.id(other)} already says it.", other)
        sound = [form for form in forms if not form.fault]
        if forms[0].fault and not sound:
            return forms[0].fault
        known = {thing for form in self._chosen.values() for thing in form.gives}
        if not (met := [form for form in sound if form.needs <= known]):
            return self._unmet(sound[0], known)
        form = min(met, key=lambda form: (bool(form.pick.deleted), form.footing.doubt))
        other = account.says_most_of(index, list(self._chosen))
        length = self._budget.describe(self._budget.length([corpus.texts[index]]))
        return Reason(
            f"Left out: {self._cause(form, clashes)}. It would add {account.added(index):.2f} in {length}."
            f"{self._risks(form, clashes)} {corpus.id(other)} says the most of it already.",
            other,
        )
