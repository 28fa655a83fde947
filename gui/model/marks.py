"""Edits to the pins and exclusions, and what became of them when the articles changed."""

from collections.abc import Sequence

from sumlens.engine.workspace.choices import Mark
from sumlens.engine.workspace.marks import MarkKind, what_changed, with_mark
from sumlens.gui.model.state import State

_LINES_SHOWN = 4


def _selected_mark(state: State) -> Mark | None:
    if state.corpus is None or state.selected.sentence is None:
        return None
    if state.is_loading:  # the articles that are arriving would replace the mark unasked
        state.noticed.emit("Articles are still loading. Wait for them, or cancel.")
        return None
    return Mark.on(state.corpus, state.selected.sentence)


def _toggle(state: State, kind: MarkKind, setting: str, clearing: str) -> None:
    if (mark := _selected_mark(state)) and state.library:
        is_set = mark.id in getattr(state.steering, kind)
        after = with_mark(state.workspace, state.library, mark, None if is_set else kind)
        state.edit(clearing if is_set else setting, pinned=after.pinned, excluded=after.excluded)


def toggle_pin(state: State) -> None:
    _toggle(state, "pinned", "pin", "unpin")


def toggle_exclusion(state: State) -> None:
    _toggle(state, "excluded", "exclude", "include")


def report_changed_choices(state: State, notes: Sequence[str]) -> None:
    assert state.library is not None
    lines = [*state.notes, *notes, *what_changed(state.workspace, state.library)]
    if len(lines) > _LINES_SHOWN:
        lines[_LINES_SHOWN:] = [f"And {len(lines) - _LINES_SHOWN} more."]
    if lines:
        state.noticed.emit("\n".join(lines))
