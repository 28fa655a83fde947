import pytest

import sumlens as lens
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.library import analyse_folder, read_articles
from sumlens.engine.workspace.choices import Mark, Workspace
from sumlens.engine.workspace.file import save_workspace
from sumlens.engine.workspace.marks import locate

SENTENCE = "The council voted on Friday to close the old bridge over the river."
LEDGER = (lens.SAMPLE / "docs/4-the-ledger.txt").read_text("utf-8")


def ids(root, mark):
    return [found.id for found in locate(mark, analyse_folder(read_articles([root]), Analyser()))]


@pytest.mark.parametrize(
    ("files", "now"),
    [
        ({"a.txt": f"Rain fell. Winds rose. {SENTENCE}"}, ["a.txt:3"]),
        ({"a.txt": SENTENCE.replace("old ", "")}, ["a.txt:1"]),
        ({"renamed.txt": f"Rain fell. {SENTENCE}"}, ["renamed.txt:2"]),
        ({"a.txt": "Rain fell. The council met on Friday."}, []),
    ],
)
def test_a_mark_follows_its_sentence_or_is_lost(folder, files, now):
    assert ids(folder(files), Mark("a.txt", 2, SENTENCE)) == now


@pytest.mark.parametrize(
    ("saved", "now"),
    [
        ("Oslo, May 3 (Wire) -- The dam failed.", ["a.txt:1"]),
        (f"The dam failed. {SENTENCE}", ["a.txt:1", "a.txt:2"]),
        ("the old bridge over the river.", ["a.txt:2"]),
    ],
    ids=["dateline", "split", "joined"],
)
def test_a_mark_outlives_a_change_in_how_its_article_is_read(folder, saved, now):
    assert (
        ids(folder({"a.txt": f"Oslo, May 3 (Wire) -- The dam failed. {SENTENCE} Rain fell."}), Mark("a.txt", 1, saved))
        == now
    )


def test_marks_hold_when_a_second_download_displaces_their_article(folder, tmp_path):
    root = folder({"b.txt": LEDGER})
    first, *_, last = lens.open(root).documents[0].sentences[:8]
    marks = {"pinned": (Mark("b.txt", 8, last.text),), "excluded": (Mark("b.txt", 1, first.text),)}
    save_workspace(Workspace((root,), **marks), file := tmp_path / "w.sumlens")
    folder({"a.txt": f"{LEDGER}\n\nThe story was read widely."})
    opened = lens.open(file)
    assert opened.documents[1].copy_of == "a.txt"
    for summary in (opened.summarize("lead"), lens.open(root).summarize("lead", pin="b.txt:8", exclude="b.txt:1")):
        assert (last.text in summary.text, first.text in summary.text) == (True, False)


def test_an_excluded_sentence_does_not_return_from_another_article():
    others = ("Drivers face a long detour through the hills.", "Shops fear a slow summer for the whole valley.")
    texts = [f"{SENTENCE} {others[0]} Buses will run.", f"{others[1]} {SENTENCE.upper()} Trade is down."]
    comparison = lens.from_texts(texts).compare("all", exclude="text-1:1")
    assert not any("bridge" in summary.text.lower() for summary in comparison.values())


@pytest.mark.parametrize(
    "later",
    [
        f"Critics complain that {SENTENCE[0].lower()}{SENTENCE[1:-1]}, which would double the length of every trip.",
        "The council voted on Friday. It means to close the old bridge.",
    ],
)
def test_an_excluded_sentence_does_not_return_lengthened_or_divided(folder, later):
    rest = "Drivers face a long detour through the hills. Shops fear a slow summer for the whole valley."
    root = folder({"a.txt": f"{rest} {SENTENCE}"})
    lens.open(root).choose(exclude="a.txt:3").save(root.parent / "w.sumlens")
    (root / "a.txt").write_text(f"{rest} {later}")
    assert lens.open(root.parent / "w.sumlens").summarize().text.split() == rest.split()
