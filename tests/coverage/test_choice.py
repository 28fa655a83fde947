"""Rules of the search that ordinary summaries seldom show."""

import pytest

from sumlens.engine.coverage.search.ending import ending
from tests.coverage.test_coverage import FILLER, LEAD, indices, summary_of

ANY_REPEAT = "coverage:redundancy=1"


def test_a_sentence_that_its_article_says_twice_running_comes_once(parsed):
    assert summary_of(parsed(f"{LEAD}\n{LEAD}\n{FILLER}"), name=ANY_REPEAT).lines.count(LEAD) == 1


def test_a_surname_waits_for_the_article_that_gives_it_in_full(parsed):
    bare = "Varga said on Tuesday that repairs to the Tollen bridge will cost four million dollars."
    full = "Chief engineer Ilona Varga ordered divers to inspect the Tollen bridge for storm damage."
    corpus = parsed(LEAD, f"Ilona Varga spoke.\n{bare}", full)  # the first is too short to be chosen
    assert summary_of(corpus, name=ANY_REPEAT).lines == [LEAD, full, bare]


def test_what_leans_on_an_excluded_sentence_goes_too(parsed):
    named = "Harbour master Piet Aldous watched the storm from a pilot boat."
    leaning = "He then towed two drifting barges away from the cracked piers."
    corpus = parsed(f"{LEAD}\n{named}\n{leaning}\n{FILLER}")
    before = summary_of(corpus, 45, ANY_REPEAT)
    after = summary_of(corpus, 45, ANY_REPEAT, excluded=(corpus.id(1),))
    assert {named, leaning} <= set(before.lines)
    assert leaning not in after.lines


def test_a_pin_displaces_the_opening_last(parsed):
    pin = "A bakery in Lindholm won a prize for rye bread."
    corpus = parsed(f"{LEAD}\n{FILLER}\n{pin}")
    before = indices(summary_of(corpus, 38, ANY_REPEAT))
    after = indices(summary_of(corpus, 38, ANY_REPEAT, pinned=(corpus.id(3),)))
    assert before == [0, 1, 2]
    assert after[0] == 0
    assert 3 in after


@pytest.mark.parametrize(("days", "last"), [(200, range(171, 200)), (20, [])])
def test_only_a_long_narrative_has_an_ending(parsed, days, last):
    corpus = parsed("\n".join(f"We walked {day + 2} miles along the coast before dark." for day in range(days)))
    assert ending(corpus).nonzero()[0].tolist() == list(last)


def test_where_nothing_stands_alone_a_summary_still_comes_with_a_note(parsed):
    speech = '"The bridge has cracked piers and is not safe. We must close it for a year. Nobody may cross it now."'
    summary = summary_of(parsed(speech))
    assert summary.lines
    assert "No sentence here stands well alone" in summary.notes[0]
