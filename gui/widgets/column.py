"""What every column of Compare has: a title, a note, its sentences, and its length and ROUGE."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from sumlens.engine.evaluation.rouge import RougeCounts, rouge
from sumlens.engine.support.wording import counted
from sumlens.gui.model.state import State
from sumlens.gui.theme import letter, theme
from sumlens.gui.widgets.common.basics import button, column, label, row, styled, tip
from sumlens.gui.widgets.common.cards import CardList

_LETTERS_SHOWN = 8
_FOOTER_MARGINS = 22  # pixels


class Column(QFrame):
    relation = "from"  # of its text to the articles that its footer lists

    def __init__(self, state: State, actions: list[QAction], remove: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._state, self._facts = state, ""
        self.title, self.about = label(bold=True, scale=1.05, wrap=True), label(soft=True, wrap=True, scale=0.88)
        self.note, self.footer = label(wrap=True), label(soft=True, wrap=True, scale=0.88)
        self.cards = CardList()
        self.cards.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)  # it yields to the footer
        self.cards.activated.connect(state.selected.source_wanted)
        self.cards.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.cards.addActions(actions)
        self.remove_button = button("✕", "Remove this column", remove)
        self.widen_button = button("↔", "Read this column across the whole width, or show the others again")
        self.widen_button.setCheckable(True)
        self._heading = row(self.title, self.widen_button, self.remove_button, spacing=0)
        for each in (self.widen_button, self.remove_button):
            styled(each, "tight")
        self._heading.setStretch(0, 1)
        top, self._bottom = column(self._heading, self.about, self.note, spacing=2), column(self.footer, spacing=2)
        top.setContentsMargins(9, 2, 2, 0)
        self._bottom.setContentsMargins(9, 2, 6, 4)
        self._body = column(self.cards)
        column(top, self._body, self._bottom, parent=self, spacing=3, margin=2).setStretch(1, 1)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 28)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def say(self, note: str) -> None:
        self.note.setText(note)
        self.note.setVisible(bool(note))

    def highlight(self, is_current: bool) -> None:
        self.title.setStyleSheet(f"color: {theme().accent}" if is_current else "")

    def describe(self, lines: list[str], sources: Iterable[int], references: list[RougeCounts]) -> None:
        budget = self._state.workspace.budget
        numbers = sorted({self._state.article_number(index) for index in sources})
        articles = (
            " ".join(map(letter, numbers)) if len(numbers) <= _LETTERS_SHOWN else counted(len(numbers), "article")
        )
        length = budget.length(lines)
        facts = [f"{budget.describe(length)} {self.relation} {articles}" if numbers else budget.describe(length)]
        self.footer.setToolTip("")
        if references:
            scores = rouge(RougeCounts("\n".join(lines), budget), references)
            facts.append(f"ROUGE-1 {scores['ROUGE-1'].recall:.1f} · ROUGE-2 {scores['ROUGE-2'].recall:.1f}")
            if length > budget.limit and budget.unit != "sentences":
                facts.append(f"on its first {budget}")
            table = (
                f"{m}: recall {s.recall:.1f}, precision {s.precision:.1f}, F {s.f1:.1f}" for m, s in scores.items()
            )
            about = f"The share of the words and word pairs of {counted(len(references), 'reference')} that it holds."
            self.footer.setToolTip(tip(about, *table))
        self.set_footer("\n".join(facts))

    def set_footer(self, text: str) -> None:
        """In a narrow column each score takes a line, so that no number is parted from its name."""
        self._facts = text
        fits = self.footer.fontMetrics().size(0, text).width() <= self.width() - _FOOTER_MARGINS
        self.footer.setText(text if fits else text.replace(" · ", "\n"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.set_footer(self._facts)
