"""What the views share: the user's choices, the results that follow from them, and the selected sentence."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from sumlens.engine.evaluation.rouge import RougeCounts
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library, analyse_folder, read_articles
from sumlens.engine.reading.document import Reference
from sumlens.engine.summaries.given import CheckedSummary
from sumlens.engine.summaries.summary import Steering, Summary
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, reporting_to
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.regrouping import stories_of
from sumlens.engine.workspace.seen import Seen
from sumlens.gui.model.facts import FoundFacts
from sumlens.gui.model.history import History
from sumlens.gui.model.jobs import Jobs
from sumlens.gui.model.redraws import Redraws
from sumlens.gui.model.results import Results
from sumlens.gui.model.selected import SelectedSentence
from sumlens.gui.model.stories import Opened, Stories

_CHOICES_FOR_ANY_FOLDER = ("columns", "budget", "query")


class State(QObject):
    opened = Signal()
    failed = Signal(object)  # to open
    edited = Signal()
    summary_added = Signal()  # to be checked
    story_chosen = Signal()  # or the whole folder
    results_changed = Signal()
    corpus_dropped = Signal()  # the sentence numbers that the views hold no longer mean anything
    input_wanted = Signal()  # controls that hold half-typed choices should apply them now
    restyled = Signal()
    noticed = Signal(str)

    def __init__(self, analyser: Analyser, workspace: Workspace, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.analyser, self.workspace = analyser, workspace
        self.contents: Opened | None = None
        self.notes: tuple[str, ...] = ()  # on the choices that could not be followed when it was opened
        self._articles: tuple[Seen, ...] = ()
        self.stories = Stories()
        self._stories_inputs: object = None
        self.article_numbers: dict[str, int] = {}  # by path, each one's place in the Articles list
        self.jobs = Jobs(self)
        self._loader = self.jobs.new_worker()
        self.results = Results(self.jobs)
        self.facts = FoundFacts(self.jobs, self.results)
        self.selected = SelectedSentence(self.results)
        self.history = History(self._apply, self)
        self.redraws = Redraws(self)
        self.results.changed.connect(self._announce_results)

    def close(self) -> None:
        self.jobs.close()
        self.analyser.close()

    def report(self, error: SumLensError) -> None:
        self.noticed.emit(str(error))

    # Opening

    @property
    def library(self) -> Library | None:
        return self.contents.library if self.contents else None

    @property
    def is_loading(self) -> bool:
        return self._loader.status is not None

    def open(self, workspace: Workspace) -> None:
        """What is open now stays until the new articles are ready, so a failure loses nothing."""
        loaded = partial(self._switch_to, workspace, self.workspace)
        self._loader.start("Reading", partial(self._load, workspace), loaded, self.failed.emit)

    def reload(self) -> None:
        self._loader.start("Reading", partial(self._load, self.workspace), self._adopt, self.failed.emit)

    def _load(self, workspace: Workspace, progress: Progress) -> Iterator[Opened]:
        articles = read_articles(workspace.paths, progress, cache=self.analyser.cache, may_lack_some=True)
        library = analyse_folder(articles, self.analyser, progress=progress)
        with reporting_to(progress, "Finding stories"):
            opened = Opened(library, stories_of(library, Workspace()))
            opened.carried(workspace)  # which it remembers, so that the window's thread need not
        yield opened

    def _switch_to(self, workspace: Workspace, when_asked: Workspace, opened: Opened) -> None:
        now = self.workspace
        changed = [name for name in _CHOICES_FOR_ANY_FOLDER if getattr(now, name) != getattr(when_asked, name)]
        meanwhile = {name: getattr(now, name) for name in changed}
        for name in ("references", "checked"):
            known = (*getattr(when_asked, name), *getattr(workspace, name))
            meanwhile[name] = (*getattr(workspace, name), *(each for each in getattr(now, name) if each not in known))
        self.workspace = replace(workspace, **meanwhile)
        self.history.clear()
        self._adopt(opened)

    def _adopt(self, opened: Opened) -> None:
        self.contents = opened
        self.article_numbers = opened.numbers
        self.selected.forget_pair()
        workspace, self.notes = opened.carried(self.workspace)
        self._articles = workspace.articles
        self._apply(workspace)
        self.opened.emit()

    # Choices

    def edit(self, what: str, *, merge: bool = False, **changes: Any) -> None:
        """Change the workspace, undoably. With `merge`, a run of like edits is one step."""
        if (after := replace(self.workspace, **changes)) != self.workspace:
            self.history.record(what, self.workspace, after, merge=merge)

    def _apply(self, workspace: Workspace) -> None:
        if self.contents and workspace.articles != self._articles:  # undo went back to before a reload
            workspace = self.contents.carried(workspace).workspace
        corpus = self.corpus
        self.workspace = workspace
        if opened := self.contents:
            inputs = opened, workspace.groups, workspace.names, workspace.story, workspace.left_out
            if inputs != self._stories_inputs:
                self.stories, self._stories_inputs = Stories.of(opened, workspace), inputs
            self.results.follow(opened.library, workspace, self.stories.out_of_view)
            self.facts.resume()
        if self.corpus and not self.results.summarised:
            self.redraws.hold()
        self._announce_results()
        self.edited.emit()
        if corpus is not None and corpus is not self.corpus:
            self.corpus_dropped.emit()

    # What follows from the choices

    def _announce_results(self) -> None:
        if self.results.summarised:
            self.redraws.release()
        self.facts.follow(is_one_story=self.stories.chosen is not None or not self.stories.are_mixed)
        if self.selected.sentence is None and not self.selected.claim and (summary := self.summary):
            self.selected.select(summary.picks[0].index)
        self.results_changed.emit()

    @property
    def corpus(self) -> Corpus | None:
        return self.results.corpus

    @property
    def steering(self) -> Steering:
        return self.results.steering

    @property
    def summaries(self) -> dict[int, Summary]:
        """By column, those that are ready."""
        results = map(self.results.of, self.workspace.columns)
        return {column: result for column, result in enumerate(results) if isinstance(result, Summary)}

    @property
    def checked(self) -> list[CheckedSummary]:
        results = map(self.results.check_of, self.workspace.checked)
        return [result for result in results if isinstance(result, CheckedSummary)]

    @property
    def column(self) -> int:
        """The column whose method the other views follow."""
        return max(0, min(self.selected.column, len(self.workspace.columns) - 1))

    @property
    def summary(self) -> Summary | None:
        return self.summaries.get(self.column)

    @property
    def references(self) -> tuple[Reference, ...]:
        return (*(self.library.references if self.library else ()), *self.workspace.references)

    def counted_references(self, but: str | None = None) -> list[RougeCounts]:
        """`but` is the text to be scored, since a reference is never scored against itself."""
        own = None if but is None else but.split()
        return [RougeCounts(each.text, self.workspace.budget) for each in self.references if each.text.split() != own]

    def article_number(self, index: int) -> int:
        """The place in the Articles list of a sentence's article, which gives its letter and colour."""
        assert self.corpus is not None
        return self.article_numbers[self.corpus.documents[self.corpus.document[index]].path]
