"""A script makes the choices that the window does, and saves them."""

import json
import os
import weakref
from pathlib import Path

import pytest

import sumlens as lens
from tests.mixed import ROWS, STORIES, names, page, pages, table

FERRY, NURSES, COMET, SOUP = STORIES
MEMO = "The harbour master wants the Marigold inquiry kept private until the spring."
DIVERS = "ferry-1.html:4"


@pytest.fixture
def root(folder):
    return folder(pages("ferry", "comet") | table([ROWS[name] for name in NURSES]) | {"memo.txt": MEMO})


@pytest.fixture
def opened(root):
    return lens.open(root)


def counted(folder):
    return {each["path"] for each in json.loads(folder.compare("lead").export("json"))["documents"]}


def ids(folder, **steering):
    return [sentence.id for sentence in folder.summarize("lead", sentences=2, **steering).sentences]


def test_choices_add_up_and_the_old_folder_is_unchanged(opened):
    everything = counted(opened)
    before = ids(opened)
    first = opened.choose(leave_out=["memo.txt", "rows.jsonl#2"], pin=DIVERS)
    second = first.choose(leave_out=Path("comet-1.html"), exclude=before[0])
    assert everything - counted(second) == {"memo.txt", "rows.jsonl#2", "comet-1.html"}
    assert DIVERS in ids(second)
    assert before[0] not in ids(second)
    assert (counted(opened), ids(opened)) == (everything, before)
    assert "comet-1.html" in counted(first)


def test_a_file_stands_for_its_records_and_one_can_be_included_again(opened):
    rows = {f"rows.jsonl#{number}" for number in (1, 2, 3)}
    assert counted(opened) - counted(opened.choose(leave_out="rows.jsonl")) == rows
    assert counted(opened.choose(leave_out="rows.jsonl", include="rows.jsonl#3")) & rows == {"rows.jsonl#3"}
    assert counted(opened.choose(leave_out="rows.jsonl#1").choose(include="rows.jsonl")) >= rows


def test_a_mark_replaces_the_other_kind_and_can_be_cleared(opened):
    def marks(folder):
        return [mark.id for mark in folder.workspace.pinned], [mark.id for mark in folder.workspace.excluded]

    pinned = opened.choose(pin=DIVERS).choose(pin=[DIVERS, DIVERS], exclude="memo.txt:1")
    assert marks(pinned) == ([DIVERS], ["memo.txt:1"])
    assert marks(pinned.choose(pin="memo.txt:1", exclude=DIVERS)) == (["memo.txt:1"], [DIVERS])
    assert marks(pinned.choose(unmark=DIVERS)) == ([], ["memo.txt:1"])
    assert marks(pinned.choose(unmark="all")) == ([], [])


def test_a_pin_waits_while_its_article_is_left_out(opened):
    waiting = opened.choose(leave_out="ferry-1.html", pin=DIVERS)
    assert DIVERS not in ids(waiting)
    assert DIVERS in ids(waiting.choose(include="ferry-1.html"))
    with pytest.raises(lens.SumLensError, match=r"ferry-1\.html is left out"):
        ids(waiting, pin=DIVERS)


def test_the_id_of_a_copys_sentence_marks_the_version_that_counts(folder):
    opened = lens.open(folder(pages("ferry") | {"z.html": page("ferry-1")}))
    assert DIVERS in ids(opened, pin="z.html:4")


def test_methods_length_focus_and_texts_are_chosen(opened):
    chosen = opened.choose(methods=["lead", "lexrank"], sentences=1, query="comet")
    chosen = chosen.choose(references={"Mine": "A ferry sank."}, checked={"Bot": "Tugs came.", "Other": "It sank."})
    chosen = chosen.choose(checked={"Bot": "Two tugs came.", "Other": None})
    comparison = chosen.compare()
    assert list(comparison) == ["lead", "lexrank"]
    assert [sentence.id[:5] for sentence in comparison["lexrank"].sentences] == ["comet"]
    (checked,) = json.loads(comparison.export("json"))["checked"]
    assert (checked["name"], checked["sentences"][0]["text"]) == ("Bot", "Two tugs came.")
    assert [reference.name for reference in chosen.workspace.references] == ["Mine"]


