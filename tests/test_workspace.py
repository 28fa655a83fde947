import json
import os
import shutil
from pathlib import Path

import pytest

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.library import analyse_folder, read_articles
from sumlens.engine.reading.document import Reference
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.workspace.choices import Mark, Workspace
from sumlens.engine.workspace.file import load_workspace, save_workspace
from sumlens.engine.workspace.marks import locate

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
        ({"version": 2}, "later SumLens"),
        ({"query": 5}, "not of type str"),
        ({"length": {}}, "lacks 'limit'"),
        ({"format": 0}, "other JSON"),
    ],
)
def test_a_bad_file_is_named(tmp_path, change, message):
    save_workspace(full(tmp_path), file := tmp_path / "w.sumlens")
    file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | change))
    with pytest.raises(SumLensError, match=rf"w\.sumlens.*{message}"):
        load_workspace(file)


@pytest.mark.parametrize(
    ("files", "now"),
    [
        ({"a.txt": f"Rain fell. Winds rose. {SENTENCE}"}, "a.txt:3"),
        ({"a.txt": SENTENCE.replace("old ", "")}, "a.txt:1"),
        ({"renamed.txt": f"Rain fell. {SENTENCE}"}, "renamed.txt:2"),
        ({"a.txt": "Rain fell. The council met on Friday."}, None),
    ],
)
def test_a_mark_follows_its_sentence_or_is_lost(folder, files, now):
    found = locate(Mark("a.txt", 2, SENTENCE), analyse_folder(read_articles([folder(files)]), Analyser()))
    assert (found and found.id) == now


def test_a_mark_saved_with_a_dateline_finds_its_sentence(folder):
    text = "Marrow Ford, New Zealand – The dam failed."
    library = analyse_folder(read_articles([folder({"a.txt": f"{text} {SENTENCE}"})]), Analyser())
    assert locate(Mark("a.txt", 1, text), library) == Mark("a.txt", 1, "The dam failed.")
