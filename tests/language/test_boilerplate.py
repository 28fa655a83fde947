import pytest

STORIES = [
    "A storm broke the harbour wall at Tollen on Monday. Nine boats sank in the harbour.",
    "Engineers inspected the harbour wall at Tollen. The storm left cracks in the wall.",
    "Fishermen in Tollen asked for help after the storm. Their boats lie in the harbour.",
]


@pytest.mark.parametrize(
    "footer",
    [
        "Subscribe to our newsletter for more stories like this one every day.",
        "The Courier is an independent paper funded entirely by generous readers.",
    ],
)
def test_a_recurring_footer_is_boilerplate(parsed, footer):
    corpus = parsed(*(f"{story}\n{footer}" for story in STORIES))
    assert {text for text, is_story in zip(corpus.texts, corpus.main_text) if not is_story} == {footer}


def test_recurring_background_is_not(parsed):
    background = "The Tollen harbour wall was built to stop storms."
    assert parsed(*(f"{story}\n{background}" for story in STORIES)).main_text.all()


def test_boilerplate_at_the_top_is_not_the_first_sentence(parsed):
    corpus = parsed(*(f"Sign up for our morning briefing.\n{story}" for story in STORIES))
    assert corpus.position[1] == 1


def test_a_report_saved_twice_is_not_its_own_boilerplate(parsed):
    report = " ".join(STORIES)
    assert parsed(
        f"{report} The mayor was away on Tuesday.", f"{report} His deputy resigned on Friday."
    ).main_text.all()
