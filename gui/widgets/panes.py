"""The arrangement of the views."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QSizePolicy, QSplitter, QTabWidget, QWidget

from sumlens.gui.model.state import State
from sumlens.gui.preferences import preferences
from sumlens.gui.widgets.agreement import AgreementView
from sumlens.gui.widgets.articles import ArticlesView
from sumlens.gui.widgets.common.basics import button, column, named, row, styled
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.compare import CompareView
from sumlens.gui.widgets.differences import DifferencesView
from sumlens.gui.widgets.evaluate.view import EvaluateView
from sumlens.gui.widgets.facts import FactsView
from sumlens.gui.widgets.graph import GraphView
from sumlens.gui.widgets.pair.view import PairView
from sumlens.gui.widgets.read import ReadView
from sumlens.gui.widgets.roles import RolesView
from sumlens.gui.widgets.sentences import SentencesView
from sumlens.gui.widgets.stories import StoriesView, StoryBar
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
        self._state, self.stories, self.story_bar = state, StoriesView(state), StoryBar(state)
        self.facts, self.differences = FactsView(state), DifferencesView(state)
        for_readers = self.stories, self.compare, self.facts, self.read
        for_researchers = self.graph, self.sentences, self.evaluate, self.differences
        self.above = _tabs("Views of all articles", *for_readers, *for_researchers)
        self.above.setTabVisible(self.above.indexOf(self.differences), False)  # until it is asked for
        self.above.setCurrentWidget(self.compare)
        self.below = _tabs("Views of the selection", self.roles, self.tree, self.pair, self.agreement)
        self._rows = _splitter("rows", Qt.Orientation.Vertical, (self.above, 520, 3), (self.below, 220, 1))
        middle = QWidget()
        column(self.story_bar, self._rows, parent=middle, spacing=2).setStretch(1, 1)
        panes = (self.articles, 225, 0), (middle, 720, 1), (self.why, 315, 0)
        self._columns = _splitter("columns", Qt.Orientation.Horizontal, *panes)
        row(self._columns, parent=self).setContentsMargins(8, 6, 8, 0)
        self._question = ""
        self._add_folds()
        self.above.currentChanged.connect(self._arrange)
        state.edited.connect(self._follow_stories)
        state.story_chosen.connect(self._show_story)
        state.selected.paired.connect(self._show_pair)
        state.selected.source_wanted.connect(lambda: self.bring_up(self.read))
        self.agreement.differences_wanted.connect(lambda: self.bring_up(self.differences))
        state.summary_added.connect(lambda: self.bring_up(self.compare))
        state.opened.connect(self._show_first)

    def _show_first(self) -> None:
        stories = self._state.stories
        self._show_tabs(True)
        self.bring_up(self.stories if stories.are_mixed and not stories.chosen else self.compare)
        self._follow_stories()

    def show_evaluate(self) -> None:
        """It is the one view that needs no open folder."""
        self.bring_up(self.evaluate)
        self._follow_stories()
        self._show_tabs(self._state.library is not None)

    def _show_tabs(self, are_shown: bool) -> None:
        self.above.tabBar().setVisible(are_shown)
        self.above.cornerWidget().setVisible(are_shown)
        self._arrange()

    def _add_folds(self) -> None:
        self.shown: dict[QWidget, QAction] = {}
        corner = QWidget()
        buttons = row(parent=corner, spacing=0)
        for panel, name, sign in (
            (self.articles, "Articles", "◧"),
            (self.below, "Roles and Trees", "⬓"),
            (self.why, "Why", "◨"),
        ):
            action = self.shown[panel] = QAction(f"Show {name}", self, checkable=True, iconText=sign)
            action.setChecked(not preferences().value(f"folded/{action.text()}", False, bool))
            action.toggled.connect(self._arrange)
            toggle = styled(button(sign, action.text()), "fold")
            toggle.setDefaultAction(action)
            buttons.addWidget(toggle)
        self.above.setCornerWidget(corner)
        self._arrange()

    def _show_story(self) -> None:
        if not self._state.stories.chosen:
            self.bring_up(self.stories)
        elif self.above.currentWidget() is self.stories:
            self.focus_on(self.compare)

    def _follow_stories(self) -> None:
        """A folder on one story has no Stories tab, until the View menu asks for it."""
        stories, is_current = self._state.stories, self.above.currentWidget() is self.stories
        self.above.setTabVisible(self.above.indexOf(self.stories), stories.matter or is_current)
        self.story_bar.setVisible(stories.are_mixed or stories.chosen is not None)
        asked, self._question = self._question, self._state.workspace.query
        if is_current and self._question and self._question != asked:
            self.bring_up(self.compare)  # where its answers are

    def _is_of_use(self, panel: QWidget) -> bool:
        current = self.above.currentWidget()
        if current is self.evaluate and self._state.library is None:
            return False
        if panel is self.below:
            return current not in (self.stories, self.facts, self.evaluate)
        return panel is not self.why or current not in (self.stories, self.evaluate)

    def _arrange(self) -> None:
        """A panel shows unless it is folded, or has nothing to add to the view beside it."""
        self._state.results.put_off_columns(self.above.currentWidget() is self.stories)
        for view in filter(self.above.isAncestorOf, self.tabbed):  # a hidden tab must not squeeze the panels
            policy = QSizePolicy.Policy.Preferred if view is self.above.currentWidget() else QSizePolicy.Policy.Ignored
            view.setSizePolicy(policy, policy)
        for panel, action in self.shown.items():
            action.setEnabled(self._is_of_use(panel))
            panel.setVisible(action.isChecked() and action.isEnabled())

    @property
    def tabbed(self) -> list[View]:
        widgets = (tabs.widget(place) for tabs in (self.above, self.below) for place in range(tabs.count()))
        return [widget for widget in widgets if isinstance(widget, View)]

    def bring_up(self, view: View) -> None:
        if (panel := self.below if self.below.indexOf(view) >= 0 else view) in self.shown:
            self.shown[panel].setChecked(True)
            panel.show()
        for tabs in (self.above, self.below):
            if tabs.indexOf(view) >= 0:
                tabs.setTabVisible(tabs.indexOf(view), True)
                tabs.setCurrentWidget(view)

    def focus_on(self, view: View) -> None:
        self.bring_up(view)
        takes_keys = (w for w in view.findChildren(QAbstractScrollArea) if w.focusPolicy() & Qt.FocusPolicy.TabFocus)
        next((widget for widget in takes_keys if widget.isVisible()), view).setFocus()

    def _show_pair(self) -> None:
        self.bring_up(self.pair)
        upper, lower = self._rows.sizes()
        if lower < (half := (upper + lower) * 52 // 100):  # two trees need the room
            self._rows.setSizes([upper + lower - half, half])

    def canvases(self) -> list[Canvas]:
        """The drawings on show, the focused one first."""
        shown = [canvas for canvas in self.findChildren(Canvas) if canvas.has_drawing()]
        return sorted(shown, key=lambda canvas: canvas is not QApplication.focusWidget())

    def remember_layout(self) -> None:
        for splitter in (self._rows, self._columns):
            preferences().setValue(f"layout/{splitter.objectName()}", splitter.saveState())
        for action in self.shown.values():
            preferences().setValue(f"folded/{action.text()}", not action.isChecked())
