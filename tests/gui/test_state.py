"""What is on show, copied or exported follows the workspace, whatever the order of the user's actions."""

import gc
import json
import shutil
import threading
import weakref
from dataclasses import replace
from functools import partial

import networkx as nx
import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from sumlens import resources
from sumlens.engine.methods import METHODS
from sumlens.engine.summaries import runner
from sumlens.engine.support.progress import checkpoint
from sumlens.gui.model import evaluation
from sumlens.gui.model.columns import change_settings, toggle_method
from sumlens.gui.widgets import differences, graph

DOCS = resources.SAMPLE / "docs"


class Gate:
    """Holds calls of a function until it is opened, as a slow method would."""

    def __init__(self, monkeypatch, owner, name):
        self.opened, self.calls, self.inside, self.most_inside = threading.Event(), 0, 0, 0
        real = getattr(owner, name)

        def held(*arguments, **keywords):
            self.calls += 1
            self.inside += 1
            self.most_inside = max(self.most_inside, self.inside)
            try:
                while not self.opened.wait(0.002):
                    checkpoint()
                return real(*arguments, **keywords)
            finally:
                self.inside -= 1

        monkeypatch.setattr(owner, name, held)


def notes(user):
    return [column.note.text() for column in user.panes.compare.columns]


def tick(user, number):
    model = user.panes.articles.list.model()
    model.setData(model.index(number), None)


@pytest.mark.parametrize("change", ["length", "article"])
def test_what_was_cancelled_is_computed_after_undo(user, change):
    before = user.open().lines(0)
    if change == "length":
        user.controller.toolbar.length.setValue(40)
    else:
        tick(user, 0)
    user.state.jobs.cancel()
    user.settle()
    assert all(note.startswith("Cancelled") for note in notes(user))
    user.menu("Edit", "Undo")
    assert (user.lines(0), notes(user)) == (before, [""] * 3)


def test_any_change_resumes_a_cancelled_choice_of_articles(user):
    tick(user.open(), 0)
    user.state.jobs.cancel()
    user.type(user.controller.toolbar.length, "60")
    assert len(user.state.summaries) == 3


def test_a_cancelled_evaluation_never_captions_the_last_one(user, tmp_path, monkeypatch):
    for name in ("first", "second"):
        shutil.copytree(resources.SAMPLE, tmp_path / name / "flood")
    view = user.open().panes.evaluate
    user.menu("View", "Evaluate")
    view.controls.open(tmp_path / "first")
    user.settle()
    assert "“first”: Recall" in view.page.toPlainText()
    gate = Gate(monkeypatch, evaluation, "evaluate")
    view.controls.open(tmp_path / "second")
    user.qtbot.waitUntil(lambda: gate.inside == 1)
    user.state.jobs.cancel()
    user.window.resize(1100, 700)
    user.settle()
    assert (view.page.toPlainText(), view.report) == ("“second”: Cancelled.", None)


def test_a_cancelled_graph_stays_stopped_until_it_is_asked_for(user, monkeypatch):
    gate, view = Gate(monkeypatch, graph, "build_graph"), user.open().panes.graph
    user.panes.bring_up(view)
    user.qtbot.waitUntil(lambda: gate.inside == 1)
    user.state.jobs.cancel()
    user.qtbot.waitUntil(lambda: gate.inside == 0)
    gate.opened.set()
    user.window.resize(1100, 700)
    user.settle()
    assert (gate.calls, view.canvas.accessibleDescription()[:9]) == (1, "Cancelled")
    view.kernel.activated.emit(view.kernel.currentIndex())
    user.settle()
    assert view.canvas.has_drawing()


def test_cancelled_differences_resume_with_the_next_choice(user, monkeypatch):
    gate, view = Gate(monkeypatch, differences, "kernel_disagreements"), user.open().panes.differences
    user.panes.bring_up(view)
    view.kind.setCurrentIndex(1)
    user.qtbot.waitUntil(lambda: gate.inside == 1)
    user.state.jobs.cancel()
    user.qtbot.waitUntil(lambda: gate.inside == 0)
    gate.opened.set()
    user.settle()
    assert view.page.toPlainText().startswith("Cancelled")
    user.choose(view.kernels[1], "CK")
    assert "More alike under CK" in view.page.toPlainText()


