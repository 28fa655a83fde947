"""Compare: one column for each method."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from sumlens.engine.evaluation.rouge import Counted, matching_words, rouge
from sumlens.engine.export.report import marked_up
from sumlens.engine.lexicon.tables import is_stop_word
from sumlens.engine.selection.selector import Pick
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.wording import counted
from sumlens.gui.model.columns import has_settings, remove_column
from sumlens.gui.model.state import State
from sumlens.gui.theme import letter, theme, tint
from sumlens.gui.widgets.common.badges import badge_html, short_id
from sumlens.gui.widgets.common.basics import button, column, label, named, row, tip
from sumlens.gui.widgets.common.cards import Card, CardList
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.settings import SettingsPanel


def _with_matches(text: str, references: list[Counted]) -> str:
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


class _Column(QFrame):
    def __init__(self, state: State, number: int, actions: list[QAction]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._state, self._number = state, number
        self.title, self.about = label(bold=True, scale=1.05, wrap=True), label(soft=True, wrap=True, scale=0.88)
        self.note, self.footer = label(wrap=True), label(soft=True, wrap=True, scale=0.88)
        self.cards = CardList()
        self.cards.picked.connect(lambda sentence: state.selected.select(sentence, number))
        self.cards.activated.connect(state.selected.source_wanted)
        self.cards.hovered.connect(state.selected.hovered)
        self.cards.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.cards.addActions(actions)
        state.selected.hovered.connect(self.cards.light)
        self.settings_button = button("⚙", "Settings of this method", self._open_settings)
        close = button("✕", "Remove this column", lambda: remove_column(state, number))
        heading = row(self.title, self.settings_button, close, spacing=0)
        heading.setStretch(0, 1)
        top, bottom = column(heading, self.about, self.note, spacing=2), column(self.footer)
        top.setContentsMargins(9, 2, 2, 0)
        bottom.setContentsMargins(9, 2, 6, 4)
        column(top, self.cards, bottom, parent=self, spacing=3, margin=2).setStretch(1, 1)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 32)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def _open_settings(self) -> None:
        if self._number >= len(self._state.workspace.columns):  # removed, and not yet redrawn
            return
        self._state.selected.select(self._state.selected.sentence, self._number)
        SettingsPanel(self._state, self._number, self).pop_up(self.window())

    def describe(self, summary: Summary, references: list[Counted]) -> None:
        numbers = sorted({self._state.article_number(index) for index in summary.chosen})
        sources = " ".join(map(letter, numbers)) if len(numbers) <= 8 else counted(len(numbers), "article")
        lines = [f"{summary.length} from {sources}"]
        self.footer.setToolTip("")
        if references:
            scores = rouge(Counted("\n".join(summary.lines), summary.steering.budget), references)
            lines.append(f"ROUGE-1 {scores['ROUGE-1'].recall:.1f} · ROUGE-2 {scores['ROUGE-2'].recall:.1f}")
            table = (
                f"{m}: recall {s.recall:.1f}, precision {s.precision:.1f}, F {s.f1:.1f}" for m, s in scores.items()
            )
            self.footer.setToolTip(tip("The share of the references' words and word pairs that it holds.", *table))
        self.footer.setText("\n".join(lines))


class CompareView(View):
    def __init__(self, state: State, sentence_actions: list[QAction]) -> None:
        super().__init__(state, "Compare", state.results_changed, state.edited)
        self.columns: list[_Column] = []
        self._actions = sentence_actions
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
        column(self._area, parent=self)
        state.selected.changed.connect(self._follow)

    def _card(self, summary: Summary, pick: Pick, references: list[Counted]) -> Card:
        state, index, corpus = self.state, pick.index, summary.corpus
        others = [s.variant.label for s in state.summaries.values() if s is not summary and index in s.chosen]
        notes = []
        if corpus.id(index) in summary.steering.pinned:
            notes.append("pinned")
        if pick.deleted:
            notes.append("trimmed")
        if others:
            notes.append(f"also in {others[0] if len(others) == 1 else counted(len(others), 'other')}")
        matched = references if self.show_matches.isChecked() else []
        text = _with_matches(pick.text, matched)
        if pick.deleted and self.show_trimmed.isChecked():
            text = marked_up(corpus.texts[index], pick, lambda kept: _with_matches(kept, matched))
            text = text.replace("<s>", f'<s style="color:{theme().soft}">')
        meta = f'<span style="color:{theme().soft}">&nbsp; {escape(" · ".join(notes))}</span>'
        html = f'{text}<div style="margin-top:4px; font-size:small">{badge_html(state, index)}{meta}</div>'
        source = tip(
            corpus.documents[corpus.document[index]].title, corpus.id(index), *(f"Also in {o}" for o in others)
        )
        return Card(index, html, f"{pick.text} {short_id(state, index)}. {', '.join(notes)}", source, bool(others))

    def refresh(self) -> None:
        state, variants = self.state, self.state.workspace.columns
        while len(self.columns) < len(variants):
            self.columns.append(_Column(state, len(self.columns), self._actions))
            self._row.addWidget(self.columns[-1], 1)
        self._empty.setVisible(not variants)
        references = state.counted_references()
        for number, shown in enumerate(self.columns):
            shown.setVisible(number < len(variants))
            if number >= len(variants):
                shown.cards.show_cards([])
        for shown, variant in zip(self.columns, variants):
            result = state.results.of(variant)
            shown.title.setText(variant.label)
            shown.settings_button.setEnabled(has_settings(variant))
            shown.about.setText(variant.method.description)
            named(shown.cards, f"{variant.label} summary")
            if isinstance(result, Summary):
                shown.cards.show_cards([self._card(result, pick, references) for pick in result.picks])
                shown.describe(result, references)
            else:
                shown.cards.show_cards([])
                shown.footer.clear()
            note = " ".join(result.notes) if isinstance(result, Summary) else str(result or "Working…")
            shown.note.setText(note)
            shown.note.setVisible(bool(note))
        self._follow()

    def _follow(self) -> None:
        for number, shown in enumerate(self.columns):
            shown.cards.select(self.state.selected.sentence)
            shown.title.setStyleSheet(f"color: {theme().accent}" if number == self.state.column else "")
