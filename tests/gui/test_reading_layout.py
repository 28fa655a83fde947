import pytest
from PySide6.QtWidgets import QApplication, QTextBrowser

from sumlens.engine.methods import METHODS
from sumlens.gui.text_size import apply_text_size
from sumlens.gui.widgets.common.badges import short_id


def test_a_column_fills_the_width_until_another_is_added(user):
    columns = user.open().panes.compare.columns
    narrow = columns[1].width()
    user.click(columns[1].widen_button)
    assert [column.isVisible() for column in columns] == [False, True, False]
    assert (columns[1].width() > 2.5 * narrow, user.state.column) == (True, 1)
    user.menu("Methods", "Lead")
    assert [column.isVisible() for column in columns] == [True] * 4


def test_a_widened_column_is_prose_whose_sentences_can_be_selected_and_read(user):
    column, state = user.open().panes.compare.columns[0], user.state
    user.click(column.widen_button)
    first, second = state.summary.picks[:2]
    assert (column.prose.isVisible(), column.cards.isVisible()) == (True, False)
    assert all(pick.text in column.prose.document().firstBlock().text() for pick in (first, second))
    assert state.corpus.documents[state.corpus.document[second.index]].title in column.prose.toPlainText()
    user.click_link(column.prose, second.text)
    assert state.selected.sentence == second.index
    user.click_link(column.prose, short_id(state, first.index))
    assert (state.selected.sentence, user.panes.above.currentWidget()) == (first.index, user.panes.read)


def test_a_folded_panel_stays_folded_until_one_of_its_views_is_asked_for(user):
    panes = user.open().panes
    for name in ("Show Articles", "Show Roles", "Show Why"):
        user.menu("View", name)
    user.menu("View", "Facts")
    user.menu("View", "Compare")
    assert [panel.isVisible() for panel in panes.shown] == [False] * 3
    user.menu("View", "Tree")
    assert [panel.isVisible() for panel in panes.shown] == [False, True, False]


def test_the_text_grows_everywhere_and_shrinks_back(user, request):
    def sizes():
        panes, column = user.panes, user.panes.compare.columns[0]
        fonts = (
            column.footer.font(),
            column.title.font(),
            panes.why.page.document().defaultFont(),
            panes.articles.search.font(),
        )
        return [face.pointSizeF() for face in fonts]

    request.addfinalizer(lambda: apply_text_size(100))
    user.menu("File", "Open the Mixed Sample")
    user.click_link(user.panes.stories.page, "Freight train derails")
    cards = user.panes.compare.columns[0].cards
    before, height = sizes(), cards.visualItemRect(cards.item(0)).height()
    user.menu("View", "Text Size", "130%")
    user.menu("View", "Colours", "Dark")
    assert sizes() == pytest.approx([1.3 * size for size in before])
    assert cards.visualItemRect(cards.item(0)).height() > height
    user.menu("View", "Show Roles")
    user.click(user.panes.compare.columns[0].widen_button)
    user.snap("reading")
    user.menu("View", "Text Size", "100%")
    assert sizes() == pytest.approx(before)


def test_every_method_is_listed_once_and_help_needs_no_folder(user):
    labels = [action.text() for action in user.window.menus["Methods"].actions() if action.isCheckable()]
    assert sorted(labels) == sorted(method.label for method in METHODS.values())
    user.menu("Help", "Guide")
    user.menu("Help", "Glossary")
    shown = " ".join(
        w.toPlainText() for w in QApplication.allWidgets() if isinstance(w, QTextBrowser) and w.isVisible()
    )
    assert "Export a briefing (Ctrl+B)" in shown
    assert "ROUGE-1" in shown
