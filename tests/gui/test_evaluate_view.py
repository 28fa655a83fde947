"""The evaluation jobs of docs/guide/researcher.md, step by step."""

import csv
import json
import shutil
from itertools import combinations

import lxml.etree
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from sumlens import resources
from sumlens.engine.workspace.file import load_workspace, save_workspace
from sumlens.gui.actions import dialogs
from sumlens.gui.model import evaluation
from sumlens.gui.model.given import add_given
from sumlens.gui.preferences import recent_paths

DOCS = [path.read_text("utf-8") for path in sorted((resources.SAMPLE / "docs").iterdir())]
REFERENCES = [path.read_text("utf-8") for path in sorted((resources.SAMPLE / "refs").iterdir())]
PAIRS = list(combinations(range(3, 8), 2))


@pytest.fixture
def data(tmp_path, monkeypatch):
    """Ten clusters from the sample's articles, and the outputs of a system that copies the start of one article."""
    monkeypatch.setattr(evaluation, "data_folder", lambda: tmp_path / "own")
    rows = [
        {"id": f"flood-{number + 1}", "documents": [DOCS[a], DOCS[b]], "summary": REFERENCES[number % len(REFERENCES)]}
        for number, (a, b) in enumerate(PAIRS)
    ]
    (tmp_path / "test.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    outputs = (" ".join(DOCS[b].split("\n", 3)[3].split()[:90]) for _, b in PAIRS)
    (tmp_path / "my-system.txt").write_text("\n".join(outputs), "utf-8")
    return tmp_path / "test.jsonl"


def choose(user, button, text, *paths):
    """From a button's menu."""
    if paths:
        user.will_choose(*paths)
    button.menu().aboutToShow.emit()
    next(action for action in button.menu().actions() if action.text().startswith(text)).trigger()
    user.settle()


def pick(user, box, text):
    assert box.findText(text) >= 0, text
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())
    user.settle()


def show_tab(user, name):
    tabs = user.panes.evaluate.tabs
    user.click(tabs, tabs.tabRect([tabs.tabText(place) for place in range(tabs.count())].index(name)).center())


def only_lead(user):
    for method in ("Coverage", "SrlSum", "LexRank CK", "Lead"):
        user.menu("Methods", method)


def drawn(view):
    return [item.text() for item in view.canvas.drawing.items() if hasattr(item, "text")]


def click_cluster(user, row):
    """Returns the state of the window that opens."""
    panel = user.panes.evaluate.clusters
    user.click(panel.table.viewport(), panel.table.visualRect(panel.model.index(row, 0)).center())
    return settled_cluster(user)


def settled_cluster(user):
    state = user.window.cluster_window.controller().state
    for _ in range(3):
        QApplication.processEvents()
        user.qtbot.waitUntil(lambda: not (state.jobs.status or state.redraws.waiting), timeout=90_000)
    return state


def test_a_researcher_scores_a_file_and_finds_why_a_method_loses(user, data, tmp_path):
    user.menu("File", "Evaluate a Data Set")
    view = user.panes.evaluate
    assert (view.isVisible(), user.panes.articles.isVisible()) == (True, False)
    assert user.controller.toolbar.length.value() == 100
    user.type(view.controls.limit, "9")
    choose(user, view.controls.choose, "A File", data)
    assert (view.controls.articles.currentText(), view.controls.references.currentText()) == ("documents", "summary")
    choose(user, view.controls.others, "Add a File", data.with_name("my-system.txt"))
    assert list(view.report.systems) == ["coverage", "srlsum", "ck", "my-system"]
    pick(user, view.measure, "F1")
    pick(user, view.baseline, "ck")
    page = view.page.toPlainText()
    assert "Mean F1 over the first 9 clusters at 100 words" in page
    assert all(words in page for words in ("gap to ck", "Words", "Redundancy"))
    assert {"ROUGE-2 F1", "my-system"} <= set(drawn(view))
    user.snap("evaluate")

    show_tab(user, "Clusters")
    pick(user, view.clusters.first, "my-system")
    pick(user, view.clusters.second, "ck")
    gaps = view.clusters.model.gaps
    assert (view.clusters.pair, len(gaps)) == (("my-system", "ck"), 9)
    assert gaps == sorted(gaps, key=lambda each: each.first - each.second)
    assert {"Gap in ROUGE-2 F1", "my-system minus ck"} <= set(drawn(view))
    view.clusters.table.selectRow(0)
    user.snap("evaluate-clusters")

    state, scored = click_cluster(user, 0), view.report.evaluation.scored
    window, worst = user.window.cluster_window, gaps[0].cluster
    compare = window.controller().panes.compare
    assert (compare.isVisible(), worst in window.windowTitle()) == (True, True)
    assert state.summaries[0].lines == scored["ck"][worst].text.splitlines()
    assert [column.title.text() for column in compare.checked] == ["my-system", "Reference 1"]
    assert f"ROUGE-2 {scored['my-system'][worst].scores['ROUGE-2'].recall:.1f}" in compare.checked[0].footer.text()
    user.snap("evaluate-cluster", window)
    user.click_row(compare.checked[1].cards, 0)
    assert state.selected.claim.given.name == "Reference 1"
    window.close()

    user.will_choose(tmp_path / "scores.csv")
    user.menu("File", "Export", "Evaluation as CSV")
    with (tmp_path / "scores.csv").open(encoding="utf-8-sig") as file:
        assert {row["cluster"] for row in csv.DictReader(file)} == {"", *(each.cluster for each in gaps)}


