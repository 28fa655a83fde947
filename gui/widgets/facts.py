"""Facts: sentences that match across articles, their dates, where figures differ, and who said what."""

from enum import Enum
from functools import partial
from html import escape

from PySide6.QtWidgets import QButtonGroup, QLineEdit, QWidget

from sumlens.engine.export.facts import NO_FIGURES_FLAGGED
from sumlens.engine.facts.report_dates import latest_date, period_named
from sumlens.engine.facts.rows import Fact, Facts, first_reported, timeline
from sumlens.engine.facts.voices import Quote, by_speaker, quotes, said_by
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.awaited import Awaited
from sumlens.gui.widgets.common.basics import button, column, label, named, row
from sumlens.gui.widgets.common.page import Page
from sumlens.gui.widgets.common.pager import Pager
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.fact_rows import FactRows

_PAGE = 40  # rows
_HOW = "Click a sentence to see why, or a label such as B2 (article B, sentence 2) to read it in its article."
_DATES = "A day such as 2024-03-01, a month (May 2024), a year, or a weekday, counted back from the latest article."


class Mode(Enum):
    """Its name, what it lists, and what it says when there is nothing to list."""

    SHARED = (
        "Matched",
        "Sentences with a close match in another article, the most matched first. They may still differ in meaning.",
        "No sentence was matched in another article. The same thing in other words is often missed.",
    )
    SINGLE = (
        "No match found",
        "Sentences with no close match in another article, which may still say the same in other words.",
        "Every sentence was matched in another article.",
    )
    FIGURES = "Differing figures", "Red marks figures that seem to count one thing, and differ.", NO_FIGURES_FLAGGED
    TIMELINE = "Timeline", "By the date of the event, or else of its earliest article.", "There is nothing to list."
    QUOTES = "Who said what", "Those who say most come first.", "No quotation or reported speech was found."

    def __init__(self, title: str, about: str, if_empty: str) -> None:
        self.title, self.about, self.if_empty = title, about, if_empty


def _quotes(corpus: Corpus, progress: Progress) -> list[Quote]:
    return [quote for own in by_speaker(corpus.memo(quotes)).values() for quote in own]


class FactsView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Facts", state.results_changed, state.facts.changed, state.selected.changed)
        self.mode, self.page, self._legend = Mode.SHARED, Page("Facts"), label(soft=True, scale=0.88, wrap=True)
        self.page.document().setDocumentMargin(14)
        self._pager = Pager(self.page, _PAGE, self.invalidate)
        self._quotes = Awaited(self, "Finding speakers", _quotes)
        self.buttons = {mode: button(mode.title, mode.about, partial(self._show, mode)) for mode in Mode}
        group = QButtonGroup(self)
        for mode, each in self.buttons.items():
            each.setCheckable(True)
            each.setChecked(mode is self.mode)
            group.addButton(each)
        self.since = named(QLineEdit(placeholderText="e.g. Friday"), "New since", _DATES)
        self.until = named(QLineEdit(placeholderText="any date"), "New until", _DATES)
        self.speaker = named(QLineEdit(placeholderText="A speaker's name"), "Speaker")
        for box in (self.since, self.until, self.speaker):
            box.setClearButtonEnabled(True)
            box.setMaximumWidth(self.fontMetrics().averageCharWidth() * (36 if box is self.speaker else 20))
            box.textChanged.connect(self._pager.rewind)
            state.opened.connect(box.clear)
        self._range = QWidget()
        row(label("New since", soft=True), self.since, label("until", soft=True), self.until, None, parent=self._range)
        modes = row(*self.buttons.values(), None, spacing=2)
        column(modes, self._range, self.speaker, self.page, self._legend, parent=self, spacing=4)
        state.corpus_dropped.connect(self._pager.rewind)

    def _show(self, mode: Mode) -> None:
        self.mode = mode
        self._pager.rewind()

    def _in_range(self, corpus: Corpus, found: Facts) -> list[Fact]:
        since, until = (
            period_named(box.text(), latest_date(corpus)) if box.text().strip() else None
            for box in (self.since, self.until)
        )
        rows = first_reported(found.rows, since.first if since else None, until.last if until else None)
        if not rows and (since or until):
            raise SumLensError("No sentence has its earliest match in those dates.")
        return rows

    def _facts_html(self, corpus: Corpus, draw: FactRows) -> str | None:
        self.state.facts.want()
        if isinstance(found := self.state.facts.get(), SumLensError):
            raise SumLensError(str(found))
        if found is None:
            return None
        if self.mode is Mode.FIGURES:
            return draw.disputes(self._pager.rows(found.disputes))
        rows = self._in_range(corpus, found)
        if self.mode is Mode.TIMELINE:
            return draw.timeline(self._pager.rows(timeline(rows)), found)
        rows = [fact for fact in rows if (len(fact.articles) > 1) == (self.mode is Mode.SHARED)]
        return draw.facts(self._pager.rows(rows), found)

    def _quotes_html(self, corpus: Corpus, draw: FactRows) -> str | None:
        self._quotes.want(corpus)
        if isinstance(found := self._quotes.get(corpus), SumLensError):
            raise SumLensError(str(found))
        if found and (name := self.speaker.text().strip()) and not (found := said_by(found, name)):
            raise SumLensError(f"No speaker is called {name}.")
        return None if found is None else draw.quotes(self._pager.rows(found))

    def refresh(self) -> None:
        has_dates = self.state.corpus is not None and bool(self.state.corpus.days.any())
        is_in_use = bool(self.since.text() or self.until.text())
        self._range.setVisible((has_dates or is_in_use) and self.mode not in (Mode.FIGURES, Mode.QUOTES))
        self.speaker.setVisible(self.mode is Mode.QUOTES)
        self._legend.setText(f"{self.mode.about} {_HOW}")
        html, note = None, "Working…"
        if isinstance(corpus := self.state.results.corpus_or_why(), Corpus):
            make = self._quotes_html if self.mode is Mode.QUOTES else self._facts_html
            try:
                html = make(corpus, FactRows(self.state, corpus, self.page))
            except SumLensError as error:
                note = str(error)
        elif corpus:
            note = str(corpus)
        if html:
            self._pager.present(html)
        else:
            self.page.present(f'<p class="soft">{escape(note if html is None else self.mode.if_empty)}</p>')
