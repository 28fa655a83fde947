"""The size of all the window's text, as a percentage of the system's."""

from PySide6.QtWidgets import QApplication

from sumlens.gui.widgets.common.basics import font

SIZES = (90, 100, 115, 130, 150)
_current = 100


def apply_text_size(percent: int) -> None:
    global _current
    application = QApplication.instance()
    if not isinstance(application, QApplication):
        return
    if percent != _current and percent in SIZES:
        application.setFont(font(percent / _current))
        application.setStyleSheet(application.styleSheet())  # styled widgets keep their old font until it is set again
        _current = percent
    for widget in application.allWidgets():  # any new style sheet gives these back the fonts that they began with
        if scale := widget.property("scale"):
            widget.setFont(font(scale, bold=widget.font().bold()))
