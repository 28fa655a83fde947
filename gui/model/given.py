"""Edits to the summaries that are being checked."""

from itertools import chain, count

from sumlens.api.arguments import storable
from sumlens.engine.summaries.given import GivenSummary
from sumlens.gui.model.state import State

PASTED = "Pasted text"


def add_given(state: State, name: str, text: str) -> None:
    """Its column takes a number if the name is in use."""
    taken = {given.name for given in state.workspace.checked}
    name = " ".join(name.split()) or PASTED
    name = next(each for each in chain([name], (f"{name} {number}" for number in count(2))) if each not in taken)
    given = GivenSummary(storable(name, "The name"), storable(text, "The summary"))
    state.edit("adding a summary", checked=(*state.workspace.checked, given))
    state.selected.select_claim(given, 0)
    state.summary_added.emit()


def remove_given(state: State, *unwanted: GivenSummary) -> None:
    state.edit("removing a column", checked=tuple(each for each in state.workspace.checked if each not in unwanted))
