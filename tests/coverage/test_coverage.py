from dataclasses import replace
from datetime import date

import pytest

from sumlens.engine.coverage.clarity.introductions import UNJUDGED, straight_after
from sumlens.engine.coverage.clarity.model import shipped_model
from sumlens.engine.coverage.clarity.tolls import tolls
from sumlens.engine.coverage.search.candidates import Candidates
from sumlens.engine.coverage.search.order import narrative_order
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant

LEAD = "Mayor Dana Okafor closed a bridge in Tollen after a storm."


def whole(corpus, index):
    return Candidates(corpus, shipped_model()).whole(index)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("It will donate two million dollars to the fund.", "it"),
        ("That meant a long detour for thousands of drivers.", "that"),
        ("However, drivers ignored the signs for most of the day.", "however"),
        ("Drivers will face long delays for months, she said.", "she"),
        ("The council gave her the keys to the boathouse.", "her"),
        ("The tide was out, and he had a new pair of boots.", "he"),
        ("Drivers also face a new toll on the ring road.", "also"),
        ("Police closed other roads for most of the afternoon.", "other"),
    ],
)
def test_a_word_that_points_back_ties_its_sentence_to_the_one_before(parsed, text, word):
    assert [candidate.reliance.needs[straight_after(0)] for candidate in whole(parsed(f"{LEAD}\n{text}"), 1)] == [word]


def test_a_lead_can_point_only_at_its_dateline_or_headline(parsed):
    assert "“here”" in whole(parsed("A choir sailed from here for a tour of the islands."), 0)[0].fault.text
    assert "“this”" in whole(parsed("A heron stopped the traffic in this small town on Friday."), 0)[0].fault.text
    assert whole(parsed("A heron stopped the traffic in Tollen this week."), 0)[0].fault is None
    assert "“it” points at nothing" in whole(parsed("It sold nine hundred tickets in a day."), 0)[0].fault.text
    assert (
        whole(parsed("The juggler Ann Lee, also known as Madame Marvel, has bought a farm in Tollen."), 0)[0].fault
        is None
    )


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('"Roads are closed for the rest of the week. Nobody should drive," Lee said.', "part of a quotation"),
        ('"Roads are closed for the rest of the week."', "no speaker"),
        ("Ambulances at the main square after the storm.", "not a complete sentence"),
        ("April 12 -- Engineers inspect the bridge for cracks.", "not a complete sentence"),
        ("TOLLEN, Averne (AP) _Engineers inspected the bridge for cracks.", "not a complete sentence"),
        ("Marrow Ford, Averne – Engineers inspected the bridge for cracks.", "not a complete sentence"),
        ("Nov 3: Engineers inspect the bridge for cracks.", "not a complete sentence"),
        ("Dana Okafor, was forced to close the bridge.", "misprint"),
        ("Engineers define the load as $L_{i} = w_{i} d$ for each pier.", "formula"),
        ("Table 2 shows the load on each pier of the bridge.", "“Table 2”"),
        ("Engineers thought the cracks were were harmless.", "misprint"),
        ('The mayor said ,"the bridge is safe."', "misprint"),
        ("Engineers found a mussel, Dreissena polymorpha,@ on the piers.", "misprint"),
    ],
)
def test_a_sentence_that_cannot_stand_alone_is_named(parsed, text, fault):
    assert fault in whole(parsed(f"{LEAD}\n{text}"), 1)[0].fault.text


@pytest.mark.parametrize(
    "text",
    [
        "Governor Helen Marsh said she would visit Tollen this week.",
        "A farmer said he had lost forty cattle in one night.",
        "Averne Hydro said it would pay for new sirens.",
        "Dana Okafor, elected in 2019, had had 1,200 homes inspected.",
        "Farmers lost most of their cattle in a single night.",
    ],
)
def test_what_only_looks_like_a_fault_is_none(parsed, text):
    candidate = whole(parsed(f"{LEAD}\n{text}"), 1)[0]
    assert candidate.fault is None
    assert straight_after(0) not in candidate.needs


def test_a_surname_and_a_bare_noun_need_their_introduction(parsed):
    corpus = parsed(f"{LEAD} Okafor said engineers would inspect the bridge.")
    introduced = whole(corpus, 1)[0]
    assert set(introduced.reliance.needs.values()) == {"Okafor", "bridge"}
    assert introduced.needs <= whole(corpus, 0)[0].gives


def test_a_full_name_comes_first_even_from_a_later_article(parsed):
    earlier = "Fire Chief Dana Okafor spoke.\nOkafor ordered rescue crews to search flooded homes in Tollen by boat."
    later = "A flood swept through Tollen and Fire Chief Dana Okafor sent rescue crews to flooded homes."
    corpus = parsed(earlier, later, dates=[date(2025, 3, 1), date(2025, 3, 9)])
    lines = summarize(corpus, Variant.of("coverage"), Steering(pinned=("0.txt:2", "1.txt:1"))).lines
    assert [line.split()[0] for line in lines[:2]] == ["A", "Okafor"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("The flood killed at least six people.", {"dead": 6}),
        ("The death toll from the quake rose to 1,200, with 40 missing.", {"dead": 1200, "missing": 40}),
        ("Nine passengers were injured and 2 people died.", {"injured": 9, "dead": 2}),
        ("In 1997 she died, aged 36.", {}),
    ],
)
def test_tolls(text, found):
    assert tolls(text) == found


