"""A long list a page at a time, so that thousands of rows draw as fast as ten."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from sumlens.gui.widgets.common.page import Page

Row = TypeVar("Row")


class Pager:
    def __init__(self, page: Page, size: int, redraw: Callable[[], None]) -> None:
        self._page, self._size, self._redraw = page, size, redraw
        self._first = self._total = 0
        self._has_turned = False

    def rewind(self) -> None:
        self._turn_to(0)

    def _turn_to(self, first: int) -> None:
        self._first, self._has_turned = first, True
        self._redraw()

    def rows(self, rows: Sequence[Row]) -> Sequence[Row]:
        """Those of the present page."""
        self._total = len(rows)
        self._first = min(self._first, max(len(rows) - 1, 0) // self._size * self._size)
        return rows[self._first : self._first + self._size]

    def present(self, html: str) -> None:
        """The page that `rows` gave, with links to its neighbours."""
        first, last = self._first, min(self._first + self._size, self._total)
        pieces = [f'<span class="soft">{first + 1:,}–{last:,} of {self._total:,}</span>']
        if first:
            pieces.insert(0, self._page.link("‹ Previous", partial(self._turn_to, first - self._size)))
        if last < self._total:
            pieces.append(self._page.link("Next ›", partial(self._turn_to, last)))
        links = f'<p align="center" style="margin-top:16px">{" &nbsp; ".join(pieces)}</p>' if len(pieces) > 1 else ""
        self._page.present(html + links, keep_place=not self._has_turned)
        self._has_turned = False
