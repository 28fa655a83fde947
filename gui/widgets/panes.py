"""The arrangement of the views."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QSplitter, QTabWidget, QWidget

from sumlens.gui.model.state import State
from sumlens.gui.preferences import preferences
from sumlens.gui.widgets.agreement import AgreementView
from sumlens.gui.widgets.articles import ArticlesView
from sumlens.gui.widgets.common.basics import named, row
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.compare import CompareView
from sumlens.gui.widgets.evaluate import EvaluateView
from sumlens.gui.widgets.graph import GraphView
from sumlens.gui.widgets.pair import PairView
from sumlens.gui.widgets.read import ReadView
from sumlens.gui.widgets.roles import RolesView
from sumlens.gui.widgets.sentences import SentencesView
from sumlens.gui.widgets.tree import TreeView
from sumlens.gui.widgets.why.view import WhyView


def _tabs(name: str, *views: View) -> QTabWidget:
    tabs = named(QTabWidget(), name)
    named(tabs.tabBar(), name)
    for view in views:
        tabs.addTab(view, view.accessibleName())
    return tabs


def _splitter(name: str, orientation: Qt.Orientation, *panes: tuple[QWidget, int, int]) -> QSplitter:
    """Each pane is (widget, size, stretch)."""
    splitter = QSplitter(orientation, handleWidth=8, childrenCollapsible=False)
    splitter.setObjectName(name)
    for number, (widget, _, stretch) in enumerate(panes):
        splitter.addWidget(widget)
        splitter.setStretchFactor(number, stretch)
    splitter.setSizes([size for _, size, _ in panes])
    if isinstance(saved := preferences().value(f"layout/{name}"), QByteArray):
        splitter.restoreState(saved)
    return splitter


class Panes(QWidget):
    def __init__(self, state: State, sentence_actions: list[QAction]) -> None:
        super().__init__()
        self.articles, self.why = ArticlesView(state), WhyView(state, sentence_actions)
        self.compare, self.read, self.graph = CompareView(state, sentence_actions), ReadView(state), GraphView(state)
        self.sentences, self.evaluate = SentencesView(state, sentence_actions), EvaluateView(state)
        self.roles, self.tree = RolesView(state), TreeView(state)
        self.pair, self.agreement = PairView(state), AgreementView(state)
        self.above = _tabs("Views of all articles", self.compare, self.read, self.graph, self.sentences, self.evaluate)
        self.below = _tabs("Views of the selection", self.roles, self.tree, self.pair, self.agreement)
        self._rows = _splitter("rows", Qt.Orientation.Vertical, (self.above, 520, 3), (self.below, 220, 1))
        panes = (self.articles, 225, 0), (self._rows, 720, 1), (self.why, 315, 0)
        self._columns = _splitter("columns", Qt.Orientation.Horizontal, *panes)
        row(self._columns, parent=self).setContentsMargins(8, 6, 8, 0)
        self.above.currentChanged.connect(lambda: self.below.setHidden(self.above.currentWidget() is self.evaluate))
        state.selected.paired.connect(self._show_pair)
        state.selected.source_wanted.connect(lambda: self.bring_up(self.read))
        state.summary_added.connect(lambda: self.bring_up(self.compare))
        state.opened.connect(lambda: self.above.setCurrentWidget(self.compare))

    @property
    def tabbed(self) -> list[View]:
        widgets = (tabs.widget(place) for tabs in (self.above, self.below) for place in range(tabs.count()))
        return [widget for widget in widgets if isinstance(widget, View)]

    def bring_up(self, view: View) -> None:
        if self.below.indexOf(view) >= 0:
            self.below.show()
        for tabs in (self.above, self.below):
            if tabs.indexOf(view) >= 0:
                tabs.setCurrentWidget(view)

    def focus_on(self, view: View) -> None:
        self.bring_up(view)
        takes_keys = (w for w in view.findChildren(QAbstractScrollArea) if w.focusPolicy() & Qt.FocusPolicy.TabFocus)
        next((widget for widget in takes_keys if widget.isVisible()), view).setFocus()

    def _show_pair(self) -> None:
        self.bring_up(self.pair)
        upper, lower = self._rows.sizes()
        if lower < (half := (upper + lower) * 45 // 100):  # two trees need the room
            self._rows.setSizes([upper + lower - half, half])

    def canvases(self) -> list[Canvas]:
        """The drawings on show, the focused one first."""
        shown = [canvas for canvas in self.findChildren(Canvas) if canvas.has_drawing()]
        return sorted(shown, key=lambda canvas: canvas is not QApplication.focusWidget())

    def remember_layout(self) -> None:
        for splitter in (self._rows, self._columns):
            preferences().setValue(f"layout/{splitter.objectName()}", splitter.saveState())
