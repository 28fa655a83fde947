"""The window, the command line and Python are clients of one Folder."""

import json

import pytest

import sumlens as lens
from sumlens.gui.actions import dialogs
from sumlens.gui.model.choosing import narrow_to
from tests.gui.test_stories import export_briefing
from tests.mixed import pages

PINNED = "ferry-3.html:4"
EXCLUDED = "ferry-1.html:1"


@pytest.fixture
def root(folder):
    return folder(pages())


def untick(user, path):
    rows = user.panes.articles.list.model()
    rows.setData(rows.index(rows.rows.index(user.state.article_numbers[path])), None)
    user.settle()


def mark(user, sentence, action):
    user.state.selected.select(user.state.corpus.find(sentence))
    user.menu("Edit", action)


def exported(user, path, action):
    user.will_choose(path)
    user.menu("File", "Export", action)
    return path.read_text("utf-8")


def test_all_three_give_the_same_summary_briefing_and_exports(user, root, sumlens, tmp_path):
    user.open(root)
    untick(user, "ferry-2.html")
    narrow_to(user.state, user.state.stories.holding("ferry-1.html"))
    user.settle()
    mark(user, PINNED, "Pin")
    mark(user, EXCLUDED, "Exclude")
    user.will_choose(file := tmp_path / "work.sumlens")
    user.menu("File", "Save Workspace")

    script = lens.open(root).choose(leave_out="ferry-2.html", pin=PINNED, exclude=EXCLUDED).narrow("ferry-1.html")
    script = script.choose(methods=["coverage", "srlsum", "ck"])
    script.save(tmp_path / "script.sumlens")
    assert (tmp_path / "script.sumlens").read_text("utf-8") == file.read_text("utf-8")

    ids = [sentence.id for sentence in script.summarize().sentences]
    assert (PINNED in ids, EXCLUDED in ids) == (True, False)
    assert {each.partition(".")[0] for each in ids} <= {"ferry-1", "ferry-3", "ferry-4"}
    assert " ".join(user.lines(0)) == script.summarize().text
    listed = json.loads(script.compare().export("json"))["documents"]
    assert [each["path"] for each in listed] == ["ferry-1.html", "ferry-3.html", "ferry-4.html"]
    for action, format in (("JSON", "json"), ("HTML", "html")):
        from_window = exported(user, tmp_path / f"out.{format}", action)
        assert from_window == script.compare().export(format) == sumlens("summarize", file, "--format", format).out
    from_window = exported(user, tmp_path / "out.conllu", "Parses")
    assert from_window == script.annotate("conllu") == sumlens("annotate", file, "--format", "conllu").out
    export_briefing(user, tmp_path / "window.md")
    sumlens("briefing", file, "--out", tmp_path / "command.md")
    assert (tmp_path / "window.md").read_text("utf-8") == str(script.briefing())
    assert (tmp_path / "command.md").read_text("utf-8") == str(script.briefing())


def test_a_scripts_workspace_that_names_no_method_opens_with_the_windows(user, root, tmp_path):
    lens.open(root).narrow("comet-1.html").save(file := tmp_path / "work.sumlens")
    user.open(file)
    assert " ".join(user.lines(0)) == lens.open(file).summarize().text
    assert not user.controller.files.unsaved


def test_an_unticked_article_leaves_the_list_of_stories(user, root):
    user.open(root)
    assert "leek" in user.panes.stories.page.toPlainText()
    untick(user, "soup.html")
    assert "leek" not in user.panes.stories.page.toPlainText()


def test_opening_another_folder_clears_the_undo_history(user, root, folder):
    user.open(root)
    untick(user, "soup.html")
    assert user.state.history.canUndo()
    user.answer(dialogs.Answer.Discard)
    user.open(other := folder(pages("comet"), "other"))
    assert not user.state.history.canUndo()
    user.keys("Ctrl+Z")
    assert user.state.workspace.paths == (other,)


def test_undo_after_a_reload_follows_a_renamed_article(user, root):
    user.open(root)
    untick(user, "soup.html")
    untick(user, "soup.html")
    (root / "soup.html").rename(root / "recipe.html")
    user.menu("File", "Reload")
    user.menu("Edit", "Undo")
    assert user.state.workspace.left_out == ("recipe.html",)


def test_an_article_unticked_while_reloading_stays_out(user, root):
    user.open(root).controller.files.reload()
    untick(user, "soup.html")
    assert user.state.workspace.left_out == ("soup.html",)


def test_no_mark_is_made_while_articles_are_loading(user, root):
    user.open(root).controller.files.reload()
    user.controller.sentence_actions.pin.trigger()
    assert "still loading" in user.notice
    user.settle()
    assert user.state.workspace.pinned == ()


def test_only_a_script_is_told_of_skipped_files(user, root, tmp_path):
    (root / "private-plan.txt").write_text("")
    user.open(root)
    assert "private-plan" not in exported(user, tmp_path / "out.json", "JSON")
    assert json.loads(lens.open(root).compare("lead").export("json"))["skipped"][0]["path"] == "private-plan.txt"


def test_a_checked_summary_is_checked_again_without_an_excluded_sentence(user, root):
    user.open(root).paste("Divers will inspect the hull before tugs pull the ferry free.")
    divers = user.state.corpus.find("ferry-1.html:4")
    assert divers in user.state.checked[0].sources
    mark(user, "ferry-1.html:4", "Exclude")
    assert divers not in user.state.checked[0].sources
