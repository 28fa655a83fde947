"""How quickly the window starts and answers.

python -m benchmarks.window [--memory] SET      (needs a display: use xvfb-run where there is none)
"""

import argparse
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.inputs import articles_of, write_folder
from benchmarks.timing import MAIN, medians, report, seconds
from sumlens.engine.language.analyser import PARSING
from sumlens.gui.controller import Controller
from sumlens.gui.launch import share_the_interpreter
from sumlens.gui.model.columns import change_settings
from sumlens.gui.window import Window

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


def _first_paint(program: str) -> float:
    return seconds(partial(subprocess.run, [sys.executable, "-c", _UNTIL_PAINTED + program], check=True))


def _drive(
    controller: Controller, action: Callable[[], object], until: Callable[[], bool] | None = None
) -> tuple[float, float]:
    """Seconds until the window has caught up with the action, and the event loop's longest pause meanwhile."""
    loop, timer, beats, idle = (
        QEventLoop(),
        QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer),
        [time.perf_counter()],
        0,
    )

    def beat() -> None:
        nonlocal idle
        beats.append(time.perf_counter())
        idle = (
            idle + 1
            if (until() if until else not (controller.state.jobs.status or controller.state.redraws.waiting))
            else 0
        )
        if idle == 2:  # the last redraw is painted on the next turn of the loop
            loop.quit()

    timer.timeout.connect(beat)
    timer.start()
    action()
    loop.exec()
    return beats[-1] - beats[0], max(after - before for before, after in pairwise(beats))


def _small(controller: Controller, folder: Path) -> None:
    state = controller.state
    _drive(controller, partial(controller.files.open, [folder]))
    picks = [(pick.index, column) for column, summary in state.summaries.items() for pick in summary.picks]
    for work, actions in {
        "a click on a sentence": [partial(state.selected.select, *pick) for pick in picks],
        "a change of length": [partial(controller.toolbar.length.setValue, words) for words in range(110, 200, 10)],
        "a change of weight, coverage": [partial(change_settings, state, 0, {"words": n / 10}) for n in range(1, 9)],
        "a change of theta, ck": [partial(change_settings, state, 2, {"theta": n}) for n in range(3, 9)],
    }.items():
        times = [_drive(controller, action)[0] for action in actions]
        report(f"10 articles, {work} (worst {max(times):.3f})", statistics.median(times))


def _large(controller: Controller, folder: Path) -> None:
    state, panes = controller.state, controller.panes
    _drive(
        controller,
        partial(controller.files.open, [folder]),
        lambda: bool(state.jobs.status and state.jobs.status[0] == PARSING and state.jobs.status[1] > 20),
    )
    report(  # one spare process stays, for the sentence that is clicked
        "1,000 articles, Cancel until the workers have gone",
        _drive(controller, state.jobs.cancel, lambda: len(multiprocessing.active_children()) <= 1)[0],
    )
    for name, action in (
        ("loading", partial(controller.files.open, [folder])),
        *((view.accessibleName(), partial(panes.bring_up, view)) for view in panes.tabbed[::-1]),
        ("Compare again", partial(panes.bring_up, panes.compare)),
        ("a click", partial(state.selected.select, 5000, 2)),
        ("a change of length", partial(controller.toolbar.length.setValue, 250)),
    ):
        total, pause = _drive(controller, action)
        report(f"1,000 articles, longest pause: {name} ({total:.2f} s)", pause)


def _resident_megabytes() -> float:
    return float(psutil.Process().memory_info().rss / 1e6)


def _memory(controller: Controller, ticked: Path, lengthened: Path) -> None:
    state, length = controller.state, controller.toolbar.length
    _drive(controller, partial(controller.files.open, [ticked]))
    sizes = [_resident_megabytes()]
    for path in list(state.article_numbers)[:20]:
        _drive(controller, partial(state.edit, "choice of articles", left_out=(path,)))
        sizes.append(_resident_megabytes())
    print("500 articles, MB after 0, 5, 10, 15 and 20 ticks:", *(f"{size:.0f}" for size in sizes[::5]))

    _drive(controller, partial(controller.files.open, [lengthened]))
    _drive(controller, partial(length.setValue, 5000))
    sizes, threads = [_resident_megabytes()], []
    for _ in range(10):
        length.stepUp()
        QTimer.singleShot(200, (pause := QEventLoop()).quit)
        pause.exec()
        sizes.append(_resident_megabytes())
        threads.append(sum("_serve" in thread.name for thread in threading.enumerate()))
    print(f"100 articles, Up ten times at 5,000 words: {sizes[0]:.0f} MB, at most {max(sizes):.0f} MB")
    print(f"Most runs at once: {max(threads)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path)
    parser.add_argument("--memory", action="store_true", help="measure memory instead of time")
    arguments = parser.parse_args()
    articles = articles_of(arguments.set)
    with tempfile.TemporaryDirectory() as name:
        os.environ.setdefault("SUMLENS_CACHE", name)
        os.environ["SUMLENS_PREFERENCES"] = str(Path(name, "preferences.ini"))
        application = QApplication([])
        share_the_interpreter()
        window = Window()
        window.show()
        controller = window.controller()
        # These folders are mixed, and on Stories their columns would be put off.
        controller.state.opened.connect(partial(controller.panes.bring_up, controller.panes.compare))
        if arguments.memory:
            folders = (write_folder(Path(name, str(count)), articles, count, vary=True) for count in (500, 100))
            _memory(controller, *folders)
        else:
            times = medians({"ours": partial(_first_paint, _OURS), "empty": partial(_first_paint, _EMPTY)}, 9)
            report("Launch to first paint", times["ours"], times["empty"], against="empty window", slower=True)
            _small(controller, write_folder(Path(name, "10"), articles, 10))
            _large(controller, write_folder(Path(name, "1000"), articles, 1000, vary=True))
        window.close()
        application.quit()


if __name__ == "__main__":
    main()