def test_stories_are_narrowed_moved_merged_and_renamed(folder):
    opened = lens.open(folder(pages()))
    ferry, nurses, comet, soup = opened.stories
    narrowed = opened.narrow(nurses)
    assert counted(narrowed) == set(nurses.paths)
    assert counted(narrowed.narrow("comet-2.html")) == set(comet.paths)
    assert names(narrowed.narrow(None).stories) == STORIES
    assert ["ferry-4", *SOUP] in names(opened.move("ferry-4.html", to=soup).stories)
    assert ["ferry-4"] in names(opened.move("ferry-4.html").stories)
    assert names(opened.merge(nurses, comet).stories) == [[*COMET, *NURSES], FERRY, SOUP]
    renamed = opened.rename(ferry, "Aground")
    assert (renamed.stories[0].title, renamed.rename(ferry, "").stories[0].title) == ("Aground", ferry.title)


def test_a_storys_brief_summary_follows_exclusions_but_not_pins(folder):
    def briefs(opened):
        stories = json.loads(opened.stories.export("json", words=25, summaries=1))["stories"]
        return [sentence["id"] for sentence in stories[0]["summary"]]

    opened = lens.open(folder(pages()))
    (first, *_) = briefs(opened)
    assert first not in briefs(opened.choose(exclude=first))
    assert briefs(opened.choose(pin=DIVERS)) == briefs(opened)


def test_a_storys_folder_and_title_keep_an_excluded_sentence_out():
    opened = lens.from_texts({name: ROWS[name]["text"] for name in (*FERRY, *SOUP)})
    assert "leeks" in opened.stories[1].title
    story = opened.choose(exclude="soup:1").stories[1]
    assert "leeks" not in story.title + story.folder.summarize("lead").text


def test_a_pin_for_one_call_does_not_bring_back_its_excluded_twin():
    twin = "The coastguard thanked the lifeboat crews of Skerrow."
    opened = lens.from_texts(f"{twin} {ROWS['ferry-1']['text']} {twin}")
    summary = opened.choose(exclude="text-1:1").summarize("lead", pin="text-1:6")
    assert summary.explain("text-1:6").selected
    assert "excluded" in summary.explain("text-1:1").reason


def test_a_chosen_method_summarises_a_mixed_folder_as_one(opened):
    assert "overview" in " ".join(opened.summarize().notes)
    assert opened.choose(methods="coverage").summarize().text == opened.summarize("coverage").text
    assert "overview" not in " ".join(opened.choose(methods="coverage").summarize().notes)


def test_the_corpus_outlives_a_folder_that_is_replaced(root):
    folder = lens.open(root)
    corpus = weakref.ref(folder.scope.corpus)
    folder = folder.choose(pin=DIVERS)
    assert folder.scope.corpus is corpus()


def test_a_new_folder_shares_the_work_that_is_still_valid(root):
    opened = lens.open(root)
    corpus = opened.scope.corpus
    stories = opened.scope.stories
    steered = opened.choose(pin=DIVERS, words=30)
    assert steered.scope.corpus is corpus
    assert steered.scope.stories is stories
    assert steered.rename("memo.txt", "Private").scope.corpus is corpus
    fewer = steered.choose(leave_out="memo.txt")
    assert fewer.scope.library is opened.scope.library
    assert len(fewer.scope.corpus) == len(corpus) - 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda folder: folder.choose(leave_out=["memo.txt", "absent.txt"]), "no article absent.txt"),
        (lambda folder: folder.choose(include="rows.jsonl#9"), "no article rows.jsonl#9"),
        (lambda folder: folder.choose(leave_out="memo.txt", include="memo.txt"), "both left out and included"),
        (lambda folder: folder.choose(leave_out=3), "path must be a string"),
        (lambda folder: folder.choose(pin="absent.txt:1"), "no sentence absent.txt:1"),
        (lambda folder: folder.choose(exclude="memo.txt:2"), "no sentence memo.txt:2"),
        (lambda folder: folder.choose(unmark="memo.txt:0"), "no sentence memo.txt:0"),
        (lambda folder: folder.choose(pin=DIVERS, exclude=DIVERS), "both pinned and excluded"),
        (lambda folder: folder.choose(methods="nope"), "no method 'nope'"),
        (lambda folder: folder.choose(checked="A ferry sank."), "under a name"),
        (lambda folder: folder.narrow("absent.txt"), "no article absent.txt"),
        (lambda folder: folder.move("absent.txt"), "no article absent.txt"),
        (lambda folder: folder.rename("memo.txt", None), "title must be a string"),
    ],
)
def test_a_bad_choice_is_named(opened, call, cause):
    with pytest.raises(lens.SumLensError, match=cause):
        call(opened)