@pytest.mark.parametrize("name", ["coverage", "coverage-trim"])
def test_the_sample_gives_no_outdated_toll_and_names_the_dam_first(sample, name):
    corpus = sample.corpus()
    summary = summarize(corpus, Variant.of(name), Steering(Budget(150)))
    assert {tolls(line).get("dead") for line in summary.lines} - {None} == {14}
    assert "Kestrel Dam" in summary.lines[0]


def test_an_outdated_toll_points_at_the_later_one(sample):
    corpus = sample.corpus()
    fault = whole(corpus, corpus.find("1-northern-wire.txt:1"))[0].fault
    assert "later article updates its count of casualties" in fault.text
    assert tolls(corpus.texts[fault.other]) == {"dead": 14}


@pytest.mark.parametrize("update", ["36 people died", "36 people were killed", "the death toll rose to 36"])
def test_a_toll_is_outdated_however_the_update_is_worded(parsed, update):
    story = "A flood swept through Tollen on the Averne River, and {}."
    corpus = parsed(
        story.format("20 people were killed"), story.format(update), dates=[date(2025, 3, d) for d in (1, 3)]
    )
    assert whole(corpus, 0)[0].fault.other == 1


def test_a_sentence_left_out_names_the_chosen_one_that_says_it(sample):
    corpus = sample.corpus()
    chosen, twin = corpus.find("4-the-ledger.txt:1"), corpus.find("5-engineering-week.txt:8")
    why = summarize(corpus, Variant.of("coverage"), Steering(pinned=(corpus.id(chosen),))).explain(twin)
    assert (why.reason.other, why.reason.text) == (chosen, "Left out: 4-the-ledger.txt:1 already says it.")
    assert chosen in {item.neighbour for item in why.parts[-1].evidence}


def test_headings_and_references_do_not_hide_that_the_author_speaks(parsed):
    references = "\n".join(f"Journal of Baking, volume {number}" for number in range(20))
    corpus = parsed(f"We introduce a method for measuring the rise of bread dough.\n{references}")
    assert whole(corpus, 0)[0].fault is None


def test_the_opening_article_is_finished_before_an_earlier_one(parsed):
    earlier = "Forecasters warned that heavy rain could cause a flood in the Averne valley."
    later = f"A flood swept through Tollen and destroyed 200 homes, officials said.\n{LEAD}"
    corpus = parsed(earlier, later, dates=[date(2025, 3, 1), date(2025, 3, 9)])
    candidates = [replace(whole(corpus, index)[0], opens=float(index == 1), reliance=UNJUDGED) for index in range(3)]
    assert [candidate.pick.index for candidate in narrative_order(corpus, candidates)] == [1, 2, 0]


@pytest.mark.parametrize(("opens", "order"), [(0.61, [1, 2, 0]), (0.8, [0, 1, 2])])
def test_of_two_equal_openers_the_one_whose_article_goes_on_comes_first(parsed, opens, order):
    corpus = parsed("Shares fell after a flood in Tollen.", f"A flood swept through Tollen.\n{LEAD}")
    candidates = [
        replace(whole(corpus, i)[0], opens=chance, reliance=UNJUDGED) for i, chance in enumerate((opens, 0.6, 0))
    ]
    assert [candidate.pick.index for candidate in narrative_order(corpus, candidates)] == order


def test_a_folder_of_many_stories_is_summarised_by_their_leads(parsed):
    subjects = "Farmers Nurses Pilots Bakers Miners Judges Sailors Actors Drivers Tailors Painters Soldiers".split()
    objects = "wheat vaccines engines ovens copper robes ropes scripts tyres needles brushes boots".split()
    verbs = "planted stored tested cleaned found wore tied read changed bent washed lost".split()
    stories = zip(subjects, verbs, objects)
    corpus = parsed(*(f"{who} {did} some {what}. {who} {did} all of the {what}." for who, did, what in stories))
    summary = summarize(corpus, Variant.parse("coverage:shortest=1"), Steering(Budget(12)))
    assert {corpus.position[pick.index] for pick in summary.picks} == {1}
    assert "many stories" in summary.explain(1).reason.text


def test_text_that_is_not_news_gets_a_summary(parsed):
    diary = (
        "I bake sourdough bread every weekend in a small kitchen. I feed my starter with rye flour and warm water. "
        "Sourdough bread needs a long rise and a very hot oven. My first loaves were flat because I rushed the rise."
    )
    lines = summarize(parsed(diary), Variant.of("coverage"), Steering(Budget(30))).lines
    assert len(lines) >= 2
    assert "bread" in lines[0]
