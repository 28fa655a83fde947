"""Edits to the row of methods being compared."""

from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.settings import Values
from sumlens.gui.model.state import State


def _splice(state: State, what: str, start: int, end: int, *variants: Variant, merge: bool = False) -> None:
    columns = state.workspace.columns
    state.edit(what, merge=merge, columns=(*columns[:start], *variants, *columns[end:]))


def has_settings(variant: Variant) -> bool:
    return bool(variant.method.settings) and not variant.method.missing


def toggle_method(state: State, name: str) -> None:
    columns = state.workspace.columns
    others = tuple(variant for variant in columns if variant.method.name != name)
    state.edit("choice of methods", columns=others if others != columns else (*columns, Variant.of(name)))


def remove_column(state: State, number: int) -> None:
    _splice(state, "removing a column", number, number + 1)


def duplicate_column(state: State, number: int) -> None:
    _splice(state, "adding a column", number, number, state.workspace.columns[number])
    state.selected.select(state.selected.sentence, number + 1)


def change_settings(state: State, number: int, values: Values) -> None:
    variant = Variant.of(state.workspace.columns[number].method.name, values)
    _splice(state, "settings", number, number + 1, variant, merge=True)
