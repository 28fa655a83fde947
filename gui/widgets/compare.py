"""Compare: the answers, and a column for each method and each checked summary."""

from collections.abc import Sequence
from functools import partial
from html import escape

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from sumlens.engine.evaluation.rouge import RougeCounts, matching_words
from sumlens.engine.export.report import marked_up
from sumlens.engine.facts.rows import Facts
from sumlens.engine.lexicon.tables import is_stop_word
from sumlens.engine.selection.selector import Pick
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.wording import counted
from sumlens.gui.model.answers import Found
from sumlens.gui.model.columns import has_settings, remove_column
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme, tint
from sumlens.gui.widgets.answers import AnswersPanel
from sumlens.gui.widgets.checked_column import CheckedColumn
from sumlens.gui.widgets.column import Column
from sumlens.gui.widgets.common.badges import badge_html, short_id
from sumlens.gui.widgets.common.basics import button, column, label, named, row, styled, tip
from sumlens.gui.widgets.common.cards import Card
from sumlens.gui.widgets.common.marks import warning
from sumlens.gui.widgets.common.sources import byline
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.prose import Prose, ProseSentence
from sumlens.gui.widgets.settings import SettingsPanel

_MOST_FIGURES = 3


def _with_matches(text: str, references: list[RougeCounts]) -> str:
    """Words that a reference holds are shaded, and those in a matching pair are underlined too."""
    runs: list[tuple[int, int, bool]] = []
    for start, end, paired in matching_words(text, references):
        if runs and paired and runs[-1][2] and start - runs[-1][1] == 1:
            runs[-1] = runs[-1][0], end, True
        elif paired or not is_stop_word(text[start:end]):
            runs.append((start, end, paired))
    pieces, cursor, shade = [], 0, f"background-color:{tint(theme().mark, 0.16)}"
    for start, end, paired in runs:
        line = f"; text-decoration:underline; text-decoration-color:{theme().mark}" if paired else ""
        pieces += [escape(text[cursor:start]), f'<span style="{shade}{line}">{escape(text[start:end])}</span>']
        cursor = end
    return "".join(pieces) + escape(text[cursor:])


def _show_first(columns: Sequence[Column], count: int, wide: Column | None) -> None:
    for number, shown in enumerate(columns):
        shown.setVisible(number < count and wide in (None, shown))
        shown.widen_button.setChecked(shown is wide)
        if number >= count:
            shown.cards.show_cards([])


class _MethodColumn(Column):
    def __init__(self, state: State, number: int, actions: list[QAction]) -> None:
        super().__init__(state, actions, lambda: remove_column(state, number))
        self._number = number
        self.cards.picked.connect(lambda sentence: state.selected.select(sentence, number))
        self.cards.hovered.connect(state.selected.hovered)
        state.selected.hovered.connect(self.cards.light)
        self.prose = Prose(state, actions, lambda sentence: state.selected.select(sentence, number))
        self._body.addWidget(self.prose)
        self.settings_button = styled(button("⚙", "Settings of this method", self._open_settings), "tight")
        self._heading.insertWidget(1, self.settings_button)

    def _open_settings(self) -> None:
        if self._number >= len(self._state.workspace.columns):  # removed, and not yet redrawn
            return
        self._state.selected.select(self._state.selected.sentence, self._number)
        SettingsPanel(self._state, self._number, self).pop_up(self.window())


