import json
import shutil
from pathlib import Path

import pytest

from sumlens import resources
from sumlens.gui.actions.dialogs import Answer
from tests.mixed import ROWS


@pytest.mark.parametrize("work", ["untick", "reference"])
def test_closing_asks_about_any_work(user, work):
    user.open()
    if work == "untick":
        user.state.edit("choice of articles", left_out=("4-the-ledger.txt",))
    else:
        user.will_choose(resources.SAMPLE / "docs/4-the-ledger.txt")
        user.menu("File", "Add References")
    user.answer(Answer.Cancel)
    assert (user.window.close(), len(user.questions)) == (False, 1)


def test_saving_asks_before_it_replaces_another_windows_changes(user, tmp_path):
    user.open().will_choose(file := tmp_path / "w.sumlens")
    user.menu("File", "Save Workspace")
    file.write_text(theirs := file.read_text("utf-8").replace('"query": ""', '"query": "siren"'), "utf-8")
    user.answer(Answer.Cancel)
    user.menu("File", "Save Workspace")
    assert (file.read_text("utf-8"), "another window" in user.questions[0]) == (theirs, True)
    user.answer(Answer.Yes)
    for _ in range(2):
        user.menu("File", "Save Workspace")
    assert (json.loads(file.read_text("utf-8"))["query"], len(user.questions)) == ("", 2)


@pytest.mark.parametrize(("item", "suffix"), [("JSON", "json"), ("HTML", "html"), ("Parses", "conllu")])
def test_an_export_holds_only_what_was_included(user, folder, tmp_path, item, suffix):
    story = "The harbour ferry resumed its crossings on Monday after a week of repairs."
    files = {"open.txt": story, "private-copy.txt": f"{story} It ran late.", "private-empty.txt": ""}
    user.open(folder(files | {"private.txt": "A private note about the salaries of the crew lies here."}))
    user.state.selected.select(user.state.corpus.find("private.txt:1"))
    user.menu("Edit", "Exclude")
    user.state.edit("choice of articles", left_out=("private-copy.txt", "private.txt"))
    user.will_choose(file := tmp_path / f"shared.{suffix}")
    user.menu("File", "Export", item)
    assert ("ferry" in file.read_text("utf-8"), "private" in file.read_text("utf-8")) == (True, False)


def test_an_unticked_row_stays_out_through_a_reload_and_an_undo(user, folder):
    rows = ["The ferry sailed on Monday with forty people aboard.", "The private memo says that the master must go."]
    user.open(folder({"rows.csv": "\n".join(["text", *rows])}))
    user.state.edit("choice of articles", left_out=("rows.csv#2",))
    user.state.edit("focus", query="ferry")
    folder({"rows.csv": "\n".join(["text", "A bakery has opened in the old customs house.", *rows])})
    user.menu("File", "Reload")
    assert user.state.workspace.left_out == ("rows.csv#3",)
    user.menu("Edit", "Undo")
    assert (user.state.workspace.query, user.state.workspace.left_out) == ("", ("rows.csv#3",))
    assert [document.path for document in user.state.corpus.documents] == ["rows.csv#1", "rows.csv#2"]


@pytest.mark.parametrize(("item", "name"), [("Text", "ferry.txt"), ("Markdown", "tugs.md")])
def test_an_export_never_replaces_an_open_article(user, folder, item, name):
    files = {"ferry.txt": ROWS["ferry-1"]["text"], "tugs.md": ROWS["ferry-2"]["text"]}
    articles = folder(files)
    user.open(articles).will_choose(articles / name)
    user.menu("File", "Export", item)
    assert (articles / name).read_text("utf-8") == files[name]
    assert "one of the articles" in user.notice


def test_a_slide_replaces_an_earlier_slide_but_no_article(user, folder):
    articles = folder({"ferry.txt": ROWS["ferry-1"]["text"]})
    paper = Path(shutil.copy(Path(__file__).parent.parent / "reading/files/chromium.pdf", articles))
    before = paper.read_bytes()
    user.open(articles).panes.bring_up(user.panes.compare)
    for path in (articles / "slide.pdf", articles / "slide.pdf", paper):
        assert user.notice == ""
        user.will_choose(path)
        user.controller.exports.picture(user.panes.compare)
        user.settle()
    assert paper.read_bytes() == before
    assert "one of the articles" in user.notice


def test_the_dialogs_question_counts_only_for_the_name_that_it_asked_about(user, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("My own notes.")
    user.open().will_choose(tmp_path / "notes")
    user.answer(Answer.No)
    user.menu("File", "Export", "Text")
    assert notes.read_text() == "My own notes."
    user.will_choose(notes)
    user.menu("File", "Export", "Text")
    assert notes.read_text("utf-8") != "My own notes."
    assert len(user.questions) == 1


def test_a_file_that_appears_while_an_export_waits_is_kept(user, tmp_path):
    notes = tmp_path / "notes.txt"
    user.open().will_choose(notes)
    user.controller.exports.summaries("text")
    notes.write_text("My own notes.")
    user.settle()
    assert notes.read_text() == "My own notes."
    assert "notes.txt exists" in user.notice
