"""The student's guide: typing a sentence, working a kernel through, seeing how methods differ, and making slides."""

import re

import lxml.etree
import networkx as nx
import pypdfium2
import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from sumlens.engine.language.typed import EXAMPLES
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.gui.widgets.common.badges import short_id


def words_of(page):
    return " ".join(re.sub("[\ufdd0\ufdd1]", " ", page.toPlainText()).split())


def chips(panel):
    return dict(panel.kernels.tabText(number).split("\n") for number in range(panel.kernels.count()))


def drawn(canvas):
    return [item.text() for item in canvas.items() if hasattr(item, "text")]


def scratchpad(user):
    user.menu("View", "Scratchpad")
    return user.controller.menus.scratchpad()


def write(user, pad, box, text):
    pad.boxes[box].setPlainText(text)
    user.qtbot.waitUntil(lambda: not pad._typing.isActive())
    user.settle()


def svg_text(path):
    """Without its spaces, since a line is drawn in many runs."""
    return "".join("".join(lxml.etree.parse(path).getroot().itertext()).split())


def holds(path, *texts):
    return all("".join(text.split()) in svg_text(path) for text in texts)


def save(user, view, path):
    user.will_choose(path)
    user.menu("File", "Export", f"{view} as SVG")
    return path


def test_a_student_types_a_sentence_with_no_folder_open(user):
    user.click(user.window.welcome.type_button)
    pad = user.controller.menus.scratchpad()
    assert (pad.isVisible(), user.state.library) == (True, None)
    write(user, pad, 0, "The keeper carried a bucket of herring to the pool after lunch. The seals barked at <b>.")
    shown = drawn(pad.sentences.canvas)
    assert {"A1", "A2", "The keeper", "nsubj"} <= set(shown)
    assert any(text.startswith("ARG0") for text in shown)
    assert "at <b>" in pad.sentences.canvas.accessibleDescription()

    user.choose(pad.examples, "Like the SrlSum paper's Table II")
    assert pad.credit.text().startswith("Model-written")
    assert {"said", "praised", "main frame"} <= set(drawn(pad.sentences.canvas))
    user.snap("student-scratchpad", pad)
    pad.boxes[0].undo()
    assert (pad.boxes[0].toPlainText()[:10], pad.credit.text()) == ("The keeper", "")


def test_a_student_works_through_the_kernel_papers_figure(user, tmp_path):
    pad = scratchpad(user)
    user.choose(pad.examples, "The kernel paper's Figure 1")
    assert "Özateş" in pad.credit.text()
    assert "SABK = Σ sim m + n = 20.5 7 + 6 = 1.577" in words_of(pad.pair.equations)
    assert "10 + (2.5 − 1) × 7" in words_of(pad.pair.equations)
    assert (chips(pad.pair)["SABK"], chips(pad.pair)["Cosine"][-4:]) == ("1.58, no limit", "of 1")
    user.snap("student-equation", pad)

    user.type(pad.pair.boxes["theta"], "4")
    assert "10 + (4 − 1) × 7 = 31" in words_of(pad.pair.equations)
    user.will_choose(tmp_path / "figure.svg")
    user.click(pad.save)
    assert holds(tmp_path / "figure.svg", "A and B under SABK: 2.385", "theta 4", "Figure 1 (section 3.1)")
    assert "Not the paper's figure" not in words_of(pad.pair.equations)

    user.type(pad.pair.boxes["stopwords"], "0")
    user.click(pad.save)
    assert holds(tmp_path / "figure.svg", "Not the paper's figure: this ignores stop words", "adapted from")
    user.type(pad.pair.boxes["stopwords"], "1")

    user.choose(pad.examples, "The same words")
    assert chips(pad.pair)["Cosine"] == "1.00 of 1"
    value, with_itself = (
        sum(m.value for m in pad.pair.matches["tabk"]),
        re.search(r"A scores (\S+)", words_of(pad.pair.page)),
    )
    assert value < float(with_itself[1])


