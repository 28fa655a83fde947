"""From parsed arguments to calls of the Python interface."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sumlens import api
from sumlens.api.method_names import variants_of
from sumlens.cli.terminal import say
from sumlens.engine.language.library import NothingToRead
from sumlens.engine.reading.document import Skipped
from sumlens.engine.selection.budget import UNITS
from sumlens.engine.summaries.plugins import load_installed
from sumlens.engine.support.progress import Progress

_MOST_COPIES_NAMED = 10  # a database's export can have hundreds


def load_plugins(arguments: Namespace) -> None:
    for path in arguments.plugin:
        api.load_plugin(path)


def method_names() -> list[str]:
    for problem in load_installed():
        say(problem)
    return list(api.methods())


def methods_of(arguments: Namespace) -> list[str]:
    """Those given with -m. A wrong one is a wrong call, and is found before any reading."""
    try:
        return [variant.name for variant in variants_of(arguments.method)] if arguments.method else []
    except api.SumLensError as error:
        return arguments.usage_error(str(error))


def length_of(arguments: Namespace) -> dict[str, Any]:
    return {unit: getattr(arguments, unit) for unit in UNITS}


def steering_of(arguments: Namespace) -> dict[str, Any]:
    if both := set(arguments.pin) & set(arguments.exclude):
        arguments.usage_error(f"{min(both)} is both pinned and excluded")
    return length_of(arguments) | {"query": arguments.query, "pin": arguments.pin, "exclude": arguments.exclude}


def _list(skipped: Iterable[Skipped]) -> None:
    for item in skipped:
        say(f"{'Read in part' if item.is_part else 'Skipped'}: {item.path} {item.reason}.")


def open_paths(arguments: Namespace, progress: Progress, without: Sequence[Path] = ()) -> api.Folder:
    paths = arguments.paths or [api.SAMPLE / "docs"]
    try:
        folder = api.open(
            paths, model=arguments.model, cache=not arguments.no_cache, without=without, progress=progress
        )
    except NothingToRead as error:
        _list(error.skipped[1:])  # the error itself names the first
        raise
    _list(folder.skipped)
    return folder


def say_notes(folder: api.Folder, notes: Iterable[str]) -> None:
    copies = [f"Counted once: {each.path} is a copy of {each.copy_of}." for each in folder.documents if each.copy_of]
    if len(copies) > _MOST_COPIES_NAMED:
        copies = [f"Counted once: {len(copies):,} articles are copies of others. `summarize --format json` names them."]
    for note in dict.fromkeys([*copies, *folder.notes, *notes]):
        say(note)
