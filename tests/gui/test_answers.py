"""The Focus box answers a question, and the kernel by meaning shows in Graph and Pair."""

import re

import pytest

from sumlens.engine.meaning import encoder_files, index
from sumlens.engine.meaning.encoder_files import VARIABLE
from sumlens.engine.support import pretrained
from tests.gui.test_state import Gate

QUESTION = "Why did the alarm not go off?"


def ask(user, question):
    user.state.edit("focus", query=question)
    user.settle()
    return user.panes.compare.answers


def test_an_answer_is_shown_in_context_and_its_words_add_up(user):
    panel = user.open().panes.compare.answers
    assert not panel.isVisible()
    user.type(user.controller.toolbar.focus, QUESTION)
    assert (len(panel.cards.cards), panel.cards.verticalScrollBar().maximum()) == (3, 0)
    row = next(row for row, card in enumerate(panel.cards.cards) if ">siren</span>" in card.html)
    sentence = user.click_row(panel.cards, row)
    assert user.state.selected.sentence == sentence
    assert "“alarm” matches “siren”" in user.why
    score, *rows = map(float, re.findall(r"^-?\d\.\d{3}$", user.why, re.MULTILINE))
    assert sum(rows) == pytest.approx(score, abs=0.01)
    user.snap("analyst-answers")
    user.click_card(0, 0)
    assert "Rank" in user.why


def test_a_question_with_no_answer_gets_its_reason(user):
    user.open()
    for question, message in (
        ("What did Napoleon say?", "do not mention “Napoleon”"),
        ("???", "is empty"),
        ("dam " * 600, "over the limit"),
        ("Почему рухнула плотина?", "not in English"),
    ):
        panel = ask(user, question)
        assert message in panel.note.text()
        assert not panel.cards.cards
    assert not ask(user, "").isVisible()


def test_with_no_encoder_identical_words_are_found_and_one_message_says_what_to_do(user, monkeypatch, tmp_path):
    monkeypatch.setenv(VARIABLE, str(tmp_path))
    panel = ask(user.open(), "backup battery")
    assert "backup battery" in panel.cards.cards[0].spoken
    notes = [each.note.text() for each in (panel, *user.panes.compare.columns)]
    assert [VARIABLE in note for note in notes] == [True, False, False, False]


def test_encoding_delays_no_summary_that_does_not_need_it_and_can_be_cancelled(user, monkeypatch):
    monkeypatch.setattr("sumlens.gui.model.facts._MOST_UNASKED", 0)  # or the facts would have encoded it all
    user.open()
    gate = Gate(monkeypatch, index, "encode_passages")
    user.state.edit("focus", query=QUESTION)
    user.controller.menus.method_actions["lead"].trigger()
    user.qtbot.waitUntil(lambda: gate.inside == 1 and list(user.state.summaries) == [3], timeout=30_000)
    note = user.panes.compare.answers.note
    user.qtbot.waitUntil(lambda: note.isVisible() and note.text() == "Searching…" and note.height() > 0)
    user.state.jobs.cancel()
    user.qtbot.waitUntil(lambda: gate.inside == 0)
    user.settle()
    assert user.panes.compare.answers.note.text().startswith("Cancelled")
    gate.opened.set()
    user.type(user.controller.toolbar.length, "60")
    assert len(user.panes.compare.answers.cards.cards) == 3


def test_graph_and_pair_show_the_kernel_by_meaning(user):
    user.open().menu("View", "Graph")
    graph = user.panes.graph
    graph.kernel.setCurrentText("Meaning")
    graph.kernel.activated.emit(graph.kernel.currentIndex())
    user.settle()
    first, second, weight = graph.graph.edges[0]
    graph.canvas.clicked.emit([first, second])
    user.settle()
    user.snap("student-meaning")
    assert list(user.panes.pair.matches)[-1] == "meaning"
    assert sum(match.value for match in user.panes.pair.matches["meaning"]) == pytest.approx(weight, abs=1e-4)


def test_pair_fetches_the_encoder_only_when_it_is_chosen(user, monkeypatch, tmp_path):
    def fetch(model, folder, progress):
        fetched.append(folder.parent)
        raise encoder_files.NoEncoder("There is no network.")

    fetched = []
    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.setattr(pretrained, "data_folder", lambda: tmp_path)
    monkeypatch.setattr(pretrained.Pretrained, "_fetch", fetch)
    user.open()
    fetched.clear()  # the default method asks for it too, unless its sentences' vectors are cached
    user.state.selected.compare(0, 1, "ck")
    user.settle()
    assert (len(user.panes.pair.matches), fetched) == (7, [])
    user.click_tab(user.panes.pair.kernels, "Meaning")
    assert fetched == [tmp_path]
    assert "There is no network." in user.panes.pair.page.toPlainText()
