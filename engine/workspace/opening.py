"""Opening a saved workspace.

One of version 1 or 2 does not know its articles' content, and learns that when it is first opened. Opening changes no
file of the user's, so until the workspace is saved again, what it learned is kept in SumLens's own folder.
"""

import contextlib
import os
from dataclasses import replace
from pathlib import Path

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.folders import state_folder
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.file import SUFFIX, load_workspace, save_workspace, stamp
from sumlens.engine.workspace.seen import file_of, is_record


def _learned_file(file: Path) -> Path:
    name = (stamp(file) or b"").hex()
    return state_folder() / "workspaces" / f"{name}{SUFFIX}"


def open_workspace(file: Path) -> Workspace:
    stored = load_workspace(file)
    if not stored.articles:
        with contextlib.suppress(SumLensError):  # it has learned nothing yet
            return replace(load_workspace(_learned_file(file)), paths=stored.paths, columns=stored.columns)
    return stored


def moved_to(folder: Path, workspace: Workspace) -> Workspace:
    """With its paths in the folder that the user named. Chosen files never give way to all of that folder."""
    first, *others = workspace.paths
    if others:
        parent = os.path.commonpath([path.parent for path in workspace.paths])
        return replace(workspace, paths=tuple(folder / path.relative_to(parent) for path in workspace.paths))
    files = {file_of(seen.path) for seen in workspace.articles}
    was_a_file = files == {first.name} if files else bool(first.suffix)
    is_inside = was_a_file or os.path.exists(folder / first.name)
    return replace(workspace, paths=(folder / first.name if is_inside else folder,))


def _is_newer(path: Path, than: Path) -> bool:
    return os.path.exists(path) and path.stat().st_mtime > than.stat().st_mtime


def keep_learned(file: Path, opened: Workspace, carried: Workspace, root: Path) -> list[str]:
    """`opened` is what `open_workspace` gave, and `carried` the same once carried over. Returns notes for the user."""
    if opened.articles or not opened.keys:
        return []
    tables = dict.fromkeys(file_of(path) for path in opened.left_out if is_record(path))
    notes = [
        f"{table} is newer than {file.name}, which knew its rows only by number: check which are left out."
        for table in tables
        if _is_newer(root / table, file)
    ]
    learned = _learned_file(file)
    try:
        learned.parent.mkdir(0o700, parents=True, exist_ok=True)
        save_workspace(carried, learned)
    except (OSError, SumLensError):
        notes.append(f"{file.name} knows its articles only by name. Save it again, so that its choices follow them.")
    return notes