def test_a_cancelled_pair_resumes_and_follows_the_settings(user):
    view = user.open().panes.pair
    user.state.selected.select(0, 2)
    user.state.selected.compare(0, 1, "ck")
    user.state.jobs.cancel()
    user.settle()
    assert "Cancelled" in view.page.toPlainText()
    first, second = [pick.index for pick in user.state.summary.picks[:2]]
    user.state.selected.compare(0, 1, "ck")
    user.settle()
    assert "Cancelled" not in view.page.toPlainText()
    user.state.selected.compare(first, second, "ck")
    change_settings(user.state, 2, {"theta": 12})
    user.settle()
    compare = partial(METHODS["ck"].kernel.compare, user.state.corpus, first, second)
    assert set(compare({})) != set(view.matches["ck"]) == set(compare({"theta": 12}))


def test_a_bug_in_one_method_costs_only_its_column(user, monkeypatch):
    monkeypatch.setitem(
        METHODS, "lead", replace(METHODS["lead"], selector=replace(METHODS["lead"].selector, select=None))
    )
    user.open().menu("Methods", "Lead")
    assert list(user.state.summaries) == [0, 1, 2]
    assert notes(user)[3].startswith("Something went wrong in lead")


def test_choices_made_while_a_folder_loads_are_kept(user, tmp_path):
    user.open().controller.files.open([shutil.copytree(DOCS, tmp_path / "other")])
    user.controller.toolbar.length.setValue(40)
    toggle_method(user.state, "lead")
    user.settle()
    assert user.state.library.root.name == "other"
    assert [summary.steering.budget.limit for summary in user.state.summaries.values()] == [40] * 4


def test_exports_wait_for_every_column(user, tmp_path, monkeypatch):
    user.open()
    gate = Gate(monkeypatch, runner, "summarize")
    toggle_method(user.state, "lead")
    for name in ("json", "csv"):
        user.will_choose(tmp_path / f"out.{name}")
        user.controller.exports.summaries(name)
    user.qtbot.waitUntil(lambda: gate.inside == 1)
    assert not (tmp_path / "out.json").exists()
    gate.opened.set()
    user.settle()
    exported = json.loads((tmp_path / "out.json").read_text("utf-8"))["summaries"]
    assert [summary["method"] for summary in exported] == ["coverage", "srlsum", "ck", "lead"]
    assert "\nlead,1," in (tmp_path / "out.csv").read_text("utf-8")


def test_cancel_drops_a_waiting_export_and_says_so(user, tmp_path):
    user.open().will_choose(tmp_path / "out.txt")
    toggle_method(user.state, "lead")
    user.controller.exports.summaries("text")
    user.state.jobs.cancel()
    user.settle()
    assert (user.notice, (tmp_path / "out.txt").exists()) == ("out.txt was not saved: the work was cancelled.", False)


def test_a_graph_export_waits_for_the_new_graph(user, tmp_path):
    user.open().menu("View", "Graph")
    user.will_choose(tmp_path / "out.graphml")
    change_settings(user.state, 0, {"words": 0.5})
    user.controller.exports.graph()
    user.settle()
    assert nx.read_graphml(tmp_path / "out.graphml").graph["method"] == "coverage:words=0.5"


def test_copy_waits_for_a_focus_that_was_just_typed(user):
    before = user.open().lines(0)
    user.qtbot.keyClicks(user.controller.toolbar.focus, "backup battery")
    user.menu("Edit", "Copy Summary")
    assert user.state.workspace.query == "backup battery"
    assert QGuiApplication.clipboard().text().splitlines() == user.lines(0) != before


def test_links_do_not_outlive_their_corpus(user):
    state, page = user.open().state, user.panes.why.page
    state.selected.select(len(state.corpus) - 1, 2)
    user.settle()
    selected, links = state.corpus.id(state.selected.sentence), list(page._links)
    tick(user, 0)
    assert not page._links
    user.settle()
    for number in links:
        page.anchorClicked.emit(QUrl(f"go:{number}"))
    assert (state.corpus.id(state.selected.sentence), state.selected.column, state.selected.pair) == (selected, 2, None)


