"""What the coverage methods promise, on the sample and on model-written articles."""

from datetime import date

import pytest

from sumlens.engine.coverage.clarity.counts import counts_differ
from sumlens.engine.coverage.clarity.flow import flow
from sumlens.engine.coverage.search import prices
from sumlens.engine.coverage.search.passages import passages_around
from sumlens.engine.language.annotation.sentence import annotation_of
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant

BOTH = pytest.mark.parametrize("name", ["coverage", "coverage-trim"])
LEAD = "Mayor Dana Okafor closed the Tollen bridge on Monday after a storm cracked two of its piers."
QUOTATION = (
    '"The Tollen bridge has cracked piers and is not safe. The storm has closed it for a year," Dana Okafor said.'
)
FILLER = (
    "Engineers will inspect the cracked piers next week.\nA ferry will carry commuters across the river every hour."
)


def summary_of(corpus, words=100, name="coverage", **steering):
    return summarize(corpus, Variant.parse(name), Steering(Budget(words), **steering))


def indices(summary):
    return [pick.index for pick in summary.picks]


@BOTH
@pytest.mark.parametrize("words", [50, 100, 250, 400])
def test_it_fills_its_length_and_opens_with_the_event(sample, name, words):
    summary = summary_of(sample.corpus(), words, name)
    assert 0.9 * words <= len(" ".join(summary.lines).split()) <= words
    assert "dam" in summary.lines[0].lower()
    assert not summary.notes


@BOTH
@pytest.mark.parametrize("words", [100, 150])
def test_the_sample_opens_with_the_collapse_and_gives_the_latest_toll(sample, name, words):
    first, *others = summary_of(sample.corpus(), words, name).lines
    assert first.startswith("The Kestrel Dam collapsed")
    (toll,) = (line for line in others if "dead" in annotation_of(line).tolls.values())
    assert "14" in toll


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("The flood killed at least six people.", {"dead"}),
        ("Nine passengers were injured, and in the water 2 people died.", {"injured", "dead"}),
        ("She died in 1997.", set()),
    ],
)
def test_tolls(text, found):
    assert set(annotation_of(text).tolls.values()) == found


def test_a_short_summary_says_why(parsed):
    assert "little more to say" in summary_of(parsed(f"{LEAD}\n{FILLER}"), 200).notes[0]


def test_a_passage_holds_the_whole_quotation_and_its_speaker(parsed):
    later = 'Dana Okafor said repairs would be "slow".\n"We have no money for new piers."'
    corpus = parsed(f'{LEAD}\n{QUOTATION}\n{later}\nThe river rose again.\n"Nobody knows what comes next."')
    assert passages_around(corpus, range(len(corpus))) == [range(1, 3), range(3, 5)]


@pytest.mark.parametrize(
    "text",
    [
        'Piet Varga announced his retirement last May.\n"Varga should never have been trusted with the bridge."',
        '"The bridge is not safe. It will stay shut," she said.',
    ],
)
def test_a_quotation_is_not_passed_off_as_that_of_whoever_was_named_before(parsed, text):
    corpus = parsed(f"{LEAD}\n{text}")
    assert passages_around(corpus, range(len(corpus))) == []


@pytest.mark.parametrize(
    ("later", "differ"),
    [
        ("The blast killed 14 miners, officials said.", True),
        ("The number of dead at the mine rose to 14.", True),
        ("The blast killed 9 miners and closed 3 shafts.", False),
        ("The blast closed the mine, its manager, 52, said.", False),
    ],
)
def test_only_another_count_of_the_same_thing_outdates_a_sentence(later, differ):
    assert counts_differ("A blast killed 9 miners on Monday.", later) == differ


def test_a_jump_and_a_side_detail_are_likelier_faults(parsed):
    corpus = parsed(f"{LEAD}\n{FILLER}\nThe bakery by the old gate sells a fine rye loaf.")
    following, jumping = (chances[0] for chances in flow(corpus, (0, 1, 2, 3)))
    assert (jumping > following).all()
    assert jumping[3] > 1.5 * jumping[1]


@pytest.mark.parametrize("words", range(20, 70, 4))
def test_a_quotation_comes_whole_or_not_at_all(parsed, words):
    chosen = indices(summary_of(parsed(f"{LEAD}\n{QUOTATION}\n{FILLER}"), words, "coverage:clarity=0,redundancy=1"))
    assert (1 in chosen) == (2 in chosen)
    assert 1 not in chosen or chosen.index(2) == chosen.index(1) + 1


def test_excluding_half_of_a_quotation_removes_the_other_half(parsed):
    corpus, name = parsed(f"{LEAD}\n{QUOTATION}\n{FILLER}"), "coverage:redundancy=1"
    assert {1, 2} <= set(indices(summary_of(corpus, name=name)))
    summary = summary_of(corpus, name=name, excluded=(corpus.id(2),))
    assert not {1, 2} & set(indices(summary))
    assert "part of a quotation" in summary.explain(1).reason.text


