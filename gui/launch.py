"""Starting the window."""

import os
import signal
import sys
from pathlib import Path

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import printable


def launch(paths: list[Path], model: str | None, plugins: list[Path]) -> int:
    if missing := [path for path in paths if not os.path.exists(path)]:
        return _fail(f"{missing[0]} does not exist. For the commands, see sumlens --help.")
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        return _fail("There is no display to open a window on. In a terminal, use: sumlens summarize FOLDER")
    if plugins:  # they import the engine, which would otherwise wait until the window is up
        from sumlens.engine.summaries.plugins import load_file

        try:
            for path in plugins:
                load_file(path)
        except SumLensError as error:
            return _fail(str(error))
    try:
        from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        return _fail(f"Qt could not load ({error}). {_ADVICE}")

    def on_message(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:  # Qt would abort with a page of advice about plugins
            os._exit(_fail(f"Qt could not open the display. {_ADVICE}"))

    qInstallMessageHandler(on_message)
    application = QApplication(["sumlens"])
    qInstallMessageHandler(None)
    application.setApplicationName("SumLens")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    from sumlens.gui.interpreter import share_the_interpreter
    from sumlens.gui.window import Window

    share_the_interpreter(application)
    window = Window(model)
    window.open_when_painted(paths)
    window.show()
    return application.exec()


_ADVICE = (
    "On Debian or Ubuntu: sudo apt-get install libegl1 libgl1 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0. Without a window, use: sumlens summarize FOLDER"
)


def _fail(message: str) -> int:
    print(f"sumlens: {printable(message)}", file=sys.stderr, flush=True)
    return 1
