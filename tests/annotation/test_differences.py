"""One table of minimal pairs, for the function and for every feature that relies on it."""

import pytest

import sumlens as lens
from sumlens.engine.coverage.clarity.counts import counts_differ
from sumlens.engine.coverage.clarity.repeats import repeats
from sumlens.engine.language.annotation.differences import Kind, differences
from sumlens.engine.language.annotation.sentence import annotation_of

PAID = "The harbour board paid {} for the repair of the sea wall."
CARRIED = "The morning ferry carried {} passengers across the sound."
DOSE = "Each patient in the trial was given {} of the drug with breakfast."
SANK = "The dredger sank beside the north quay {}."
SOLD = "The harbour board {} the old dredger to a yard in the south."
TOLD = "The pilot {} steered the tanker through the narrow channel."
DIFFERENT = [
    (PAID, "$2.5m", "$2.5bn", Kind.FIGURE),
    (PAID, "3 million euros", "3 billion euros", Kind.FIGURE),
    (PAID, "£40,000", "$40,000", Kind.FIGURE),
    (PAID, "more than $900", "less than $900", Kind.FIGURE),
    (CARRIED, "twenty-four", "42", Kind.FIGURE),
    (CARRIED, "300", "310", Kind.FIGURE),
    (CARRIED, "dozens of", "thousands of", Kind.FIGURE),
    (DOSE, "12 mg", "12 μg", Kind.FIGURE),
    (DOSE, "1.5 grams", "15 grams", Kind.FIGURE),
    ("Fares on the island ferry changed by {} over the winter.", "4 per cent", "-4%", Kind.FIGURE),
    ("The dredger was the {} boat to sink beside the quay.", "second", "3rd", Kind.FIGURE),
    (SANK, "on Monday", "on Wednesday", Kind.DATE),
    (SANK, "on March 3", "on 13 March", Kind.DATE),
    (SANK, "in May 2019", "in May 2021", Kind.DATE),
    (SANK, "at 4 a.m. in fog", "at 4 p.m. in fog", Kind.DATE),
    (SANK, "two years ago", "five years ago", Kind.DATE),
    (TOLD, "Ines Duarte", "Ines Okafor", Kind.NAME),
    ("In the harbour case {} over the cost of the wall.", "Varrow sued Tollen", "Tollen sued Varrow", Kind.NAME),
    (SOLD, "sold", "did not sell", Kind.NEGATION),
    (SOLD, "has sold", "hasn’t sold", Kind.NEGATION),
    (SOLD, "agreed to sell", "refused to sell", Kind.NEGATION),
    ("Fares on the island ferry {} sharply over the winter.", "rose", "fell", Kind.OPPOSITE),
    ("Divers found that the wall of the north quay was {}.", "stable", "unstable", Kind.OPPOSITE),
    (SOLD, "sold", "may have sold", Kind.HEDGE),
    (SOLD, "sold", "reportedly sold", Kind.HEDGE),
]
SAME = [
    (PAID, "$2.5m", "2.5 million dollars"),
    (PAID, "$2.5 million", "$2,480,000"),
    (PAID, "half a million euros", "€500,000"),
    (CARRIED, "twenty-four", "24"),
    (CARRIED, "two hundred and five", "205"),
    (CARRIED, "about 100", "103"),
    (CARRIED, "a dozen", "12"),
    (DOSE, "12 mg", "twelve milligrams"),
    ("The storm wrecked {} of the boats in the inner harbour.", "half", "50%"),
    (SANK, "on Sept. 3, 2019", "on 3 September 2019"),
    (SANK, "at 4 p.m. in fog", "at 16:00 in fog"),
    (SOLD, "did not sell", "failed to sell"),
    (SOLD, "may have sold", "possibly sold"),
    ("The pilots {} steered the tanker through the channel.", "Duarte and Okafor", "Okafor and Duarte"),
    ("After the dredger sank beside the quay, {}.", "no sailors were hurt", "the sailors were not hurt"),
]
PAIRS = [
    pytest.param(form.format(one), form.format(other), *(kind or [None]), id=f"{one}|{other}")
    for form, one, other, *kind in DIFFERENT + SAME
]
CONTEXT = (
    "The harbour at Kelby has served the islands for two centuries, and is still their only link with the mainland. "
    "Its board meets once a month in the old customs house, where anyone may attend and ask a question."
)


@pytest.mark.parametrize(("one", "other", "kind"), PAIRS)
def test_the_function_finds_just_that_difference_from_either_side(one, other, kind):
    for pair in ((one, other), (other, one)):
        found = differences(*pair)
        assert {each.kind for each in found} == ({kind} if kind else set())
        assert all(each.theirs for each in found)


@pytest.mark.parametrize(("one", "other", "kind"), PAIRS)
def test_check_marks_it(one, other, kind):
    [checked] = lens.from_texts([f"{CONTEXT} {one}"]).check(other)
    assert bool(checked.unsupported) == bool(kind)


@pytest.mark.parametrize(("one", "other", "kind"), PAIRS)
def test_facts_keeps_it_apart(one, other, kind):
    facts = lens.from_texts([f"{one} A choir sang carols.", f"{other} Frost is forecast."]).facts
    assert any(len(fact.sentences) == 2 for fact in facts) == (kind is None)


@pytest.mark.parametrize(("one", "other", "kind"), PAIRS)
def test_it_makes_an_article_no_copy(one, other, kind):
    documents = lens.from_texts([f"{CONTEXT}\n\n{one}", f"{CONTEXT}\n\n{other}"]).documents
    assert any(document.copy_of for document in documents) == (kind is None)


@pytest.mark.parametrize(("one", "other", "kind"), PAIRS)
def test_coverage_sees_a_changed_count_and_takes_no_denial_for_a_repeat(parsed, one, other, kind):
    assert counts_differ(one, other) == (kind is Kind.FIGURE)
    assert (repeats(parsed(one, other), [0, 1])[0, 1] == 0) == (kind in (Kind.NEGATION, Kind.OPPOSITE))


def test_what_only_the_other_sentence_gives_is_no_difference():
    short, long = "The dredger sank.", "The dredger Marigold sank on Monday with 4 tons of fuel."
    assert differences(short, long) == []
    assert [(each.own.text, each.theirs) for each in differences(long, short)] == [
        ("Marigold", None),
        ("Monday", None),
        ("4", None),
    ]


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("It cost at least US$1.2bn.", [(1.2e9, "dollar", "at least")]),
        ("Some 2.5m people live behind a 5m wall.", [(2.5e6, "", "about"), (5, "metre", "exact")]),
        ("Two thirds of 2000 homes were built in 1998.", [(200 / 3, "percent", "about"), (2000, "", "exact")]),
        ("No one on the A320 had COVID-19 on May 3.", []),
        ("It took two and a half hours.", [(2.5, "hour", "exact")]),
    ],
)
def test_a_figure_has_its_value_measure_and_bound(text, figures):
    found = [(each.value, each.measure, each.bound.value) for each in annotation_of(text).figures]
    assert found == [(pytest.approx(value), *rest) for value, *rest in figures]


def test_a_cue_governs_the_rest_of_its_clause():
    text = "The board did not meet in May, but it may vote soon."
    [negation], [hedge] = annotation_of(text).negations, annotation_of(text).hedges
    assert [text[cue.scope.start : cue.scope.stop] for cue in (negation, hedge)] == [" meet in May", " vote soon."]
