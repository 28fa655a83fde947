import multiprocessing
import shutil

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QTextDocument
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QHeaderView, QWidget

from sumlens import resources
from sumlens.engine.language import analyser
from sumlens.engine.methods import METHODS
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.workspace.choices import Workspace
from sumlens.gui.actions.dialogs import Answer
from sumlens.gui.preferences import recent_paths
from sumlens.gui.theme import DARK, LIGHT, theme

DOCS = resources.SAMPLE / "docs"
NASTY = "The rule <b>5 < 6</b> & =SUM(A1) was checked by the council on Friday."


@pytest.fixture
def articles(tmp_path):
    return shutil.copytree(DOCS, tmp_path / "articles")


def test_steering_reads_nothing_again_and_can_be_undone(user, monkeypatch):
    user.open()
    monkeypatch.setattr(user.state.analyser, "split", None)
    before = user.lines(0)
    user.type(user.controller.toolbar.length, "40")
    shorter = user.lines(0)
    assert len(" ".join(shorter).split()) <= 40
    rows = user.panes.articles.list
    user.click(rows.viewport(), QPoint(10, rows.visualRect(rows.model().index(7, 0)).center().y()))
    assert (len(user.state.corpus.documents), user.panes.articles.heading.text()) == (7, "Articles (7 of 8)")
    user.menu("Edit", "Undo")
    user.menu("Edit", "Undo")
    assert (user.lines(0), user.controller.toolbar.length.value()) == (before, 100)
    user.menu("Edit", "Redo")
    assert user.lines(0) == shorter


def test_ticking_a_method_computes_only_that_one(user):
    first = user.open().state.summaries[0]
    user.menu("Methods", "Lead")
    assert user.state.summaries[0] is first
    assert user.panes.compare.columns[3].title.text() == "Lead"


