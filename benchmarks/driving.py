"""Acting on the real window, and watching its event loop meanwhile."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, Qt, QTimer

from sumlens.gui.controller import Controller
from sumlens.gui.window import Window

Action = Callable[[], object]


class Timing(NamedTuple):
    seconds: float  # until the window had caught up, or the wait was given up
    pause: float  # the longest gap between two beats of a timer
    busy: float  # the window's thread's CPU time in that gap; the rest went to other threads or programs
    finished: bool


def drive(
    controller: Controller, action: Action, until: Callable[[], bool] | None = None, patience: float = 600
) -> Timing:
    """Without `until`, it waits for all work and every redraw."""
    state, loop, timer = controller.state, QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    beats, idle = [(time.perf_counter(), time.thread_time())], 0

    def beat() -> None:
        nonlocal idle
        beats.append((time.perf_counter(), time.thread_time()))
        is_done = until() if until else not (state.jobs.status or state.redraws.waiting)
        idle = idle + 1 if is_done else 0
        if idle == 2 or beats[-1][0] - beats[0][0] > patience:  # the last redraw is painted on the next turn
            loop.quit()

    timer.timeout.connect(beat)
    timer.start()
    action()
    loop.exec()
    timer.stop()
    pause, busy = max((after[0] - before[0], after[1] - before[1]) for before, after in pairwise(beats))
    return Timing(beats[-1][0] - beats[0][0], pause, busy, idle == 2)


@contextmanager
def new_window(scratch: Path) -> Iterator[Controller]:
    """Nothing here can answer a dialog, so each measurement has a window with no unsaved work to ask about."""
    os.environ["SUMLENS_PREFERENCES"] = str(scratch / "preferences.ini")
    window = Window()
    window.resize(1280, 720)
    window.show()
    try:
        yield window.controller()
    finally:
        window.controller().state.close()
        window.hide()
