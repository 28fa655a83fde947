"""A fact, a differing figure and a quotation as rich text whose every sentence can be clicked."""

from collections.abc import Sequence
from functools import partial
from html import escape
from itertools import groupby

from sumlens.engine.facts.disputes import Dispute
from sumlens.engine.facts.rows import Fact, Facts
from sumlens.engine.facts.voices import Quote
from sumlens.engine.language.annotation.periods import Period
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.wording import counted
from sumlens.gui.model.state import State
from sumlens.gui.theme import letter, theme
from sumlens.gui.widgets.common.badges import badge_html
from sumlens.gui.widgets.common.marks import marked
from sumlens.gui.widgets.common.page import Page
from sumlens.gui.widgets.common.sources import byline

_MOST_BADGES, _MOST_OUTLETS, _MOST_FIGURES = 8, 3, 12


def _heading(text: str) -> str:
    return f'<p style="margin-top:16px; margin-bottom:0; font-size:large; font-weight:600">{escape(text)}</p>'


def _and_more(items: Sequence[object], shown: int) -> str:
    return f" and {len(items) - shown:,} more" if len(items) > shown else ""


class FactRows:
    """For one drawing of the page."""

    def __init__(self, state: State, corpus: Corpus, page: Page) -> None:
        self._state, self._corpus, self._page = state, corpus, page
        self._columns = {summary.variant.label: set(summary.chosen) for summary in state.summaries.values()}
        for checked in state.checked:
            self._columns[checked.given.name] = {claim.sources[0].index for claim in checked.claims if claim.sources}

    def _badge(self, index: int) -> str:
        read = partial(self._state.selected.show_by_id, self._corpus.id(index))
        return self._page.link(badge_html(self._state, index), read)

    def _row(self, index: int, html: str, sentences: Sequence[int], notes: Sequence[str]) -> str:
        shade = f"background-color:{theme().selected}" if self._state.selected.sentence in sentences else ""
        text = self._page.link(html, partial(self._state.selected.select, index), f"color:{theme().text}; {shade}")
        badges = " ".join(map(self._badge, sentences[:_MOST_BADGES])) + _and_more(sentences, _MOST_BADGES)
        return (
            f'<p style="margin-top:11px; margin-bottom:3px">{text}</p>'
            f'<p class="soft" style="margin:0; font-size:small">{badges}&nbsp; {" · ".join(filter(None, notes))}</p>'
        )

    def _reporters(self, fact: Fact) -> list[str]:
        if len(fact.articles) == 1:
            return [escape(byline(self._corpus, fact.index))]
        outlets = ", ".join(fact.outlets[:_MOST_OUTLETS]) + _and_more(fact.outlets, _MOST_OUTLETS)
        notes = [
            f"<b>matched in {len(fact.articles):,} of {counted(len(self._corpus.documents), 'article')}</b>",
            escape(outlets),
        ]
        if fact.reported and len(fact.first) == 1:
            first = self._corpus.documents[fact.first[0]]
            name = first.outlet or letter(self._state.article_numbers[first.path])
            notes.append(escape(f"earliest in {name}, {Period.of(fact.reported).label}"))
        elif fact.reported:
            notes.append(f"earliest on {Period.of(fact.reported).label}")
        return notes

    def _fact(self, fact: Fact, found: Facts, *more: str) -> str:
        notes = [*self._reporters(fact), *more]
        if columns := [name for name, chosen in self._columns.items() if not chosen.isdisjoint(fact.sentences)]:
            notes.append(escape(f"columns: {', '.join(columns)}"))
        if found.disputes_in(*fact.sentences):
            notes.append(f'<span style="color:{theme().doubt}">⚠&nbsp;figures differ</span>')
        return self._row(fact.index, escape(fact.text), fact.sentences, notes)

    def facts(self, rows: Sequence[Fact], found: Facts) -> str:
        return "".join(self._fact(fact, found) for fact in rows)

    def timeline(self, rows: Sequence[Fact], found: Facts) -> str:
        pieces = []
        for when, alike in groupby(rows, lambda fact: fact.when):
            pieces.append(_heading(when.label if when else "No date"))
            for fact in alike:
                basis = f"dated by “{fact.event.words}”" if fact.event else "dated by its report"
                pieces.append(self._fact(fact, found, escape(basis) if when else ""))
        return "".join(pieces)

    def disputes(self, rows: Sequence[Dispute]) -> str:
        pieces = []
        for dispute in rows:
            pieces.append(_heading(dispute.label[:1].upper() + dispute.label[1:]))
            for figure in dispute.figures[:_MOST_FIGURES]:
                text = marked(self._corpus.texts[figure.index], (), [(figure.start, figure.end)])
                pieces.append(
                    self._row(figure.index, text, [figure.index], [escape(byline(self._corpus, figure.index))])
                )
            if more := _and_more(dispute.figures, _MOST_FIGURES):
                pieces.append(f'<p class="soft">…{more}, which <tt>sumlens facts</tt> lists.</p>')
        return "".join(pieces)

    def quotes(self, rows: Sequence[Quote]) -> str:
        pieces = []
        for speaker, own in groupby(rows, lambda quote: quote.speaker):
            pieces.append(_heading(speaker or "No speaker named"))
            for quote in own:
                notes = [escape(byline(self._corpus, quote.index)), "" if quote.is_direct else "reported speech"]
                pieces.append(self._row(quote.index, escape(self._corpus.texts[quote.index]), [quote.index], notes))
        return "".join(pieces)
