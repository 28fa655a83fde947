"""A summary as paragraphs to read, for a column that fills the width."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAction, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from sumlens.engine.facts.report_dates import date_to_show, report_date
from sumlens.engine.language.corpus import Corpus
from sumlens.gui.model.state import State
from sumlens.gui.theme import letter, theme
from sumlens.gui.widgets.common.badges import badge_html, short_id
from sumlens.gui.widgets.common.basics import font
from sumlens.gui.widgets.common.marks import warning
from sumlens.gui.widgets.common.page import Page
from sumlens.gui.widgets.common.sources import byline

_PARAGRAPH_WORDS = 70
_LINE = 120  # characters; the eye loses its place in a longer one


class ProseSentence(NamedTuple):
    sentence: int
    html: str
    doubt: str  # the figures that other articles give


class Prose(Page):
    def __init__(self, state: State, actions: list[QAction], pick: Callable[[int], object]) -> None:
        super().__init__("The summary as prose")
        self._state, self._pick = state, pick
        self._sentences: Sequence[ProseSentence] = ()
        self._corpus: Corpus | None = None  # which numbers them
        self.setStyleSheet("QTextBrowser { border: none }")
        self.setLineWrapMode(Page.LineWrapMode.FixedPixelWidth)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.document().setDocumentMargin(9)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addActions(actions)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setLineWrapColumnOrWidth(min(self.viewport().width(), _LINE * self.fontMetrics().averageCharWidth()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton and (link := self.anchorAt(event.position().toPoint())):
            self.anchorClicked.emit(QUrl(link))  # the menu acts on the selected sentence
        super().mousePressEvent(event)

    def show_sentences(self, sentences: Sequence[ProseSentence]) -> None:
        opens_alike = [each.sentence for each in sentences[:1]] == [each.sentence for each in self._sentences[:1]]
        self._sentences, self._corpus = sentences, self._state.corpus if sentences else None
        self.follow(keep_place=opens_alike)

    def _sentence(self, corpus: Corpus, each: ProseSentence) -> str:
        state, index, colours = self._state, each.sentence, theme()
        shade = f"background-color:{colours.selected}" if index == state.selected.sentence else ""
        text = self.link(each.html, partial(self._pick, index), f"color:{colours.text}; {shade}")
        notes = self.link(badge_html(state, index), partial(state.selected.show_by_id, corpus.id(index)))
        if day := date_to_show(corpus, index):
            notes += f'&nbsp;<span class="soft">{report_date(day).replace(" ", "&nbsp;")}</span>'
        if corpus.id(index) in state.steering.pinned:
            notes += '&nbsp;<span class="soft">pinned</span>'
        if each.doubt:
            notes += f'&nbsp;<span style="color:{colours.doubt}">⚠</span>'
        return f'{text}&nbsp;<span style="font-size:{font(0.8).pointSizeF():.0f}pt">{notes}</span>&nbsp;'

    def _paragraphs(self, corpus: Corpus) -> str:
        paragraphs, words = list[list[str]](), _PARAGRAPH_WORDS
        for each in self._sentences:
            if words >= _PARAGRAPH_WORDS:
                paragraphs.append([])
                words = 0
            paragraphs[-1].append(self._sentence(corpus, each))
            words += int(corpus.word_counts[each.sentence])
        style = f"margin-top:0; margin-bottom:10px; line-height:135%; font-size:{font(1.1).pointSizeF():.0f}pt"
        return "".join(f'<p style="{style}">{" ".join(paragraph)}</p>' for paragraph in paragraphs)

    def _notes(self, corpus: Corpus) -> str:
        state, sources = self._state, {}
        titles = state.listing.titles if state.listing else {}
        doubts = [warning(f"{short_id(state, each.sentence)}: {each.doubt}") for each in self._sentences if each.doubt]
        for each in self._sentences:
            title = titles[corpus.documents[corpus.document[each.sentence]].path]
            sources[state.article_number(each.sentence)] = ": ".join(
                filter(None, [byline(corpus, each.sentence), title])
            )
        lines = [f"<b>{letter(number)}</b>&nbsp; {escape(sources[number])}" for number in sorted(sources)]
        return "".join(doubts) + f'<p class="soft" style="font-size:small">{"<br>".join(lines)}</p>'

    def follow(self, *, keep_place: bool = True) -> None:
        corpus = self._corpus
        html = self._paragraphs(corpus) + self._notes(corpus) if corpus and corpus is self._state.corpus else ""
        self.present(html, keep_place=keep_place)
