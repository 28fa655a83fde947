"""The Why pane, which explains whatever was clicked last."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox

from sumlens.engine.summaries.given import CheckedSummary
from sumlens.engine.summaries.summary import Explanation, Summary
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.answers import Found
from sumlens.gui.model.selected import SelectedClaim
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.awaited import Awaited
from sumlens.gui.widgets.common.badges import short_id
from sumlens.gui.widgets.common.basics import button, column, label, named, row, styled
from sumlens.gui.widgets.common.page import Page
from sumlens.gui.widgets.common.slide import Slide
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.why.matches import answer_page, claim_page
from sumlens.gui.widgets.why.scores import ScorePage
from sumlens.gui.widgets.why.slide import CLAIM_CAPTION, score_caption, why_slide

_ANSWERS = "Closest sentences"


class _Key(NamedTuple):
    summary: Summary
    sentence: int


def _explain(key: _Key, progress: Progress) -> Explanation:
    return key.summary.explain(key.sentence)


class WhyView(View):
    def __init__(self, state: State, actions: list[QAction]) -> None:
        super().__init__(state, "Why", state.results_changed, state.selected.changed, state.edited)
        self.heading = label("Why", bold=True)
        self.method = named(QComboBox(), "What to explain")
        self.method.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._choices: list[Callable[[], None]] = []
        self.method.activated.connect(lambda number: self._choices[number]())
        self.page = Page("Explanation")
        buttons = [styled(button("", action.iconText()), "tight") for action in actions]
        for each, action in zip(buttons, actions):
            each.setDefaultAction(action)
        top = row(self.heading, self.method)
        top.setStretch(1, 1)
        column(top, self.page, row(*buttons, None, spacing=8), parent=self, spacing=5)
        self._scores = ScorePage(state, self.page, self.invalidate)
        self._explanations = Awaited(self, "Explaining", _explain)
        self._subject: object = None
        self._slide: Slide | None = None

    def _explain_method(self, number: int) -> None:
        self.state.selected.select(self.state.selected.sentence, number)

    def _explain_answer(self) -> None:
        found, sentence = self.state.results.answers, self.state.selected.sentence
        if isinstance(found, Found) and found.answers:
            self.state.selected.select_answer(found.answers[(found.rank_of(sentence) or 1) - 1].index)

    def _list_choices(self) -> None:
        state, workspace, selected = self.state, self.state.workspace, self.state.selected
        choices: list[tuple[str, Callable[[], None]]] = [
            *((each.label, partial(self._explain_method, number)) for number, each in enumerate(workspace.columns)),
            *((given.name, partial(selected.select_claim, given, 0)) for given in workspace.checked),
        ]
        if isinstance(found := state.results.answers, Found) and found.answers:
            choices.append((_ANSWERS, self._explain_answer))
        self._choices = [choose for _, choose in choices]
        self.method.clear()
        self.method.addItems([name for name, _ in choices])
        if claim := selected.claim:
            self.method.setCurrentIndex(len(workspace.columns) + workspace.checked.index(claim.given))
        else:
            self.method.setCurrentIndex(len(choices) - 1 if selected.is_answer else state.column)

    def _present(self, heading: str, sections: list[str], subject: object, caption: str = "") -> None:
        self.heading.setText(heading)
        self.page.present("".join(sections), keep_place=subject == self._subject)
        self._subject = subject
        self._slide = why_slide(heading, self.method.currentText(), sections, caption) if caption else None

    def slide(self) -> Slide | None:
        return self._slide

    @property
    def is_computing(self) -> bool:
        return bool(self._explanations.missing)

    def _say(self, text: str) -> None:
        self._present("Why", [f'<p class="soft">{escape(text)}</p>'], None)

    def _show_claim(self, claim: SelectedClaim) -> None:
        summary = self.state.results.check_of(claim.given)
        if isinstance(summary, CheckedSummary) and claim.number < len(summary.claims):
            html = claim_page(self.state, self.page, summary, summary.claims[claim.number])
            self._present(f"Sentence {claim.number + 1} of", [html], claim, CLAIM_CAPTION)
        else:
            self._say("Select a sentence to see those closest to it." if summary else "Working…")

    def _show_score(self, key: _Key) -> None:
        why, name = self._explanations.get(key), short_id(self.state, key.sentence)
        if isinstance(why, Explanation):
            heading = f"Why {name}?" if why.selected else f"Why not {name}?"
            sections = self._scores.sections(key.summary, why)
            self._present(heading, sections, (key.sentence, self.state.column), score_caption(key.summary))
        elif not self._explanations.is_imminent:
            self._say(str(why or "Working…"))

    def refresh(self) -> None:
        state, selected, found = self.state, self.state.selected, self.state.results.answers
        summary, index = state.summary, selected.sentence
        self._list_choices()
        if summary and index is not None and not (selected.claim or selected.is_answer):
            self._explanations.want(_Key(summary, index))
            self._show_score(_Key(summary, index))
            return
        self._explanations.want()
        if claim := selected.claim:
            self._show_claim(claim)
        elif selected.is_answer and isinstance(found, Found) and (rank := found.rank_of(index)):
            name = short_id(state, found.answers[rank - 1].index)
            html, caption = answer_page(state, self.page, found, rank), f"The question: {state.workspace.query}"
            self._present(f"Why {name}?", [html], (index, _ANSWERS), caption)
        else:
            hint = "Select a sentence in any view to see why it was chosen or left out."
            self._say(hint if state.results.summarised else "Working…")
