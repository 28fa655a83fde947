"""What shows before any articles are open, and while the first ones load."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from sumlens import resources
from sumlens.gui.preferences import recent_paths
from sumlens.gui.widgets.common.basics import button, column, label, named, row, styled, tip


def _centred(widget: QWidget) -> QLayout:
    return row(None, widget, None)


class Welcome(QWidget):
    open_requested = Signal(object)
    browse_requested = Signal()
    scratchpad_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.open_button = named(styled(QPushButton("Open a folder…"), "primary"), "Open a folder")
        self.sample_button = named(styled(QPushButton("Try the sample"), "secondary"), "Try the sample")
        self.mixed_button = named(styled(QPushButton("Try a mixed folder"), "secondary"), "Try a mixed folder")
        self.mixed_button.clicked.connect(lambda: self.open_requested.emit(resources.MIXED_SAMPLE))
        self.open_button.clicked.connect(self.browse_requested)
        self.sample_button.clicked.connect(lambda: self.open_requested.emit(resources.SAMPLE / "docs"))
        self._progress = label(scale=1.2, bold=True)
        self.type_button = button("Or type a sentence, to see its roles and its tree", "Open the scratchpad")
        self.type_button.clicked.connect(self.scratchpad_requested)
        above = [
            label("SumLens", scale=2.8, bold=True),
            label("Compare summaries of your articles, and see why each sentence was chosen.", scale=1.2),
        ]
        buttons = row(None, self.open_button, self.sample_button, self.mixed_button, None, spacing=12, margin=18)
        below: list[QWidget] = [
            label(
                "Or drop files here: text, Markdown, web pages, PDF, Word, CSV. Nothing leaves this computer.",
                soft=True,
            ),
            label("The sample is one story, and the mixed folder three. Both are model-written fiction.", soft=True),
            self._progress,
            styled(self.type_button, "link"),
        ]
        if recent := recent_paths():
            below += [label("Recent", bold=True), *map(self._link, recent)]
        column(None, *map(_centred, above), buttons, *map(_centred, below), None, parent=self, margin=24)

    def show_progress(self, text: str) -> None:
        self._progress.setText(text)

    def _link(self, path: Path) -> QWidget:
        text = self.fontMetrics().elidedText(str(path), Qt.TextElideMode.ElideMiddle, 520)
        link = button(text.replace("&", "&&"), f"Open {path.name}", lambda: self.open_requested.emit(path))
        link.setToolTip(tip(str(path)))
        return link
