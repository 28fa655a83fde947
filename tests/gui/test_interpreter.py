import gc
import sys
import weakref

import pytest
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sumlens.gui.interpreter import share_the_interpreter


class Application(QObject):
    applicationStateChanged = Signal(object)


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def application(qtbot):
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    share_the_interpreter(application := Application())
    yield application
    application.findChild(QTimer).stop()
    gc.unfreeze()
    gc.set_threshold(*thresholds)
    sys.setswitchinterval(interval)


def test_new_garbage_is_collected_soon_and_old_garbage_while_the_user_is_elsewhere(application, qtbot):
    cycles = [Cycle(), Cycle()]
    lasting, brief = map(weakref.ref, cycles)
    for _ in range(20):
        gc.collect(1)
    cycles.pop()
    qtbot.waitUntil(lambda: brief() is None)
    cycles.pop()
    gc.collect()
    assert lasting() is not None
    application.applicationStateChanged.emit(Qt.ApplicationState.ApplicationInactive)
    assert lasting() is None
