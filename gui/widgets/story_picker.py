"""Asking which story an article moves to, which another merges with, or what one is called."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QInputDialog, QLineEdit, QListWidget, QWidget

from sumlens.engine.stories.story import Story
from sumlens.gui.model.choosing import merge_stories, move_article, rename_story
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.basics import column, label, named


class StoryPicker(QDialog):
    def __init__(self, parent: QWidget, verb: str, question: str, choices: Sequence[tuple[str, Callable[[], None]]]):
        super().__init__(parent)
        self.setWindowTitle(verb)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(520, 400)
        self._all, self._shown = choices, choices
        self.search = named(QLineEdit(placeholderText="Search the stories", clearButtonEnabled=True), "Search")
        self.list = named(QListWidget(), "Stories")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setUniformItemSizes(True)
        self.list.setSpacing(3)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.confirm = buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.confirm.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.list.doubleClicked.connect(self.accept)
        self.search.textChanged.connect(self._fill)
        column(label(question, wrap=True), self.search, self.list, buttons, parent=self, spacing=9, margin=14)
        self._fill("")

    def _fill(self, wanted: str) -> None:
        self._shown = [choice for choice in self._all if wanted.casefold() in choice[0].casefold()]
        self.list.clear()
        self.list.addItems([text for text, _ in self._shown])
        self.list.setCurrentRow(0)
        self.confirm.setEnabled(bool(self._shown))

    def accept(self) -> None:
        if self._shown:
            super().accept()
            self._shown[self.list.currentRow()][1]()


def _others(state: State, own: Story, act: Callable[[Story], None]) -> list[tuple[str, Callable[[], None]]]:
    others = (story for story in state.stories.every if story is not own)
    return [(f"{story.title} ({story.size:,})", partial(act, story)) for story in others]


def _open(state: State, picker: QDialog) -> None:
    state.opened.connect(picker.reject)  # its stories are then those of another folder
    picker.open()


def ask_to_move(state: State, path: str, parent: QWidget) -> None:
    own, move = state.stories.holding(path), partial(move_article, state, path)
    choices = [("A story of its own", partial(move, None))] if own.size > 1 else []
    question = f"Which story does “{own.articles[own.paths.index(path)].title}” belong to?"
    _open(state, StoryPicker(parent, "Move", question, [*choices, *_others(state, own, move)]))


def ask_to_merge(state: State, path: str, parent: QWidget) -> None:
    """`path` is any of the story's articles."""
    own = state.stories.holding(path)
    choices = _others(state, own, partial(merge_stories, state, own))
    _open(state, StoryPicker(parent, "Merge", f"Which story is the same as “{own.title}”?", choices))


def ask_to_rename(state: State, path: str, parent: QWidget) -> None:
    """`path` is any of the story's articles."""
    own, dialog = state.stories.holding(path), QInputDialog(parent)
    dialog.setWindowTitle("Rename")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLabelText("What is this story called? With no title, it takes one of its headlines.")
    dialog.setTextValue(own.title)
    dialog.setOkButtonText("Rename")
    dialog.resize(520, dialog.sizeHint().height())
    dialog.textValueSelected.connect(partial(rename_story, state, own))
    _open(state, dialog)
