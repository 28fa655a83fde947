import json

import pytest

import sumlens as api

PIER = "The pier was shut on Monday after a storm tore up its planks."
MILL = "The old mill will open as a museum in the spring, its owners said."


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.fixture
def evaluate(folder):
    def run(rows, system, name="mine.jsonl"):
        root = folder({"set.jsonl": lines(*rows), name: system})
        return api.evaluate(root / "set.jsonl", systems=root / name)

    return run


@pytest.mark.parametrize("ids", [("a", "a"), ("a", "A"), ("a", "")])
def test_rows_that_have_no_id_of_their_own_still_meet_their_summaries(evaluate, ids):
    rows = [{"id": name, "article": text, "summary": text} for name, text in zip(ids, (PIER, MILL))]
    found = evaluate(rows, lines(*({"id": row["id"], "prediction": row["summary"]} for row in rows)))
    assert found.problems == ()
    assert found.summaries["mine"] == {"a": PIER, "row-2": MILL}


def test_a_summary_that_could_be_of_either_row_is_not_guessed(evaluate):
    rows = [{"id": name, "article": f"{PIER} {number}", "summary": PIER} for number, name in enumerate("aab")]
    found = evaluate(rows, lines({"id": "a", "prediction": PIER}, {"id": "b", "prediction": PIER}))
    assert list(found.summaries["mine"]) == ["b"]
    assert "its id has 2 rows in the set, and 1 there" in found.problems[0].reason


@pytest.mark.parametrize(
    ("name", "system"),
    [
        ("mine.txt", "Pier.\nMill.\nPier.\n"),
        ("mine.txt", "Pier.\nMill.\n"),
        ("mine.jsonl", lines({"id": 2, "prediction": "Mill."}, {"id": 3, "prediction": "Pier."})),
    ],
    ids=["for each row", "for each article", "by id"],
)
def test_rows_that_repeat_an_article_are_one_cluster(evaluate, name, system):
    given = [(PIER, "A pier shut."), (MILL, "A mill opens."), (PIER, "Storm damage.")]
    rows = [{"id": number, "article": text, "summary": gist} for number, (text, gist) in enumerate(given, 1)]
    found = evaluate(rows, system, name)
    assert found.summaries["mine"] == {"1": "Pier.", "2": "Mill."}
    assert found.references("1") == ["A pier shut.", "Storm damage."]
    assert "3 rows make 2 clusters" in found.export()


def test_one_article_with_two_queries_is_two_clusters(evaluate):
    rows = [{"article": PIER, "summary": query, "query": query} for query in ("When?", "Why?")]
    assert len(evaluate(rows, "Monday.\nA storm.\n", "mine.txt").summaries["mine"]) == 2
