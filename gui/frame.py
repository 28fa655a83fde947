"""The window's frame. It paints with Qt alone, before the engine and the views have loaded."""

from PySide6.QtCore import QByteArray, QSize, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from sumlens.gui.preferences import preferences
from sumlens.gui.text_size import apply_text_size
from sumlens.gui.theme import apply_theme
from sumlens.gui.widgets.banner import Banner
from sumlens.gui.widgets.common.basics import column
from sumlens.gui.widgets.welcome import Welcome


class WindowFrame(QMainWindow):
    restyled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.restyle()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.restyle)
        self.setWindowTitle("SumLens")
        self.resize(QGuiApplication.primaryScreen().availableSize().boundedTo(QSize(1440, 860)))
        if isinstance(geometry := preferences().value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        names = ("File", "Edit", "View", "Methods", "Check", "Help")
        self.menus = {name: self.menuBar().addMenu(f"&{name}") for name in names}
        self.banner, self.pages, self.welcome = Banner(), QStackedWidget(), Welcome()
        self.pages.addWidget(self.welcome)
        self.setCentralWidget(QWidget())
        column(self.banner, self.pages, parent=self.centralWidget(), spacing=0).setStretch(1, 1)
        self.statusBar().setSizeGripEnabled(False)

    def restyle(self) -> None:
        apply_theme(str(preferences().value("theme", "system")))
        apply_text_size(int(size) if (size := str(preferences().value("text size", 100))).isdecimal() else 100)
        self.restyled.emit()

    def remember_geometry(self) -> None:
        preferences().setValue("geometry", self.saveGeometry())
