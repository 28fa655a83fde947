"""Copying and exporting. The engine makes the text, as it does for the command line."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from sumlens.engine.export import evaluations, parses, summaries
from sumlens.engine.summaries.graph import to_graphml
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.gui.actions import dialogs
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.panes import Workbench

# format -> (its name for people, its suffix)
SUMMARY_FORMATS = {
    "html": ("HTML Report", "html"),
    "text": ("Text", "txt"),
    "markdown": ("Markdown", "md"),
    "csv": ("CSV", "csv"),
    "json": ("JSON", "json"),
}


class Exports(QObject):
    done = Signal(str)

    def __init__(self, state: State, bench: Workbench) -> None:
        super().__init__(bench)
        self._state, self._bench, self._worker = state, bench, state.new_worker()
        self._folder = Path.home()

    def copy(self, *, sources: bool) -> None:
        if summary := self._state.summary:
            QGuiApplication.clipboard().setText(summaries.plain_text(summary, sources=sources))
            self.done.emit(f"Copied the {summary.variant.label} summary.")

    def _ask(self, stem: str, *kinds: tuple[str, str]) -> Path | None:
        filters = [f"{name} (*.{suffix})" for name, suffix in kinds]
        path = dialogs.ask_where_to_save(self._bench, "Export", self._folder / f"{stem}.{kinds[0][1]}", filters)
        self._folder = path.parent if path else self._folder
        return path

    def _write(self, stem: str, kind: tuple[str, str], make: Callable[[Progress], str]) -> None:
        if self._worker.status:
            self._state.noticed.emit("An export is still running. Wait for it, or cancel it.")
        elif path := self._ask(stem, kind):

            def task(progress: Progress) -> Iterator[str]:
                summaries.save_text(path, make(progress))
                yield f"Saved {path}."

            self._worker.start("Exporting", task, self.done.emit, self._state.report)

    def summaries(self, name: str) -> None:
        if not self._state.is_up_to_date:
            self._state.noticed.emit("The summaries are still being rebuilt. Export them when they are ready.")
        elif self._state.library and (ready := list(self._state.summaries.values())):
            refused = {v.name: str(r) for v, r in self._state.results.items() if isinstance(r, SumLensError)}
            results = summaries.Results(self._state.library, ready, refused)
            self._write("summaries", SUMMARY_FORMATS[name], lambda _: summaries.FORMATS[name](results))

    def parses(self) -> None:
        if library := self._state.library:
            self._write("parses", ("CoNLL-U", "conllu"), lambda progress: parses.FORMATS["conllu"](library, progress))

    def graph(self) -> None:
        if graph := self._bench.graph.graph:
            edges = self._bench.graph.edges_shown
            self._write("graph", ("GraphML", "graphml"), lambda _: to_graphml(graph, edges))

    def evaluation(self) -> None:
        if evaluation := self._bench.evaluate.evaluation:
            self._write("evaluation", ("CSV", "csv"), lambda _: evaluations.FORMATS["csv"](evaluation))

    def figure(self, canvas: Canvas) -> None:
        if path := self._ask(canvas.accessibleName().lower().replace(" ", "-"), ("SVG", "svg"), ("PNG", "png")):
            try:
                canvas.save(path)
                self.done.emit(f"Saved {path}.")
            except SumLensError as error:
                self._state.report(error)
