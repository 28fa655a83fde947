"""A message across the top of the window, until it is dismissed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from sumlens.gui.widgets.common.basics import button, label, named, row


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.message = named(label(wrap=True), "Message")
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        row(self.message, button("Dismiss", "Dismiss this message", self.hide), parent=self, margin=8).setStretch(0, 1)
        self.hide()

    def say(self, text: str) -> None:
        self.message.setText(text)
        self.message.setAccessibleDescription(text)
        self.show()
