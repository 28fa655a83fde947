"""Each job on large inputs of the kinds that people bring: as a command, in Python and in the window.

xvfb-run python -m benchmarks.features DATA [--only web_pages long_pdf export reviews]
"""

import argparse
import os
import tempfile
from functools import partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

import sumlens as lens
from benchmarks.driving import drive, new_window
from benchmarks.real_inputs import MAKERS
from benchmarks.timing import report, run, seconds, sumlens
from sumlens.gui.interpreter import share_the_interpreter

QUESTION = "What went wrong?"


def commands(folder: Path, cache: Path) -> None:
    """They share a cache, so each is timed as it first runs after the ones before."""
    report("  summarize, empty cache", run(sumlens("summarize", folder), cache))
    briefing = ["--out", f"{cache}.docx"]
    for command, *more in (
        ["summarize"],
        ["find", QUESTION],
        ["stories"],
        ["briefing", *briefing],
        ["quotes"],
        ["facts"],
    ):
        report(f"  {command}", run(sumlens(command, folder, *more), cache))


def in_python(path: Path) -> None:
    folder = lens.open(path)
    text = folder.summarize().text
    report("  Python: another length", seconds(partial(folder.summarize, words=250)))
    report("  Python: check", seconds(partial(folder.check, text)))
    report("  Python: a further question", seconds(partial(folder.find, "Who is to blame?")))


def in_the_window(folder: Path) -> None:
    with new_window(folder.parent) as controller:
        state = controller.state
        for work, action in {
            "opening, with every column": partial(controller.files.open, [folder]),
            "a change of length": partial(controller.toolbar.length.setValue, 250),
            "a question": partial(state.edit, "focus", query=QUESTION),
        }.items():
            timing = drive(controller, action, patience=600)
            report(f"  Window: {work} (pause {timing.pause:.2f})", timing.seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds sets/")
    parser.add_argument("--only", nargs="+", choices=MAKERS, default=list(MAKERS))
    arguments = parser.parse_args()
    share_the_interpreter(QApplication([]))
    for name in arguments.only:
        with tempfile.TemporaryDirectory() as scratch:
            folder, cache = Path(scratch, name), Path(scratch, "cache")
            folder.mkdir()
            MAKERS[name](arguments.data, folder)
            print(name, flush=True)
            commands(folder, cache)
            with patch.dict(os.environ, SUMLENS_CACHE=str(cache)):
                in_python(folder)
                in_the_window(folder)


if __name__ == "__main__":
    main()
