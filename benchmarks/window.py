"""How quickly the window starts and answers, and whether it grows. It needs a display: use xvfb-run if there is none.

python -m benchmarks.window SET [--only launch small cancel pauses memory typing] [--articles 1000 5000]

Set SUMLENS_CACHE to keep the parses between runs.
"""

import argparse
import multiprocessing
import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import psutil
from PySide6.QtWidgets import QApplication

from benchmarks.driving import Action, drive, new_window
from benchmarks.inputs import QUESTIONS, articles_of, write_folder
from benchmarks.timing import MAIN, medians, report, seconds
from sumlens.engine.language.analyser import PARSING
from sumlens.engine.reading.document import Document
from sumlens.gui.controller import Controller
from sumlens.gui.interpreter import share_the_interpreter
from sumlens.gui.model.choosing import narrow_to
from sumlens.gui.model.columns import change_settings

# Both programs run with this in front, and leave once their first paint is on the screen.
_UNTIL_PAINTED = """
import os, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False
run = QApplication.exec
QApplication.exec = lambda self: (self.installEventFilter(watch := Watch()), run())
"""
_EMPTY = "application = QApplication([]); window = QMainWindow(); window.show(); application.exec()"
_OURS = f"sys.argv = ['sumlens']; sys.path.insert(0, {str(MAIN.parent)!r}); import main; main.main()"
_USED_ARTICLES = 60
_READINGS = 8  # of the memory, after the first


class Setup(NamedTuple):
    scratch: Path
    articles: list[Document]
    options: argparse.Namespace

    def folder(self, count: int) -> Path:
        path = self.scratch / str(count)
        return path if path.exists() else write_folder(path, self.articles, count, vary=count > len(self.articles))


def _open_on_compare(controller: Controller, folder: Path) -> None:
    """A mixed folder opens on Stories, where its columns are put off."""
    controller.state.opened.connect(partial(controller.panes.bring_up, controller.panes.compare))
    controller.files.open([folder])


def _first_paint(program: str) -> float:
    return seconds(partial(subprocess.run, [sys.executable, "-c", _UNTIL_PAINTED + program], check=True))


def launch(setup: Setup) -> None:
    times = medians({"ours": partial(_first_paint, _OURS), "empty": partial(_first_paint, _EMPTY)}, 9)
    report("Launch to first paint", times["ours"], times["empty"], against="empty window", slower=True)


def small(setup: Setup) -> None:
    with new_window(setup.scratch) as controller:
        state, length = controller.state, controller.toolbar.length
        drive(controller, partial(_open_on_compare, controller, setup.folder(10)))
        picks = [(pick.index, column) for column, summary in state.summaries.items() for pick in summary.picks]
        for work, actions in {
            "a click on a sentence": [partial(state.selected.select, *pick) for pick in picks],
            "a change of length": [partial(length.setValue, words) for words in range(110, 200, 10)],
            "a change of weight, coverage": [partial(change_settings, state, 0, {"words": n / 9}) for n in range(1, 9)],
            "a change of theta, ck": [partial(change_settings, state, 2, {"theta": n}) for n in range(3, 9)],
        }.items():
            times = [drive(controller, action).seconds for action in actions]
            report(f"10 articles, {work} (worst {max(times):.3f})", statistics.median(times))


def cancel(setup: Setup) -> None:
    """It has an empty cache, or there would be no parse to cancel."""
    with patch.dict(os.environ, SUMLENS_CACHE=str(setup.scratch / "empty")), new_window(setup.scratch) as controller:
        jobs = controller.state.jobs

        def is_parsing() -> bool:
            return bool(jobs.status and jobs.status.stage == PARSING and jobs.status.done > 20)

        drive(controller, partial(_open_on_compare, controller, setup.folder(1000)), is_parsing)
        # One spare process stays, for the sentence that is clicked.
        timing = drive(controller, jobs.cancel, lambda: len(multiprocessing.active_children()) <= 1)
        report("1,000 articles, Cancel until the workers have gone", timing.seconds)


