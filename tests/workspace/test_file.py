import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import sumlens
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.library import analyse_folder, read_articles
from sumlens.engine.reading.document import Reference
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.given import GivenSummary
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.workspace.choices import Mark, StoryName, Workspace
from sumlens.engine.workspace.file import load_workspace, save_workspace
from sumlens.engine.workspace.following import carried_over

SENTENCE = "The council voted on Friday to close the old bridge over the river."


def full(articles):
    return Workspace(
        (articles,),
        (Variant.of("coverage"), Variant.parse("ck:theta=4")),
        Budget(665, "bytes"),
        "café",
        ("b.txt",),
        (Mark("a.txt", 2, SENTENCE),),
        (Mark("a.txt", 1, "Rain fell."),),
        (Reference("A.txt", "A bridge closed.\n"),),
    )


def test_a_file_of_format_1_opens_whole(folder, tmp_path):
    """version-1.sumlens is frozen: it stands for what users have saved."""
    shutil.copy(Path(__file__).with_name("version-1.sumlens"), tmp_path)
    articles = folder({"a.txt": SENTENCE})
    assert load_workspace(tmp_path / "version-1.sumlens") == full(articles)


PASTED = GivenSummary("Pasted text", "The café’s bridge closed.\n\nIt rained.")
ARTICLES = {
    "a.txt": f"Rain fell. {SENTENCE}",
    "b.txt": "The treasurer has asked that her letter about the missing receipts stay private.",
    "c.txt": "A heron was seen on the weir for the first time in twenty years.",
}


def carried(file):
    workspace = load_workspace(file)
    return carried_over(workspace, analyse_folder(read_articles(workspace.paths), Analyser())).workspace


def test_a_file_of_format_2_opens_whole(folder, tmp_path):
    """version-2.sumlens is frozen too."""
    frozen = Path(shutil.copy(Path(__file__).with_name("version-2.sumlens"), tmp_path))
    articles = folder(ARTICLES)
    stories = {"groups": (("a.txt", "b.txt"), ("c.txt",)), "story": ("c.txt",)}
    assert replace(carried(frozen), articles=()) == replace(full(articles), checked=(PASTED,), **stories)


def test_a_file_of_format_3_opens_whole_and_is_what_saving_writes(folder, tmp_path):
    """version-3.sumlens is frozen too. Its articles have since been renamed, and two of them edited."""
    frozen = Path(shutil.copy(Path(__file__).with_name("version-3.sumlens"), tmp_path))
    articles = folder({"x.txt": f"{ARTICLES['a.txt']} Nobody objected.", "y.txt": f"Note well. {ARTICLES['b.txt']}"})
    folder({"z.txt": ARTICLES["c.txt"]})
    assert replace(carried(frozen), articles=(), gone=()) == replace(
        full(articles),
        left_out=("y.txt", "d.txt (gone)"),
        pinned=(Mark("x.txt", 2, SENTENCE),),
        excluded=(Mark("x.txt", 1, "Rain fell."),),
        checked=(PASTED,),
        groups=(("x.txt", "y.txt"), ("z.txt",)),
        story=("z.txt",),
        names=(StoryName("Herons", ("z.txt",)),),
    )
    save_workspace(load_workspace(frozen), tmp_path / "w.sumlens")
    saved, kept = (json.loads(file.read_text("utf-8")) | {"paths": []} for file in (tmp_path / "w.sumlens", frozen))
    assert saved == kept


def test_the_articles_are_found_whether_they_move_with_the_file_or_it_moves_alone(folder, tmp_path):
    articles = folder({"a.txt": SENTENCE}, "old/articles")
    save_workspace(full(articles), tmp_path / "old/w.sumlens")
    shutil.copy(tmp_path / "old/w.sumlens", tmp_path)
    assert load_workspace(tmp_path / "w.sumlens") == full(articles)
    (tmp_path / "old").rename(tmp_path / "new")
    assert load_workspace(tmp_path / "new/w.sumlens") == full(tmp_path / "new/articles")


def test_a_failed_save_says_why_and_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (file := tmp_path / "w.sumlens").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(SumLensError, match=r"w\.sumlens: No space left"):
        save_workspace(full(tmp_path), file)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "old")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 4}, "later SumLens"),
        ({"articles": [{"path": "a.txt", "sketch": "AAA="}]}, "sketch of a.txt is cut off"),
        ({"query": 5}, "5 should be text"),
        ({"checked": [{"name": "a", "text": 5}]}, "5 should be text"),
        ({"groups": ["a.txt"]}, "should be a list"),
        ({"version": "2"}, "should be a whole number"),
        ({"columns": [{"method": "ck", "settings": {"theta": None}}]}, "theta should be a number"),
        ({"length": {}}, "lacks 'limit'"),
        ({"format": 0}, "other JSON"),
    ],
)
def test_a_bad_file_is_named(tmp_path, change, message):
    save_workspace(full(tmp_path), file := tmp_path / "w.sumlens")
    file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | change))
    with pytest.raises(SumLensError, match=rf"w\.sumlens.*{message}"):
        load_workspace(file)


@pytest.mark.parametrize("inside", [".", "notes"])
def test_a_copied_project_opens_its_own_articles(folder, tmp_path, inside):
    project = folder({"a.txt": SENTENCE, "b.txt": "Rain fell.", "notes/.keep": ""}, "project")
    save_workspace(full(project), project / inside / "w.sumlens")
    copy = shutil.copytree(project, tmp_path / "copy")
    assert load_workspace(copy / inside / "w.sumlens").paths == (copy,)
    elsewhere = folder({"letter.txt": "Dear Ann", "notes/.keep": "", "x.txt": "", "y.txt": ""}, "desktop")
    shutil.copy(project / inside / "w.sumlens", elsewhere / inside)
    assert load_workspace(elsewhere / inside / "w.sumlens").paths == (project,)


def test_saving_keeps_the_files_mode_and_refuses_a_read_only_one(tmp_path):
    save_workspace(full(tmp_path), file := tmp_path / "w.sumlens")
    file.chmod(0o666)
    save_workspace(full(tmp_path), file)
    assert file.stat().st_mode & 0o777 == 0o666
    file.chmod(0o444)
    with pytest.raises(SumLensError, match=r"w\.sumlens: it is read-only"):
        save_workspace(full(tmp_path), file)


def test_a_setting_that_no_longer_exists_is_dropped_with_a_note(folder, tmp_path):
    folder({"a.txt": SENTENCE})
    saved = json.loads(Path(__file__).with_name("version-1.sumlens").read_text("utf-8"))
    saved["columns"][0]["settings"] = {"links": 2, "pairs": 3}
    (file := tmp_path / "old.sumlens").write_text(json.dumps(saved))
    assert load_workspace(file).columns[0] == Variant.parse("coverage:pairs=3")
    assert "Coverage no longer has the setting “links”, which you had set to 2." in sumlens.open(file).notes
