"""Answers: the best sentences for the question in the Focus box, above the columns."""

import textwrap
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from sumlens.engine.export.answers import context_of, source_line
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.meaning.find import Answer
from sumlens.gui.model.answers import Found
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.badges import badge_html, short_id
from sumlens.gui.widgets.common.basics import column, label, named, row, tip
from sumlens.gui.widgets.common.cards import Card, CardList
from sumlens.gui.widgets.common.marks import marked, matching

_CONTEXT = 60  # characters on each side; the tooltip has it whole
_SOURCE = 36  # characters
_MOST_OF_THE_VIEW = 0.5


def _start_of(text: str) -> str:
    return textwrap.shorten(text, _CONTEXT, placeholder="…")


def _end_of(text: str) -> str:
    return _start_of(text[::-1])[::-1]


class AnswersPanel(QFrame):
    def __init__(self, state: State, actions: list[QAction]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._state = state
        self.title, self.note = label("Closest sentences", bold=True, scale=1.05), label(wrap=True)
        self._legend = label(soft=True, scale=0.88)
        self._legend.setTextFormat(Qt.TextFormat.RichText)
        self.cards = named(CardList(), "Closest sentences")
        self.cards.picked.connect(state.selected.select_answer)
        self.cards.activated.connect(state.selected.source_wanted)
        self.cards.hovered.connect(state.selected.hovered)
        self.cards.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.cards.addActions(actions)
        state.selected.hovered.connect(self.cards.light)
        self._top = column(row(self.title, None, self._legend), self.note, spacing=2)
        self._top.setContentsMargins(9, 4, 9, 2)
        self._layout = column(self._top, self.cards, parent=self, spacing=0, margin=2)
        self._layout.setStretch(1, 1)
        self.hide()

    def _card(self, corpus: Corpus, answer: Answer) -> Card:
        index, text, soft = answer.index, corpus.texts[answer.index], f"color:{theme().soft}"
        before, after = context_of(corpus, index)
        document = corpus.documents[corpus.document[index]]
        name = textwrap.shorten(document.outlet or document.title, _SOURCE, placeholder="…")
        source = f"{name}, {document.date.day} {document.date:%b %Y}" if document.date else name
        html = (
            f'<span style="{soft}; font-size:small">{escape(_end_of(before))}</span> {marked(text, answer.spans)} '
            f'<span style="{soft}; font-size:small">{escape(_start_of(after))}&nbsp; '
            f"{badge_html(self._state, index)}&nbsp;<i>{escape(source)}</i></span>"
        )
        whole = tip(" ".join(filter(None, [before, text, after])), source_line(corpus, index))
        return Card(index, html, f"{text} {short_id(self._state, index)}, {source}", whole)

    def refresh(self) -> None:
        corpus, found = self._state.corpus, self._state.results.answers
        cards, notes = [], [str(found or "Searching…")]
        if corpus and isinstance(found, Found):
            cards = [self._card(corpus, answer) for answer in found.answers]
            notes = [] if cards else [found.why_none]
            if found.why_words_only:
                notes.append(f"Only identical words were matched. {found.why_words_only}")
        self.cards.show_cards(cards)
        self.cards.setVisible(bool(cards))
        self.note.setText(" ".join(notes))
        self.note.setVisible(bool(notes))
        self._legend.setText(f"{matching('Shaded')} words match yours. Grey is the text around it." if cards else "")
        self.setVisible(bool(self._state.workspace.query.strip()))
        self.fit()

    def follow(self) -> None:
        selected = self._state.selected
        self.cards.select(selected.sentence)
        self.title.setStyleSheet(f"color: {theme().accent}" if selected.is_answer else "")

    def fit(self) -> None:
        """As tall as its answers, while that leaves the columns room."""
        self._layout.activate()  # the cards wrap to the width that this gives them
        frame = 2 * (self.frameWidth() + 2)
        top = self._top.heightForWidth(self.width() - frame) if self.note.text() else self._top.sizeHint().height()
        needed = top + frame + sum(map(self.cards.sizeHintForRow, range(self.cards.count())))
        view = self.parentWidget()
        self.setFixedHeight(
            min(needed, int(_MOST_OF_THE_VIEW * view.height())) if view and self.cards.cards else needed
        )
