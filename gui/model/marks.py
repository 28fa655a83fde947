"""Edits to the pins and exclusions, and what became of them when the articles changed."""

from sumlens.engine.workspace.marks import Mark, locate, what_changed
from sumlens.gui.model.state import State

_LINES_SHOWN = 4


def _selected_mark(state: State) -> Mark | None:
    if state.corpus is None or state.selected.sentence is None:
        return None
    if state.is_loading:  # the articles that are arriving would replace the mark unasked
        state.noticed.emit("Articles are still loading. Wait for them, or cancel.")
        return None
    return Mark.on(state.corpus, state.selected.sentence)


def _other_marks(state: State, mark: Mark) -> tuple[tuple[Mark, ...], tuple[Mark, ...]]:
    """The pins and the exclusions on every other sentence."""
    assert state.library is not None
    pinned = tuple(other for other in state.workspace.pinned if locate(other, state.library) != mark)
    excluded = tuple(other for other in state.workspace.excluded if locate(other, state.library) != mark)
    return pinned, excluded


def toggle_pin(state: State) -> None:
    if mark := _selected_mark(state):
        pinned, excluded = _other_marks(state, mark)
        if mark.id in state.steering.pinned:
            state.edit("unpin", pinned=pinned, excluded=excluded)
        else:
            state.edit("pin", pinned=(*pinned, mark), excluded=excluded)


def toggle_exclusion(state: State) -> None:
    if mark := _selected_mark(state):
        pinned, excluded = _other_marks(state, mark)
        if mark.id in state.steering.excluded:
            state.edit("include", pinned=pinned, excluded=excluded)
        else:
            state.edit("exclude", pinned=pinned, excluded=(*excluded, mark))


def report_changed_marks(state: State) -> None:
    assert state.library is not None
    lines = what_changed(state.workspace, state.library)
    if len(lines) > _LINES_SHOWN:
        lines[_LINES_SHOWN:] = [f"And {len(lines) - _LINES_SHOWN} more."]
    if lines:
        state.noticed.emit("\n".join(lines))
