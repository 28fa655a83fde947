import pytest

import sumlens as api
from sumlens.engine.coverage.explanation.phrases import phrases_of


def test_a_preposition_goes_with_the_phrase_that_it_leads_into(parsed):
    text = (
        "The harbour master resigned on Friday as auditors began a formal review into the Tollen ferry contract, "
        "which cost the town two million pounds."
    )
    phrases = phrases_of(parsed(text), 0)
    assert "".join(text[each.start : each.end] for each in phrases) == text
    assert "into the Tollen ferry contract" in [each.text for each in phrases]


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("The mayor closed the harbour on Friday.", ["The mayor"]),
        ("The storm closed the harbour on Friday.", []),
        ("The harbour was closed on Friday by the mayor.", []),
    ],
)
def test_who_labels_only_a_person_and_no_phrase_with_a_preposition(parsed, text, who):
    assert [each.text for each in phrases_of(parsed(text), 0) if each.role == "who"] == who


def test_a_phrase_is_counted_in_the_articles_that_have_it_word_for_word():
    texts = [
        "The harbour wall gave way late Thursday, and the sea filled the fish market.",
        "Traders counted their losses on Thursday after a late warning from the council.",
        "LATE THURSDAY the coastguard closed the road that runs along the quay.",
    ]
    why = api.from_texts(texts).summarize("coverage").explain("text-1:1")
    labels = [item.label for item in why.parts[0].evidence]
    assert "when: “late Thursday”, in 2 articles" in labels
