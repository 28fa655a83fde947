"""Keeping the interpreter from stalling the window, or from growing, while worker threads compute."""

import ctypes
import gc
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

_CHECK_MS = 100
_NEVER = 2**31 - 1
_M_ARENA_MAX = -8  # from malloc.h


class _Collector(QTimer):
    """A full collection stops every thread while it visits every object, which in a large folder takes 200 ms.

    These visit only the objects made since the last. The others are still freed when nothing refers to them.
    """

    def __init__(self, application: QGuiApplication) -> None:
        super().__init__(application, interval=_CHECK_MS)
        young, middle, self._threshold = gc.get_threshold()
        gc.set_threshold(young, middle, _NEVER)
        gc.freeze()  # the modules
        self.timeout.connect(self._collect_if_due)
        application.applicationStateChanged.connect(self._collect_all_if_unseen)

    def _collect_if_due(self) -> None:
        if gc.get_count()[2] > self._threshold:
            gc.collect()
            gc.freeze()

    def _collect_all_if_unseen(self, state: Qt.ApplicationState) -> None:
        """Cycles among the older objects are freed while the user is in another program."""
        if state != Qt.ApplicationState.ApplicationActive:
            gc.unfreeze()
            gc.collect()
            gc.freeze()


def _share_one_heap() -> None:
    """glibc gives each thread a heap of its own, and keeps every one at the greatest size that it has had."""
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_M_ARENA_MAX, 1)


def share_the_interpreter(application: QGuiApplication) -> None:
    sys.setswitchinterval(0.0005)
    _share_one_heap()
    _Collector(application).start()
