"""How quickly the window starts and answers.

python -m benchmarks.window SET      (needs a display: use xvfb-run where there is none)
"""

import argparse
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.inputs import articles_of, write_folder
from benchmarks.timing import MAIN, medians, report, seconds
from sumlens.gui.controller import Desk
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


def _drive(desk: Desk, action: Callable[[], object], until: Callable[[], bool] | None = None) -> tuple[float, float]:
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
        idle = idle + 1 if (until() if until else not (desk.state.activity or desk.state.redraws.waiting)) else 0
        if idle == 2:  # the last redraw is painted on the next turn of the loop
            loop.quit()

    timer.timeout.connect(beat)
    timer.start()
    action()
    loop.exec()
    return beats[-1] - beats[0], max(after - before for before, after in pairwise(beats))


def _small(desk: Desk, folder: Path) -> None:
    state = desk.state
    _drive(desk, partial(desk.files.open, [folder]))
    picks = [(pick.index, column) for column, summary in state.summaries.items() for pick in summary.picks]
    for work, actions in {
        "a click on a sentence": [partial(state.selection.select, *pick) for pick in picks],
        "a change of length": [partial(desk.toolbar.length.setValue, words) for words in range(110, 200, 10)],
        "a change of weight, coverage": [partial(change_settings, state, 0, {"words": n / 10}) for n in range(1, 9)],
        "a change of theta, ck": [partial(change_settings, state, 2, {"theta": n}) for n in range(3, 9)],
    }.items():
        times = [_drive(desk, action)[0] for action in actions]
        report(f"10 articles, {work} (worst {max(times):.3f})", statistics.median(times))


def _large(desk: Desk, folder: Path) -> None:
    state, bench = desk.state, desk.bench
    _drive(
        desk,
        partial(desk.files.open, [folder]),
        lambda: bool(state.activity and state.activity[0] == "Analysing" and state.activity[1] > 20),
    )
    report(
        "1,000 articles, Cancel until the workers have gone",
        _drive(desk, state.cancel, lambda: not multiprocessing.active_children())[0],
    )
    for name, action in (
        ("loading", partial(desk.files.open, [folder])),
        *((view.accessibleName(), partial(bench.bring_up, view)) for view in bench.tabbed[::-1]),
        ("a click", partial(state.selection.select, 5000, 2)),
        ("a change of length", partial(desk.toolbar.length.setValue, 250)),
    ):
        total, pause = _drive(desk, action)
        report(f"1,000 articles, longest pause: {name} ({total:.2f} s)", pause)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path)
    articles = articles_of(parser.parse_args().set)
    with tempfile.TemporaryDirectory() as name:
        os.environ.setdefault("SUMLENS_CACHE", name)
        os.environ["SUMLENS_PREFERENCES"] = str(Path(name, "preferences.ini"))
        times = medians({"ours": partial(_first_paint, _OURS), "empty": partial(_first_paint, _EMPTY)}, 9)
        report("Launch to first paint", times["ours"], times["empty"], against="empty window", slower=True)
        application = QApplication([])
        share_the_interpreter()
        window = Window()
        window.show()
        _small(window.desk(), write_folder(Path(name, "10"), articles, 10))
        _large(window.desk(), write_folder(Path(name, "1000"), articles, 1000, vary=True))
        window.close()
        application.quit()


if __name__ == "__main__":
    main()
