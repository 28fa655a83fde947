"""Wiring the state, the views and the menus into the window's frame."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.library import NothingToRead
from sumlens.engine.methods import DEFAULT_METHOD
from sumlens.engine.summaries.plugins import load_installed
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.workspace.choices import Workspace
from sumlens.gui.actions.exports import Exports
from sumlens.gui.actions.files import Files
from sumlens.gui.actions.menus import Menus
from sumlens.gui.actions.sentence_actions import SentenceActions
from sumlens.gui.frame import WindowFrame
from sumlens.gui.model.state import State
from sumlens.gui.widgets.activity import Activity
from sumlens.gui.widgets.panes import Panes
from sumlens.gui.widgets.toolbar import Toolbar

_FIRST_METHODS = (DEFAULT_METHOD, "srlsum", "ck")
_STATUS_MS = 6_000
_SKIPPED_SHOWN = 8
_NOTES_SHOWN = 4


class Controller(QObject):
    def __init__(self, window: WindowFrame, model: str | None) -> None:
        super().__init__(window)
        self.window, self._cache = window, Cache()
        if problems := load_installed():
            window.banner.say("\n".join(problems))
        workspace = Workspace(columns=tuple(map(Variant.of, _FIRST_METHODS)))
        self.state = state = State(Analyser(model, self._cache, apart=True), workspace, self)
        self.files, self.sentence_actions = Files(state, window), SentenceActions(state)
        self.panes = Panes(state, self.sentence_actions.all)
        self.exports = Exports(state, self.panes)
        self.menus = Menus(window, state, self.panes, self.files, self.exports, self.sentence_actions)
        self.toolbar = Toolbar(state, self.menus.open_folder, self.menus.methods, self.menus.check, self.menus.export)
        self.activity = Activity(state)
        window.addToolBar(self.toolbar)
        window.pages.addWidget(self.panes)
        window.statusBar().addPermanentWidget(self.activity)
        self.toolbar.hide()
        self.activity.hide()
        window.restyled.connect(state.restyled)
        self.menus.focus_wanted.connect(self.toolbar.focus.setFocus)
        self.menus.cache_clearing_wanted.connect(self._clear_cache)
        self.menus.evaluation_wanted.connect(self._show_evaluate)
        self.files.opening.connect(self._opening)
        self.exports.done.connect(self._say)
        state.opened.connect(self._opened)
        state.failed.connect(self._failed)
        state.noticed.connect(window.banner.say)
        state.jobs.changed.connect(self._show_activity)
        for signal in (state.edited, self.files.changed):
            signal.connect(self._retitle)

    def begin(self, paths: list[Path]) -> None:
        if paths:
            self.files.open(paths)
            return
        try:
            self.state.analyser.warm_up()  # while the user chooses a folder
        except SumLensError as error:
            self.state.report(error)

    def show_only_clusters(self) -> None:
        """For the window in which Evaluate opens them: it has no welcome, and starts on Compare whatever they hold."""
        self.window.pages.setCurrentIndex(self.window.pages.addWidget(QWidget()))
        self.state.opened.connect(lambda: self.panes.bring_up(self.panes.compare))

    def _show_evaluate(self) -> None:
        self.toolbar.show()
        self.window.pages.setCurrentWidget(self.panes)
        self.panes.show_evaluate()

    def finish(self) -> bool:
        if not self.files.may_leave():
            return False
        if self.state.library:
            self.panes.remember_layout()
        self.state.close()
        return True

    def _clear_cache(self) -> None:
        self._say(f"Cleared {self._cache.clear() / 1e6:.1f} MB of cached parses.")

    def _say(self, text: str) -> None:
        self.window.statusBar().showMessage(text, _STATUS_MS)

    def _opening(self, name: str) -> None:
        self.window.banner.hide()
        self._say(f"Opening {name}")

    def _show_activity(self) -> None:
        self.window.welcome.show_progress(self.activity.stage.text() if self.state.jobs.status else "")

    def _opened(self) -> None:
        self.window.statusBar().clearMessage()
        self.toolbar.show()
        self.window.pages.setCurrentWidget(self.panes)
        self.panes.articles.list.setFocus()
        notes = list(self.state.folder.notes if self.state.folder else ())
        if len(notes) > _NOTES_SHOWN:
            notes[_NOTES_SHOWN:] = [f"And {len(notes) - _NOTES_SHOWN} more."]
        if notes:
            self.window.banner.say("\n".join(notes))

    def _failed(self, error: SumLensError) -> None:
        self.window.statusBar().clearMessage()
        others = error.skipped[1:_SKIPPED_SHOWN] if isinstance(error, NothingToRead) else ()
        self.window.banner.say("\n".join([str(error), *(f"{item.path} {item.reason}." for item in others)]))

    def _retitle(self) -> None:
        if library := self.state.library:
            folder = "/".join(library.root.parts[-2:]) if library.root.name == "docs" else library.root.name
            self.window.setWindowTitle(f"{self.files.file.stem if self.files.file else folder}[*] — SumLens")
            self.window.setWindowModified(self.files.unsaved)
