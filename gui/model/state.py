"""What the views share: the Folder, the results that follow from it, and the selected sentence."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from sumlens.api.articles import Articles
from sumlens.api.folder import Folder
from sumlens.api.opening import following
from sumlens.api.scope import ArrangedStories
from sumlens.engine.evaluation.rouge import RougeCounts
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library, read_articles
from sumlens.engine.reading.document import Reference
from sumlens.engine.summaries.given import CheckedSummary
from sumlens.engine.summaries.summary import Steering, Summary
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, reporting_to
from sumlens.engine.workspace.choices import Workspace
from sumlens.gui.model.facts import FoundFacts
from sumlens.gui.model.history import History
from sumlens.gui.model.jobs import Jobs
from sumlens.gui.model.listing import Listing
from sumlens.gui.model.redraws import Redraws
from sumlens.gui.model.results import Results
from sumlens.gui.model.selected import SelectedSentence

_CHOICES_FOR_ANY_FOLDER = ("columns", "budget", "query")
_NO_STORIES = ArrangedStories()


def _with_changes(opened: Workspace, when_asked: Workspace, now: Workspace) -> Workspace:
    """What the user chose while a folder was loading, as far as it suits any folder."""
    changed = [name for name in _CHOICES_FOR_ANY_FOLDER if getattr(now, name) != getattr(when_asked, name)]
    meanwhile = {name: getattr(now, name) for name in changed}
    for name in ("references", "checked"):
        known = (*getattr(when_asked, name), *getattr(opened, name))
        meanwhile[name] = (*getattr(opened, name), *(each for each in getattr(now, name) if each not in known))
    return replace(opened, **meanwhile)


class _Loaded(NamedTuple):
    folder: Folder
    listing: Listing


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
        self.analyser = analyser
        self.workspace = workspace  # the folder's, once there is one
        self.folder: Folder | None = None
        self.listing: Listing | None = None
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
        return self.folder.scope.library if self.folder else None

    @property
    def is_loading(self) -> bool:
        return self._loader.status is not None

    def open(self, workspace: Workspace, file: Path | None = None) -> None:
        """What is open now stays until the new articles are ready, so a failure loses nothing."""
        loaded = partial(self._switch_to, self.workspace)
        self._loader.start("Reading", partial(self._load, workspace, file), loaded, self.failed.emit)

    def reload(self) -> None:
        self._loader.start("Reading", partial(self._load, self.workspace, None), self._reloaded, self.failed.emit)

    def _load(self, workspace: Workspace, file: Path | None, progress: Progress) -> Iterator[_Loaded]:
        read = read_articles(workspace.paths, progress, cache=self.analyser.cache, may_lack_some=True)
        articles = Articles(read, self.analyser, progress)
        listing = Listing(articles)
        with reporting_to(progress, "Finding stories"):
            folder = following(articles, workspace, file)
        yield _Loaded(folder, listing)

    def _switch_to(self, when_asked: Workspace, loaded: _Loaded) -> None:
        self.history.clear()
        workspace = _with_changes(loaded.folder.workspace, when_asked, self.workspace)
        self._adopt(loaded.folder.with_workspace(workspace), loaded.listing)

    def _reloaded(self, loaded: _Loaded) -> None:
        """The choices may have changed while the articles were being read."""
        self._adopt(following(loaded.folder.scope.articles, self.workspace), loaded.listing)

    def _adopt(self, folder: Folder, listing: Listing) -> None:
        self.folder = folder
        self.listing = listing
        self.article_numbers = listing.numbers
        self.selected.forget_pair()
        self._apply(folder.workspace)
        self.opened.emit()

    # Choices

    def choose(self, what: str, change: Callable[[Folder], Folder]) -> None:
        """Change the folder as a script would, undoably."""
        if self.folder:
            self._record(what, change(self.folder).workspace, merge=False)

    def edit(self, what: str, *, merge: bool = False, **changes: Any) -> None:
        """Replace fields of the workspace, undoably. With `merge`, a run of like edits is one step."""
        self._record(what, replace(self.workspace, **changes), merge=merge)

    def _record(self, what: str, after: Workspace, *, merge: bool) -> None:
        if after != self.workspace:
            self.history.record(what, self.workspace, after, merge=merge)

    def _apply(self, workspace: Workspace) -> None:
        corpus = self.corpus
        if self.folder:
            self.folder = self.folder.with_workspace(workspace)
            self.workspace = self.folder.workspace
            self.results.follow(self.folder.scope)
            self.facts.resume()
        else:
            self.workspace = workspace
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
    def stories(self) -> ArrangedStories:
        return self.folder.scope.stories if self.folder else _NO_STORIES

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
