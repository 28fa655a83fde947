"""Any summary can be checked against the articles, as a column."""

import csv
import io
import json

import lxml.html
from PySide6.QtGui import QGuiApplication, QTextDocument
from PySide6.QtWidgets import QApplication

from sumlens import resources
from sumlens.engine.evaluation.rouge import RougeCounts, rouge
from sumlens.engine.meaning.check import CAVEAT, NO_SOURCE
from sumlens.engine.meaning.encoder_files import VARIABLE
from sumlens.engine.reading.own_exports import is_own_export
from sumlens.gui.actions.dialogs import Answer
from sumlens.gui.actions.exports import SUMMARY_FORMATS

CHATBOT = (
    "The Kestrel Dam burst after days of rain and flooded Marrow Ford. "
    "Insurers estimated the damage at $950 million. "
    "Penguins raise their chicks on the sea ice."
)
NASTY = "=SUM(A1) and <b>5 < 6</b> & [more](x) were checked when the dam collapsed."


def shown(user):
    return [column for column in user.panes.compare.checked if column.isVisible()]


def footers(user):
    return [column.footer.text().replace(" · ", "\n") for column in user.panes.compare.columns]


def test_a_pasted_summary_shows_its_sources_and_what_they_do_not_bear_out(user):
    before = footers(user.open())
    user.paste(CHATBOT, "Chatbot")
    (column,) = shown(user)
    assert (column.title.text(), column.about.text(), footers(user)) == ("Chatbot", CAVEAT, before)
    assert "ROUGE-1" in column.footer.text()
    assert ["⚠" in card.html for card in column.cards.cards] == [False, True, True]
    user.click_row(column.cards, 2)
    assert NO_SOURCE in user.why
    assert user.state.selected.sentence is None
    user.click_row(column.cards, 1)
    source = user.state.corpus.texts[user.state.selected.sentence]
    assert "$420 million" in source
    assert all(text in user.why for text in ("No article has “$950 million”", source, CAVEAT))
    user.snap("analyst-check")
    user.menu("Edit", "Copy Summary")
    assert QGuiApplication.clipboard().text().split() == CHATBOT.split()
    user.menu("View", "Agreement")
    assert "Chatbot" in user.panes.agreement.page.toPlainText()
    last = user.state.checked[0].claims[1].sources[-1].index
    corpus = user.state.corpus
    user.click_link(user.panes.why.page, corpus.documents[corpus.document[last]].title[:20])
    assert user.panes.read.isVisible()
    assert user.why.startswith("Insurers estimated")


def test_several_can_be_added_removed_and_brought_back(user, folder):
    user.open().paste(CHATBOT)
    user.paste(CHATBOT)
    files = folder({"mine.md": "**The siren** did not sound.", "empty.txt": ""})
    user.will_choose(files / "empty.txt", files / "mine.md")
    user.menu("Check", "Load a Summary")
    assert "empty.txt is empty" in user.notice
    user.click(shown(user)[1].remove_button)
    assert [column.title.text() for column in shown(user)] == ["Pasted text", "mine.md"]
    user.keys("Ctrl+Z")
    assert [column.title.text() for column in shown(user)] == ["Pasted text", "Pasted text 2", "mine.md"]


def test_the_dialog_refuses_what_cannot_be_checked(user):
    user.open()
    assert "is empty" in user.paste(" \n")
    assert "over the limit" in user.paste("The dam fell. " * 4000)
    assert "not in English" in user.paste("Le barrage a cédé lundi, et la ville est sous les eaux.")
    assert not user.state.workspace.checked
    user.keys("Ctrl+Shift+V")
    QApplication.activeModalWidget().reject()


def test_a_reference_is_scored_against_the_others_only(user):
    first, *others = user.open().state.references
    before = footers(user)
    user.menu("Check", "Show a Reference", first.name)
    budget = user.state.workspace.budget
    score = rouge(RougeCounts(first.text, budget), [RougeCounts(other.text, budget) for other in others])[
        "ROUGE-1"
    ].recall
    assert f"ROUGE-1 {score:.1f}" in shown(user)[0].footer.text()
    assert footers(user) == before
    user.menu("Check", "Show a Reference", first.name)
    assert not shown(user)


def test_it_is_saved_and_exported_as_text_and_the_command_line_gives_it_too(user, tmp_path, sumlens):
    user.open().paste(f"{CHATBOT}\n\n{NASTY}", "<i>Bot</i>")
    card = QTextDocument()
    card.setHtml(shown(user)[0].cards.cards[3].html)
    assert NASTY in card.toPlainText()
    user.answer(Answer.Cancel)
    assert not user.window.close()
    user.will_choose(saved := tmp_path / "w.sumlens")
    user.menu("File", "Save Workspace")
    assert [column.title.text() for column in shown(user.open(saved))] == ["<i>Bot</i>"]
    exported = {}
    for name, (title, suffix) in SUMMARY_FORMATS.items():
        user.will_choose(file := tmp_path / f"out.{suffix}")
        user.menu("File", "Export", title)
        exported[name] = file.read_text("utf-8-sig")
        assert "No article has “$950 million”" in exported[name].replace("\\$", "$")
        assert is_own_export(file.read_bytes(), file)
    assert NASTY in lxml.html.fromstring(exported["html"]).text_content()
    assert "<b>" not in exported["markdown"] + exported["html"]
    assert list(csv.DictReader(io.StringIO(exported["csv"])))[-1]["text"] == f"'{NASTY}"
    assert json.loads(exported["json"])["checked"][0]["sentences"][3]["text"] == NASTY
    assert sumlens("summarize", saved).out == exported["text"]


def test_with_no_encoder_the_column_has_its_text_its_rouge_and_one_message(user, monkeypatch, tmp_path):
    monkeypatch.setenv(VARIABLE, str(tmp_path))
    user.open(resources.SAMPLE / "docs").paste(CHATBOT)
    (column,) = shown(user)
    assert " ".join(card.spoken for card in column.cards.cards) == CHATBOT
    assert "ROUGE-1" in column.footer.text()
    assert VARIABLE in column.note.text()
    for method in ("Coverage", "SrlSum", "LexRank CK"):
        user.menu("Methods", method)
    user.will_choose(tmp_path / "out.html")
    user.keys("Ctrl+E")
    report = (tmp_path / "out.html").read_text("utf-8")
    assert "Not checked against the articles" in report
    assert NO_SOURCE not in report
