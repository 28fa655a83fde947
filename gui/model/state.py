"""What the views share: the user's choices, the results that follow from them, and the selection."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from sumlens.engine.evaluation.rouge import Counted
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library, analyse_folder, read_articles
from sumlens.engine.reading.document import Reference
from sumlens.engine.scoring.srlsum import phrases
from sumlens.engine.summaries.summary import Steering, Summary, summarize
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.engine.workspace.choices import Mark, Workspace
from sumlens.engine.workspace.marks import locate
from sumlens.gui.model.history import History
from sumlens.gui.model.redraws import Redraws
from sumlens.gui.model.selection import Selection
from sumlens.gui.model.worker import Worker

Result = Summary | SumLensError


class State(QObject):
    opened = Signal()
    failed = Signal(object)  # to open
    edited = Signal()
    results_changed = Signal()
    restyled = Signal()
    activity_changed = Signal()
    noticed = Signal(str)

    def __init__(self, analyser: Analyser, workspace: Workspace, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.analyser, self.workspace = analyser, workspace
        self.library: Library | None = None
        self.corpus: Corpus | None = None
        self.results: dict[Variant, Result] = {}  # one stays on show until its successor arrives
        self.selection = Selection(self)
        self.history = History(self._apply, self)
        self.redraws = Redraws(self)
        self.workers: list[Worker] = []
        self._loader, self._solver = self.new_worker(), self.new_worker()
        self._places: dict[Mark, Mark | None] = {}
        self._numbers: dict[str, int] = {}
        self._corpus_key: object = None
        self._result_keys: dict[Variant, object] = {}
        self._with_entities: tuple[Corpus, Corpus] | None = None

    # Work

    def new_worker(self) -> Worker:
        self.workers.append(worker := Worker(self))
        worker.changed.connect(self.activity_changed)
        return worker

    @property
    def activity(self) -> tuple[str, int, int] | None:
        return next((worker.status for worker in self.workers if worker.status), None)

    def cancel(self) -> None:
        for worker in self.workers:
            worker.cancel()
        stopped = [variant for variant in self.workspace.columns if not self._is_current(variant)]
        self.results |= dict.fromkeys(stopped, SumLensError("Cancelled. Change a setting or reload to run it again."))
        self.results_changed.emit()

    def close(self) -> None:
        for worker in self.workers:
            worker.cancel()
        for worker in self.workers:
            worker.join()
        self.analyser.close()

    def report(self, error: SumLensError) -> None:
        self.noticed.emit(str(error))

    def with_entities(self, corpus: Corpus, progress: Progress) -> Corpus:
        """The same sentences, with entity types. For worker threads."""
        known = self._with_entities
        if known is None or known[0] is not corpus:
            analyses = self.analyser.analyse(corpus.documents, entities=True, progress=progress)
            known = self._with_entities = corpus, Corpus(corpus.documents, analyses)
        return known[1]

    # Opening

    def open(self, workspace: Workspace, *, reloading: bool = False) -> None:
        """What is open now stays until the new articles are ready, so a failure loses nothing."""

        def load(progress: Progress) -> Iterator[Library]:
            yield analyse_folder(read_articles(workspace.paths, progress), self.analyser, progress=progress)

        self._loader.start("Reading", load, partial(self._loaded, None if reloading else workspace), self.failed.emit)

    def _loaded(self, workspace: Workspace | None, library: Library) -> None:
        self._solver.cancel()
        self.library, self.corpus, self.results, self._places = library, None, {}, {}
        self._numbers = {document.path: number for number, document in enumerate(library.documents)}
        if workspace:
            self.history.clear()
            self.workspace = workspace
        self.selection.move_to(None)
        self.opened.emit()
        self.edited.emit()
        self.results_changed.emit()
        self.redraws.request(self._solve)  # after the views have drawn, which a busy thread would slow
        self._report_marks()

    def _report_marks(self) -> None:
        lines = []
        for kind, marks in (("pinned", self.workspace.pinned), ("excluded", self.workspace.excluded)):
            for mark in marks:
                if (now := self._place(mark)) is None:
                    lines.append(f"A sentence that you {kind} is no longer in {mark.path}: “{mark.text}”")
                elif now.text != mark.text:
                    lines.append(f"A sentence that you {kind} was edited, and is now {now.id}: “{now.text}”")
        lines += [
            f"{path}, which you left out, is gone." for path in self.workspace.left_out if path not in self._numbers
        ]
        if lines:
            self.noticed.emit("\n".join(lines[:4] + [f"And {len(lines) - 4} more."] * (len(lines) > 4)))

    # Choices

    def edit(self, what: str, *, merge: bool = False, **changes: Any) -> None:
        """Change the workspace, undoably. With `merge`, a run of like edits is one step."""
        if (after := replace(self.workspace, **changes)) != self.workspace:
            self.history.record(what, self.workspace, after, merge=merge)

    def _apply(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.results = {variant: result for variant, result in self.results.items() if variant in workspace.columns}
        self.edited.emit()
        self._solve()

    def _place(self, mark: Mark) -> Mark | None:
        if mark not in self._places and self.library:
            self._places[mark] = locate(mark, self.library)
        return self._places.get(mark)

    @property
    def steering(self) -> Steering:
        workspace = self.workspace
        pinned, excluded = (
            tuple(now.id for mark in marks if (now := self._place(mark)))
            for marks in (workspace.pinned, workspace.excluded)
        )
        return Steering(workspace.budget, workspace.query, pinned, excluded)

    def toggle_mark(self, kind: str) -> None:
        """Set or clear "pinned" or "excluded" on the selected sentence. Each replaces the other."""
        if self.corpus is None or self.selection.sentence is None:
            return
        if self._loader.status:  # the articles that are arriving would replace the mark unasked
            self.noticed.emit("Articles are still loading. Wait for them, or cancel.")
            self.edited.emit()
            return
        mark = Mark.on(self.corpus, self.selection.sentence)
        was_set = mark.id in getattr(self.steering, kind)
        marks = {k: [m for m in getattr(self.workspace, k) if self._place(m) != mark] for k in ("pinned", "excluded")}
        marks[kind] += [] if was_set else [mark]
        verb = {"pinned": ("pin", "unpin"), "excluded": ("exclude", "include")}[kind][was_set]
        self.edit(verb, merge=False, **{name: tuple(kept) for name, kept in marks.items()})

    # Results

    def _is_current(self, variant: Variant) -> bool:
        wanted = (self.library, self.workspace.left_out), self.steering
        return variant in self.results and self._result_keys.get(variant) == wanted

    @property
    def is_up_to_date(self) -> bool:
        """Whether every summary on show follows the latest choices."""
        return all(self._is_current(summary.variant) for summary in self.summaries.values())

    def _solve(self) -> None:
        if (library := self.library) is None:
            return
        left_out, steering = self.workspace.left_out, self.steering
        key = library, left_out
        known = self.corpus if self._corpus_key == key else None
        missing = [variant for variant in dict.fromkeys(self.workspace.columns) if not self._is_current(variant)]

        def solve(progress: Progress) -> Iterator[Corpus | tuple[Variant, Result]]:
            if (corpus := known) is None:
                corpus = library.corpus(set(left_out))
                corpus.memo(phrases)  # for the Roles view, which must not wait for it
                yield corpus
            for done, variant in enumerate(sorted(missing, key=lambda variant: variant.method.needs_entities)):
                progress("Summarising", done, len(missing))
                try:
                    variant.method.check_size(len(corpus))
                    source = self.with_entities(corpus, progress) if variant.method.needs_entities else corpus
                    yield variant, summarize(source, variant, steering)
                except SumLensError as error:
                    yield variant, error

        def arrived(item: Corpus | tuple[Variant, Result]) -> None:
            if isinstance(item, Corpus):
                self.corpus, self._corpus_key, self.results = item, key, {}
                self.selection.move_to(item)
            else:
                self.results[item[0]], self._result_keys[item[0]] = item[1], (key, steering)
                if self.selection.sentence is None and (summary := self.summary):
                    self.selection.select(summary.picks[0].index)
            self.results_changed.emit()

        def failed(error: SumLensError) -> None:
            self.corpus, self._result_keys = None, {}
            self.results = dict.fromkeys(self.workspace.columns, error)
            self.selection.move_to(None)
            self.results_changed.emit()

        self._solver.start("Summarising", solve, arrived, failed)

    @property
    def summaries(self) -> dict[int, Summary]:
        """By column, those that are ready."""
        results = (self.results.get(variant) for variant in self.workspace.columns)
        return {column: result for column, result in enumerate(results) if isinstance(result, Summary)}

    @property
    def column(self) -> int:
        """The column whose method the other views follow."""
        return max(0, min(self.selection.column, len(self.workspace.columns) - 1))

    @property
    def summary(self) -> Summary | None:
        return self.summaries.get(self.column)

    @property
    def references(self) -> tuple[Reference, ...]:
        return (*(self.library.references if self.library else ()), *self.workspace.references)

    def counted_references(self) -> list[Counted]:
        return [Counted(reference.text, self.workspace.budget) for reference in self.references]

    def article_number(self, index: int) -> int:
        """The place in the Articles list of a sentence's article, which gives its letter and colour."""
        assert self.corpus is not None
        return self._numbers[self.corpus.documents[self.corpus.document[index]].path]
