"""After any run of actions, the screen shows what the engine gives for the workspace."""

import html
import random

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from sumlens.engine.language.subsets import withholding
from sumlens.engine.meaning.find import Search
from sumlens.engine.meaning.index import meaning_index
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.summaries.given import check_given
from sumlens.engine.summaries.runner import run_methods
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.workspace.marks import steering_of
from sumlens.gui.model.columns import change_settings, duplicate_column
from sumlens.gui.model.given import add_given


def actions(user, chance):
    state, panes, controller = user.state, user.panes, user.controller
    articles = panes.articles.list.model()

    linked = panes.why, panes.read, panes.pair, panes.facts, panes.differences

    def follow_a_link():
        pages = [view.page for view in linked if view.isVisible()]
        if pages and (page := chance.choice(pages))._links:
            page.anchorClicked.emit(QUrl(f"go:{chance.choice(list(page._links))}"))

    def click_a_card():
        cards = chance.choice([*panes.compare.columns, *panes.compare.checked, panes.compare.answers]).cards
        if cards.isVisible() and cards.count():
            cards.setCurrentRow(chance.randrange(cards.count()))

    def change_a_setting():
        if state.workspace.columns:
            setting = chance.choice(state.workspace.columns[state.column].method.settings)
            change_settings(state, state.column, {setting.name: (setting.default + setting.maximum) / 2})

    def duplicate():
        if 0 < len(state.workspace.columns) < 4:
            duplicate_column(state, state.column)

    def paste():
        texts = ["The siren failed. Fifteen people died.", "Penguins nest on ice.", state.references[0].text]
        add_given(state, "", chance.choice(texts))

    def remove_a_checked_column():
        if shown := [column for column in panes.compare.checked if column.isVisible()]:
            chance.choice(shown).remove_button.click()

    return [
        *(paste, paste, remove_a_checked_column, click_a_card),
        lambda: controller.menus.checks.toggle_reference(chance.choice(state.references)),
        lambda: controller.toolbar.length.setValue(chance.choice([2, 60, 100, 140])),
        lambda: state.edit("focus", query=chance.choice(["", "siren", "Who was warned?", "Where is Napoleon?"])),
        lambda: articles.setData(articles.index(chance.randrange(articles.rowCount())), None),
        lambda: controller.menus.method_actions[chance.choice(["lead", "ck", "centroid", "srlsum"])].trigger(),
        lambda: panes.bring_up(chance.choice(panes.tabbed)),
        *(follow_a_link, click_a_card, change_a_setting, duplicate),
        *(controller.sentence_actions.pin.trigger, controller.sentence_actions.exclude.trigger),
        *(state.jobs.cancel, state.history.undo) * 2,
        *(state.history.redo, controller.files.reload),
    ]


def assert_matches_by_meaning(user, corpus, *, may_be_cancelled):
    view, workspace = user.panes.compare, user.state.workspace
    columns = [column for column in view.checked if column.isVisible()]
    assert [column.title.text() for column in columns] == [given.name for given in workspace.checked]
    for column, given in zip(columns, workspace.checked):
        if not (may_be_cancelled and column.note.text().startswith("Cancelled")):
            summary = check_given(withholding(corpus, user.state.steering.excluded), given)
            for card, claim in zip(column.cards.cards, summary.claims, strict=True):
                assert card.spoken.startswith(" ".join([claim.text, *summary.warnings(claim)]))
                assert all(html.escape(corpus.texts[source.index]) in card.tooltip for source in claim.sources)
    assert view.answers.isVisible() == bool(workspace.query)
    if workspace.query and not (may_be_cancelled and view.answers.note.text().startswith("Cancelled")):
        answers = Search(corpus.memo(meaning_index), workspace.query).answers(3)
        assert [card.sentence for card in view.answers.cards.cards] == [answer.index for answer in answers]


def assert_screen_matches_engine(user, *, may_be_cancelled):
    state, panes, workspace = user.state, user.panes, user.state.workspace
    panes.bring_up(panes.compare)
    user.settle()
    corpus, steering = state.library.corpus(workspace.left_out), steering_of(workspace, state.library)
    expected = dict(run_methods(corpus, workspace.columns, steering))
    toolbar = user.controller.toolbar
    assert (toolbar.length.value(), toolbar.focus.text()) == (workspace.budget.limit, workspace.query)
    columns = [column for column in panes.compare.columns if column.isVisible()]
    assert [column.title.text() for column in columns] == [variant.label for variant in workspace.columns]
    for column, variant in zip(columns, workspace.columns):
        result, shown = expected[variant], [card.sentence for card in column.cards.cards]
        if may_be_cancelled and column.note.text().startswith("Cancelled"):
            assert shown == []
        elif isinstance(result, SumLensError):
            assert (shown, column.note.text()) == ([], str(result))
        else:
            assert shown == [pick.index for pick in result.picks]
    assert_matches_by_meaning(user, corpus, may_be_cancelled=may_be_cancelled)
    if may_be_cancelled or not workspace.columns:
        return
    if claim := state.selected.claim:
        assert (
            check_given(withholding(corpus, user.state.steering.excluded), claim.given).lines[claim.number] in user.why
        )
    elif state.selected.is_answer:
        assert corpus.texts[state.selected.sentence] in user.why
    state.selected.select(state.selected.sentence or 0)
    user.settle()
    if isinstance(summary := expected[workspace.columns[state.column]], Summary):
        index = state.selected.sentence
        assert corpus.texts[index] in user.why
        assert f"Rank {summary.ranks[index]} of {len(corpus)}." in user.why
        assert user.controller.sentence_actions.pin.isChecked() == (corpus.id(index) in steering.pinned)
        user.menu("Edit", "Copy Summary")
        assert QGuiApplication.clipboard().text().splitlines() == summary.lines
        user.menu("View", "Tree")
        assert panes.tree.canvas.accessibleDescription().startswith(corpus.sentence(index).tokens[0].text)
    if pair := state.selected.pair:
        user.menu("View", "Pair")
        state.selected.compare(*pair, "cosine")
        user.settle()
        assert {match.label: match.value for match in panes.pair.matches["cosine"]} == pytest.approx(
            {match.label: match.value for match in KERNELS["cosine"].compare(corpus, *pair, {})}
        )


@pytest.mark.parametrize("seed", range(3))
def test_the_screen_follows_random_actions(user, seed):
    chance = random.Random(seed)
    choices = actions(user.open(), chance)
    for _ in range(4):
        for action in chance.choices(choices, k=12):
            action()
            chance.choice([lambda: None, QApplication.processEvents, QApplication.processEvents, user.settle])()
        assert_screen_matches_engine(user, may_be_cancelled=True)
        user.controller.toolbar.length.setValue(user.state.workspace.budget.limit + 30)  # any change resumes the work
        assert_screen_matches_engine(user, may_be_cancelled=False)