def test_every_example_and_odd_text_works_under_every_kernel(user):
    pad = scratchpad(user)
    pairs = [(each.first, each.second) for each in EXAMPLES if each.second] + [("It is.", "42"), ("<i>Hi & bye", "Hi")]
    for pair in pairs:
        pad.open_with(*pair)
        for kernel in KERNELS.values():
            user.click_tab(pad.pair.kernels, kernel.label)
            total = sum(match.value for match in pad.pair.matches[kernel.name])
            assert f"{total:.3f}".rstrip("0").rstrip(".") in words_of(pad.pair.equations).split()
    write(user, pad, 1, "word " * 500)
    assert "B has 2,500 characters, over the limit of 2,000" in pad.pair.canvas.accessibleDescription()
    write(user, pad, 1, "?!")
    assert pad.pair.canvas.accessibleDescription().startswith("Type a sentence in A")


def test_the_scratchpad_outlasts_a_change_of_articles(user, tmp_path):
    pad = scratchpad(user.open())
    user.choose(pad.examples, "The kernel paper")
    user.state.edit("articles", left_out=(user.state.corpus.documents[0].path,))
    user.will_choose(tmp_path / "figure.png")
    user.click(pad.save)
    assert (tmp_path / "figure.png").exists()


def test_a_student_compares_a_sentence_with_another_and_with_their_own(user):
    state, pair, picker = user.open().state, user.panes.pair, user.controller.menus.picker
    first = user.click_card(2, 0)
    user.keys("Ctrl+Shift+P")
    assert first not in [card.sentence for card in picker.cards.cards]
    user.type(picker.search, "search ended")
    assert state.selected.pair[0] == first
    assert "ended their search" in state.corpus.texts[state.selected.pair[1]]
    assert (picker.isVisible(), pair.canvas.has_drawing()) == (False, True)
    assert "CK has no upper limit. With itself" in words_of(pair.page)

    in_sight = {item.text() for item in pair.canvas.items(pair.canvas.viewport().rect()) if hasattr(item, "text")}
    assert pair.canvas.horizontalScrollBar().value() > pair.canvas.horizontalScrollBar().minimum()
    assert {"Kestrel", *(short_id(state, index) for index in state.selected.pair)} <= in_sight

    user.click(pair.show_equation)
    value = KERNELS["ck"].among(state.corpus, {}, list(state.selected.pair)).dense()[0, 1]
    assert float(re.search(r"CK = β × TABK \+ δ × MSK = .*? = (\S+)", words_of(pair.equations))[1]) == round(value, 3)

    user.menu("Edit", "Compare with")
    user.type(picker.search, "A penguin declared an emergency.")
    pad = user.controller.menus.scratchpad()
    assert [box.toPlainText() for box in pad.boxes] == [state.corpus.texts[first], "A penguin declared an emergency."]
    assert "“declared”" in words_of(pad.pair.page)


def test_a_student_sees_how_two_methods_and_two_kernels_differ(user):
    state, panes, view = user.open().state, user.panes, user.panes.differences
    assert not panes.above.isTabVisible(panes.above.indexOf(view))  # a reader's first screen is a reader's
    user.menu("Methods", "How Two Methods Differ")
    assert [box.currentText() for box in view.methods] == ["SrlSum", "LexRank CK"]
    mover = view.difference.favoured[1][0]
    user.click_link(view.page, f"here, and {mover.ranks[0]} under SrlSum")
    assert (state.selected.sentence, state.column) == (mover.sentences[0], 2)
    assert f"Rank {mover.ranks[1]} of" in user.why
    user.snap("student-movers")

    user.click_tab(view.kind, "Two kernels")
    user.choose(view.kernels[1], "TABK")
    disputed = view.difference.favoured[1][0]
    user.click_link(view.page, f"{disputed.ranks[0]} ({disputed.values[0]:.2f}) under Cosine")
    assert state.selected.pair == disputed.sentences
    for name, value in zip(("cosine", "tabk"), disputed.values):
        assert sum(match.value for match in panes.pair.matches[name]) == pytest.approx(value)
    assert panes.pair.kernels.tabText(panes.pair.kernels.currentIndex()).startswith("TABK")
    user.snap("student-kernels")