def test_saved_choices_follow_their_articles_by_content(root, opened, tmp_path):
    file = tmp_path / "work.sumlens"
    opened.choose(leave_out=["memo.txt", "rows.jsonl#2"], pin=DIVERS).save(file)
    (root / "memo.txt").rename(root / "note.txt")
    (root / "ferry-1.html").rename(root / "first.html")
    (root / "rows.jsonl").write_text(table([ROWS[name] for name in (*SOUP, *NURSES)])["rows.jsonl"])
    again = lens.open(file)
    assert again.workspace.left_out == ("note.txt", "rows.jsonl#3")
    assert "first.html:4" in ids(again)


def test_a_workspace_with_no_choices_learns_todays_articles_when_it_is_saved_again(root, opened, tmp_path):
    file = tmp_path / "work.sumlens"
    opened.save(file)
    (root / "memo.txt").rename(root / "note.txt")
    lens.open(file).choose(leave_out="note.txt").save(file)
    (root / "note.txt").rename(root / "last.txt")
    assert lens.open(file).workspace.left_out == ("last.txt",)


def test_a_folder_is_saved_from_another_working_directory(root, tmp_path, monkeypatch):
    monkeypatch.chdir(root.parent)
    opened = lens.open(root.name)
    monkeypatch.chdir(root)
    opened.save(tmp_path / "work.sumlens")
    assert counted(lens.open(tmp_path / "work.sumlens")) == counted(opened)


def test_a_script_refuses_a_story_that_is_gone_until_it_widens(root, opened, tmp_path):
    opened.narrow("comet-1.html").save(file := tmp_path / "work.sumlens")
    for name in COMET:
        (root / f"{name}.html").unlink()
    gone = lens.open(file)
    asks = [gone.summarize, gone.briefing, gone.annotate, lambda: gone.find("tugs"), lambda: gone.stories]
    for ask in asks:
        with pytest.raises(lens.SumLensError, match="is gone"):
            ask()
    assert "ferry-1.html" in counted(gone.narrow(None))


def test_saving_replaces_no_file_but_a_workspace(root, opened, tmp_path):
    other = tmp_path / "other.sumlens"
    other.write_text('{"format": "mine"}')
    os.link(root / "memo.txt", tmp_path / "linked.sumlens")
    (tmp_path / "folder.sumlens").mkdir()
    for path in (root / "memo.txt", other, tmp_path / "linked.sumlens", tmp_path / "folder.sumlens", tmp_path / "new"):
        with pytest.raises(lens.SumLensError, match=path.name):
            opened.save(path)
    assert ((root / "memo.txt").read_text(), other.read_text()) == (MEMO, '{"format": "mine"}')


def test_what_a_workspace_could_not_open_again_is_not_saved(root, opened, tmp_path):
    cases = {
        "from_texts": lens.from_texts(MEMO),
        "without": lens.open(root, without=root / "memo.txt"),
        "narrow": opened.stories[0].folder,
    }
    for advice, folder in cases.items():
        with pytest.raises(lens.SumLensError, match=advice):
            folder.save(tmp_path / "work.sumlens")
    assert not (tmp_path / "work.sumlens").exists()
