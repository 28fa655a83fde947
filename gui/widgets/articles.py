"""The Articles list, with the files that were skipped and the references."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLineEdit, QListView, QListWidget, QListWidgetItem

from sumlens.engine.language.library import Library
from sumlens.engine.support.wording import counted
from sumlens.gui.model.choosing import narrow_to
from sumlens.gui.model.state import State
from sumlens.gui.widgets.article_rows import ArticleDelegate, ArticleRows, Heading
from sumlens.gui.widgets.common.basics import button, column, label, named, row, sized, styled, tip
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.story_picker import ask_to_merge, ask_to_move, ask_to_rename


class ArticlesView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Articles", state.opened, state.edited)
        self._model = ArticleRows(state)
        self.search = QLineEdit(placeholderText="Search titles and outlets", clearButtonEnabled=True)
        named(self.search, "Search the articles")
        self.search.textChanged.connect(self.invalidate)
        state.opened.connect(self.search.clear)
        self.list = named(QListView(), "Articles; Space includes one or leaves it out")
        self.list.setLayoutMode(QListView.LayoutMode.Batched)  # Qt asks the model, in Python, about every row
        self.list.setBatchSize(40)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setModel(self._model)
        self.list.setItemDelegate(ArticleDelegate(self.list, self._model))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that wrapping never jumps
        self.list.clicked.connect(self._go_to)
        self.list.activated.connect(self._read)
        self.move_action = QAction("&Move Article to Another Story…", self, enabled=False)
        self.merge_action = QAction("Mer&ge Its Story with Another…", self, enabled=False)
        self.rename_action = QAction("Ren&ame Its Story…", self, enabled=False)
        self.rename_action.triggered.connect(lambda: ask_to_rename(state, self._current_path(), self))
        self.move_action.triggered.connect(lambda: ask_to_move(state, self._current_path(), self))
        self.merge_action.triggered.connect(lambda: ask_to_merge(state, self._current_path(), self))
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.addActions([self.move_action, self.merge_action, self.rename_action])
        self.list.selectionModel().currentChanged.connect(self._enable_actions)
        state.edited.connect(self._reload)  # at once and even when hidden, since the menus act on its rows
        state.selected.changed.connect(self._follow)
        state.selected.source_wanted.connect(self._show_selected)
        state.results_changed.connect(self._follow_after_opening)
        self.heading, self._skipped_heading = label(bold=True), label(bold=True)
        self.skipped = named(QListWidget(), "Skipped files")
        self.skipped.setWordWrap(True)
        self.skipped.setSpacing(3)
        self.skipped.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.skipped.setLayoutMode(QListView.LayoutMode.Batched)
        sized(self.skipped, 0.9)
        self._skipped_card, card = styled(QFrame(), "card"), styled(QFrame(), "card")
        column(self.list, parent=card, margin=3)
        column(self.skipped, parent=self._skipped_card, margin=3)
        self.references = label(soft=True, wrap=True, scale=0.9)
        self._listed: Library | None = None
        self._followed = False
        every = button("All", "Include every article", lambda: state.edit("choice of articles", left_out=()))
        none = button("None", "Leave out every article", self._leave_all_out)
        top = row(self.heading, None, every, none, spacing=0)
        below = self._skipped_heading, self._skipped_card, self.references
        layout = column(top, self.search, card, *below, parent=self, spacing=5)
        layout.setStretch(2, 5)
        layout.setStretch(4, 2)

    def _leave_all_out(self) -> None:
        documents = self.state.library.documents if self.state.library else ()
        self.state.edit("choice of articles", left_out=tuple(sorted(document.path for document in documents)))

    def _current_path(self) -> str:
        """The current article's, or under a story's heading, that of its first."""
        if not (index := self.list.currentIndex()).isValid():
            return ""
        if isinstance(current := self._model.rows[index.row()], Heading):
            return current.story.paths[0] if current.story else ""
        return self._model.document(current).path

    def _enable_actions(self) -> None:
        path = self._current_path()
        self.move_action.setEnabled(bool(path) and isinstance(self._model.rows[self.list.currentIndex().row()], int))
        self.merge_action.setEnabled(bool(path) and len(self.state.stories.every) > 1)
        self.rename_action.setEnabled(bool(path))

    def _reload(self) -> None:
        if self._model.reload(self.search.text()):
            self._followed = False
            self._follow()
            self._enable_actions()

    def _go_to(self, index: QModelIndex) -> None:
        state, now, clicked = self.state, self.state.selected.sentence, self._model.rows[index.row()]
        if isinstance(clicked, Heading):
            narrow_to(state, clicked.story)
        elif state.corpus and (now is None or state.article_number(now) != clicked):
            first = state.corpus.find(f"{self._model.document(clicked).path}:1")
            state.selected.select(now if first is None else first)

    def _read(self, index: QModelIndex) -> None:
        if not index.isValid():
            return
        state, clicked = self.state, self._model.rows[index.row()]
        if isinstance(clicked, Heading):
            self._go_to(index)
        elif state.stories.chosen and (path := self._model.document(clicked).path) not in state.stories.chosen.paths:
            narrow_to(state, state.stories.holding(path))
            state.selected.show_by_id(f"{path}:1")
        else:
            self._go_to(index)
            state.selected.source_wanted.emit()

    def _follow(self) -> None:
        """Beside Stories the selected sentence is out of sight, and the list should open on the largest story."""
        if not self.state.results.columns_are_unseen:
            self._show_selected()

    def _show_selected(self) -> None:
        if (sentence := self.state.selected.sentence) is not None:
            if (number := self.state.article_number(sentence)) in self._model.rows:
                self.list.setCurrentIndex(self._model.index(self._model.rows.index(number)))
            self._followed = True

    def _follow_after_opening(self) -> None:
        """Only once, so that the list stays where it is while the user ticks articles."""
        if not self._followed:
            self._follow()

    def refresh(self) -> None:
        if self.state.folder is None:
            return
        scope = self.state.folder.scope
        library = scope.library
        self._reload()
        self.list.viewport().update()
        total = len(library.documents)
        used = len(library.counted_once(scope.out_of_view))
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
        found = f"ROUGE uses {counted(len(names), 'reference')}. Amber words in Compare are in a reference."
        self.references.setText(found if names else "For ROUGE, use File ▸ Add References.")
        self.references.setToolTip(tip(*names) if names else "")
