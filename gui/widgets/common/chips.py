"""A row of choices, of which one is on."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTabBar

from sumlens.gui.widgets.common.basics import named, styled

_PADDING = QSize(14, 7)


class Chips(QTabBar):
    """Unlike tabs, they may have several lines."""

    def __init__(self, name: str, *, expanding: bool = False) -> None:
        super().__init__(drawBase=False, expanding=expanding)
        named(styled(self, "chips"), name)

    def tabSizeHint(self, index: int) -> QSize:
        return self.fontMetrics().size(0, self.tabText(index)) + _PADDING
