"""Stories: what a mixed folder holds, and the bar that says which story the other views show."""

from dataclasses import dataclass, field
from functools import partial
from html import escape
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from sumlens.api.scope import Scope
from sumlens.engine.export.stories import about, in_all
from sumlens.engine.facts.report_dates import date_note
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.selection.budget import Budget
from sumlens.engine.stories.story import Story
from sumlens.engine.stories.summaries import encoder_notes
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.choosing import narrow_to
from sumlens.gui.model.computed import Computed, one_by_one
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.basics import button, column, label, row, tip
from sumlens.gui.widgets.common.page import Page
from sumlens.gui.widgets.common.pager import Pager
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.story_picker import ask_to_merge, ask_to_rename

_PAGE = 20  # stories; only these are summarised
_LINE = 120  # characters; the eye loses its place in a longer one
_LENGTH = Budget(50)
_STAGE = "Summarising stories"


@dataclass(frozen=True)
class _Key:
    included: Corpus
    paths: tuple[str, ...]  # of the story
    excluded: tuple[str, ...]
    scope: Scope = field(compare=False)  # any with this corpus and these exclusions will do


class _Line(NamedTuple):
    id: str
    text: str
    date: str  # where the story spans so long that "Monday" could mislead


class _Brief(NamedTuple):
    lines: tuple[_Line, ...] = ()
    why_no_encoder: str = ""


def _summarise(key: _Key, progress: Progress) -> _Brief:
    summary = key.scope.story_summary(key.paths, _LENGTH)
    if summary is None:
        return _Brief()
    corpus = summary.corpus
    lines = (_Line(corpus.id(pick.index), pick.text, date_note(corpus, pick.index)) for pick in summary.picks)
    return _Brief(tuple(lines), summary.selection.why_no_encoder)


class StoriesView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Stories", state.results_changed, state.edited)
        self.page = Page("Stories")
        self.page.document().setDocumentMargin(20)
        self._pager = Pager(self.page, _PAGE, self.invalidate)
        column(self.page, parent=self)
        cancelled = "Cancelled. Change a setting or reload to summarise it."
        self._summaries = Computed(state.jobs, _STAGE, one_by_one(_STAGE, _summarise), when_cancelled=cancelled)
        self._summaries.changed.connect(self.invalidate)
        self._summarised: Corpus | None = None
        state.edited.connect(self._keep_up)
        state.opened.connect(self._pager.rewind)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        spare = self.width() - _LINE * self.fontMetrics().averageCharWidth()
        self.page.setViewportMargins(0, 0, max(spare, 0), 0)

    def hideEvent(self, event: QHideEvent) -> None:
        """The story that was chosen now needs the parser more."""
        if not event.spontaneous():
            self._summaries.pause()
            self.invalidate()

    def _keep_up(self) -> None:
        """The summaries outlast a visit to one story, but must not keep an old choice of articles alive."""
        if self._summarised is self.state.results.included:
            self._summaries.resume()
        else:
            self._summarised = None
            self._summaries.want()

    def _open(self, path: str) -> None:
        narrow_to(self.state, self.state.stories.holding(path))

    def _read(self, sentence_id: str) -> None:
        if self.state.stories.chosen:
            self._open(sentence_id.rpartition(":")[0])
        self.state.selected.show_by_id(sentence_id)

    def _summary(self, key: _Key | None) -> str:
        brief = self._summaries.get(key) if key else None
        if not isinstance(brief, _Brief):
            return f'<span class="soft">{escape(str(brief or "Summarising…"))}</span>'
        pieces = []
        for line, following in zip_longest(brief.lines, brief.lines[1:]):
            ends_its_day = line.date and (following is None or following.date != line.date)
            date = f'<span class="soft" style="font-size:small">{line.date}</span>' if ends_its_day else ""
            pieces.append(
                self.page.link(escape(line.text), partial(self._read, line.id), f"color:{theme().text}") + date
            )
        return " ".join(pieces) or '<span class="soft">Each of its sentences is excluded, or too long.</span>'

    def _story(self, story: Story, key: _Key | None) -> str:
        path, stories = story.paths[0], self.state.stories
        title = self.page.link(escape(story.title), partial(self._open, path), "font-size:large; font-weight:600")
        facts, quiet = [escape(about(story))], f"color:{theme().soft}; text-decoration:underline"
        if stories.chosen and path in stories.chosen.paths:
            facts.append("<b>on show</b>")
        facts.append(self.page.link("Rename…", partial(ask_to_rename, self.state, path, self), quiet))
        if len(stories.every) > 1:
            facts.append(self.page.link("Merge with…", partial(ask_to_merge, self.state, path, self), quiet))
        return (
            f'<p style="margin-top:20px; margin-bottom:2px">{title}</p>'
            f'<p class="soft" style="margin-top:0; margin-bottom:4px">{" · ".join(facts)}</p>'
            f'<p style="margin-top:0; margin-bottom:0; line-height:125%">{self._summary(key)}</p>'
        )

    def _key(self, story: Story) -> _Key | None:
        state = self.state
        if state.folder is None or (included := state.results.included) is None:
            return None
        return _Key(included, story.paths, state.steering.excluded, state.folder.scope)

    def refresh(self) -> None:
        found = self.state.stories.included
        shown = self._pager.rows(found)
        keys = [self._key(story) for story in shown]
        self._summarised = self.state.results.included
        self._summaries.want(*filter(None, keys))
        top = f"<b>{in_all(found)}.</b> Click a title to see only that story, or a sentence to read it in its article."
        top = f'<p class="soft">{top if found else "No articles are included: tick at least one."}</p>'
        briefs = (self._summaries.value(key) for key in keys if key)
        for note in encoder_notes(brief.why_no_encoder for brief in briefs if brief):
            top += f'<p class="soft">{escape(note)}</p>'
        self._pager.present(top + "".join(map(self._story, shown, keys)))


class StoryBar(QFrame):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.setObjectName("scope")
        self._state, self._text = state, ""
        self.back = button("‹ All stories", "See the whole folder and its stories", partial(narrow_to, state, None))
        self.title = label()
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row(self.back, self.title, parent=self, margin=2).setStretch(1, 1)
        self.title.setIndent(6)
        self.title.setMinimumHeight(self.back.sizeHint().height())  # so that the tabs below never move
        state.edited.connect(self._refresh)

    def _refresh(self) -> None:
        stories = self._state.stories
        if story := stories.chosen:
            self._text = f"Only this story: {story.title}"
        elif self._state.workspace.story_is_gone:
            self._text = "The story that you chose is gone, so these are the others."
        else:
            self._text = f"All {len(stories.included):,} stories together. Choose one in Stories to see it alone."
        self.back.setVisible(bool(self._state.workspace.story))
        self.title.setToolTip(tip(self._text))
        self._fit()

    def _fit(self) -> None:
        room = self.width() - (0 if self.back.isHidden() else self.back.sizeHint().width()) - 22
        self.title.setText(self.title.fontMetrics().elidedText(self._text, Qt.TextElideMode.ElideRight, room))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
