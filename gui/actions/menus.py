"""The menus. Every action of the window is here, so the keyboard reaches them all."""

import itertools
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMessageBox

from sumlens.gui.actions.checks import Checks
from sumlens.gui.actions.exports import SUMMARY_FORMATS, Exports
from sumlens.gui.actions.files import Files
from sumlens.gui.actions.help import show_help
from sumlens.gui.actions.pictures import picture_of
from sumlens.gui.actions.sentence_actions import SentenceActions
from sumlens.gui.frame import WindowFrame
from sumlens.gui.model.columns import has_settings, toggle_method
from sumlens.gui.model.families import by_family
from sumlens.gui.model.state import State
from sumlens.gui.preferences import preferences, recent_paths
from sumlens.gui.text_size import SIZES
from sumlens.gui.widgets.common.basics import tip
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.pair.picker import PartnerPicker
from sumlens.gui.widgets.panes import Panes
from sumlens.gui.widgets.scratchpad.window import Scratchpad
from sumlens.gui.widgets.settings import SettingsPanel

Key = QKeySequence.StandardKey
_ABOUT = (
    "<h3>SumLens</h3><p>Compares extractive summaries and explains every score.</p>"
    "<p>It implements SrlSum (Aksoy et al. 2009) and LexRank with dependency kernels (Özateş, Özgür and Radev 2016). "
    "Parsing is by spaCy. The role labeller learned from the PropBank project's annotations (CC BY-SA 4.0).</p>"
    "<p>The samples are model-written fiction.</p>"
)