def test_old_corpora_are_freed_without_the_collector(user):
    user.open().menu("View", "Graph")
    corpora = []
    gc.disable()
    try:
        for _ in range(4):
            corpora.append(weakref.ref(user.state.corpus))
            tick(user, 0)
            user.settle()
        user.qtbot.waitUntil(lambda: not any(corpus() for corpus in corpora))
    finally:
        gc.enable()


def test_a_run_of_changes_never_runs_two_at_once(user, monkeypatch):
    user.open()
    gate = Gate(monkeypatch, runner, "summarize")
    for step in range(1, 11):
        user.controller.toolbar.length.stepUp()
        user.qtbot.waitUntil(lambda step=step: gate.calls == step)
    gate.opened.set()
    user.settle()
    assert (gate.most_inside, user.state.summary.steering.budget.limit) == (1, 200)


def test_a_task_waits_for_one_that_is_slow_to_stop(user):
    worker, go, events = user.state.jobs.new_worker(), threading.Event(), []

    def task(name):
        events.append(f"{name} starts")
        go.wait(10)
        events.append(f"{name} ends")
        return []

    for name in ("first", "skipped", "last"):
        worker.start("Working", lambda _, name=name: task(name), events.append, events.append)
        QApplication.processEvents()
        user.qtbot.waitUntil(lambda: bool(events))
    go.set()
    user.settle()
    assert events == ["first starts", "first ends", "last starts", "last ends"]


def test_a_result_that_was_posted_before_cancel_never_arrives(user):
    worker, posted, arrived = user.state.jobs.new_worker(), threading.Event(), []
    go = threading.Event()

    def task(progress):
        go.wait()
        yield "stale"
        posted.set()

    worker.start("Working", task, arrived.append, arrived.append)
    QApplication.processEvents()
    go.set()
    assert posted.wait(10)
    worker.cancel()
    user.settle()
    assert arrived == []


def test_a_method_that_is_not_installed_keeps_its_column_and_settings(user, tmp_path):
    file, absent = tmp_path / "w.sumlens", {"method": "absent", "settings": {"depth": 2.0}}
    user.open().will_choose(file)
    user.menu("File", "Save Workspace")
    fields = json.loads(file.read_text("utf-8"))
    file.write_text(json.dumps(fields | {"columns": [absent, *fields["columns"]]}), "utf-8")
    user.open(file)
    assert "not installed" in notes(user)[0]
    assert list(user.state.summaries) == [1, 2, 3]
    assert not user.panes.compare.columns[0].settings_button.isEnabled()
    user.keys("Ctrl+,")
    assert QApplication.activePopupWidget() is None
    user.menu("File", "Save Workspace")
    assert json.loads(file.read_text("utf-8"))["columns"][0] == absent


def test_the_selected_sentence_survives_reloading_and_the_articles_list_stays_put(user):
    state, rows = user.open().state, user.panes.articles.list
    state.selected.select(state.corpus.find("7-public-radio.txt:2"))
    user.menu("File", "Reload")
    assert rows.currentIndex().row() == 6
    rows.setCurrentIndex(rows.model().index(1))
    tick(user, 1)
    user.settle()
    assert (rows.currentIndex().row(), state.corpus.id(state.selected.sentence)) == (1, "7-public-radio.txt:2")


def test_a_waiting_export_is_not_written_from_another_folder(user, tmp_path, monkeypatch):
    user.open().will_choose(tmp_path / "out.txt")
    gate = Gate(monkeypatch, runner, "summarize")
    toggle_method(user.state, "lead")
    user.controller.exports.summaries("text")
    with user.qtbot.waitSignal(user.state.opened, timeout=60_000):
        user.controller.files.open([shutil.copytree(DOCS, tmp_path / "other")])
    gate.opened.set()
    user.settle()
    assert (user.notice, (tmp_path / "out.txt").exists()) == (
        "out.txt was not saved: the articles changed first.",
        False,
    )
