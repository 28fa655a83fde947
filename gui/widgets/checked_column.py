"""The column of a pasted summary or a reference: each sentence with those closest to it, and words in doubt."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from sumlens.engine.meaning.check import CAVEAT
from sumlens.engine.summaries.given import CheckedSummary, GivenSummary
from sumlens.gui.model.given import remove_given
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme
from sumlens.gui.widgets.column import Column
from sumlens.gui.widgets.common.badges import badge_html, short_id
from sumlens.gui.widgets.common.basics import label, named, tip
from sumlens.gui.widgets.common.cards import Card
from sumlens.gui.widgets.common.marks import doubted, marked_claim, matching, warning


class CheckedColumn(Column):
    """Its cards are numbered by their place in the summary, since a sentence may have no source."""

    relation = "closest to"

    def __init__(self, state: State, actions: list[QAction]) -> None:
        self.given = GivenSummary("", "")
        super().__init__(state, actions, lambda: remove_given(state, self.given))
        self._best_sources: list[int | None] = []
        self.about.setText(CAVEAT)
        self.legend = label(soft=True, wrap=True, scale=0.88)
        self.legend.setTextFormat(Qt.TextFormat.RichText)
        self._bottom.insertWidget(0, self.legend)
        self.cards.picked.connect(lambda number: state.selected.select_claim(self.given, number))
        self.cards.hovered.connect(self._hover)
        state.selected.hovered.connect(self._light)

    def _hover(self, number: int | None) -> None:
        self._state.selected.hovered.emit(None if number is None else self._best_sources[number])
        self.cards.light(number)

    def _light(self, sentence: int | None) -> None:
        is_a_source = sentence is not None and sentence in self._best_sources
        self.cards.light(self._best_sources.index(sentence) if is_a_source else None)

    def _card(self, summary: CheckedSummary, number: int) -> Card:
        state, claim = self._state, summary.claims[number]
        sources, warnings = [source.index for source in claim.sources], summary.warnings(claim)
        html, spoken = marked_claim(claim) + "".join(map(warning, warnings)), [claim.text, *warnings]
        if sources:
            badges = " ".join(badge_html(state, index) for index in sources)
            html += f'<div style="margin-top:4px; font-size:small; color:{theme().soft}">closest: {badges}</div>'
            spoken.append(f"Closest: {', '.join(short_id(state, index) for index in sources)}.")
        quoted = [f"{short_id(state, index)}: {summary.corpus.texts[index]}" for index in sources]
        return Card(number, html, " ".join(spoken), tip(*quoted) if quoted else "")

    def refresh(self, given: GivenSummary) -> None:
        self.given, summary = given, self._state.results.check_of(given)
        self.title.setText(given.name)
        named(self.cards, f"{given.name}, checked")
        is_checked = isinstance(summary, CheckedSummary) and not summary.why_unchecked
        self.about.setVisible(is_checked)
        self.legend.setVisible(is_checked)
        self.legend.setText(f"{matching('Shared words')} {doubted('In doubt')}")
        if not isinstance(summary, CheckedSummary):
            self.cards.show_cards([])
            self.set_footer("")
            self.say(str(summary or "Working…"))
            return
        self._best_sources = [claim.sources[0].index if claim.sources else None for claim in summary.claims]
        self.cards.show_cards([self._card(summary, number) for number in range(len(summary.claims))])
        self.describe(summary.lines, summary.best_sources, self._state.counted_references(but=given.text))
        self.say(summary.why_unchecked)

    def follow(self) -> None:
        claim = self._state.selected.claim
        number = claim.number if claim and claim.given == self.given else None
        self.cards.select(number)
        self.highlight(number is not None)