def _tour(controller: Controller, folder: Path) -> Iterator[tuple[str, Action]]:
    """Each step is made once the one before has been taken."""
    state, panes = controller.state, controller.panes
    yield "opening", partial(controller.files.open, [folder])
    yield "searching the list", partial(panes.articles.search.setText, "the")
    yield "the whole list", panes.articles.search.clear
    yield "unticking", partial(state.edit, "choice of articles", left_out=(next(iter(state.article_numbers)),))
    yield "the largest story", partial(narrow_to, state, state.stories.every[0])
    yield "its facts", partial(panes.bring_up, panes.facts)
    yield "all stories", partial(narrow_to, state, None)
    yield "Compare", partial(panes.bring_up, panes.compare)
    yield "a click", partial(state.selected.select, len(state.article_numbers), 0)
    yield "a change of length", partial(controller.toolbar.length.setValue, 250)
    yield "a question", partial(state.edit, "focus", query=QUESTIONS[0])
    yield "no question", partial(state.edit, "focus", query="")
    for view in sorted(panes.tabbed, key=lambda view: view is panes.facts):  # the slowest last
        if view not in (panes.stories, panes.compare):
            yield view.accessibleName(), partial(panes.bring_up, view)


def pauses(setup: Setup) -> None:
    for count in setup.options.articles:
        print(f"{count:,} articles: the longest pause, the window's own CPU time in it, and the whole step")
        with new_window(setup.scratch) as controller:
            for name, action in _tour(controller, setup.folder(count)):
                timing = drive(controller, action, patience=600 if name == "opening" else setup.options.patience)
                whole = f"{timing.seconds:6.1f} s" + ("" if timing.finished else ", and still working")
                print(f"  {name:24}{1000 * timing.pause:5.0f} ms {1000 * timing.busy:5.0f} ms {whole}", flush=True)


def _resident_megabytes() -> float:
    return float(psutil.Process().memory_info().rss / 1e6)


def _something_to_do(controller: Controller, chance: random.Random) -> Action:
    state, panes = controller.state, controller.panes
    unticked = (chance.choice(list(state.article_numbers)),)
    question = f"{chance.choice(QUESTIONS)} {chance.choice(state.stories.every).title}"
    actions: list[Action] = [
        partial(state.edit, "choice of articles", left_out=unticked),
        partial(controller.toolbar.length.setValue, chance.randrange(50, 300)),
        partial(state.selected.select, chance.randrange(len(state.corpus)) if state.corpus else None),
        partial(state.edit, "focus", query=chance.choice([question, ""])),
        partial(narrow_to, state, chance.choice([None, *state.stories.every])),
        partial(panes.bring_up, chance.choice(panes.tabbed)),
    ]
    return chance.choice(actions)


def memory(setup: Setup) -> None:
    """An hour's use, at one action in nine seconds, without the waits. Every third action cuts into the last."""
    with new_window(setup.scratch) as controller:
        drive(controller, partial(_open_on_compare, controller, setup.folder(_USED_ARTICLES)))
        drive(controller, partial(controller.panes.bring_up, controller.panes.facts))  # so that all is loaded
        chance, each = random.Random(0), setup.options.actions // _READINGS
        print(f"{_USED_ARTICLES} articles: memory, threads and open files after so many actions")
        for done in range(each * _READINGS + 1):
            if done % each == 0:
                drive(controller, lambda: None)
                held = f"{_resident_megabytes():5.0f} MB {threading.active_count():3} {psutil.Process().num_fds():4}"
                print(f"{done:6}{held}", flush=True)
            drive(controller, _something_to_do(controller, chance), patience=600 if done % 3 else 0.05)


def typing(setup: Setup) -> None:
    """Changes that come faster than their results must not pile up."""
    with new_window(setup.scratch) as controller:
        length = controller.toolbar.length
        drive(controller, partial(_open_on_compare, controller, setup.folder(100)))
        drive(controller, partial(length.setValue, 5000))
        sizes, threads = [_resident_megabytes()], []
        for _ in range(10):
            drive(controller, length.stepUp, patience=0.2)
            sizes.append(_resident_megabytes())
            threads.append(sum("_serve" in thread.name for thread in threading.enumerate()))
        print(f"100 articles, Up ten times at 5,000 words: {sizes[0]:.0f} MB, at most {max(sizes):.0f} MB")
        print(f"Most runs at once: {max(threads)}")


SECTIONS = {section.__name__: section for section in (launch, small, cancel, pauses, memory, typing)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("set", type=Path, help="a set of clusters with over 100 articles")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--articles", type=int, nargs="+", default=[1000, 5000], help="the folders of `pauses`")
    parser.add_argument("--patience", type=float, default=10, help="seconds for which `pauses` watches one step")
    parser.add_argument("--actions", type=int, default=400, help="of `memory`")
    options = parser.parse_args()
    articles = articles_of(options.set)
    with tempfile.TemporaryDirectory() as name:
        os.environ.setdefault("SUMLENS_CACHE", name)
        application = QApplication([])
        share_the_interpreter(application)
        for section in options.only:
            SECTIONS[section](Setup(Path(name), articles, options))
        application.quit()


if __name__ == "__main__":
    main()
