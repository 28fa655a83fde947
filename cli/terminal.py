"""Standard error: notes, and a progress bar where a person is watching."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from sumlens.engine.support.progress import Progress

_QUIET_SECONDS = 0.3  # quicker work shows no bar, and never imports Rich


def say(line: str) -> None:
    print(line, file=sys.stderr)


@contextmanager
def progress_display() -> Iterator[Progress]:
    started, watched, last_stage = time.monotonic(), sys.stderr.isatty(), ""
    bar: Any = None

    def report(stage: str, done: int, total: int) -> None:
        nonlocal bar, last_stage
        if watched and bar is None and (stage == "Analysing" or time.monotonic() - started > _QUIET_SECONDS):
            from rich import console, progress

            columns = progress.TextColumn("{task.description}"), progress.BarColumn(), progress.MofNCompleteColumn()
            display = progress.Progress(*columns, console=console.Console(stderr=True, soft_wrap=True), transient=True)
            bar = stack.enter_context(display)
            bar.add_task(stage, total=None)
        if bar is not None:
            bar.update(bar.task_ids[0], description=stage, completed=done, total=total or None)
        elif stage != last_stage and stage.startswith("Downloading"):
            say(stage)  # a log, too, should show the one use of the network
        last_stage = stage

    with ExitStack() as stack:
        yield report
