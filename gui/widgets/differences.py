"""Differences: the sentences that two methods rank furthest apart, and the pairs that two kernels dispute."""

import textwrap
from functools import partial
from html import escape
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox

from sumlens.engine.similarity.kernel import Kernel
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.summaries.differences import Difference, Move, kernel_disagreements, rank_movers, sentences_to_pair
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.progress import Progress
from sumlens.engine.support.wording import counted
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.awaited import Awaited
from sumlens.gui.widgets.common.badges import badge_html
from sumlens.gui.widgets.common.basics import column, label, named, row
from sumlens.gui.widgets.common.chips import Chips
from sumlens.gui.widgets.common.page import Page
from sumlens.gui.widgets.common.view import View

_EXCERPT = 150  # characters


class _Methods(NamedTuple):
    first: Summary
    second: Summary


class _Kernels(NamedTuple):
    summary: Summary  # whose top sentences are paired, and whose settings the kernels take
    first: Kernel
    second: Kernel


def _find(key: _Methods | _Kernels, progress: Progress) -> Difference:
    if isinstance(key, _Methods):
        return rank_movers(*key)
    kernels = [(kernel, key.summary.variant.settings) for kernel in (key.first, key.second)]
    return kernel_disagreements(key.summary.corpus, sentences_to_pair(key.summary), kernels)


def _overview(key: _Methods | _Kernels, found: Difference) -> str:
    if isinstance(key, _Methods):
        overlap = f"Their top {found.top} sentences have {found.in_both_tops} in common."
    else:
        among = f"Of {counted(found.count, 'pair')} among {key.summary.variant.label}'s best sentences"
        overlap = f"{among}, their top {found.top} have {found.in_both_tops} in common."
    if found.correlation is None:
        return overlap
    return f"{overlap} Rank correlation: {found.correlation:.2f} (1 is the same order, and 0 unrelated)."


class DifferencesView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Differences", state.results_changed, state.edited)
        self.kind = Chips("What to compare")
        self.kind.addTab("Two methods")
        self.kind.addTab("Two kernels")
        self.methods = [named(QComboBox(), name) for name in ("First method", "Second method")]
        self.kernels = [named(QComboBox(), name) for name in ("First kernel", "Second kernel")]
        for box, name in zip(self.kernels, ("cosine", "ck")):
            box.addItems([kernel.label for kernel in KERNELS.values()])
            box.setCurrentText(KERNELS[name].label)
        self.overview, self.page = label(soft=True, wrap=True), Page("What each ranks far above the other")
        sides = self.methods[0], self.kernels[0], label("and"), self.methods[1], self.kernels[1]
        column(row(self.kind, *sides, None), self.overview, self.page, parent=self)
        self._found = Awaited(self, "Comparing", _find, "Cancelled. Choose a method or a kernel to carry on.")
        self._shown: object = None
        self._column = -1
        for signal in (self.kind.currentChanged, *(box.activated for box in (*self.methods, *self.kernels))):
            signal.connect(self._chosen)
        state.selected.changed.connect(self._follow_column)

    @property
    def is_computing(self) -> bool:
        return bool(self._found.missing)

    @property
    def difference(self) -> Difference | None:
        return None if isinstance(key := self._key(), str) else self._found.value(key)

    def _chosen(self) -> None:
        self._found.resume()
        self.invalidate()

    def _follow_column(self) -> None:
        if self.state.column != self._column:
            self.invalidate()

    def _list_methods(self) -> None:
        """A new column is the one to ask about, so it starts with the last two."""
        labels = [variant.label for variant in self.state.workspace.columns]
        if labels != [self.methods[0].itemText(number) for number in range(self.methods[0].count())]:
            chosen = [box.currentIndex() for box in self.methods]
            if len(labels) != self.methods[0].count():
                chosen = [max(0, len(labels) - 2), len(labels) - 1]
            for box, number in zip(self.methods, chosen):
                box.clear()
                box.addItems(labels)
                box.setCurrentIndex(number)
                box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)

    def _key(self) -> _Methods | _Kernels | str:
        """Or why there is nothing to compare."""
        state, columns = self.state, self.state.workspace.columns
        if self.kind.currentIndex():
            numbers, kernels = [state.column], [list(KERNELS.values())[box.currentIndex()] for box in self.kernels]
        else:
            numbers, kernels = [box.currentIndex() for box in self.methods], []
        if len(columns) < len(numbers) or not 0 <= min(numbers) <= max(numbers) < len(columns):
            return "Add a method from the Methods menu."
        summaries = []
        for number in numbers:
            if not isinstance(result := state.results.of(columns[number]), Summary):
                return str(result or "Working…")
            summaries.append(result)
        return _Kernels(summaries[0], *kernels) if kernels else _Methods(*summaries)

    def _cell(self, key: _Methods | _Kernels, move: Move, side: int, names: list[str]) -> str:
        state, index = self.state, move.sentences[0]
        if isinstance(key, _Methods):
            corpus, action = key.first.corpus, partial(state.selected.select, index, self.methods[side].currentIndex())
            notes = [" (chosen)" if index in summary.chosen else "" for summary in key]
        else:
            kernel = (key.first, key.second)[side].name
            corpus, action = key.summary.corpus, partial(state.selected.compare, index, move.sentences[1], kernel)
            notes = [f" ({value:.2f})" for value in move.values]
        own, other = (f"{move.ranks[each]:,}</b>{notes[each]}" for each in (side, 1 - side))
        ranks = self.page.link(f"Rank <b>{own} here, and <b>{other} under {names[1 - side]}", action)
        texts = (textwrap.shorten(corpus.texts[each], _EXCERPT, placeholder="…") for each in move.sentences)
        lines = (f"{badge_html(state, each)} {escape(text)}" for each, text in zip(move.sentences, texts))
        return "".join(f"<div>{line}</div>" for line in (ranks, *lines))

    def _table(self, key: _Methods | _Kernels, found: Difference) -> str:
        if isinstance(key, _Methods):
            names, heading = [escape(summary.variant.label) for summary in key], "Higher under"
        else:
            names, heading = [escape(kernel.label) for kernel in (key.first, key.second)], "More alike under"
        sides = [
            [self._cell(key, move, side, names) for move in moves] or ['<span class="soft">None of its top.</span>']
            for side, moves in enumerate(found.favoured)
        ]
        lines = [[f"<b>{heading} {name}</b>" for name in names]]
        lines += [[side[n] if n < len(side) else "" for side in sides] for n in range(max(map(len, sides)))]
        cell = '<td width="50%" valign="top" style="padding:0 10px 10px 0">{}</td>'
        rows = "".join(f"<tr>{''.join(map(cell.format, line))}</tr>" for line in lines)
        return f'<table width="100%" cellspacing="0">{rows}</table>'

    def refresh(self) -> None:
        self._list_methods()
        self._column = self.state.column
        for number, boxes in enumerate((self.methods, self.kernels)):
            for box in boxes:
                box.setVisible(number == self.kind.currentIndex())
        key = self._key()
        self._found.want(*[] if isinstance(key, str) else [key])
        found = key if isinstance(key, str) else self._found.get(key)
        if isinstance(found, Difference) and not isinstance(key, str):
            self.overview.setText(_overview(key, found))
            self.page.present(self._table(key, found), keep_place=found is self._shown)
            self._shown = found
        elif not self._found.is_imminent:
            self.overview.clear()
            self.page.present(f'<p class="soft">{escape(str(found or "Working…"))}</p>')
