"""The three jobs of the user guide, from start to finish."""

import json
import shutil

import docx
import lxml.etree
import lxml.html
import networkx as nx
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from sumlens import resources

DOCS = resources.SAMPLE / "docs"


def mixed_folder(root):
    """The sample as a text file, a web page, Markdown and Word, with a copy and two files that cannot be read."""
    root.mkdir()
    for number, path in enumerate(sorted(DOCS.iterdir())):
        head, *body = path.read_text("utf-8").strip().split("\n\n")
        title, *rest = [*head.split("\n"), *body]
        target = root / path.name
        if number == 1:
            page = f"<html><body><h1>{title}</h1><p>{'</p><p>'.join(rest)}</p></body></html>"
            target.with_suffix(".html").write_text(page, "utf-8")
        elif number == 2:
            target.with_suffix(".md").write_text("\n\n".join([f"# {title}", *rest]), "utf-8")
        elif number == 3:
            document = docx.Document()
            for paragraph in (title, *rest):
                document.add_paragraph(paragraph)
            document.save(target.with_suffix(".docx"))
        else:
            shutil.copy(path, target)
    shutil.copy(DOCS / "1-northern-wire.txt", root / "wire copy.txt")
    (root / "barrage.txt").write_text("Le barrage a cédé lundi, et la ville est sous les eaux.", "utf-8")
    (root / "notes.txt").touch()
    return root


def test_from_opening_a_folder_to_the_explanation_of_a_clicked_sentence(user):
    user.snap("welcome")
    user.open()
    assert [column.title.text() for column in user.panes.compare.columns] == ["Coverage", "SrlSum", "LexRank CK"]
    sentence = user.click_card(2, 1)
    why = user.state.summaries[2].explain(sentence)
    assert user.state.corpus.texts[sentence] in user.why
    assert all(f"{part.name}\n{part.value:.3f}" in user.why for part in why.parts)
    assert user.panes.roles.canvas.has_drawing()
    user.click_card(0, 0)
    user.snap("main")


def test_an_analyst_focuses_excludes_checks_and_exports(user, tmp_path):
    user.open(mixed_folder(tmp_path / "flood"))
    articles = user.panes.articles
    assert (articles.heading.text(), articles.skipped.count()) == ("Articles (8 of 9)", 2)
    user.snap("analyst-open")

    user.type(user.controller.toolbar.focus, "Who was warned about the spillway?")
    assert sum("spillway" in line for line in user.lines(0)) >= 1
    unwanted = user.state.corpus.texts[user.click_card(0, 1)]
    user.keys("Ctrl+D")
    assert all(unwanted not in user.lines(column) for column in range(3))
    assert "you excluded it" in user.why
    user.snap("analyst-exclude")

    checked = user.click_card(0, 1)
    user.keys("Ctrl+R")
    corpus = user.state.corpus
    assert user.panes.read.page.toPlainText().startswith(corpus.documents[corpus.document[checked]].title)
    user.snap("analyst-read")

    user.will_choose(tmp_path / "report.html")
    user.keys("Ctrl+E")
    report = lxml.html.parse(str(tmp_path / "report.html")).getroot()
    assert corpus.texts[checked] in [mark.text for mark in report.iter("mark")]
    assert "Focus: Who was warned" in report.text_content()
    assert "barrage.txt" not in report.text_content()


def test_a_student_finds_why_srlsum_and_ck_disagree(user):
    user.open()
    srlsum, ck = user.state.summaries[1], user.state.summaries[2]
    row = next(row for row, pick in enumerate(srlsum.picks) if pick.index not in ck.chosen)
    sentence = user.click_card(1, row)
    argument = srlsum.explain(sentence).parts[0].evidence[0]
    user.click_link(user.panes.why.page, argument.label[:20])
    assert all(srlsum.corpus.texts[holder][:40] in user.why for holder in argument.holders)
    user.snap("student-srlsum")

    user.click_link(user.panes.why.page, "LexRank CK")
    assert user.panes.why.heading.text().startswith("Why not")
    assert "Left out" in user.why
    neighbour = ck.explain(sentence).parts[0].evidence[0].neighbour
    user.click_link(user.panes.why.page, ck.corpus.texts[neighbour][:30])
    assert user.state.selected.pair == (sentence, neighbour)
    assert user.panes.pair.canvas.has_drawing()
    assert len(user.panes.pair.matches) == 8
    user.snap("student-pair")


def test_a_researcher_compares_two_thetas_and_saves_a_drawing(user, tmp_path):
    user.open(shutil.copytree(DOCS, tmp_path / "articles"))
    assert "ROUGE" not in user.panes.compare.columns[0].footer.text()
    user.will_choose(*sorted((resources.SAMPLE / "refs").iterdir()))
    user.menu("File", "Add References…")
    user.menu("Methods", "Coverage")
    user.menu("Methods", "SrlSum")
    user.click(user.panes.compare.columns[0].settings_button)
    panel = QApplication.activePopupWidget()
    user.click(panel.duplicate)
    user.type(panel.boxes["theta"], "12")
    user.snap("researcher-settings")
    panel.close()
    assert [variant.name for variant in user.state.workspace.columns] == ["ck", "ck:theta=12"]
    assert (user.state.summaries[0].scores != user.state.summaries[1].scores).any()
    assert all("ROUGE-2" in column.footer.text() for column in user.panes.compare.columns[:2])

    user.menu("View", "Graph")
    user.menu("View", "Agreement")
    user.snap("researcher-graph")
    for name in ("graph.svg", "graph.png"):
        user.will_choose(tmp_path / name)
        user.menu("File", "Export", "Graph as SVG")
    assert "theta 12" in "".join(lxml.etree.parse(tmp_path / "graph.svg").getroot().itertext())
    assert QImage(str(tmp_path / "graph.png")).width() > 1000
    user.will_choose(tmp_path / "graph.graphml")
    user.menu("File", "Export", "Graph as GraphML")
    assert nx.read_graphml(tmp_path / "graph.graphml").number_of_edges() == len(user.panes.graph.graph.edges)
    user.will_choose(tmp_path / "summaries.json")
    user.menu("File", "Export", "JSON")
    assert json.loads((tmp_path / "summaries.json").read_text("utf-8"))["summaries"][1]["settings"]["theta"] == 12
