import pytest

import sumlens as lens

FERRY = (
    "The harbour board closed the ferry to Vannes on Monday after an engine fire. "
    "Captain Ines Duarte said that fourteen passengers were hurt. "
    "The board did not inspect the engine last year. Ticket prices rose by 12 percent in March. "
    "A rival firm, run by Tomas Ek, owns 30 boats and opens its office on Friday."
)


@pytest.fixture(scope="module")
def ferry():
    return lens.from_texts([FERRY])


def test_a_paraphrase_finds_its_source_and_an_invention_has_none(articles):
    true, invented = articles.check("The firm's stock lost 58 percent after the disaster. Penguins enjoy cold water.")
    assert (true.sources[0].id, true.unsupported, invented.sources) == ("6-market-daily.txt:1", (), ())
    assert ("stock", "Shares") in [(word.word, word.match) for word in true.sources[0].words]


@pytest.mark.parametrize(
    ("claim", "marked", "reason"),
    [
        ("Captain Ines Duarte said that 41 passengers were hurt.", "41", "No article has “41”"),
        ("Captain Ines Okonjima said that fourteen passengers were hurt.", "Okonjima", "No article has"),
        ("Captain Ines Duarte said that 30 passengers were hurt.", "30", "a close sentence has “fourteen”"),
        ("Captain Tomas Duarte said that fourteen passengers were hurt.", "Tomas", "a close sentence has “Ines”"),
        ("The harbour board closed the ferry to Vannes on Friday.", "Friday", "a close sentence has “Monday”"),
        ("The harbour board didn't close the ferry to Vannes.", "didn't", "a close sentence does not"),
        ("The board inspected the engine last year.", "inspected", "A close sentence says “not”"),
        ("Ticket prices fell by 12 percent in March.", "fell", "a close sentence has “rose”"),
    ],
)
def test_what_the_source_does_not_bear_out_is_marked(ferry, claim, marked, reason):
    (checked,) = ferry.check(claim)
    assert (checked.unsupported, reason in checked.reasons[0]) == ((marked,), True)


@pytest.mark.parametrize(
    "claim",
    [
        "Duarte said that 14 passengers were injured.",
        "The board failed to inspect the engine last year.",
        "The board never inspected the engine last year.",
        "**Fares** went up 12% in March.",
    ],
)
def test_a_faithful_rewording_is_not_marked(ferry, claim):
    (checked,) = ferry.check(claim)
    assert (checked.unsupported, bool(checked.sources)) == ((), True)


def test_each_of_the_articles_own_sentences_is_borne_out(articles):
    for sentence in articles.documents[3].sentences:
        (checked,) = articles.check(sentence.text)
        assert (checked.sources[0].text, checked.unsupported) == (sentence.text, ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n", "is empty"),
        ("Rain fell. " * 4000, "over the limit"),
        ("Der Damm ist nicht mehr sicher und bricht.", "English"),
    ],
    ids=["empty", "huge", "german"],
)
def test_a_bad_summary_is_named(ferry, text, cause):
    with pytest.raises(lens.SumLensError, match=cause):
        ferry.check(text)


def test_a_summary_saved_among_the_articles_is_not_its_own_source(sumlens, folder):
    root = folder({"ferry.txt": FERRY, "mine.txt": "Penguins enjoy cold water. Some 41 passengers were hurt."})
    first, second = sumlens("check", root, "--summary", root / "mine.txt", "--format", "json").json()["sentences"]
    assert (first["sources"], second["unsupported"]) == ([], ["41"])
    assert "does not prove truth" in sumlens("check", root, "--summary", root / "mine.txt").out


@pytest.mark.parametrize(
    ("ending", "doubted"),
    [
        ("in 2019", ()),
        ("on 17 April 2019", ()),
        ("on April 17", ()),
        ("in 2018", ("2018",)),
        ("for 17 days", ("17",)),
    ],
)
def test_an_articles_own_date_is_something_that_it_has(ending, doubted):
    folder = lens.from_texts(
        ["Pier shut\n\n17 April 2019\n\nThe council shut the pier after a storm tore up its planks."]
    )
    (sentence,) = folder.check(f"The council shut the pier {ending}.")
    assert sentence.unsupported == doubted
