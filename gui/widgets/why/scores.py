"""Why: the selected sentence's score, part by part, down to the evidence."""

import textwrap
from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox

from sumlens.engine.export.report import marked_up
from sumlens.engine.scoring.parts import Evidence
from sumlens.engine.scoring.statements import (
    Excerpt,
    LikeSentence,
    Mention,
    Piece,
    pieces,
)
from sumlens.engine.summaries.summary import ExplainedPart, Explanation, Summary
from sumlens.gui.model.state import State
from sumlens.gui.theme import letter, series_colour, theme, tint
from sumlens.gui.widgets.common.badges import badge_html, short_id
from sumlens.gui.widgets.common.basics import button, column, label, named, row
from sumlens.gui.widgets.common.page import Page, number_row
from sumlens.gui.widgets.common.view import View

_HOLDERS_SHOWN = 25
_LONGEST_EXCERPT = 70  # characters
_TABLE = '<table width="100%" cellspacing="0" cellpadding="{}" style="margin-top:{}px">'


def _bar(values: list[tuple[float, str]], whole: float) -> str:
    shares = [(round(100 * value / whole), colour) for value, colour in values] if whole > 0 else []
    shares.append((100 - sum(share for share, _ in shares), tint(theme().line, 0.5)))
    cells = (f'<td width="{s}%" bgcolor="{colour}" style="font-size:5px">&nbsp;</td>' for s, colour in shares if s > 0)
    return f"{_TABLE.format(0, 3)}<tr>{''.join(cells)}</tr></table>"


def _marked_up(piece: Piece, badge: Callable[[int], str]) -> str:
    match piece:
        case Mention(index):
            return badge(index)
        case Excerpt(text):
            return escape(str(Excerpt(textwrap.shorten(text, _LONGEST_EXCERPT, placeholder="…"))))
        case _:
            return escape(piece)


class WhyView(View):
    def __init__(self, state: State, actions: list[QAction]) -> None:
        super().__init__(state, "Why", state.results_changed, state.selected.changed, state.edited)
        self.heading = label("Why", bold=True)
        self.method = named(QComboBox(), "Method to explain")
        self.method.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.method.activated.connect(lambda number: state.selected.select(state.selected.sentence, number))
        self.page = Page("Explanation")
        buttons = [button("", action.iconText()) for action in actions]
        for each, action in zip(buttons, actions):
            each.setDefaultAction(action)
        top = row(self.heading, self.method)
        top.setStretch(1, 1)
        column(top, self.page, row(*buttons, None), parent=self, spacing=5)
        self._unfolded: str | None = None
        self._shown: tuple[int, int] | None = None

    def _unfold(self, key: str) -> None:
        self._unfolded = None if self._unfolded == key else key
        self.invalidate()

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
        text, below = "".join(_marked_up(piece, partial(badge_html, self.state)) for piece in pieces(item.says)), ""
        if (other := item.neighbour) is not None:
            if isinstance(item.says, LikeSentence):
                text = self._quote(summary, other, _LONGEST_EXCERPT)
            text = self.page.link(text, self._compare(summary, index, other))
        elif item.holders:
            is_open = self._unfolded == item.label
            text = self.page.link(f"{'▾' if is_open else '▸'} {text}", partial(self._unfold, item.label))
            below = self._holders(summary, item) if is_open else ""
        return number_row(text, f'<span class="soft">{item.value:.3f}</span>') + below

    def _part(self, summary: Summary, index: int, part: ExplainedPart, colour: str, best: float) -> str:
        evidence = "".join(self._evidence(summary, index, item) for item in part.evidence)
        return (
            f"{_TABLE.format(0, 14)}{number_row(f'<b>{escape(part.name)}</b>', f'<b>{part.value:.3f}</b>')}</table>"
            f"{_bar([(part.value, colour)], best)}"
            f'<div class="soft" style="font-size:small; margin-top:3px">{escape(part.description)}</div>'
            f"{_TABLE.format(2, 2)}{evidence}</table>"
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
        return f"{_TABLE.format(1, 8)}{''.join(lines)}</table>" if lines else ""

    def _verdict(self, summary: Summary, why: Explanation) -> str:
        def link(other: int) -> str:
            return self.page.link(badge_html(self.state, other), self._compare(summary, why.index, other))

        text = "".join(_marked_up(piece, link) for piece in pieces(why.reason.says))
        shade = tint(theme().accent if why.selected else theme().mark, 0.16)
        rank = f"<b>Rank {why.rank:,} of {len(summary.corpus):,}.</b>"
        return f'{_TABLE.format(7, 8)}<tr><td bgcolor="{shade}">{rank} {text}</td></tr></table>'

    def _html(self, summary: Summary, index: int) -> str:
        why, corpus, best = summary.explain(index), summary.corpus, float(summary.scores.max())
        self.heading.setText(
            f"Why {short_id(self.state, index)}?" if why.selected else f"Why not {short_id(self.state, index)}?"
        )
        pick = summary.chosen.get(index)
        text = marked_up(corpus.texts[index], pick) if pick else escape(corpus.texts[index])
        title = escape(textwrap.shorten(corpus.documents[corpus.document[index]].title, 90, placeholder="…"))
        source = self.page.link(f"{badge_html(self.state, index)} {title}", self.state.selected.source_wanted.emit)
        parts = [(part, series_colour(number)) for number, part in enumerate(why.parts) if part.evidence]
        score = number_row(
            f'<b>Score</b> <span class="soft">(the best has {best:.3f})</span>', f"<b>{why.score:.3f}</b>"
        )
        return (
            f'<div>{text}</div><div style="margin-top:5px; font-size:small">{source}</div>'
            f"{self._verdict(summary, why)}{self._elsewhere(index)}"
            f"{_TABLE.format(0, 12)}{score}</table>{_bar([(part.value, colour) for part, colour in parts], best)}"
            + "".join(self._part(summary, index, part, colour, best) for part, colour in parts)
        )

    def refresh(self) -> None:
        state, index = self.state, self.state.selected.sentence
        self.method.clear()
        self.method.addItems([variant.label for variant in state.workspace.columns])
        self.method.setCurrentIndex(state.column)
        if (summary := state.summary) is None or index is None:
            self.heading.setText("Why")
            hint = "Select a sentence in any view to see why it was chosen or left out."
            self.page.present(f'<p class="soft">{hint if state.results.complete else "Working…"}</p>')
            return
        same = self._shown == (index, state.column)
        self._shown, self._unfolded = (index, state.column), self._unfolded if same else None
        self.page.present(self._html(summary, index), keep_place=same)
