import datetime
import json

import pytest

import sumlens as lens
from sumlens.engine.facts.rows import facts
from sumlens.engine.reading.own_exports import is_own_export

ARTICLES = [
    (
        "Herald",
        "2024-01-08",
        "A ferry sank off Vannes on Monday, killing at least six people. "
        "The harbour board had postponed repairs to the ferry's engine. "
        "The captain sent a distress call to the coast guard. "
        "The ferry carried about 100 passengers from Vannes. Ticket prices for the crossing rose sharply last year.",
    ),
    (
        "Post",
        "2024-01-09",
        "The ferry that sank off Vannes killed 14 people, officials said. "
        "Repairs to the engine of the ferry had been postponed by the harbour board. "
        "The captain did not send a distress call to the coast guard. "
        "The ferry carried 103 passengers from Vannes. Ticket prices for the crossing fell sharply last year.",
    ),
    (
        "Star",
        "2024-01-15",
        "On Saturday, divers raised the wreck of the Vannes ferry. "
        "The harbour board postponed the engine repairs on the ferry, records show. "
        "A ferry sank off Lisbon in 1998, killing 40 people. The ferry carried 30 cars from Vannes.",
    ),
]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    rows = [{"title": f"Ferry {outlet}", "outlet": outlet, "date": day, "text": text} for outlet, day, text in ARTICLES]
    (file := tmp_path_factory.mktemp("ferry") / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return file


@pytest.fixture(scope="module")
def ferry(path):
    return lens.open(path)


def test_sentences_that_report_one_thing_are_the_first_row(ferry):
    fact = ferry.facts[0]
    assert [each.id for each in fact.sentences] == ["a.jsonl#1:2", "a.jsonl#2:2", "a.jsonl#3:2"]
    assert (fact.outlets, fact.first) == (("Herald", "Post", "Star"), ("a.jsonl#1",))


def test_every_sentence_is_in_just_one_row(ferry):
    ids = [each.id for fact in ferry.facts for each in fact.sentences]
    assert sorted(ids) == sorted(each.id for document in ferry.documents for each in document.sentences)


@pytest.mark.parametrize("words", ["distress call", "Ticket prices"])
def test_a_denial_or_an_opposite_is_another_row(ferry, words):
    assert [len(fact.sentences) for fact in ferry.facts if words in fact.text] == [1, 1]


def test_only_figures_for_one_thing_that_cannot_both_hold_are_flagged(ferry):
    [dispute] = ferry.facts.disputes
    given = [(each.words, each.sentence.outlet) for each in dispute.figures]
    assert (dispute.label, given) == ("people dead", [("at least six", "Herald"), ("14", "Post")])


@pytest.mark.parametrize(
    ("first", "second", "values"),
    [
        (
            "Police evacuated 300 residents from the streets beside the depot as a precaution.",
            "Police evacuated 450 residents from the streets around the depot after a tanker overturned there.",
            [300, 450],
        ),
        ("Orlov has two daughters from an earlier marriage.", "Orlov has three daughters with his wife Ana.", [2, 3]),
        ("The storm is moving north at 12 mph.", "The storm is expected to move north at 20 mph.", []),
        (
            "The farm lost 200 lambs to the cold. In an earlier winter, 350 lambs went the same way.",
            "The farm lost 350 lambs to the cold.",
            [],
        ),
    ],
)
def test_figures_are_flagged_only_if_they_count_one_thing(first, second, values):
    disputes = lens.from_texts([first, second]).facts.disputes
    assert [figure.value for dispute in disputes for figure in dispute.figures] == values


@pytest.mark.parametrize(("later", "rows", "days"), [("2024-01-10", 1, {8}), ("2024-01-17", 2, {8, 15})])
def test_the_same_words_about_another_monday_are_another_row(folder, later, rows, days):
    said = "Storms closed the harbour at Vannes to all shipping on Monday."
    rest = {"2024-01-09": "Storms often trouble the harbour.", later: "Shipping at Vannes has been in decline."}
    lines = (json.dumps({"date": day, "text": f"{said} {text}"}) for day, text in rest.items())
    found = [fact for fact in lens.open(folder({"a.jsonl": "\n".join(lines)})).facts if fact.text == said]
    assert (len(found), {fact.date.first.day for fact in found}) == (rows, days)


def test_an_articles_parallel_sentences_are_not_one_fact():
    speech = "Instead of building more prisons, build new libraries. Instead of building more jails, build new clinics."
    assert [len(fact.sentences) for fact in lens.from_texts([speech]).facts] == [1, 1]


def test_a_summary_is_told_its_rows_and_its_disputes(parsed):
    found = facts(parsed(*(text for _, _, text in ARTICLES)))
    assert found.covered_by([1, 6]) == {found.rows[0]}
    assert (found.disputes_in(0), found.disputes_in(1)) == (found.disputes, ())
    assert found.rows[0].first == ()  # with no dates, nobody is known to be first


def test_the_timeline_goes_by_the_event_and_a_range_by_the_report(ferry):
    earliest = ferry.facts.timeline()[0]
    assert (str(earliest.date), earliest.reported) == ("1998", datetime.date(2024, 1, 15))
    new = ferry.facts.between("Friday")
    assert {fact.id for fact in new} == {"a.jsonl#3:1", "a.jsonl#3:3", "a.jsonl#3:4"}
    assert {fact.paths[0] for fact in ferry.facts.between(until=datetime.date(2024, 1, 8))} == {"a.jsonl#1"}


def test_the_command_gives_a_range_by_date(sumlens, path):
    rows = sumlens("facts", path, "--by", "date", "--since", "Friday", "--format", "json").json()["facts"]
    assert [row["date"] for row in rows] == ["1998", "2024-01-13", None]
    assert "== Figures differ: people dead ==\n- at least six [a.jsonl#1:1, Herald" in sumlens("facts", path).out
    wrong = sumlens("facts", path, "--since", "soon")
    assert (wrong.status, "'soon' is not a date" in wrong.err) == (2, True)


@pytest.mark.parametrize("format", ["text", "json"])
def test_saved_facts_and_quotes_are_not_read_as_articles(ferry, path, format):
    assert all(is_own_export(each.export(format).encode(), path) for each in (ferry.facts, ferry.quotes))


@pytest.mark.parametrize("format", ["text", "markdown", "html", "json"])
def test_a_summary_shows_dates_only_where_the_articles_span_many_days(ferry, path, folder, format):
    shown = '"date": "2024-01-08"\n' if format == "json" else "(report of 8 Jan 2024)"
    exported = ferry.compare("lead", words=100).export(format)
    assert shown in exported
    assert is_own_export(exported.encode(), path)
    two_days = folder({"a.jsonl": "\n".join(path.read_text().splitlines()[:2])})
    assert shown not in lens.open(two_days).compare("lead", words=100).export(format)
