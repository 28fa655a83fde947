import datetime
import random

import numpy as np
import pytest

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.stories import grouping
from sumlens.engine.stories.profiles import Profiles
from sumlens.engine.stories.story import is_mixed, stories, with_copies, without
from sumlens.engine.support.errors import Cancelled
from sumlens.engine.support.progress import reporting_to
from tests.mixed import ROWS, STORIES, names, page, pages, table


def test_a_mixed_folder_comes_apart_with_no_parse(library, monkeypatch):
    monkeypatch.delattr(Analyser, "parse")
    found = stories(library(pages()).corpus())
    assert names(found) == STORIES
    assert found[0].title in [ROWS[name]["title"] for name in STORIES[0]]
    assert found[0].outlets == ("Coast Courier", "Evening Signal", "Island Post")
    assert found[0].dates == (datetime.date(2021, 3, 3), datetime.date(2021, 3, 9))
    assert (found[-1].outlets, found[-1].dates) == ((), None)


def test_the_order_of_the_articles_changes_nothing(library):
    def described(seed):
        found = stories(library(table(random.Random(seed).sample(list(ROWS.values()), len(ROWS)))).corpus())
        return [(story.title, sorted((each.title, each.aptness) for each in story.articles)) for story in found]

    assert described(1) == described(2) == described(3)


def test_a_folder_past_one_batch_gives_the_same_stories(library, monkeypatch):
    monkeypatch.setattr(grouping, "_BATCH", 4)
    assert names(stories(library(pages()).corpus())) == STORIES


@pytest.mark.parametrize("seed", range(10))
def test_the_queue_joins_what_comparing_every_pair_would(seed):
    vectors = np.random.default_rng(seed).random((25, 60)) ** 25
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    groups = [[number] for number in range(len(vectors))]
    while True:
        means = np.array([vectors[group].mean(0) for group in groups])
        sums = means / np.linalg.norm(means, axis=1, keepdims=True).clip(grouping._LEAST_COHESION**0.5)
        cosines = np.triu(sums @ sums.T, 1)
        if cosines.max() < grouping._ALIKE_ENOUGH:
            break
        first, second = np.unravel_index(cosines.argmax(), cosines.shape)
        groups[first] += groups.pop(second)
    labels, _ = grouping._join(vectors @ vectors.T)
    assert 1 < len(groups) < len(vectors)
    assert {frozenset(np.flatnonzero(labels == label)) for label in labels} == set(map(frozenset, groups))


@pytest.mark.parametrize(("size", "with_the_other", "joins"), [(4, 0.0, True), (4, 0.14, False), (3, 0.0, False)])
def test_a_lone_article_joins_a_large_story_that_is_clearly_its_nearest(size, with_the_other, joins):
    """Two stories of `size` articles have one word each, and the last article has a little of both."""
    lone = 2 * size
    weights = [1] * lone + [0.16, with_the_other, (1 - 0.16**2 - with_the_other**2) ** 0.5]
    words = [0] * size + [1] * size + [0, 1, 2]
    profiles = Profiles(np.array([*range(lone + 1), lone + 3]), np.array(words), np.array(weights))
    groups = grouping.group_articles(profiles, np.zeros(lone + 1, int))
    assert (groups[lone] == groups[0], groups[lone] == groups[size]) == (joins, False)


def test_a_loose_group_does_not_take_in_everything():
    """Sixty articles on a broad subject, and sixty on another that has a little in common with it."""
    pairs = np.kron([[0.22, 0.052], [0.052, 0.22]], np.ones((60, 60)))
    np.fill_diagonal(pairs, 1)
    assert len(set(grouping._join(pairs)[0])) == 2


def test_a_copy_is_in_its_originals_story_and_counts_once(library):
    read = library(pages() | {f"comet-copy-{n}.html": page("comet-1") for n in range(3)})
    found = with_copies(stories(read.corpus()), read)
    assert [(story.size, len(story.paths)) for story in found] == [(4, 4), (3, 3), (2, 5), (1, 1)]


@pytest.mark.parametrize("title", ["", "scan_0042_final.pdf", "BC-SKERROW-FERRY-2NDLD 0450", "Quarterly Newsletter"])
def test_with_no_real_headline_the_title_is_the_lead(library, title):
    (story,) = stories(library(table([ROWS["ferry-1"] | {"title": title}])).corpus())
    assert story.title == "The ferry Marigold ran aground off Skerrow harbour in thick fog on Monday morning."


def test_a_long_lead_is_cut_where_a_clause_ends(library):
    lead = "The harbour board has closed the old north pier to all walkers after divers found “a web of cracks” in it."
    [story] = stories(library({"a.txt": f"{lead} Repairs will take a year."}).corpus())
    assert story.title == "The harbour board has closed the old north pier to all walkers…"


def test_a_title_does_not_give_an_early_figure(library):
    rows = [ROWS["ferry-1"] | {"title": "Ferry Marigold aground off Skerrow with 90 passengers"}, ROWS["ferry-2"]]
    assert stories(library(table(rows)).corpus())[0].title == ROWS["ferry-2"]["title"]


def test_what_is_left_out_gives_no_title_or_date(library):
    *_, ferry = without(stories(library(pages("ferry", "nurses")).corpus()), [f"ferry-{n}.html" for n in (1, 2, 4)])
    assert (ferry.title, ferry.dates[0].day, ferry.outlets) == (ROWS["ferry-3"]["title"], 9, ("Coast Courier",))


@pytest.mark.parametrize(
    ("starts", "mixed"),
    [
        (["ferry"], False),
        (["ferry", "soup", "comet-1"], False),
        (["ferry", "nurses"], True),
        (["ferry-1", "nurses-1", "comet-1", "soup"], True),
    ],
)
def test_stray_pages_do_not_make_a_folder_mixed(library, starts, mixed):
    assert is_mixed(stories(library(pages(*starts)).corpus())) is mixed


@pytest.mark.parametrize("rows", [6, 24])
def test_one_line_reviews_are_not_mixed(library, rows):
    parts = ["lid", "handle", "spout", "cord", "switch", "filter"]
    verdicts = ["broke in a week", "is easy to clean", "feels cheap to me", "works as it should"]
    reviews = [{"text": f"The {part} {verdict}."} for verdict in verdicts for part in parts]
    assert not is_mixed(stories(library(table(reviews[:rows])).corpus()))


def test_grouping_can_be_cancelled(library):
    def cancel(*_):
        raise Cancelled

    corpus = library(pages()).corpus()
    with pytest.raises(Cancelled), reporting_to(cancel, "Grouping"):
        stories(corpus)
