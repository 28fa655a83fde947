"""Keeping the interpreter from stalling the window while a worker thread computes."""

import gc
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

_OLDEST = 2  # generation


def _set_survivors_aside(phase: str, info: dict[str, int]) -> None:
    """A full collection stops every thread while it visits every object, which in a large folder takes 200 ms.

    So it visits only those made since the last. The others are still freed when nothing refers to them.
    """
    if phase == "stop" and info["generation"] == _OLDEST:
        gc.freeze()


def _collect_all_unseen(state: Qt.ApplicationState) -> None:
    """Cycles among those that were set aside are freed while the user is in another program."""
    if state != Qt.ApplicationState.ApplicationActive:
        gc.unfreeze()
        gc.collect()


def share_the_interpreter(application: QGuiApplication) -> None:
    sys.setswitchinterval(0.0005)
    gc.freeze()  # the modules
    gc.callbacks.append(_set_survivors_aside)
    application.applicationStateChanged.connect(_collect_all_unseen)