def test_a_researcher_sweeps_theta_and_saves_the_curve(user, data, tmp_path):
    user.menu("File", "Evaluate a Data Set")
    user.menu("Methods", "Coverage")
    view = user.panes.evaluate
    choose(user, view.controls.choose, "A File", data)
    show_tab(user, "Sweep")
    user.click_link(view.page, "Sweep a setting")
    dialog = QApplication.activeModalWidget()
    pick(user, dialog.method, "LexRank CK")
    pick(user, dialog.setting, "Theta")
    for values, problem in (("4", "two or more"), ("1, 99", "from 1 to 20")):
        user.type(dialog.values, values)
        assert problem in dialog.problem.text()
    user.type(dialog.values, "1, 2, 4, 8, 16")
    assert [point.value for point in view.report.curves[0].points] == [1, 2, 4, 8, 16]
    assert {"Theta (log scale)", "ROUGE-2 recall", "srlsum", "16"} <= set(drawn(view))
    assert view.page.toPlainText().count("best") == 2  # of the sweep, and in the caption
    user.snap("evaluate-sweep")
    user.will_choose(tmp_path / "curve.svg")
    user.menu("File", "Export", "Evaluate as SVG")
    assert "ck as theta changes" in "".join(lxml.etree.parse(tmp_path / "curve.svg").getroot().itertext())

    user.click(view.controls.sweep)
    dialog = QApplication.activeModalWidget()
    assert (dialog.setting.currentText(), dialog.values.text()) == ("Theta", "1, 2, 4, 8, 16")
    user.click(dialog.remove)
    assert list(view.report.systems) == ["srlsum", "ck"]


def test_opening_clusters_leaves_the_users_work_alone(user, data, tmp_path):
    only_lead(user.open())
    user.paste("The dam failed at night.")
    before, recent, view = user.state.workspace, recent_paths(), user.panes.evaluate
    user.menu("View", "Evaluate")
    choose(user, view.controls.choose, "A File", data)
    choose(user, view.controls.others, "Add a File", data.with_name("my-system.txt"))
    show_tab(user, "Clusters")
    user.answer(dialogs.Answer.Cancel)
    state, window = click_cluster(user, 0), user.window.cluster_window

    area = view.canvas.viewport().rect()
    user.click(view.canvas.viewport(), QPoint(area.right() - 50, area.center().y()))  # the last bar
    assert (settled_cluster(user), user.window.cluster_window) == (state, window)
    assert view.clusters.model.gaps[-1].cluster in window.windowTitle()
    assert view.clusters.table.currentIndex().row() == len(PAIRS) - 1
    assert (user.state.workspace, user.controller.files.unsaved) == (before, True)
    assert (user.questions, recent_paths()) == ([], recent)

    save_workspace(state.workspace, tmp_path / "kept.sumlens")
    kept = load_workspace(tmp_path / "kept.sumlens")
    assert (len(list(kept.paths[0].iterdir())), len(kept.references)) == (2, 1)

    add_given(state, "Mine", "The dam failed.")  # work in the cluster's window is safe too
    title = window.windowTitle()
    click_cluster(user, 0)
    assert not user.window.close()
    assert (len(user.questions), window.windowTitle(), window.isVisible()) == (2, title, True)


def test_a_folders_cluster_opens_with_its_focus_and_each_reference_once(user, tmp_path):
    for name in ("a", "b"):
        (shutil.copytree(resources.SAMPLE, tmp_path / "set" / name) / "query.txt").write_text("siren")
    only_lead(user)
    user.menu("File", "Evaluate a Data Set")
    view = user.panes.evaluate
    choose(user, view.controls.choose, "A Folder", tmp_path / "set")
    show_tab(user, "Clusters")
    header = view.clusters.header
    for _ in range(2):
        user.click(header.viewport(), QPoint(10, 5))
    assert [each.cluster for each in view.clusters.model.gaps] == ["b", "a"]
    view.clusters.table.selectRow(0)
    view.clusters.table.setFocus()
    user.keys("Return")
    state = settled_cluster(user)
    assert (state.workspace.query, len(state.references)) == ("siren", len(REFERENCES))
    assert state.workspace.paths == (tmp_path / "set/b/docs",)
    user.open()
    assert (user.panes.above.tabBar().isVisible(), user.panes.articles.isVisible()) == (True, True)


def test_an_unclear_file_asks_for_its_columns_and_names_its_bad_rows(user, tmp_path):
    with (tmp_path / "odd.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["id", "piece", "gist"], ["1", DOCS[3], REFERENCES[0]], ["<b>2</b>", "", "Rain."]])
    only_lead(user)
    user.menu("File", "Evaluate a Data Set")
    view = user.panes.evaluate
    choose(user, view.controls.choose, "A File", tmp_path / "odd.csv")
    assert "Which columns of “odd.csv”" in view.page.toPlainText()
    pick(user, view.controls.articles, "piece")
    pick(user, view.controls.references, "gist")
    assert "<b>2</b>: row 2 has no article" in view.page.toPlainText()
    user.click(view.controls.package)
    assert all(words in view.page.toPlainText() for words in ("rougeLsum", "F1 on one cluster"))


def test_sources_without_targets_and_outputs_that_do_not_fit(user, folder):
    root = folder({"news.txt": " ".join(DOCS[3].split()), "gold.txt": "The dam failed.", "out.txt": "One.\nTwo."})
    only_lead(user)
    user.menu("File", "Evaluate a Data Set")
    view = user.panes.evaluate
    choose(user, view.controls.choose, "A File", root / "news.txt")
    user.will_choose(root / "gold.txt")
    user.click(view.controls.targets)
    choose(user, view.controls.others, "Add a File", root / "out.txt")
    assert "out.txt has 2 rows, and news.txt has 1" in view.page.toPlainText()
    choose(user, view.controls.others, "Remove")
    assert list(view.report.systems) == ["lead"]
