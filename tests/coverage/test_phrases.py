from sumlens.engine.coverage.explanation.phrases import phrases_of


def test_a_preposition_goes_with_the_phrase_that_it_leads_into(parsed):
    text = (
        "The harbour master resigned on Friday as auditors began a formal review into the Tollen ferry contract, "
        "which cost the town two million pounds."
    )
    phrases = phrases_of(parsed(text), 0)
    assert "".join(text[each.start : each.end] for each in phrases) == text
    assert "into the Tollen ferry contract" in [each.text for each in phrases]
