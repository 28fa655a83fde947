from dataclasses import replace

import pytest

import sumlens as api
from sumlens import resources
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.file import save_workspace
from sumlens.engine.workspace.regrouping import merged, narrowed
from tests.mixed import ROWS, STORIES, names, pages, stories_of


@pytest.fixture
def mixed(folder):
    return folder(pages())


def topics(summary):
    return list(dict.fromkeys(sentence.id.split("-")[0] for sentence in summary.sentences))


@pytest.mark.parametrize("length", [{"words": 100}, {"bytes": 665}, {"sentences": 3}, {"sentences": 7}])
def test_the_default_summary_is_an_overview_within_the_length(mixed, length):
    summary = api.open(mixed).summarize(**length)
    used = {
        "words": len(summary.text.split()),
        "bytes": len(summary.text.encode()),
        "sentences": len(summary.sentences),
    }
    assert topics(summary) == ["ferry", "nurses", "comet"]
    assert all(limit * 0.7 < used[unit] <= limit for unit, limit in length.items())
    assert "hold 4 stories, so this is an overview of 3" in summary.notes[0]


def test_a_named_method_a_focus_or_one_story_gets_no_overview(mixed, folder):
    opened = api.open(mixed)
    one_story = api.open(folder(pages("ferry", "soup"), "one"))
    for summary in (opened.summarize("coverage"), opened.summarize(query="ferry"), one_story.summarize()):
        assert not any("overview" in note for note in summary.notes)


def test_an_overview_takes_pins_and_exclusions_and_explains_any_sentence(mixed):
    opened = api.open(mixed)
    first = opened.summarize().sentences[0]
    summary = opened.summarize(pin="soup.html:2", exclude=first.id)
    ids = [sentence.id for sentence in summary.sentences]
    assert "soup.html:2" in ids and first.id not in ids and len(summary.text.split()) <= 100
    why = summary.explain(ids[0])
    assert why.selected and why.score > 0
    assert sum(item.value for part in why.parts for item in part.evidence) == pytest.approx(why.score)
    assert "you excluded it" in summary.explain(first.id).reason
    assert "no room for its story" in opened.summarize().explain("soup.html:1").reason
    with pytest.raises(api.SumLensError, match=r"pinned sentences take .* length of 20 words"):
        opened.summarize(words=20, pin=["soup.html:1", "ferry-1.html:1"])


def test_a_story_opens_as_a_folder_of_its_own(mixed):
    stories = api.open(mixed).stories
    assert stories.mixed and names(stories) == STORIES
    assert tuple(document.path for document in stories[1].folder.documents) == stories[1].paths
    assert topics(stories[1].folder.summarize()) == ["nurses"]


def test_a_workspace_regroups_and_narrows(mixed, library, tmp_path):
    shown = stories_of(library(pages()), workspace := Workspace((mixed,)))
    save_workspace(merged(workspace, shown, shown[1], shown[2]), file := tmp_path / "w.sumlens")
    story = api.open(file).stories[0]
    assert (len(story.paths), len(story.folder.stories)) == (5, 1)
    save_workspace(replace(narrowed(workspace, shown[1]), left_out=("nurses-1.html",)), file)
    opened = api.open(file)
    assert (names(opened.stories), topics(opened.summarize()), opened.notes) == ([STORIES[1][1:]], ["nurses"], ())


def test_the_commands(mixed, sumlens):
    listed = sumlens("stories", mixed, "--format", "json", "--summaries", 2).json()
    assert listed["mixed"] and listed["stories"][0]["dates"] == ["2021-03-03", "2021-03-09"]
    assert [bool(story["summary"]) for story in listed["stories"]] == [True, True, False, False]
    assert listed["stories"][1]["summary"][0]["text"] in " ".join(ROWS[name]["text"] for name in STORIES[1])
    summarized = sumlens("summarize", mixed, "--format", "json")
    (summary,) = summarized.json()["summaries"]
    assert summary["method"] == "coverage" and summary["notes"][0] in summarized.err
    last = summary["sentences"][-1]
    why = sumlens("explain", mixed, "--sentence", last["id"], "--format", "json").json()
    assert why["selected"] and why["score"] == pytest.approx(last["score"])


@pytest.mark.parametrize("format", ["text", "json"])
def test_a_saved_list_of_stories_is_no_article(mixed, format):
    (mixed / "list.txt").write_text(api.open(mixed).stories.export(format, summaries=1), "utf-8")
    assert "an export from SumLens" in api.open(mixed).skipped[0].reason


def test_a_story_is_not_padded_to_its_share_with_a_stray_quotation():
    overview = api.open(resources.FOLDER / "mixed-sample").summarize().text
    assert "Westmere council voted" in overview
    assert "Cole said" not in overview or "Idris Cole" in overview
