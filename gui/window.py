"""The window's frame. It paints with Qt alone; the engine and the views load just afterwards."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QIcon, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from sumlens import resources
from sumlens.gui.preferences import preferences
from sumlens.gui.theme import apply_theme
from sumlens.gui.widgets.banner import Banner
from sumlens.gui.widgets.common.basics import column
from sumlens.gui.widgets.welcome import Welcome

if TYPE_CHECKING:
    from sumlens.gui.controller import Desk


class Window(QMainWindow):
    restyled = Signal()

    def __init__(self, model: str | None = None) -> None:
        super().__init__()
        self.restyle()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.restyle)
        self.setWindowTitle("SumLens")
        self.setAcceptDrops(True)
        self.resize(QGuiApplication.primaryScreen().availableSize().boundedTo(QSize(1440, 860)))
        if isinstance(geometry := preferences().value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self.menus = {name: self.menuBar().addMenu(f"&{name}") for name in ("File", "Edit", "View", "Methods", "Help")}
        self.banner, self.pages, self.welcome = Banner(), QStackedWidget(), Welcome()
        self.pages.addWidget(self.welcome)
        self.setCentralWidget(QWidget())
        column(self.banner, self.pages, parent=self.centralWidget(), spacing=0).setStretch(1, 1)
        self.statusBar().setSizeGripEnabled(False)
        self.welcome.open_requested.connect(lambda path: self.desk().files.open([path]))
        self.welcome.browse_requested.connect(lambda: self.desk().files.choose_folder())
        self._model = model
        self._desk: Desk | None = None
        self._waiting: list[Path] | None = None

    def desk(self) -> "Desk":
        if self._desk is None:
            from sumlens.gui.controller import Desk

            self.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
            self._desk = Desk(self, self._model)
        return self._desk

    def restyle(self) -> None:
        apply_theme(str(preferences().value("theme", "system")))
        self.restyled.emit()

    def open_when_painted(self, paths: list[Path]) -> None:
        self._waiting = paths

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (paths := self._waiting) is not None:
            self._waiting = None
            QTimer.singleShot(10, self, lambda: self.desk().begin(paths))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.desk().files.open([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._desk and not self._desk.finish():
            event.ignore()
            return
        preferences().setValue("geometry", self.saveGeometry())
