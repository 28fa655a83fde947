"""Copying and exporting. The engine makes the text, as it does for the command line."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from sumlens.api.scope import Scope
from sumlens.engine.export import evaluations, summaries
from sumlens.engine.export.briefing import Briefing
from sumlens.engine.export.briefing_file import save_briefing
from sumlens.engine.export.graphml import to_graphml
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.saving.saver import Saver
from sumlens.engine.summaries.given import CheckedSummary
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, reporting_to
from sumlens.engine.support.wording import printable
from sumlens.gui.actions import dialogs
from sumlens.gui.actions.briefing_dialog import BriefingDialog
from sumlens.gui.actions.pictures import picture_of
from sumlens.gui.model.state import State
from sumlens.gui.model.waiting import Waiting
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.panes import Panes


class FileType(NamedTuple):
    title: str
    suffix: str


class _Target(NamedTuple):
    path: Path
    saver: Saver


SUMMARY_FORMATS = {
    "html": FileType("HTML Report", "html"),
    "text": FileType("Text", "txt"),
    "markdown": FileType("Markdown", "md"),
    "csv": FileType("CSV", "csv"),
    "json": FileType("JSON", "json"),
}


class Exports(QObject):
    done = Signal(str)

    def __init__(self, state: State, panes: Panes) -> None:
        super().__init__(panes)
        self._state = state
        self._panes = panes
        self._worker = state.jobs.new_worker()
        self._folder = Path.home()
        self._waiting = Waiting(state)

    def copy(self, *, sources: bool) -> None:
        state = self._state

        def copy_now() -> None:
            claim = state.selected.claim
            if claim and isinstance(checked := state.results.check_of(claim.given), CheckedSummary):
                QGuiApplication.clipboard().setText(printable(summaries.checked_text(checked, sources=sources)))
                self.done.emit(f"Copied {claim.given.name}.")
            elif summary := state.summary:
                QGuiApplication.clipboard().setText(printable(summaries.plain_text(summary, sources=sources)))
                self.done.emit(f"Copied the {summary.variant.label} summary.")
            else:
                state.noticed.emit("Nothing was copied: this column has no summary.")

        def is_ready() -> bool:
            return state.results.complete or (state.summary is not None and not state.selected.claim)

        state.results.insist_on_columns()
        self._waiting.add("Nothing was copied", is_ready, copy_now)

    def summaries(self, name: str) -> None:
        if target := self._ask("summaries", SUMMARY_FORMATS[name]):
            self._state.results.insist_on_columns()
            self._write_when(target, lambda: self._state.results.complete, partial(self._write_summaries, target, name))

    def briefing(self) -> None:
        self._state.input_wanted.emit()
        dialog = BriefingDialog(self._state, self._panes)
        dialog.accepted.connect(partial(self._ask_for_briefing, dialog))
        dialog.open()

    def _ask_for_briefing(self, dialog: BriefingDialog) -> None:
        request = dialog.request()
        if target := self._ask("briefing", FileType(dialog.format.currentText(), dialog.format.currentData())):
            write = partial(self._write_briefing, target, request)
            self._write_when(target, lambda: self._state.results.corpus_or_why() is not None, write)

    def parses(self) -> None:
        if target := self._ask("parses", FileType("CoNLL-U", "conllu")):
            self._write(target, partial(self._scope.parses, "conllu", names_skipped=False))

    def graph(self) -> None:
        if target := self._ask("graph", FileType("GraphML", "graphml")):
            self._write_when(target, partial(self._is_drawn, self._panes.graph), partial(self._write_graph, target))

    def evaluation(self) -> None:
        if (report := self._panes.evaluate.report) and (target := self._ask("evaluation", FileType("CSV", "csv"))):
            self._write(target, lambda _: evaluations.FORMATS["csv"](report, evaluations.Detail()))

    def picture(self, view: View) -> None:
        types = FileType("SVG", "svg"), FileType("PNG", "png"), FileType("PDF", "pdf")
        if target := self._ask(view.accessibleName().lower(), *types, over=view):
            self._write_when(target, partial(self._is_drawn, view), partial(self._write_picture, target, view))

    @property
    def _scope(self) -> Scope:
        assert self._state.folder is not None
        return self._state.folder.scope

    def _ask(self, stem: str, *types: FileType, over: View | None = None) -> _Target | None:
        filters = [f"{title} (*.{suffix})" for title, suffix in types]
        suggestion = self._folder / f"{stem}.{types[0].suffix}"
        path = dialogs.ask_where_to_save(over or self._panes, "Export", suggestion, filters)
        if path is None:
            return None
        self._folder = path.parent
        # The user was asked about a file that is there now, and not about one that appears while the export waits.
        is_confirmed = os.path.exists(path)
        return _Target(path, Saver(self._opened(), overwrite=is_confirmed, advice="Export again to replace it."))

    def _opened(self) -> list[Path]:
        report = self._panes.evaluate.report
        evaluated = report.evaluation.experiment.data.inputs if report else []
        return [*self._state.workspace.paths, *evaluated]

    def _is_drawn(self, view: View) -> bool:
        is_of_the_folder = self._panes.isAncestorOf(view)  # the scratchpad waits for no summary
        is_waiting = self._state.redraws.waiting or (is_of_the_folder and not self._state.results.complete)
        return not is_waiting and not view.is_computing

    def _write_when(self, target: _Target, ready: Callable[[], bool], write: Callable[[], None]) -> None:
        """Exports take turns, since a worker's new task would cancel its last."""
        self._waiting.add(f"{target.path.name} was not saved", lambda: not self._worker.status and ready(), write)

    def _write(self, target: _Target, make: Callable[[Progress], str]) -> None:
        def task(progress: Progress) -> Iterator[str]:
            text = make(progress)
            progress("Exporting", 0, 0)  # the last chance to cancel
            summaries.save_text(target.path, text, target.saver)
            yield f"Saved {target.path}."

        if self._worker.status:
            self._write_when(target, lambda: True, partial(self._write, target, make))
        else:
            self._worker.start("Exporting", task, self.done.emit, self._state.report)

    def _write_summaries(self, target: _Target, name: str) -> None:
        state = self._state
        if state.library is None or not (state.summaries or state.checked):
            state.noticed.emit(f"{target.path.name} was not saved: no column has a summary.")
            return
        outcomes = {variant.name: state.results.of(variant) for variant in state.workspace.columns}
        refused = {method: str(outcome) for method, outcome in outcomes.items() if isinstance(outcome, SumLensError)}
        library = self._scope.exportable(names_skipped=False)
        results = summaries.Results(library, list(state.summaries.values()), refused, checked=state.checked)
        self._write(target, lambda _: summaries.FORMATS[name](results))

    def _write_briefing(self, target: _Target, request: Callable[[Scope], Briefing]) -> None:
        state = self._state
        if not isinstance(corpus := state.results.corpus_or_why(), Corpus):
            state.noticed.emit(f"{target.path.name} was not saved. {corpus}")
            return
        scope = self._scope

        def task(progress: Progress) -> Iterator[tuple[tuple[str, ...], str]]:
            with reporting_to(progress, "Exporting"):
                made = request(scope)
            progress("Exporting", 0, 0)  # the last chance to cancel
            lacks = save_briefing(made, target.path, target.saver)
            yield made.notes, lacks

        def saved(result: tuple[tuple[str, ...], str]) -> None:
            notes, lacks = result
            self.done.emit(" ".join([f"Saved {target.path}.", *notes]))
            if lacks:
                state.noticed.emit(lacks)  # the status bar's words soon go

        self._worker.start(
            "Exporting", task, saved, lambda error: state.noticed.emit(f"{target.path.name} was not saved. {error}")
        )

    def _write_graph(self, target: _Target) -> None:
        if (graph := self._panes.graph.graph) is None:
            self._state.noticed.emit(f"{target.path.name} was not saved: the graph is no longer on show.")
            return

        def task(progress: Progress) -> Iterator[str]:
            with reporting_to(progress, "Exporting"):
                file = to_graphml(graph)
            progress("Exporting", 0, 0)  # the last chance to cancel
            summaries.save_text(target.path, file.text, target.saver)
            yield f"Saved {target.path}. {file.scope}"

        self._worker.start("Exporting", task, self.done.emit, self._state.report)

    def _write_picture(self, target: _Target, view: View) -> None:
        source = picture_of(view)
        if not source.is_on_show() or (picture := source.make()) is None:
            self._state.noticed.emit(f"{target.path.name} was not saved: the drawing is no longer on show.")
            return
        try:
            target.saver.save(target.path, picture.bytes_for(target.path))
            self.done.emit(f"Saved {target.path}.")
        except SumLensError as error:
            self._state.report(error)
