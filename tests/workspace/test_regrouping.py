from dataclasses import replace

import pytest

import sumlens as api
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.file import save_workspace
from sumlens.engine.workspace.following import carried_over
from sumlens.engine.workspace.regrouping import chosen, merged, moved, narrowed, out_of_view, renamed
from tests.mixed import ROWS, STORIES, names, page, pages, stories_of, table

FERRY, NURSES, COMET, SOUP = STORIES


@pytest.fixture
def read(library):
    return library(pages())


def on(library, workspace=None):
    return carried_over(workspace or Workspace(), library).workspace


def test_an_article_moves_to_another_story_or_a_new_one(read):
    shown = stories_of(read, Workspace())
    once = moved(Workspace(), shown, "ferry-4.html", shown[2])
    assert sorted(names(stories_of(read, once))) == [[*COMET, "ferry-4"], FERRY[:3], NURSES, SOUP]
    assert shown[2].title in [story.title for story in stories_of(read, once)]
    twice = moved(once, stories_of(read, once), "ferry-4.html", None)
    assert sorted(names(stories_of(read, twice))) == [COMET, FERRY[:3], ["ferry-4"], NURSES, SOUP]
    assert moved(Workspace(), shown, "ferry-4.html", shown[0]) == Workspace()


def test_a_copy_takes_its_original_along(library):
    read = library(pages("ferry") | {"z.html": page("ferry-1")})
    workspace = moved(Workspace(), stories_of(read, Workspace()), "z.html", None)
    assert names(stories_of(read, workspace)) == [FERRY[1:], ["ferry-1", "z"]]


def test_a_merger_outlasts_added_removed_and_renamed_files(library):
    first = library(pages("ferry-1", "ferry-2", "comet", "soup"))
    shown = stories_of(first, Workspace())
    workspace = merged(on(first), shown, shown[0], shown[1])
    later = library(pages("ferry", "nurses", "soup") | {"renamed.html": page("comet-2")})
    assert names(stories_of(later, on(later, workspace))) == [[*FERRY, "renamed"], NURSES, SOUP]


def test_an_absent_article_keeps_its_place_through_later_changes(library, read):
    shown = stories_of(read, Workspace())
    fewer = library(pages("ferry", "nurses", "comet"))
    workspace = on(fewer, merged(on(read), shown, shown[2], shown[3]))
    shown = stories_of(fewer, workspace)
    workspace = merged(workspace, shown, shown[1], shown[2])
    assert names(stories_of(read, on(read, workspace))) == [[*COMET, *NURSES, *SOUP], FERRY]


def test_a_name_is_saved_and_stays_with_its_story_when_an_article_leaves(folder, read, tmp_path):
    shown = stories_of(read, workspace := Workspace((folder(pages()),)))
    workspace = renamed(workspace, shown, shown[2], "Sky\nwatch")
    shown = stories_of(read, workspace)
    save_workspace(moved(workspace, shown, "comet-1.html", shown[0]), file := tmp_path / "w.sumlens")
    [story] = [story for story in api.open(file).stories if story.title == "Sky watch"]
    assert (story.paths, story.folder.briefing("lead").title) == (("comet-2.html",), "Sky watch")
    assert stories_of(read, renamed(workspace, shown, shown[2], " ")) == stories_of(read, Workspace())


def test_a_row_is_followed_when_rows_shift(library):
    rows = list(ROWS.values())
    first, later = library(table(rows)), library(table(rows[1:]))
    workspace = moved(on(first), stories_of(first, Workspace()), "rows.jsonl#2", None)
    found = stories_of(later, on(later, workspace))
    assert sorted(story.title for story in found if story.size == 1) == [rows[-1]["title"], rows[1]["title"]]


def test_narrowing_leaves_out_the_other_stories_and_follows_its_own(library):
    shown = stories_of(library(pages("ferry", "nurses-1")), Workspace())
    workspace = replace(narrowed(Workspace(), shown[1]), left_out=("nurses-3.html",))
    read = library(pages())
    corpus = read.corpus(out_of_view(workspace, stories_of(read, workspace)))
    assert [document.path for document in corpus.documents] == ["nurses-1.html", "nurses-2.html"]
    gone = stories_of(library(pages("ferry", "comet")), workspace)
    assert (chosen(workspace, gone), out_of_view(workspace, gone)) == (None, {"nurses-3.html"})


def test_the_views_stay_on_a_story_when_an_article_leaves_it(read):
    shown = stories_of(read, Workspace())
    workspace = moved(narrowed(Workspace(), shown[2]), shown, "comet-1.html", shown[0])
    assert chosen(workspace, stories_of(read, workspace)).paths == ("comet-2.html",)