class CompareView(View):
    def __init__(self, state: State, sentence_actions: list[QAction]) -> None:
        super().__init__(state, "Compare", state.results_changed, state.edited, state.facts.changed)
        self.columns: list[_MethodColumn] = []
        self.checked: list[CheckedColumn] = []
        self.answers = AnswersPanel(state, sentence_actions)
        self._actions = sentence_actions
        self._wide: Column | None = None
        self._counts = (0, 0)  # of the methods' columns, and of the checked ones
        self.show_matches = QAction("Highlight Words in the &References", self, checkable=True, checked=True)
        self.show_trimmed = QAction("Show &Trimmed Words", self, checkable=True, checked=True)
        for action in (self.show_matches, self.show_trimmed):
            action.toggled.connect(self.invalidate)
        self._empty = label("Choose a method from the Methods menu.", soft=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._area = QScrollArea(widgetResizable=True)
        self._area.setFrameShape(QFrame.Shape.NoFrame)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        holder = QWidget()
        self._row = row(self._empty, parent=holder)
        self._area.setWidget(holder)
        column(self.answers, self._area, parent=self).setStretch(1, 1)
        state.selected.changed.connect(self._follow)

    def _other_figures(self, summary: Summary, index: int) -> str:
        """A toll that was later raised and one that is disputed need different care, so this says which came first."""
        found, corpus = self.state.facts.get(), summary.corpus
        others = []
        for dispute in found.disputes_in(index) if isinstance(found, Facts) else ():
            own = next(figure for figure in dispute.figures if figure.index == index)
            others += [figure for figure in dispute.figures if not figure.agrees_with(own)]
        if not others:
            return ""
        day, *days = (corpus.days[corpus.document[each]] for each in (index, *(other.index for other in others)))
        which = "Other"
        if day and all(days):
            if max(days) < day:
                which = "Earlier"
            elif min(days) > day:
                which = "Later"
        by_value = {each.value: corpus.texts[each.index][each.start : each.end] for each in others}
        return f"{which} reports: {'; '.join(list(by_value.values())[-_MOST_FIGURES:])}"

    def _text(self, summary: Summary, pick: Pick, references: list[RougeCounts]) -> str:
        matched = references if self.show_matches.isChecked() else []
        if not (pick.deleted and self.show_trimmed.isChecked()):
            return _with_matches(pick.text, matched)
        text = marked_up(summary.corpus.texts[pick.index], pick, lambda kept: _with_matches(kept, matched))
        return text.replace("<s>", f'<s style="color:{theme().soft}">')

    def _prose(self, summary: Summary, references: list[RougeCounts]) -> list[ProseSentence]:
        return [
            ProseSentence(pick.index, self._text(summary, pick, references), self._other_figures(summary, pick.index))
            for pick in summary.picks
        ]

    def _card(self, summary: Summary, pick: Pick, references: list[RougeCounts]) -> Card:
        state, index, corpus = self.state, pick.index, summary.corpus
        others = [s.variant.label for s in state.summaries.values() if s is not summary and index in s.chosen]
        notes = [source] if (source := byline(corpus, index)) else []
        if corpus.id(index) in summary.steering.pinned:
            notes.append("pinned")
        if pick.deleted:
            notes.append("trimmed")
        if others:
            columns = f"the {others[0]} column" if len(others) == 1 else counted(len(others), "other column")
            notes.append(f"also in {columns}")
        text = self._text(summary, pick, references)
        meta = f'<span style="color:{theme().soft}">&nbsp; {escape(" · ".join(notes))}</span>'
        html = f'{text}<div style="margin-top:4px; font-size:small">{badge_html(state, index)}{meta}</div>'
        if doubt := self._other_figures(summary, index):
            html += warning(doubt)
            notes.append(doubt)
        about = tip(
            corpus.documents[corpus.document[index]].title,
            corpus.id(index),
            *(f"Also in the {o} column" for o in others),
        )
        return Card(index, html, f"{pick.text} {short_id(state, index)}. {', '.join(notes)}", about, bool(others))

    def _notes(self, summary: Summary) -> str:
        """Without what Answers says once for all the columns."""
        notes, found = " ".join(summary.notes), self.state.results.answers
        if isinstance(found, Found):
            notes = notes.replace(found.why_words_only, "").replace(found.why_none, "")
        return " ".join(notes.split())

    def _refresh_methods(self) -> None:
        state, variants = self.state, self.state.workspace.columns
        while len(self.columns) < len(variants):
            self.columns.append(_MethodColumn(state, len(self.columns), self._actions))
            self._row.insertWidget(len(self.columns), self.columns[-1], 1)
            self.columns[-1].widen_button.clicked.connect(partial(self._widen, self.columns[-1]))
        _show_first(self.columns, len(variants), self._wide)
        references = state.counted_references()
        for number, shown in enumerate(self.columns):
            shown.cards.setVisible(shown is not self._wide)
            shown.prose.setVisible(shown is self._wide)
            wide = state.summaries.get(number) if shown is self._wide else None
            shown.prose.show_sentences(self._prose(wide, references) if wide else [])
        for shown, variant in zip(self.columns, variants):
            result = state.results.of(variant)
            shown.title.setText(variant.label)
            shown.settings_button.setEnabled(has_settings(variant))
            shown.about.setText(variant.method.description)
            shown.about.setHidden(self.answers.isVisible())  # the sentences need the room
            shown.title.setToolTip(tip(variant.method.description))
            named(shown.cards, f"{variant.label} summary")
            if isinstance(result, Summary):
                shown.cards.show_cards([self._card(result, pick, references) for pick in result.picks])
                shown.describe(result.lines, result.chosen, references)
                shown.say(self._notes(result))
            else:
                shown.cards.show_cards([])
                shown.set_footer("")
                shown.say(str(result or "Working…"))

    def _refresh_checked(self) -> None:
        summaries = self.state.workspace.checked
        while len(self.checked) < len(summaries):
            self.checked.append(CheckedColumn(self.state, self._actions))
            self._row.addWidget(self.checked[-1], 1)
            self.checked[-1].widen_button.clicked.connect(partial(self._widen, self.checked[-1]))
        were_shown = self._counts[1]
        _show_first(self.checked, len(summaries), self._wide)
        for shown, given in zip(self.checked, summaries):
            shown.refresh(given)
        if len(summaries) > were_shown and self.state.selected.claim:
            QTimer.singleShot(0, self, self._scroll_to_the_end)  # once it has been laid out

    def _scroll_to_the_end(self) -> None:
        self._area.horizontalScrollBar().setValue(self._area.horizontalScrollBar().maximum())

    def _widen(self, shown: Column) -> None:
        self._wide = None if shown is self._wide else shown
        if isinstance(shown, _MethodColumn):  # so that Why, Copy and a briefing follow it
            self.state.selected.select(self.state.selected.sentence, self.columns.index(shown))
        self.invalidate()

    def refresh(self) -> None:
        counts = len(self.state.workspace.columns), len(self.state.workspace.checked)
        if counts != self._counts:  # a new column must be seen
            self._wide = None
        self._empty.setVisible(not (self.state.workspace.columns or self.state.workspace.checked))
        self.answers.refresh()
        self._refresh_methods()
        self._refresh_checked()
        self._counts = counts
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.answers.fit()

    def _follow(self) -> None:
        selected = self.state.selected
        for number, shown in enumerate(self.columns):
            shown.cards.select(selected.sentence)
            if shown is self._wide:
                shown.prose.follow()
            shown.highlight(number == self.state.column and not (selected.claim or selected.is_answer))
        for checked in self.checked:
            checked.follow()
        self.answers.follow()
