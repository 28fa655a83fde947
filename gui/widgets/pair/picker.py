"""Compare with: choosing a partner for the selected sentence, or typing one."""

from html import escape
from itertools import islice

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPushButton

from sumlens.engine.similarity.cosine import most_alike
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.awaited import Awaited, SentenceKey
from sumlens.gui.widgets.common.badges import badge_html, short_id
from sumlens.gui.widgets.common.basics import column, label, named, row
from sumlens.gui.widgets.common.cards import Card, CardList
from sumlens.gui.widgets.common.view import View

_LISTED = 50


def _partners(key: SentenceKey, progress: Progress) -> list[tuple[int, str]]:
    """Each with the text that a search looks in."""
    return [(index, key.corpus.texts[index].casefold()) for index in most_alike(key.corpus, key.sentence).tolist()]


class PartnerPicker(View):
    typed = Signal(str, str)  # the selected sentence, and the user's own

    def __init__(self, state: State) -> None:
        super().__init__(state, "Compare with", state.selected.changed)
        self.setWindowTitle("Compare with")
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self._sentence, self._note = label(wrap=True, bold=True), label(soft=True)
        self.search = QLineEdit(placeholderText="Search the articles, or type a sentence of your own")
        self.cards = named(CardList(), "The other sentences, most alike first")
        self.own = named(QPushButton("Use what I typed"), "Compare it with what I typed, in the scratchpad")
        self.compare = named(QPushButton("Compare"), "Compare it with the chosen sentence")
        cancel = named(QPushButton("Cancel"), "Cancel")
        buttons = row(self.own, None, cancel, self.compare)
        named(self.search, "Search the articles, or type a sentence")
        column(self._sentence, self.search, self._note, self.cards, buttons, parent=self, spacing=8, margin=14)
        self._partners = Awaited(self, "Finding like sentences", _partners)
        self.search.textChanged.connect(self.invalidate)
        self.cards.picked.connect(self.cards.select)
        for signal in (self.compare.clicked, self.cards.doubleClicked):
            signal.connect(self._compare)
        self.own.clicked.connect(self._use_own)
        cancel.clicked.connect(self.close)
        self.resize(620, 520)

    def open(self) -> None:
        self.search.clear()
        self._partners.resume()
        self.invalidate()
        self.show()
        self.activateWindow()
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.refresh()  # the last letters may not have been searched for yet
            (self.compare if self.cards.cards or self._partners.missing else self.own).click()
        elif event.key() == Qt.Key.Key_Down:
            self.cards.setFocus()

    def _compare(self) -> None:
        selected = self.state.selected
        if selected.sentence is not None and self.cards.selected is not None:
            self.close()
            selected.compare(selected.sentence, self.cards.selected, selected.pair_kernel)

    def _use_own(self) -> None:
        if (corpus := self.state.corpus) and (index := self.state.selected.sentence) is not None:
            self.close()
            self.typed.emit(corpus.texts[index], self.search.text())

    def refresh(self) -> None:
        state, corpus, index = self.state, self.state.corpus, self.state.selected.sentence
        if corpus is None or index is None:
            self.close()
            return
        self._partners.want(key := SentenceKey(corpus, index))
        words, partners = self.search.text().casefold().split(), self._partners.get(key)
        every = partners if isinstance(partners, list) else []
        found = list(islice((other for other, text in every if all(word in text for word in words)), _LISTED))
        self.cards.show_cards(
            [Card(i, f"{badge_html(state, i)} {escape(corpus.texts[i])}", corpus.texts[i], "") for i in found]
        )
        self.cards.select(self.cards.selected if self.cards.selected in found else next(iter(found), None))
        self._sentence.setText(f"{short_id(state, index)}: {corpus.texts[index]}")
        if isinstance(partners, list):
            self._note.setText("The most alike come first." if found else "No sentence has these words.")
        else:
            self._note.setText(str(partners or "Working…"))
        self.compare.setEnabled(bool(found))
        self.own.setEnabled(bool(words))
