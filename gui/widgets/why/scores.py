"""A sentence's score under a method, part by part, down to the evidence."""

import textwrap
from collections.abc import Callable
from functools import partial
from html import escape

from sumlens.engine.scoring.parts import Evidence
from sumlens.engine.scoring.statements import LikeSentence
from sumlens.engine.summaries.summary import ExplainedPart, Explanation, Summary
from sumlens.gui.model.state import State
from sumlens.gui.theme import letter, series_colour, theme, tint
from sumlens.gui.widgets.common.badges import badge_html
from sumlens.gui.widgets.common.page import Page, number_row
from sumlens.gui.widgets.why.pieces import LONGEST_EXCERPT, TABLE, article_of, bar, in_html, panel, shaded, small_print

_HOLDERS_SHOWN = 25


class ScorePage:
    def __init__(self, state: State, page: Page, redraw: Callable[[], None]) -> None:
        self.state, self.page, self._redraw = state, page, redraw
        self._unfolded: str | None = None
        self._shown: tuple[int, int] | None = None

    def _unfold(self, key: str) -> None:
        self._unfolded = None if self._unfolded == key else key
        self._redraw()

    def _quote(self, summary: Summary, index: int, width: int) -> str:
        text = textwrap.shorten(summary.corpus.texts[index], width, placeholder="…")
        return f"{badge_html(self.state, index)} {escape(text)}"

    def _compare(self, summary: Summary, index: int, other: int) -> partial[None]:
        kernel = summary.variant.method.kernel
        return partial(self.state.selected.compare, index, other, kernel.name if kernel else "cosine")

    def _holders(self, summary: Summary, item: Evidence) -> str:
        shown = item.holders[:_HOLDERS_SHOWN]
        articles = " ".join(dict.fromkeys(letter(self.state.article_number(index)) for index in shown))
        lines = [self.page.link(self._quote(summary, i, 110), partial(self.state.selected.select, i)) for i in shown]
        more = len(item.holders) - len(shown)
        lines.append(f'<span class="soft">{f"And {more:,} more." if more else f"In articles {articles}."}</span>')
        style = f"padding:3px 4px 3px 10px; font-size:small; background-color:{tint(theme().line, 0.3)}"
        return "".join(f'<tr><td colspan="2" style="{style}">{line}</td></tr>' for line in lines)

    def _evidence(self, summary: Summary, index: int, item: Evidence) -> str:
        text, below = in_html(item.says, partial(badge_html, self.state)), ""
        if (other := item.neighbour) is not None:
            if isinstance(item.says, LikeSentence):
                text = self._quote(summary, other, LONGEST_EXCERPT)
            text = self.page.link(text, self._compare(summary, index, other))
        elif item.holders:
            is_open = self._unfolded == item.label
            text = self.page.link(f"{'▾' if is_open else '▸'} {text}", partial(self._unfold, item.label))
            below = self._holders(summary, item) if is_open else ""
        return number_row(text, f'<span class="soft">{item.value:.3f}</span>') + below

    def _part(self, summary: Summary, index: int, part: ExplainedPart, colour: str, best: float) -> str:
        evidence = "".join(self._evidence(summary, index, item) for item in part.evidence)
        return (
            f"{TABLE.format(0, 14)}{number_row(f'<b>{escape(part.name)}</b>', f'<b>{part.value:.3f}</b>')}</table>"
            f"{bar([(part.value, colour)], best)}"
            f"{small_print(escape(part.description))}"
            f"{TABLE.format(2, 2)}{evidence}</table>"
        )

    def _elsewhere(self, index: int) -> str:
        lines = []
        for number, other in self.state.summaries.items():
            if number != self.state.column:
                name = self.page.link(escape(other.variant.label), partial(self.state.selected.select, index, number))
                lines.append(
                    number_row(
                        name, f"rank {other.ranks[index]:,}, {'chosen' if index in other.chosen else 'left out'}", 130
                    )
                )
        return f"{TABLE.format(1, 8)}{''.join(lines)}</table>" if lines else ""

    def _verdict(self, summary: Summary, why: Explanation) -> str:
        def link(other: int) -> str:
            return self.page.link(badge_html(self.state, other), self._compare(summary, why.index, other))

        rank = f'<span class="soft">Rank {why.rank:,} of {len(summary.corpus):,}.</span>'
        return panel(f"{in_html(why.reason.says, link)} {rank}", theme().accent if why.selected else theme().mark)

    def sections(self, summary: Summary, why: Explanation) -> list[str]:
        """The verdict with the score, and then each part."""
        index, corpus, best = why.index, summary.corpus, float(summary.scores.max())
        if self._shown != (index, self.state.column):
            self._shown, self._unfolded = (index, self.state.column), None
        pick = summary.chosen.get(index)
        weights = {item.span: item.value for part in why.parts for item in part.evidence if item.span}
        text = shaded(corpus.texts[index], weights, pick.deleted if pick else ())
        source = self.page.link(article_of(self.state, index), self.state.selected.source_wanted.emit)
        parts = [(part, series_colour(number)) for number, part in enumerate(why.parts) if part.evidence]
        score = number_row(
            f'<b>Score</b> <span class="soft">(the best has {best:.3f})</span>', f"<b>{why.score:.3f}</b>"
        )
        opening = (
            f'{self._verdict(summary, why)}<div style="margin-top:10px">{text}</div>'
            f'<div style="margin-top:5px; font-size:small">{source}</div>{self._elsewhere(index)}'
            f"{TABLE.format(0, 12)}{score}</table>{bar([(part.value, colour) for part, colour in parts], best)}"
        )
        return [opening, *(self._part(summary, index, part, colour, best) for part, colour in parts)]
