import gc
import sys
import weakref

from PySide6.QtCore import QObject, Qt, Signal

from sumlens.gui.interpreter import share_the_interpreter


class Application(QObject):
    applicationStateChanged = Signal(object)


def test_old_objects_are_collected_only_while_the_user_is_elsewhere(request):
    interval, callbacks, application = sys.getswitchinterval(), gc.callbacks[:], Application()

    def restore():
        gc.callbacks[:] = callbacks
        gc.unfreeze()
        sys.setswitchinterval(interval)

    request.addfinalizer(restore)
    share_the_interpreter(application)
    old = type("Node", (), {})()
    old.itself, watched = old, weakref.ref(old)
    gc.collect()
    del old
    gc.collect()
    assert watched() is not None
    application.applicationStateChanged.emit(Qt.ApplicationState.ApplicationInactive)
    assert watched() is None
