"""Each control does what its label says."""

import shutil

import numpy as np

from sumlens import resources


def test_a_pin_replaces_an_exclusion_and_the_reverse(user):
    state = user.open().state
    marked = (state.corpus.id(state.selected.sentence),)
    for keys, expected in (("Ctrl+D", ((), marked)), ("Ctrl+P", (marked, ())), ("Ctrl+D", ((), marked))):
        user.keys(keys)
        assert (state.steering.pinned, state.steering.excluded) == expected
    user.keys("Ctrl+D")
    assert state.steering.excluded == ()


def test_undo_joins_like_edits_and_keeps_unlike_ones_apart(user):
    state, toolbar = user.open().state, user.controller.toolbar
    toolbar.length.setValue(60)
    toolbar.length.setValue(70)
    state.edit("focus", merge=True, query="siren")
    user.menu("Edit", "Undo")
    assert (toolbar.length.value(), toolbar.focus.text()) == (70, "")
    user.menu("Edit", "Undo")
    assert toolbar.length.value() == 100


def test_the_filter_for_the_selected_article_follows_the_selected_sentence(user):
    state, view = user.open().state, user.panes.sentences
    user.menu("View", "Sentences")
    view.filter.setCurrentText("In the selected article")
    for article in (2, 5):
        first, end = state.corpus.starts[article : article + 2].tolist()
        state.selected.select(first)
        user.settle()
        assert view.model.rows.tolist() == list(range(first, end))


def test_a_higher_threshold_hides_more_edges(user):
    user.open().menu("View", "Graph")
    view, visible = user.panes.graph, []
    for threshold in (0, 100):
        view.threshold.setValue(threshold)
        visible.append(sum(item.isVisible() and isinstance(item.data(0), list) for item in view.canvas.items()))
    assert visible == [len(view.graph.edges), 0]


def test_cut_to_length_reaches_the_evaluation(user, tmp_path):
    shutil.copytree(resources.SAMPLE, tmp_path / "set" / "flood")
    view = user.open().panes.evaluate
    view.controls.cut.setChecked(True)
    view.controls.open(tmp_path / "set")
    user.settle()
    assert view.report.evaluation.experiment.plan.budget.cut


def test_the_graph_shows_every_edge_that_meets_its_threshold(user):
    user.open().menu("View", "Graph")
    view, summary = user.panes.graph, user.state.summary
    similarity = np.triu(view.graph.kernel.among(summary.corpus, {}, view.graph.nodes).dense())
    for threshold in (0, 10, 50, 99):
        view.threshold.setValue(threshold)
        visible = sum(item.isVisible() and isinstance(item.data(0), list) for item in view.canvas.items())
        assert visible == np.count_nonzero(similarity >= view.least_shown) > 0
