"""The rows of the Articles list: articles by date, under their stories."""

import re
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sumlens.engine.language.annotation.periods import Period
from sumlens.engine.reading.document import Document
from sumlens.engine.stories.story import Story
from sumlens.engine.support.wording import counted
from sumlens.gui.model.state import State
from sumlens.gui.theme import letter, theme, tint
from sumlens.gui.widgets.common.badges import badge_width, paint_badge
from sumlens.gui.widgets.common.basics import font, tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_WRAPPED = Qt.TextFlag.TextWordWrap
_MARGIN, _TICK_BOX = 6, 24  # pixels
_AROUND_THE_SITE = re.compile(r"^(?:\w+://)?(?:www\.)?|/.*")
_LONGEST_TITLE = 200  # characters; a longer one is a paragraph


@dataclass(frozen=True)
class Heading:
    text: str
    story: Story | None = None  # None over the articles that are each a story
    is_chosen: bool = False


Row = Heading | int  # an article is its number in the library


def _source(document: Document) -> str:
    """The outlet, or else the site, and the author."""
    site = document.url and _AROUND_THE_SITE.sub("", document.url)
    return " · ".join(filter(None, [document.outlet or site, document.author]))


def _rows(state: State, search: str) -> list[Row]:
    """While the views are on one story, the others are folded to their headings, unless a search finds them."""
    listing = state.listing
    stories = state.stories
    words = search.casefold().split()
    if listing is None:
        return []

    def listed(numbers: list[int]) -> list[int]:
        for word in words:
            numbers = [number for number in numbers if word in listing.search_texts[number]]
        return sorted(sorted(numbers), key=listing.days.__getitem__)

    if not stories.matter:
        return [*listed(list(range(len(listing.days))))]
    rows: list[Row] = []
    singles: list[int] = []
    is_folded = stories.chosen is not None and not words
    for story in stories.every:
        numbers, is_chosen = [listing.numbers[path] for path in story.paths], story is stories.chosen
        if story.size == 1 and not is_chosen:
            singles += numbers
        elif found := listed(numbers):
            heading = Heading(f"{story.title} ({story.size:,})", story, is_chosen)
            rows += [heading] if is_folded and not is_chosen else [heading, *found]
    if found := listed(singles):
        rows += [Heading(f"Single articles ({len(singles):,})"), *(() if is_folded else found)]
    return rows


