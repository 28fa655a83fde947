"""The window: a frame that paints first, and a controller that is built just afterwards."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QPaintEvent

from sumlens import resources
from sumlens.gui.frame import WindowFrame

if TYPE_CHECKING:
    from sumlens.engine.workspace.choices import Workspace
    from sumlens.gui.controller import Controller

_OFFSET = 36  # pixels by which a cluster's window leaves this one in sight


class Window(WindowFrame):
    def __init__(self, model: str | None = None) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.welcome.open_requested.connect(lambda path: self.controller().files.open([path]))
        self.welcome.browse_requested.connect(lambda: self.controller().files.choose_folder())
        self.welcome.scratchpad_requested.connect(lambda: self.controller().menus.scratchpad().open_with())
        self._model = model
        self._controller: Controller | None = None
        self._waiting: list[Path] | None = None
        self.cluster_window: Window | None = None

    def controller(self) -> "Controller":
        if self._controller is None:
            from sumlens.gui.controller import Controller

            self.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
            self._controller = Controller(self, self._model)
            self._controller.panes.evaluate.cluster_wanted.connect(self._show_cluster)
        return self._controller

    def _show_cluster(self, workspace: "Workspace") -> None:
        """In a window of its own, so that this one keeps its work and its evaluation. The next cluster reuses it."""
        window = self.cluster_window
        if window is None or not window.isVisible():
            if window:
                window.deleteLater()
            window = self.cluster_window = Window(self._model)
            window.setGeometry(self.geometry().adjusted(_OFFSET, _OFFSET, 0, 0))
            self.restyled.connect(window.restyled)
            window.controller().show_only_clusters()
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        window.activateWindow()
        window.controller().files.visit(workspace)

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
        is_held = self.cluster_window and self.cluster_window.isVisible() and not self.cluster_window.close()
        if is_held or (self._controller and not self._controller.finish()):
            event.ignore()
            return
        self.remember_geometry()