def test_differences_says_what_it_lacks(user):
    user.open().menu("View", "Agreement")
    user.click_link(user.panes.agreement.page, "See how two methods differ")
    for name in ("Coverage", "SrlSum", "LexRank CK"):
        user.menu("Methods", name)
        assert ("Add a method" in user.panes.differences.page.toPlainText()) == (name != "Coverage")
    user.click_tab(user.panes.differences.kind, "Two kernels")
    assert "Add a method" in user.panes.differences.page.toPlainText()


def test_the_graphs_nodes_stay_put_and_can_be_told_apart(user, tmp_path):
    user.open().menu("View", "Graph")
    view = user.panes.graph
    points, edges, shown = dict(view.points), view.graph.edges, drawn(view.canvas)
    assert {short_id(user.state, index) for index in view.graph.nodes} <= set(shown)
    assert any("Kestrel Dam" in text for text in shown)
    user.snap("student-graph")
    user.choose(view.kernel, "DTK")
    assert (view.points == points, view.graph.edges == edges) == (True, False)
    user.choose(user.panes.why.method, "LexRank CK")
    assert (view.points == points, view.graph.kernel.name) == (True, "ck")

    view.threshold.setValue(100)
    user.will_choose(tmp_path / "graph.graphml")
    user.menu("File", "Export", "Graph as GraphML")
    assert nx.read_graphml(tmp_path / "graph.graphml").number_of_edges() == len(view.graph.edges) > view.edges_shown


def test_a_student_saves_compare_why_and_pair_as_slides(user, tmp_path):
    state = user.open().state
    sentence = user.click_card(2, 0)
    lines = [line for column in range(3) for line in user.lines(column)]
    assert holds(save(user, "Compare", tmp_path / "compare.svg"), "3 summaries of 8 articles", "A bar marks", *lines)
    fonts = lxml.etree.parse(tmp_path / "compare.svg").xpath("//*[local-name() = 'text']/@font-family")
    assert {font.rpartition(", ")[2] for font in fonts} == {"sans-serif"}  # which any viewer has
    score = f"{state.summary.scores[sentence]:.3f}"
    assert holds(save(user, "Why", tmp_path / "why.svg"), state.corpus.texts[sentence], score, "sum of its parts")

    other = state.summary.explain(sentence).parts[0].evidence[0].neighbour
    user.click_link(user.panes.why.page, state.corpus.texts[other][:30])
    texts = state.corpus.texts[sentence], state.corpus.texts[other]
    assert holds(save(user, "Pair", tmp_path / "pair.svg"), *texts, "β × TABK", "CK has no upper limit")
    for view in ("Compare", "Why", "Pair"):
        assert QImage(str(save(user, view, tmp_path / f"{view}.png"))).size().toTuple() == (2560, 1440)
    user.keep("slide-pair", tmp_path / "Pair.png")
    (page,) = pypdfium2.PdfDocument(save(user, "Pair", tmp_path / "pair.pdf"))
    assert page.get_width() / page.get_height() == pytest.approx(16 / 9, abs=0.01)
    assert "under CK" in " ".join(page.get_textpage().get_text_range().split())


def test_a_slide_grows_and_cuts_nothing(user, tmp_path):
    user.open().type(user.controller.toolbar.length, "600")
    user.paste("The siren <b>failed</b> & 15 people died.")
    assert holds(save(user, "Compare", tmp_path / "long.svg"), *user.lines(1), "<b>failed</b> & 15")
    assert QImage(str(save(user, "Compare", tmp_path / "long.png"))).height() > 1440
    assert holds(save(user, "Why", tmp_path / "claim.svg"), "<b>failed</b> & 15")


def test_the_settings_cover_neither_why_nor_the_summaries(user):
    user.open().click(user.panes.compare.columns[2].settings_button)
    panel = QApplication.activePopupWidget()
    for view in (user.panes.why, user.panes.compare):
        assert not panel.geometry().intersects(QRect(view.mapToGlobal(view.rect().topLeft()), view.size()))
    panel.boxes["theta"].setFocus(Qt.FocusReason.TabFocusReason)
    assert "its relation matches" in panel.help.text()
    panel.close()
