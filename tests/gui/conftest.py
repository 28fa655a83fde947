import multiprocessing
import os
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QTextCursor
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from sumlens import resources
from sumlens.gui.actions import dialogs
from sumlens.gui.window import Window


class User:
    """Works the real window by mouse and keyboard. Only the system's dialogs are answered for it."""

    def __init__(self, qtbot, monkeypatch):
        self.qtbot, self._patch = qtbot, monkeypatch
        self.window = Window()
        qtbot.addWidget(self.window, before_close_func=lambda _: self.answer(dialogs.Answer.Discard))
        self.window.resize(1280, 720)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        self.controller = self.window.controller()
        self.state, self.panes = self.controller.state, self.controller.panes
        self.questions = []

    def answer(self, button):
        self._patch.setattr(dialogs, "ask", lambda _, question, *__: self.questions.append(question) or button)

    def will_choose(self, *paths):
        names = [str(path) for path in paths]
        for dialog, result in (
            ("getExistingDirectory", names[0]),
            ("getOpenFileName", (names[0], "")),
            ("getOpenFileNames", (names, "")),
            ("getSaveFileName", (names[0], "")),
        ):
            self._patch.setattr(QFileDialog, dialog, lambda *_, result=result: result)

    def settle(self):
        for _ in range(3):  # the last redraw may resize a view, which then redraws, or let a waiting export start
            QApplication.processEvents()
            self.qtbot.waitUntil(lambda: not (self.state.jobs.status or self.state.redraws.waiting), timeout=90_000)

    def open(self, path=resources.SAMPLE / "docs"):
        self.will_choose(path)
        self.menu("File", "Open Workspace…" if path.suffix == ".sumlens" else "Open Folder…")
        return self

    def menu(self, top, *steps):
        menu = self.window.menus[top]
        for step in steps:
            menu.aboutToShow.emit()
            action = next(action for action in menu.actions() if action.text().replace("&", "").startswith(step))
            assert action.isEnabled(), step
            # PySide 6.8 gives the menu to the action when asked for action.menu(), and then deletes both.
            menu = next((each for each in menu.findChildren(QMenu) if each.menuAction() is action), None)
        action.trigger()
        self.settle()

    def click(self, widget, point=None):
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center())
        self.settle()

    def keys(self, sequence):
        self.qtbot.keySequence(QApplication.focusWidget() or self.window, sequence)
        self.settle()

    def type(self, widget, text):
        widget.setFocus()
        widget.selectAll()
        self.qtbot.keyClicks(widget, text)
        self.qtbot.keyClick(widget, Qt.Key.Key_Return)
        self.settle()

    def paste(self, text, name=""):
        """Returns the dialog's complaint, if it has one."""
        self.menu("Check", "Paste a Summary")
        dialog = QApplication.activeModalWidget()
        dialog.text.setPlainText(text)
        dialog.name.setText(name)
        dialog.check.click()
        problem = dialog.problem.text()
        if problem:
            dialog.reject()
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()
        self.settle()
        return problem

    def click_card(self, column, row):
        return self.click_row(self.panes.compare.columns[column].cards, row)

    def click_row(self, cards, row):
        cards.scrollToItem(cards.item(row))
        self.click(cards.viewport(), cards.visualItemRect(cards.item(row)).center())
        return cards.cards[row].sentence

    def click_link(self, page, text):
        cursor = page.document().find(text)
        assert not cursor.isNull(), f"{text!r} is not in {page.toPlainText()!r}"
        cursor.setPosition(cursor.selectionStart() + 1, QTextCursor.MoveMode.MoveAnchor)
        page.setTextCursor(cursor)
        page.ensureCursorVisible()
        self.click(page.viewport(), page.cursorRect(cursor).center())

    def click_tab(self, tabs, text):
        number = next(number for number in range(tabs.count()) if tabs.tabText(number).startswith(text))
        self.click(tabs, tabs.tabRect(number).center())

    def choose(self, box, text):
        box.setCurrentIndex(box.findText(text, Qt.MatchFlag.MatchStartsWith))
        box.activated.emit(box.currentIndex())
        self.settle()

    def lines(self, column):
        return self.state.summaries[column].lines

    @property
    def why(self):
        return self.panes.why.page.toPlainText()

    @property
    def notice(self):
        return self.window.banner.message.text() if self.window.banner.isVisible() else ""

    def keep(self, name, picture):
        """An exported picture, for the docs."""
        if folder := os.environ.get("SUMLENS_SCREENSHOTS"):
            smaller = QImage(str(picture)).scaledToWidth(1280, Qt.TransformationMode.SmoothTransformation)
            smaller.save(str(Path(folder, f"{name}.png")))

    def snap(self, name, window=None):
        """scripts/screenshots.sh sets SUMLENS_SCREENSHOTS, so the guide's pictures are these tests' own steps."""
        if folder := os.environ.get("SUMLENS_SCREENSHOTS"):
            self.window.statusBar().clearMessage()
            self.settle()
            QApplication.primaryScreen().grabWindow(0, *(window or self.window).geometry().getRect()).save(
                str(Path(folder, f"{name}.png"))
            )


@pytest.fixture
def user(qtbot, monkeypatch, tmp_path):
    monkeypatch.setenv("SUMLENS_PREFERENCES", str(tmp_path / "preferences.ini"))
    threads = set(threading.enumerate())
    yield User(qtbot, monkeypatch)
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= threads and not multiprocessing.active_children())
