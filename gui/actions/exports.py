"""Copying and exporting. The engine makes the text, as it does for the command line."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from sumlens.engine.export import evaluations, parses, summaries
from sumlens.engine.export.briefing_draft import Contents, briefing
from sumlens.engine.export.briefing_file import save_briefing
from sumlens.engine.export.graphml import to_graphml
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library
from sumlens.engine.summaries.given import CheckedSummary
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, reporting_to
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
        self._state, self._panes, self._worker = state, panes, state.jobs.new_worker()
        self._folder = Path.home()
        self._waiting = Waiting(state)

    def copy(self, *, sources: bool) -> None:
        state = self._state

        def copy_now() -> None:
            claim = state.selected.claim
            if claim and isinstance(checked := state.results.check_of(claim.given), CheckedSummary):
                QGuiApplication.clipboard().setText(summaries.checked_text(checked, sources=sources))
                self.done.emit(f"Copied {claim.given.name}.")
            elif summary := state.summary:
                QGuiApplication.clipboard().setText(summaries.plain_text(summary, sources=sources))
                self.done.emit(f"Copied the {summary.variant.label} summary.")
            else:
                state.noticed.emit("Nothing was copied: this column has no summary.")

        def is_ready() -> bool:
            return state.results.complete or (state.summary is not None and not state.selected.claim)

        state.results.insist_on_columns()
        self._waiting.add("Nothing was copied", is_ready, copy_now)

    def summaries(self, name: str) -> None:
        if path := self._ask("summaries", SUMMARY_FORMATS[name]):
            self._state.results.insist_on_columns()
            self._write_when(path, lambda: self._state.results.complete, partial(self._write_summaries, path, name))

    def briefing(self) -> None:
        self._state.input_wanted.emit()
        dialog = BriefingDialog(self._state, self._panes)
        dialog.accepted.connect(partial(self._ask_for_briefing, dialog))
        dialog.open()

    def _ask_for_briefing(self, dialog: BriefingDialog) -> None:
        variant, contents = dialog.variant, dialog.contents  # the closed dialog is deleted while the next one runs
        if path := self._ask("briefing", FileType(dialog.format.currentText(), dialog.format.currentData())):
            write = partial(self._write_briefing, path, variant, contents)
            self._write_when(path, lambda: self._state.results.corpus_or_why() is not None, write)

    def parses(self) -> None:
        if path := self._ask("parses", FileType("CoNLL-U", "conllu")):
            self._write(path, partial(parses.FORMATS["conllu"], self._shareable()))

    def graph(self) -> None:
        if path := self._ask("graph", FileType("GraphML", "graphml")):
            self._write_when(path, partial(self._is_drawn, self._panes.graph), partial(self._write_graph, path))

    def evaluation(self) -> None:
        if (report := self._panes.evaluate.report) and (path := self._ask("evaluation", FileType("CSV", "csv"))):
            self._write(path, lambda _: evaluations.FORMATS["csv"](report, evaluations.Detail()))

    def picture(self, view: View) -> None:
        types = FileType("SVG", "svg"), FileType("PNG", "png"), FileType("PDF", "pdf")
        if path := self._ask(view.accessibleName().lower(), *types, over=view):
            self._write_when(path, partial(self._is_drawn, view), partial(self._write_picture, path, view))

    def _shareable(self) -> Library:
        """An export is for other people, so it names no file that is unticked, skipped or of another story."""
        assert self._state.library is not None
        return replace(self._state.library.included(self._state.stories.out_of_view), skipped=())

    def _ask(self, stem: str, *types: FileType, over: View | None = None) -> Path | None:
        filters = [f"{title} (*.{suffix})" for title, suffix in types]
        suggestion = self._folder / f"{stem}.{types[0].suffix}"
        path = dialogs.ask_where_to_save(over or self._panes, "Export", suggestion, filters)
        self._folder = path.parent if path else self._folder
        return path

    def _is_drawn(self, view: View) -> bool:
        is_of_the_folder = self._panes.isAncestorOf(view)  # the scratchpad waits for no summary
        is_waiting = self._state.redraws.waiting or (is_of_the_folder and not self._state.results.complete)
        return not is_waiting and not view.is_computing

    def _write_when(self, path: Path, ready: Callable[[], bool], write: Callable[[], None]) -> None:
        """Exports take turns, since a worker's new task would cancel its last."""
        self._waiting.add(f"{path.name} was not saved", lambda: not self._worker.status and ready(), write)

    def _write(self, path: Path, make: Callable[[Progress], str]) -> None:
        def task(progress: Progress) -> Iterator[str]:
            text = make(progress)
            progress("Exporting", 0, 0)  # the last chance to cancel
            summaries.save_text(path, text)
            yield f"Saved {path}."

        if self._worker.status:
            self._write_when(path, lambda: True, partial(self._write, path, make))
        else:
            self._worker.start("Exporting", task, self.done.emit, self._state.report)

    def _write_summaries(self, path: Path, name: str) -> None:
        state = self._state
        if state.library is None or not (state.summaries or state.checked):
            state.noticed.emit(f"{path.name} was not saved: no column has a summary.")
            return
        outcomes = {variant.name: state.results.of(variant) for variant in state.workspace.columns}
        refused = {method: str(outcome) for method, outcome in outcomes.items() if isinstance(outcome, SumLensError)}
        results = summaries.Results(self._shareable(), list(state.summaries.values()), refused, checked=state.checked)
        self._write(path, lambda _: summaries.FORMATS[name](results))

    def _write_briefing(self, path: Path, variant: Variant, contents: Contents) -> None:
        state = self._state
        if not isinstance(corpus := state.results.corpus_or_why(), Corpus):
            state.noticed.emit(f"{path.name} was not saved. {corpus}")
            return
        found, steering, opened = state.stories.every, state.steering, state.workspace.paths

        def task(progress: Progress) -> Iterator[tuple[str, ...]]:
            with reporting_to(progress, "Exporting"):
                made = briefing(corpus, found, variant, steering, contents)
            progress("Exporting", 0, 0)  # the last chance to cancel
            save_briefing(made, path, opened)
            yield made.notes

        def saved(notes: tuple[str, ...]) -> None:
            self.done.emit(" ".join([f"Saved {path}.", *notes]))

        self._worker.start(
            "Exporting", task, saved, lambda error: state.noticed.emit(f"{path.name} was not saved. {error}")
        )

    def _write_graph(self, path: Path) -> None:
        if (graph := self._panes.graph.graph) is None:
            self._state.noticed.emit(f"{path.name} was not saved: the graph is no longer on show.")
            return

        def task(progress: Progress) -> Iterator[str]:
            with reporting_to(progress, "Exporting"):
                file = to_graphml(graph)
            progress("Exporting", 0, 0)  # the last chance to cancel
            summaries.save_text(path, file.text)
            yield f"Saved {path}. {file.scope}"

        self._worker.start("Exporting", task, self.done.emit, self._state.report)

    def _write_picture(self, path: Path, view: View) -> None:
        source = picture_of(view)
        if not source.is_on_show() or (picture := source.make()) is None:
            self._state.noticed.emit(f"{path.name} was not saved: the drawing is no longer on show.")
            return
        try:
            picture.save(path)
            self.done.emit(f"Saved {path}.")
        except SumLensError as error:
            self._state.report(error)
