"""The result on standard output; notes and a progress bar on standard error."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Any, TextIO

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.engine.support.wording import cause, printable

_STANDARD_OUTPUT = 1
_QUIET_SECONDS = 0.3  # quicker work shows no bar, and never imports Rich


def _discard(stream: TextIO) -> None:
    """Python would try again to flush it on the way out, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say(line: str) -> None:
    """A note that nobody is reading must not cost the result."""
    if sys.stderr is None:
        return
    try:
        print(printable(line), file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def write_result(text: str) -> None:
    """In UTF-8 with plain line ends, whatever the system."""
    if sys.stdout is None:
        raise SumLensError("Standard output is closed, so the result has nowhere to go.")
    left = memoryview(printable(text).encode(errors="backslashreplace"))
    try:
        while left:  # unbuffered output may take only a part
            left = left[sys.stdout.buffer.write(left) or 0 :]
        sys.stdout.buffer.flush()
    except BrokenPipeError:  # the reader, such as head, has all that it wants
        _discard(sys.stdout)
    except OSError as error:
        _discard(sys.stdout)
        raise SumLensError(f"Could not write the result: {cause(error)}.") from error


@contextmanager
def output_held_back() -> Iterator[None]:
    """What a plug-in prints goes to standard error, even from a worker process, and so cannot spoil the result."""
    with ExitStack() as stack:
        aside = sys.stderr or stack.enter_context(Path(os.devnull).open("w"))
        stack.enter_context(redirect_stdout(aside))
        with suppress(OSError):  # one of the two is closed, or is no file
            aside_number = aside.fileno()
            kept = os.dup(_STANDARD_OUTPUT)
            stack.callback(os.close, kept)
            stack.callback(os.dup2, kept, _STANDARD_OUTPUT)
            os.dup2(aside_number, _STANDARD_OUTPUT)
            if sys.__stdout__:
                stack.callback(sys.__stdout__.flush)
        yield


@contextmanager
def progress_display() -> Iterator[Progress]:
    started, watched = time.monotonic(), sys.stderr is not None and sys.stderr.isatty()
    announced: set[str] = set()
    bar: Any = None

    def report(stage: str, done: int, total: int) -> None:
        nonlocal bar
        if watched and bar is None and (stage == "Parsing" or time.monotonic() - started > _QUIET_SECONDS):
            from rich import console, progress

            columns = progress.TextColumn("{task.description}"), progress.BarColumn(), progress.MofNCompleteColumn()
            display = progress.Progress(*columns, console=console.Console(stderr=True, soft_wrap=True), transient=True)
            bar = stack.enter_context(display)
            bar.add_task(stage, total=None)
        if bar is not None:
            bar.update(bar.task_ids[0], description=stage, completed=done, total=total or None)
        elif stage.startswith("Downloading") and stage not in announced:
            say(stage)  # a log, too, should show the one use of the network
            announced.add(stage)

    with ExitStack() as stack:
        yield report