class Menus(QObject):
    focus_wanted = Signal()
    cache_clearing_wanted = Signal()
    evaluation_wanted = Signal()

    def __init__(
        self,
        window: WindowFrame,
        state: State,
        panes: Panes,
        files: Files,
        exports: Exports,
        sentence_actions: SentenceActions,
    ) -> None:
        super().__init__(window)
        self._window, self._state, self._panes = window, state, panes
        self._files, self._exports, self._sentence_actions = files, exports, sentence_actions
        self._conditions: list[tuple[QAction, Callable[[], object]]] = []
        self.checks = Checks(state, window)
        self._scratchpad: Scratchpad | None = None
        self.picker = PartnerPicker(state)
        self.picker.setParent(window, Qt.WindowType.Dialog)
        self.picker.typed.connect(lambda first, second: self.scratchpad().open_with(first, second))
        sentence_actions.compare.triggered.connect(self.picker.open)
        menus = window.menus
        self.methods = menus["Methods"]
        self._file_menu(menus["File"])
        self._edit_menu(menus["Edit"])
        self._view_menu(menus["View"])
        self._methods_menu(self.methods)
        self.check = menus["Check"]
        self._check_menu(self.check)
        self._add(menus["Help"], "&Guide", partial(show_help, "guide", window), Key.HelpContents)
        self._add(menus["Help"], "G&lossary and Legend", partial(show_help, "glossary", window))
        self._add(menus["Help"], "&About SumLens", lambda: QMessageBox.about(window, "About SumLens", _ABOUT))
        for signal in (state.selected.changed, state.results_changed, state.jobs.changed, self.export.aboutToShow):
            signal.connect(self._update)
        self._update()

    def scratchpad(self) -> Scratchpad:
        if self._scratchpad is None:
            self._scratchpad = Scratchpad(self._state, self._window)
            self._scratchpad.figure_wanted.connect(self._exports.picture)
            self._exports.done.connect(self._scratchpad.status.setText)
        return self._scratchpad

    def _add(
        self,
        menu: QMenu,
        text: str,
        run: Callable[[], object],
        keys: Key | str = "",
        when: Callable[[], object] | None = None,
    ) -> QAction:
        action = menu.addAction(text)
        action.triggered.connect(lambda: run())
        if keys:
            action.setShortcuts(QKeySequence.keyBindings(keys) if isinstance(keys, Key) else [QKeySequence(keys)])
        if when:
            self._conditions.append((action, when))
        return action

    def _update(self) -> None:
        for action, condition in self._conditions:
            action.setEnabled(bool(condition()))
        shown = {variant.method.name for variant in self._state.workspace.columns}
        for name, action in self.method_actions.items():
            action.setChecked(name in shown)

    def _is_open(self) -> bool:
        return self._state.library is not None

    def _has_columns(self) -> bool:
        return self._is_open() and bool(self._state.workspace.columns or self._state.workspace.checked)

    def _has_settings(self) -> bool:
        columns = self._state.workspace.columns
        return (
            self._is_open()
            and bool(columns)
            and not self._state.selected.claim
            and has_settings(columns[self._state.column])
        )

    def _file_menu(self, menu: QMenu) -> None:
        state, files, add = self._state, self._files, partial(self._add, menu)
        self.open_folder = add("&Open Folder…", files.choose_folder, Key.Open)
        add("Open &Files…", files.choose_files, "Ctrl+Shift+O")
        add("Open &Workspace…", files.choose_workspace)
        add("Open the Sa&mple", self._window.welcome.sample_button.click)
        add("Open the Mi&xed Sample", self._window.welcome.mixed_button.click)
        recent = menu.addMenu("Open &Recent")
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        add("E&valuate a Data Set", self.evaluation_wanted.emit)
        add("Re&load", files.reload, "F5", self._is_open)
        menu.addSeparator()
        add("Add Refere&nces…", files.add_references, when=self._is_open)
        remove = partial(state.edit, "removing references", references=())
        add("Remove Added References", remove, when=lambda: state.workspace.references)
        menu.addSeparator()
        add("&Save Workspace", files.save, Key.Save, self._is_open)
        add("Save Workspace &As…", files.save_as, "Ctrl+Shift+S", self._is_open)
        self.export = menu.addMenu("&Export")
        self._export_menu(self.export)
        menu.addSeparator()
        add("&Clear the Cache", self.cache_clearing_wanted.emit)
        add("&Quit", self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recent_paths():
            self._add(menu, str(path).replace("&", "&&"), partial(self._files.open, [path]))
        if menu.isEmpty():
            menu.addAction("Nothing yet").setEnabled(False)

    def _check_menu(self, menu: QMenu) -> None:
        checks = self.checks
        self._add(menu, "&Paste a Summary…", checks.paste, "Ctrl+Shift+V", self._is_open)
        self._add(menu, "&Load a Summary…", checks.load, when=lambda: self._is_open() and not checks.is_reading)
        references = menu.addMenu("Show a &Reference")
        references.aboutToShow.connect(partial(self._list_references, references))
        self._conditions.append((references.menuAction(), lambda: self._state.references))

    def _list_references(self, menu: QMenu) -> None:
        menu.clear()
        for reference in self._state.references:
            action = self._add(
                menu, reference.name.replace("&", "&&"), partial(self.checks.toggle_reference, reference)
            )
            action.setCheckable(True)
            action.setChecked(bool(self.checks.columns_of(reference)))

    def _export_menu(self, menu: QMenu) -> None:
        exports, panes, add = self._exports, self._panes, partial(self._add, menu)
        add("&Briefing…", exports.briefing, "Ctrl+B", lambda: self._is_open() and self._state.workspace.columns)
        menu.addSeparator()
        shortcuts = {"html": "Ctrl+E"}
        for name, file_type in SUMMARY_FORMATS.items():
            add(f"&{file_type.title}…", partial(exports.summaries, name), shortcuts.get(name, ""), self._has_columns)
        menu.addSeparator()
        for view in (panes.compare, panes.why, panes.roles, panes.tree, panes.pair, panes.graph, panes.evaluate):
            save = partial(exports.picture, view)
            add(f"{view.accessibleName()} as SVG, PNG or PDF…", save, when=picture_of(view).is_on_show)
        menu.addSeparator()
        add("&Graph as GraphML…", exports.graph, when=panes.graph.canvas.has_drawing)
        add("&Parses as CoNLL-U…", exports.parses, when=self._is_open)
        add("&Evaluation as CSV…", exports.evaluation, when=lambda: panes.evaluate.report)

    def _edit_menu(self, menu: QMenu) -> None:
        state, add = self._state, partial(self._add, menu)
        for action, key in (
            (state.history.createUndoAction(self, "&Undo"), Key.Undo),
            (state.history.createRedoAction(self, "&Redo"), Key.Redo),
        ):
            action.setShortcuts(key)
            menu.addAction(action)
        menu.addSeparator()
        add("&Copy Summary", partial(self._exports.copy, sources=False), "Ctrl+Shift+C", self._has_columns)
        add("Copy Summary with &Sources", partial(self._exports.copy, sources=True), "Ctrl+Alt+C", self._has_columns)
        menu.addSeparator()
        menu.addActions(self._sentence_actions.all)
        clear = partial(state.edit, "clearing marks", pinned=(), excluded=())
        add("Clear Pins a&nd Exclusions", clear, when=lambda: state.workspace.pinned or state.workspace.excluded)
        menu.addSeparator()
        menu.addActions(self._panes.articles.list.actions())
        menu.addSeparator()
        add("Ask or &Focus", self.focus_wanted.emit, "Ctrl+L", self._is_open)
        add("Find a Sen&tence", self._find, Key.Find, self._is_open)
        add("Cancel the Wor&k", state.jobs.cancel, "Ctrl+.", lambda: state.jobs.status)

    def _find(self) -> None:
        self._panes.bring_up(self._panes.sentences)
        self._panes.sentences.search.setFocus()

    def _step(self, by: int) -> None:
        state = self._state
        if state.corpus and state.selected.sentence is not None:
            state.selected.select((state.selected.sentence + by) % len(state.corpus))

    def _zoom(self, factor: float | None) -> None:
        if not (canvases := self._panes.canvases()):
            return
        if factor is None:
            canvases[0].fit()
        else:
            canvases[0].zoom(factor)

    def _view_menu(self, menu: QMenu) -> None:
        panes, add = self._panes, partial(self._add, menu)
        lettered: dict[View, str] = {panes.stories: "Ctrl+T", panes.facts: "Ctrl+Shift+F"}
        lettered[panes.differences] = "Ctrl+Shift+D"
        numbers = itertools.count(1)
        keyed = [(view, lettered.get(view) or f"Ctrl+{next(numbers)}") for view in panes.tabbed]
        for view, keys in (*keyed, (panes.articles, "Ctrl+Shift+A"), (panes.why, "Ctrl+Shift+Y")):
            add(view.accessibleName(), partial(panes.focus_on, view), keys, self._is_open)
        add("Scratchpa&d", lambda: self.scratchpad().open_with(), "Ctrl+K")
        menu.addSeparator()
        add("&Next Sentence", partial(self._step, 1), "Alt+Down", self._is_open)
        add("&Previous Sentence", partial(self._step, -1), "Alt+Up", self._is_open)
        add("Zoom &In", partial(self._zoom, 1.25), Key.ZoomIn, self._is_open)
        add("Zoom &Out", partial(self._zoom, 0.8), Key.ZoomOut, self._is_open)
        add("Zoom to &Fit", partial(self._zoom, None), "Ctrl+0", self._is_open)
        menu.addSeparator()
        menu.addActions([panes.compare.show_matches, panes.compare.show_trimmed])
        menu.addSeparator()
        menu.addActions(list(panes.shown.values()))
        themes = {f"&{name.title()}": name for name in ("system", "light", "dark")}
        self._style_menu(menu.addMenu("&Colours"), "theme", themes, "system")
        self._style_menu(menu.addMenu("Text &Size"), "text size", {f"{size}%": str(size) for size in SIZES}, "100")

    def _style_menu(self, menu: QMenu, preference: str, choices: dict[str, str], default: str) -> None:
        group = QActionGroup(self)
        for text, choice in choices.items():
            action = group.addAction(self._add(menu, text, partial(self._restyle, preference, choice)))
            action.setCheckable(True)
            action.setChecked(preferences().value(preference, default) == choice)

    def _restyle(self, preference: str, choice: str) -> None:
        preferences().setValue(preference, choice)
        self._window.restyle()

    def _methods_menu(self, menu: QMenu) -> None:
        state, panes = self._state, self._panes
        menu.setToolTipsVisible(True)
        self.method_actions = {}
        for family, methods in by_family().items():
            menu.addSeparator()
            heading = menu.addAction(family)  # not every style draws a section's title
            heading.setEnabled(False)
            for method in methods:
                action = self._add(menu, method.label, partial(toggle_method, state, method.name))
                action.setCheckable(True)
                action.setToolTip(tip(method.description))
                action.setStatusTip(method.description)
                self.method_actions[method.name] = action
        menu.addSeparator()

        def settings() -> None:
            SettingsPanel(state, state.column, panes).pop_up(panes.window())

        self._add(
            menu,
            "&Settings of the Current Column…",
            settings,
            "Ctrl+,",
            self._has_settings,
        )
        self._add(menu, "How Two Methods &Differ", partial(panes.focus_on, panes.differences), when=self._is_open)
