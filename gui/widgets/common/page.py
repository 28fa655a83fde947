"""A page of rich text whose links call back, and never open anything outside."""

import itertools
from collections.abc import Callable

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QTextBrowser

from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.basics import font, named


def number_row(words: str, number: str, width: int = 52) -> str:
    """A table row of HTML with a number at its right. Qt wraps badly unless that column's width is given."""
    width = round(width * font().pointSizeF() / 9)
    return f'<tr><td>{words}</td><td align="right" width="{width}">{number}</td></tr>'


class Page(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__(openLinks=False)
        named(self, name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(11)
        self._numbers = itertools.count()  # never reused, so a link of an earlier page cannot act on this one
        self._building: dict[int, Callable[[], object]] = {}
        self._links: dict[int, Callable[[], object]] = {}
        self.anchorClicked.connect(self._follow)

    def link(self, html: str, action: Callable[[], object], style: str = "") -> str:
        number = next(self._numbers)
        self._building[number] = action
        return f'<a href="go:{number}" style="text-decoration:none; {style}">{html}</a>'

    def _follow(self, url: QUrl) -> None:
        if action := self._links.get(int(url.path())):
            action()

    def present(self, html: str, *, keep_place: bool = False) -> None:
        place = self.verticalScrollBar().value() if keep_place else 0
        self._links, self._building = self._building, {}
        self.document().setDefaultStyleSheet(f"a {{ color: {theme().accent} }} .soft {{ color: {theme().soft} }}")
        self.setHtml(html)
        self.verticalScrollBar().setValue(place)
