"""The Articles list, with the files that were skipped and the references."""

import re
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from sumlens.engine.language.library import Library
from sumlens.engine.reading.document import Document
from sumlens.engine.support.wording import counted
from sumlens.gui.model.state import State
from sumlens.gui.theme import letter, theme
from sumlens.gui.widgets.common.badges import paint_badge
from sumlens.gui.widgets.common.basics import button, column, font, label, named, row, styled, tip
from sumlens.gui.widgets.common.view import View

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_DETAIL, _SOURCE = Role.UserRole, Role.UserRole + 1
_LEADING = 2  # pixels between a row's lines


def _source(document: Document) -> str:
    """The outlet, or else the site, and the author."""
    site = re.sub(r"^(?:\w+://)?(?:www\.)?|/.*", "", document.url or "")
    return " · ".join(filter(None, [document.outlet or site, document.author]))


class _Model(QAbstractListModel):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state, self._library = state, state.library
        self._numbers: dict[str, int] = {}
        self.has_sources = False  # all rows are one height, so they all have a line for it or none does

    def reload(self) -> None:
        if self._library is not self._state.library:
            self.beginResetModel()
            self._library, self._numbers = self._state.library, self._state.article_numbers
            self.has_sources = any(map(_source, self._library.documents if self._library else ()))
            self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008 (Qt's own signature)
        return len(self._numbers)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        assert self._library is not None
        document = self._library.documents[index.row()]
        if role == Role.CheckStateRole:
            return Qt.CheckState.Unchecked if document.path in self._state.workspace.left_out else Qt.CheckState.Checked
        if role == _DETAIL and document.copy_of in self._numbers:
            return f"Copy of {letter(self._numbers[document.copy_of])}, counted once"
        if role == _DETAIL:
            length = counted(len(self._library.splits[index.row()].texts), "sentence")
            return f"{document.date.day} {document.date:%b %Y} · {length}" if document.date else length
        if role == Role.ToolTipRole:
            return tip(*filter(None, [document.title, _source(document), document.url, document.path]))
        if role == _SOURCE:
            return _source(document)
        spoken = ", ".join(filter(None, [document.title, _source(document)]))
        return f"{letter(index.row())}: {spoken}" if role == Role.AccessibleTextRole else None

    def title(self, number: int) -> str:
        return self._library.documents[number].title if self._library else ""

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        assert self._library is not None
        left_out = set(self._state.workspace.left_out) ^ {self._library.documents[index.row()].path}
        self._state.edit("choice of articles", left_out=tuple(sorted(left_out)))
        return True


class _Delegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        model = index.model()
        assert isinstance(model, _Model)
        return QSize(100, (3 if model.has_sources else 2) * (QFontMetrics(font()).height() + _LEADING) + 10)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, model, colours = option.rect, index.model(), theme()
        assert isinstance(model, _Model)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(colours.selected))
        plain = QStyleOptionViewItem(option)
        plain.state &= ~QStyle.StateFlag.State_Selected
        super().paint(painter, plain, index)  # the tick box and the focus ring
        x = int(paint_badge(painter, box.x() + 24, box.center().y() - 8, index.row())) + 7
        included = index.data(Role.CheckStateRole) in (Qt.CheckState.Checked, Qt.CheckState.Checked.value)
        line = QRect(x, box.y() + 6, box.right() - x - 2, QFontMetrics(font()).height())
        painter.save()
        lines = [(model.title(index.row()), font(), colours.text if included else colours.soft)]
        lines += [(text, font(0.88), colours.soft) for text in (index.data(_SOURCE), index.data(_DETAIL)) if text]
        line.translate(0, (box.height() - 10 - len(lines) * (line.height() + _LEADING)) // 2)
        for text, face, ink in lines:
            painter.setFont(face)
            painter.setPen(QColor(ink))
            painter.drawText(line, 0, QFontMetrics(face).elidedText(text, Qt.TextElideMode.ElideRight, line.width()))
            line.translate(0, line.height() + _LEADING)
        painter.restore()


class ArticlesView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Articles", state.opened, state.edited)
        self._model = _Model(state)
        self.list = named(QListView(uniformItemSizes=True), "Articles; Space includes one or leaves it out")
        self.list.setLayoutMode(QListView.LayoutMode.Batched)  # Qt asks the model, in Python, about every row
        self.list.setBatchSize(40)
        self.list.setModel(self._model)
        self.list.setItemDelegate(_Delegate(self.list))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.clicked.connect(self._go_to)
        self.list.activated.connect(self._read)
        state.selected.changed.connect(self._follow)
        state.results_changed.connect(self._follow_after_opening)
        self.heading, self._skipped_heading = label(bold=True), label(bold=True)
        self.skipped = named(QListWidget(), "Skipped files")
        self.skipped.setWordWrap(True)
        self.skipped.setSpacing(3)
        self.skipped.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.skipped.setLayoutMode(QListView.LayoutMode.Batched)
        self.skipped.setFont(font(0.9))
        self._skipped_card, card = styled(QFrame(), "card"), styled(QFrame(), "card")
        column(self.list, parent=card, margin=3)
        column(self.skipped, parent=self._skipped_card, margin=3)
        self.references = label(soft=True, wrap=True, scale=0.9)
        self._listed: Library | None = None
        self._followed = False
        every = button("All", "Include every article", lambda: state.edit("choice of articles", left_out=()))
        none = button("None", "Leave out every article", self._leave_all_out)
        top = row(self.heading, None, every, none, spacing=0)
        layout = column(top, card, self._skipped_heading, self._skipped_card, self.references, parent=self, spacing=5)
        layout.setStretch(1, 5)
        layout.setStretch(3, 2)

    def _leave_all_out(self) -> None:
        documents = self.state.library.documents if self.state.library else ()
        self.state.edit("choice of articles", left_out=tuple(sorted(document.path for document in documents)))

    def _go_to(self, index: QModelIndex) -> None:
        state, now = self.state, self.state.selected.sentence
        if state.corpus and state.library and (now is None or state.article_number(now) != index.row()):
            first = state.corpus.find(f"{state.library.documents[index.row()].path}:1")
            state.selected.select(now if first is None else first)

    def _read(self, index: QModelIndex) -> None:
        self._go_to(index)
        self.state.selected.source_wanted.emit()

    def _follow(self) -> None:
        if (sentence := self.state.selected.sentence) is not None:
            self.list.setCurrentIndex(self._model.index(self.state.article_number(sentence)))
            self._followed = True

    def _follow_after_opening(self) -> None:
        """Only once, so that the list stays where it is while the user ticks articles."""
        if not self._followed:
            self._follow()

    def refresh(self) -> None:
        if (library := self.state.library) is None:
            return
        self._model.reload()
        self.list.viewport().update()
        total, used = len(library.documents), len(library.counted_once(set(self.state.workspace.left_out)))
        self.heading.setText(f"Articles ({total:,})" if used == total else f"Articles ({used:,} of {total:,})")
        if self._listed is not library:
            self._listed, self._followed = library, False
            self.skipped.clear()
            for item in library.skipped:
                QListWidgetItem(f"{item.path} {item.reason}.", self.skipped).setToolTip(tip(item.path, item.reason))
            self._follow()
        self._skipped_heading.setText(f"Skipped ({len(library.skipped):,})")
        self._skipped_heading.setVisible(bool(library.skipped))
        self._skipped_card.setVisible(bool(library.skipped))
        names = [reference.name for reference in self.state.references]
        found = f"ROUGE uses {counted(len(names), 'reference')}."
        self.references.setText(found if names else "For ROUGE, use File ▸ Add references.")
        self.references.setToolTip(tip(*names) if names else "")