def test_every_view_works_with_every_method(user):
    user.open()
    for method in METHODS.values():
        if not user.controller.menus.method_actions[method.name].isChecked():
            user.controller.menus.method_actions[method.name].trigger()
    user.settle()
    assert len(user.state.summaries) == len(METHODS)
    for column in range(len(METHODS)):
        user.state.selected.select(5 * column, column)
        user.panes.bring_up(user.panes.graph if column % 2 else user.panes.tabbed[1 + column // 2])
        user.settle()
        if not user.panes.why.isVisible():  # beside Evaluate
            user.menu("View", "Compare")
        assert f"Rank {user.state.summaries[column].ranks[5 * column]} of" in user.why
    assert not user.notice


def test_the_selection_is_shared(user):
    user.open().menu("View", "Sentences")
    view = user.panes.sentences
    user.type(view.search, "backup battery")
    user.click(view.table.viewport(), view.table.visualRect(view.model.index(0, 1)).center())
    assert "backup battery" in user.why
    assert user.panes.articles.list.currentIndex().row() == 6
    user.menu("View", "Tree")
    assert "battery: nsubj of was" in user.panes.tree.canvas.accessibleDescription()
    user.menu("View", "Read")
    user.click_link(user.panes.read.page, "The victims ranged")
    assert "The victims ranged" in user.why


def test_a_click_on_a_node_selects_and_one_on_an_edge_opens_the_pair(user):
    user.open().menu("View", "Graph")
    view = user.panes.graph
    node = view.graph.nodes[3]
    user.click(view.canvas.viewport(), view.canvas.mapFromScene(view.points[node]))
    assert user.state.selected.sentence == node
    edges = (item for item in view.canvas.items() if isinstance(item.data(0), list))
    middles = (view.canvas.mapFromScene(edge.path().pointAtPercent(0.5)) for edge in edges)
    clear = next(point for point in middles if all(isinstance(item.data(0), list) for item in view.canvas.items(point)))
    user.click(view.canvas.viewport(), clear)
    assert user.state.selected.pair in [edge[:2] for edge in view.graph.edges]
    assert user.panes.pair.isVisible()


def test_a_shared_sentence_lights_up_in_every_column(user):
    user.open().keys("Ctrl+P")
    columns, pinned = [column.cards for column in user.panes.compare.columns], user.state.selected.sentence
    row = [card.sentence for card in columns[0].cards].index(pinned)
    assert columns[0].cards[row].shared
    columns[0].entered.emit(columns[0].model().index(row, 0))
    assert [cards.lit for cards in columns] == [pinned] * 3


def test_copying_with_and_without_sources(user):
    user.open().menu("Edit", "Copy Summary")
    assert QGuiApplication.clipboard().text().splitlines() == user.lines(0)
    user.menu("Edit", "Copy Summary with Sources")
    assert all(".txt:" in line for line in QGuiApplication.clipboard().text().splitlines())


def test_pins_survive_saving_editing_and_moving(user, articles, tmp_path):
    user.open(articles)
    for sentence_id in ("7-public-radio.txt:2", "2-valley-courier.txt:2"):
        user.state.selected.select(user.state.corpus.find(sentence_id))
        user.keys("Ctrl+P")
    user.will_choose(tmp_path / "flood")
    user.menu("File", "Save Workspace")
    for name, old, new in (
        ("7-public-radio.txt", "The victims", "Rain fell. The victims"),
        ("2-valley-courier.txt", "The town's flood siren did not sound. ", ""),
    ):
        (articles / name).write_text((articles / name).read_text("utf-8").replace(old, new), "utf-8")
    user.will_choose(articles.rename(tmp_path / "moved"))  # when asked where they went
    user.controller.files.open([tmp_path / "flood.sumlens"])
    user.settle()
    assert user.state.steering.pinned == ("7-public-radio.txt:3",)
    assert "The victims ranged in age from 6 to 88." in user.lines(0)
    assert "no longer in 2-valley-courier.txt" in user.notice
    assert recent_paths()[0].name == "flood.sumlens"


def test_closing_with_unsaved_pins_asks_and_a_failed_save_keeps_the_window(user, tmp_path):
    user.open().keys("Ctrl+P")
    user.answer(Answer.Cancel)
    assert not user.window.close()
    user.answer(Answer.Save)
    user.will_choose(tmp_path / "missing" / "w.sumlens")
    assert not user.window.close()
    assert "Could not write" in user.notice
    user.will_choose(tmp_path / "w.sumlens")
    assert user.window.close()
    assert (len(user.questions), (tmp_path / "w.sumlens").exists()) == (3, True)


def test_nothing_is_pinned_that_is_about_to_be_replaced(user, articles):
    user.open()
    user.controller.files.open([articles])
    user.controller.sentence_actions.pin.trigger()
    assert ("still loading" in user.notice, user.controller.sentence_actions.pin.isChecked()) == (True, False)
    user.settle()


def test_a_folder_that_fails_to_open_leaves_the_last_one(user, folder):
    before = user.open().lines(0)
    user.open(folder({"empty.txt": ""}))
    assert "empty.txt is empty" in user.notice
    assert user.lines(0) == before


def test_impossible_choices_are_explained_in_the_columns(user):
    user.open().type(user.controller.toolbar.length, "2")
    assert "No sentence fits in 2 words" in user.panes.compare.columns[0].note.text()
    user.state.edit("all", left_out=tuple(path.name for path in DOCS.iterdir()))
    user.settle()
    assert "No articles are included" in user.panes.compare.columns[0].note.text()
    user.menu("Edit", "Undo")
    user.menu("Edit", "Undo")
    assert len(user.state.summaries) == 3


@pytest.mark.parametrize("stop", ["cancel", "close"])
def test_stopping_in_a_long_parse_leaves_nothing_running(user, monkeypatch, stop):
    monkeypatch.setattr(user.state.analyser, "cache", None)
    monkeypatch.setattr(analyser, "_CHARACTERS_PER_PARSER", 10)
    # With no quick column, no sentence is selected, and so no spare worker parses one.
    user.state.open(Workspace((DOCS,), (Variant.of("ck"),)))
    # Before the parse begins there is only a warm, idle worker, which Cancel rightly keeps.
    user.qtbot.waitUntil(lambda: user.state.analyser._main.is_on_a_long_batch, timeout=60_000)
    user.qtbot.waitUntil(lambda: bool(multiprocessing.active_children()) and user.controller.activity.isVisible())
    if stop == "cancel":
        user.click(user.controller.activity.cancel)
    else:
        assert user.window.close()
    user.qtbot.waitUntil(lambda: not multiprocessing.active_children())
    assert (user.state.jobs.status, user.notice) == (None, "")


def test_read_shows_each_heading_above_its_section(user, folder):
    lines = [
        "Tern colonies on nine islands",
        "1 Nests & <eggs>",
        "We counted the nests on each of the nine islands twice.",
    ]
    lines += ["2 Results", "The colonies nearest to the harbour had lost a third of their pairs."]
    user.open(folder({"terns.txt": "\n\n".join(lines)})).menu("View", "Read")
    assert user.panes.read.page.toPlainText().splitlines()[2:] == lines[1:]


def test_dropped_text_stays_text(user, folder):
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(folder({"a&b.txt": f"<i>Title</i> & co\n\n{NASTY}"})))])
    user.window.dropEvent(
        QDropEvent(
            QPointF(), Qt.DropAction.CopyAction, dropped, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        )
    )
    user.settle()
    card, shown = user.panes.compare.columns[0].cards.cards[0], QTextDocument()
    for html, expected in ((card.html, NASTY), (card.tooltip, "<i>Title</i> & co")):
        shown.setHtml(html)
        assert expected in shown.toPlainText()
    user.menu("View", "Read")
    for page in (user.why, user.panes.read.page.toPlainText()):
        assert NASTY in page
        assert "<i>Title</i> & co" in page


def test_colours_and_the_cache_from_the_menus(user):
    user.open().menu("View", "Colours", "Dark")
    assert (theme(), user.window.palette().window().color().name()) == (DARK, DARK.window)
    user.menu("Methods", "Coverage Trim")
    user.menu("Methods", "SrlSum")
    user.click_card(2, 3)
    user.menu("View", "Tree")
    user.snap("dark")
    user.menu("View", "Colours", "Light")
    assert theme() == LIGHT
    user.menu("File", "Clear the Cache")
    assert not list(user.state.analyser.cache.folder.iterdir())


def test_every_control_has_a_name(user):
    def is_part_of_another(widget):
        inside = (QComboBox, QAbstractSpinBox)
        return (
            widget.focusProxy()
            or isinstance(widget, QHeaderView)
            or any(isinstance(w, inside) for w in (widget.parent(), widget.parent().parent()))
        )

    controls = [w for w in user.open().window.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
    unnamed = [
        w
        for w in controls
        if not w.accessibleName()
        and not (isinstance(w, QAbstractButton) and w.objectName().startswith(("qt_", "Scroll")))
    ]
    assert len(controls) > 30
    assert [(w, w.parent()) for w in unnamed if not is_part_of_another(w)] == []