def test_a_page_about_something_else_is_ignored(sample, parsed):
    stray = "A bakery in Lindholm won a prize for its rye bread.\nThe judges praised the crust of the bakery's loaves."
    corpus = parsed(*("\n".join(document.paragraphs) for document in sample.corpus().documents), stray)
    summary = summary_of(corpus, 400)
    assert len(corpus) - 2 not in indices(summary)
    assert "about another story" in summary.explain(len(corpus) - 2).reason.text


def test_events_keep_their_order_after_the_opening(parsed):
    articles = {
        20: "Builders finished new concrete piers, and traffic returned to the Tollen bridge in the spring.",
        1: LEAD,
        9: "The Tollen council voted to borrow four million dollars for repairs to the bridge.",
    }
    corpus = parsed(*articles.values(), dates=[date(2025, 3, day) for day in articles])
    assert indices(summary_of(corpus, name="coverage:redundancy=1")) == [1, 2, 0]


def test_the_answer_to_a_focus_comes_first(parsed):
    corpus = parsed(f"{LEAD}\n{FILLER}", "A bakery in Lindholm won a prize for its rye bread.")
    chosen = indices(summary_of(corpus, query="How will commuters cross the river?"))
    assert chosen[0] == 2
    assert 3 not in chosen


@pytest.mark.parametrize("query", ["???", "Quand est-ce que le pont sera ouvert aux voitures ?"])
def test_a_focus_that_cannot_be_read_gives_a_general_summary_and_a_note(sample, query):
    summary = summary_of(sample.corpus(), query=query)
    assert summary.lines == summary_of(sample.corpus()).lines
    assert "general one" in summary.notes[0]


@BOTH
def test_an_exclusion_leaves_the_other_sentences_in_place(sample, name):
    corpus = sample.corpus()
    before = summary_of(corpus, 150, name)
    for gone in indices(before):
        after = set(indices(summary_of(corpus, 150, name, excluded=(corpus.id(gone),))))
        lost = set(indices(before)) - after
        assert gone in lost
        assert all(0 <= index - gone < 4 or abs(index - gone) == 1 for index in lost)  # only what leaned on it


def test_an_excluded_fact_does_not_return_in_other_words(parsed):
    again = "The Tollen bridge was closed by Mayor Dana Okafor on Monday, after a storm cracked two piers."
    corpus = parsed(f"{LEAD}\n{FILLER}", again)
    for gone, twin in ((0, 3), (3, 0)):
        summary = summary_of(corpus, excluded=(corpus.id(gone),))
        assert twin not in indices(summary)
        assert "which you excluded" in summary.explain(twin).reason.text


def test_a_pin_displaces_little_and_pinning_a_chosen_sentence_changes_nothing(sample):
    corpus = sample.corpus()
    before = indices(summary_of(corpus, 200))
    assert indices(summary_of(corpus, 200, pinned=(corpus.id(before[2]),))) == before
    for pin in [index for index in range(0, len(corpus), 7) if index not in before]:
        after = indices(summary_of(corpus, 200, pinned=(corpus.id(pin),)))
        assert pin in after
        assert len(set(before) - set(after)) <= 3


def test_a_sentence_that_leans_on_another_is_avoided_for_its_price(parsed, monkeypatch):
    leaning = "He said that it had cracked the Tollen bridge piers, and that the storm had closed the bridge too."
    text, name = f"{LEAD}\n{FILLER}\nThe harbour master watched from a boat.\n{leaning}", "coverage:redundancy=1"
    monkeypatch.setattr(prices, "REPEAT", 0)
    assert 4 not in indices(summary_of(parsed(text), 38, name))
    monkeypatch.setattr(prices, "LEANS", -prices.LEANS)
    assert 4 in indices(summary_of(parsed(text), 38, name))


def test_a_sentence_left_out_names_the_chosen_one_that_is_like_it(sample):
    corpus = sample.corpus()
    chosen, twin = corpus.find("4-the-ledger.txt:1"), corpus.find("5-engineering-week.txt:8")
    summary = summary_of(corpus, pinned=(corpus.id(chosen),))
    why = summary.explain(twin)
    assert "is much like it" in why.reason.text
    assert why.reason.other in summary.chosen


@BOTH
def test_why_has_a_few_phrases_that_tile_the_sentence_and_add_up(sample, name):
    summary = summary_of(sample.corpus(), name=name)
    assert "of 8 articles have a sentence with at least half of its key words" in summary.explain(0).reason.text
    for index in summary.corpus.main_text.nonzero()[0][::5].tolist():
        why = summary.explain(index)
        rows = why.parts[0].evidence
        assert sum(row.value for row in rows) == pytest.approx(why.score, abs=1e-5)
        assert "".join(summary.corpus.texts[index][slice(*row.span)] for row in rows) == summary.corpus.texts[index]
        assert all(row.holders for row in rows)


def test_text_that_is_not_news_gets_a_summary(parsed):
    diary = (
        "I bake sourdough bread every weekend in a small kitchen. I feed my starter with rye flour and warm water. "
        "Sourdough bread needs a long rise and a very hot oven. My first loaves were flat because I rushed the rise."
    )
    lines = summary_of(parsed(diary), 30).lines
    assert len(lines) >= 2
    assert "bread" in lines[0]
