"""Opening articles, and opening and saving workspaces."""

import os
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from sumlens.engine.reading.document import Unreadable
from sumlens.engine.reading.folder import read_reference
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.file import SUFFIX, save_workspace, stamp
from sumlens.engine.workspace.opening import moved_to, open_workspace
from sumlens.gui.actions import dialogs
from sumlens.gui.actions.dialogs import Answer
from sumlens.gui.model.state import State
from sumlens.gui.preferences import remember

_FILTER = f"SumLens workspace (*{SUFFIX})"


def _work(workspace: Workspace) -> tuple[object, ...]:
    tuned = {variant for variant in workspace.columns if variant.changes}
    marks = workspace.pinned, workspace.excluded
    stories = workspace.groups, workspace.names
    return *marks, *stories, workspace.left_out, workspace.references, workspace.checked, tuned


class Files(QObject):
    opening = Signal(str)
    changed = Signal()

    def __init__(self, state: State, window: QWidget) -> None:
        super().__init__(window)
        self._state = state
        self._window = window
        self.file: Path | None = None
        self._saved = state.workspace
        self._stamp: bytes | None = None  # of the file, when this window last read or wrote it
        self._arriving: tuple[Workspace, Path | None, bytes | None] | None = None
        self._visited: tuple[Path, ...] = ()
        state.opened.connect(self._opened)

    @property
    def unsaved(self) -> bool:
        """Whatever took the user's judgement is work. So is any change to a workspace that has a file."""
        now, saved = self._state.workspace, self._saved
        return now != saved if self.file else _work(now) != _work(saved)

    def may_leave(self) -> bool:
        if not self.unsaved:
            return True
        question = "Save your pins, pasted text, choice of articles and other changes as a workspace?"
        answer = dialogs.ask(self._window, question, Answer.Save | Answer.Discard | Answer.Cancel, Answer.Save)
        return self.save() if answer == Answer.Save else answer == Answer.Discard

    def choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._window, "Open a folder of articles"):
            self.open([Path(folder)])

    def choose_files(self) -> None:
        self.open([Path(name) for name in QFileDialog.getOpenFileNames(self._window, "Open articles")[0]])

    def choose_workspace(self) -> None:
        if name := QFileDialog.getOpenFileName(self._window, "Open a workspace", "", _FILTER)[0]:
            self.open([Path(name)])

    def open(self, paths: list[Path]) -> None:
        if not paths or not self.may_leave():
            return
        file = paths[0].absolute() if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX else None
        try:
            stored = self._stored_in(file) if file else self._new_workspace(paths)
        except SumLensError as error:
            self._state.failed.emit(error)
            return
        self._arriving = stored, file, stamp(file) if file else None
        self.opening.emit((file or stored.paths[0]).name)
        self._state.open(self._relocated(stored) if file else stored, file)

    def _stored_in(self, file: Path) -> Workspace:
        """A script need name no method, and the window then keeps its own."""
        stored = open_workspace(file)
        return stored if stored.columns or stored.checked else replace(stored, columns=self._state.workspace.columns)

    def _new_workspace(self, paths: list[Path]) -> Workspace:
        now = self._state.workspace
        return Workspace(tuple(map(Path.absolute, paths)), now.columns, now.budget)

    def visit(self, workspace: Workspace) -> None:
        """Open a cluster of an evaluation. Many are looked at, so none is listed among the recent folders."""
        if self.may_leave():
            self._arriving, self._visited = (workspace, None, None), workspace.paths
            self.opening.emit("the cluster")
            self._state.open(workspace)

    def _relocated(self, workspace: Workspace) -> Workspace:
        """Where only some paths are missing, those are named and the rest are opened."""
        if any(map(os.path.exists, workspace.paths)):
            return workspace
        title = f"{workspace.paths[0].name} has moved. Where are the articles now?"
        folder = QFileDialog.getExistingDirectory(self._window, title)
        return moved_to(Path(folder), workspace) if folder else workspace

    def reload(self) -> None:
        self._arriving = None
        self.opening.emit("the articles again")
        self._state.reload()

    def _opened(self) -> None:
        assert self._state.folder is not None
        arriving = self._arriving
        self._arriving = None
        if arriving:
            self._saved, self.file, self._stamp = arriving
            if self.file or (len(self._saved.paths) == 1 and self._saved.paths != self._visited):
                remember(self.file or self._saved.paths[0])
        # Following a renamed article is no change of the user's.
        self._saved = self._state.folder.scope.articles.carry_over(self._saved).workspace
        self.changed.emit()

    def save(self) -> bool:
        if self.file is None:
            return self.save_as()
        if stamp(self.file) in (self._stamp, None):
            return self._save_to(self.file)
        question = (
            f"{self.file.name} has been changed since you opened it, perhaps in another window. "
            "Replace those changes? Choose No to save yours under another name."
        )
        answer = dialogs.ask(self._window, question, Answer.Yes | Answer.No | Answer.Cancel, Answer.No)
        if answer == Answer.Yes:
            return self._save_to(self.file)
        return answer == Answer.No and self.save_as()

    def save_as(self) -> bool:
        suggestion = self.file or Path.home() / f"{self._state.workspace.paths[0].stem}{SUFFIX}"
        file = dialogs.ask_where_to_save(self._window, "Save the workspace", suggestion, [_FILTER])
        return file is not None and self._save_to(file)

    def _save_to(self, file: Path) -> bool:
        try:
            save_workspace(self._state.workspace, file)
        except SumLensError as error:
            self._state.report(error)
            return False
        self.file, self._saved, self._stamp = file, self._state.workspace, stamp(file)
        remember(file)
        self.changed.emit()
        return True

    def add_references(self) -> None:
        added, faults = [], []
        for name in QFileDialog.getOpenFileNames(self._window, "Add reference summaries, as plain text")[0]:
            try:
                added.append(read_reference(Path(name)))
            except Unreadable as error:
                faults.append(f"{name} {error}.")
        new = [reference for reference in added if reference not in self._state.references]
        self._state.edit("adding references", references=(*self._state.workspace.references, *new))
        if faults:
            self._state.noticed.emit("\n".join(faults))
