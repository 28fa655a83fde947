"""The window: a frame that paints first, and a controller that is built just afterwards."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QPaintEvent

from sumlens import resources
from sumlens.gui.frame import WindowFrame

if TYPE_CHECKING:
    from sumlens.gui.controller import Controller


class Window(WindowFrame):
    def __init__(self, model: str | None = None) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.welcome.open_requested.connect(lambda path: self.controller().files.open([path]))
        self.welcome.browse_requested.connect(lambda: self.controller().files.choose_folder())
        self._model = model
        self._controller: Controller | None = None
        self._waiting: list[Path] | None = None

    def controller(self) -> "Controller":
        if self._controller is None:
            from sumlens.gui.controller import Controller

            self.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
            self._controller = Controller(self, self._model)
        return self._controller

    def open_when_painted(self, paths: list[Path]) -> None:
        self._waiting = paths

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (paths := self._waiting) is not None:
            self._waiting = None
            QTimer.singleShot(10, self, lambda: self.controller().begin(paths))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.controller().files.open([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._controller and not self._controller.finish():
            event.ignore()
            return
        self.remember_geometry()
