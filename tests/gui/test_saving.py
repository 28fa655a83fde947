import json

import pytest

from sumlens import resources
from sumlens.gui.actions.dialogs import Answer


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