class ArticleRows(QAbstractListModel):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state, self._library = state, state.library
        self._made_from: object = None
        self.rows: list[Row] = []
        self._openings: dict[str, str] = {}

    def reload(self, search: str) -> bool:
        """Whether the rows changed."""
        state = self._state
        if self._made_from == (state.stories, search):
            return False
        self._made_from, rows = (state.stories, search), _rows(state, search)
        if self._library is state.library and rows == self.rows:
            return False
        self.beginResetModel()
        self._library = state.library
        self.rows = rows
        self._openings = state.listing.titles if state.listing else {}
        self.endResetModel()
        return True

    def document(self, number: int) -> Document:
        assert self._library is not None
        return self._library.documents[number]

    def title(self, number: int) -> str:
        """A file's name says less than how its article opens."""
        document = self.document(number)
        return self._openings[document.path] if document.title == document.path else document.title

    def details(self, number: int) -> list[str]:
        assert self._library is not None
        document, numbers = self.document(number), self._state.article_numbers
        if document.copy_of in numbers:
            detail = f"Copy of {letter(numbers[document.copy_of])}, counted once"
        else:
            length = counted(len(self._library.splits[number].texts), "sentence")
            detail = f"{Period.of(document.date).label} · {length}" if document.date else length
        source = _source(document) or (document.path if document.title == document.path else "")
        return [text for text in (source, detail) if text]

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008 (Qt's own signature)
        return len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_article = index.isValid() and isinstance(self.rows[index.row()], int)
        return super().flags(index) | (Qt.ItemFlag.ItemIsUserCheckable if is_article else Qt.ItemFlag.NoItemFlags)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if isinstance(row, Heading):
            if role == Role.ToolTipRole and row.story:
                return tip("Click to see only this story.")
            return row.text if role == Role.AccessibleTextRole else None
        document = self.document(row)
        if role == Role.CheckStateRole:
            return Qt.CheckState.Unchecked if document.path in self._state.workspace.left_out else Qt.CheckState.Checked
        if role == Role.ToolTipRole:
            return tip(*filter(None, [document.title, _source(document), document.url, document.path]))
        if role == Role.AccessibleTextRole:
            return f"{letter(row)}: {', '.join(filter(None, [self.title(row), _source(document)]))}"
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if isinstance(row := self.rows[index.row()], Heading):
            return False
        path = self.document(row).path
        if path in self._state.workspace.left_out:
            self._state.choose("choice of articles", lambda folder: folder.choose(include=path))
        else:
            self._state.choose("choice of articles", lambda folder: folder.choose(leave_out=path))
        return True


class ArticleDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, model: ArticleRows) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def _title(self, row: Row) -> tuple[str, QFont, QRect]:
        """Its text, its font, and its place in the row."""
        if isinstance(row, Heading):
            text, face, x = row.text, font(bold=True), _MARGIN
        else:
            text, face, x = self._model.title(row), font(), _TICK_BOX + badge_width(row) + 7
        text = text if len(text) <= _LONGEST_TITLE else text[:_LONGEST_TITLE] + "…"
        box = QRect(x, _MARGIN, self._view.viewport().width() - x - 2, 0)
        box.setHeight(QFontMetrics(face).boundingRect(box, _WRAPPED, text).height())
        return text, face, box

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._model.rows[index.row()]
        below = 0 if isinstance(row, Heading) else len(self._model.details(row)) * QFontMetrics(font()).height()
        return QSize(100, self._title(row)[2].height() + below + 2 * _MARGIN)

    def _outline_tick_box(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Qt's own outline is darker than the list, and so is lost in the dark theme."""
        self.initStyleOption(option, index)
        box = self._view.style().subElementRect(QStyle.SubElement.SE_ItemViewItemCheckIndicator, option, self._view)
        painter.setPen(QColor(tint(theme().soft, 0.7)))
        painter.drawRect(box.adjusted(0, 0, -1, -1))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, row, colours = option.rect, self._model.rows[index.row()], theme()
        if isinstance(row, Heading):
            painter.fillRect(box.adjusted(0, 1, 0, -1), QColor(tint(colours.soft, 0.1)))
            ink = colours.accent if row.is_chosen else colours.text
        else:
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(box, QColor(colours.selected))
            included = index.data(Role.CheckStateRole) in (Qt.CheckState.Checked, Qt.CheckState.Checked.value)
            ink = colours.text if included else colours.soft
        plain = QStyleOptionViewItem(option)
        plain.state &= ~QStyle.StateFlag.State_Selected
        super().paint(painter, plain, index)  # the tick box and the focus ring
        text, face, line = self._title(row)
        line.translate(box.topLeft())
        painter.save()
        painter.setFont(face)
        painter.setPen(QColor(ink))
        painter.drawText(line, _WRAPPED, text)
        if not isinstance(row, Heading):
            self._outline_tick_box(painter, plain, index)
            paint_badge(painter, box.x() + _TICK_BOX, box.center().y() - 8, row)
            painter.setFont(font(0.88))
            painter.setPen(QColor(colours.soft))
            for detail in self._model.details(row):
                line = QRect(line.x(), line.bottom() + 1, line.width(), QFontMetrics(face).height())
                detail = painter.fontMetrics().elidedText(detail, Qt.TextElideMode.ElideRight, line.width())
                painter.drawText(line, Qt.AlignmentFlag.AlignBottom, detail)
        painter.restore()
