"""Position and type size tell a PDF's body from the rest."""

import random
import textwrap
from itertools import chain

import pytest

from sumlens.engine.reading.formats.pdf import read
from sumlens.engine.reading.formats.pdf.spelling import undo_tex_punctuation
from tests.reading.pdf_pages import column, pdf, text

TITLE = "How hedges shelter an orchard from frost"
ABSTRACT = "We measured the night air in twelve orchards for three springs. Those behind a hedge stayed warmer."
OPENING = (
    "Cold air drains down a slope much as water does, and it gathers wherever something stands in its way."
    " Growers in the upper valley have long planted hedges above their trees, in the belief that a hedge will turn"
    " the cold aside. Nobody has tested that belief, although the"
)
CLOSING = "Valley Cooperative has kept records of every harvest since the war. We compare those records with our own."
LATER = (
    "The sheltered trees set more fruit in each of the three years, and the difference was largest after a clear night."
)
WHOLE = f"{OPENING} {CLOSING}"
HEAD = [text(60, 90, TITLE, 18, "bold")]
NARROW = 52


def article(*pages, **options):
    (document,) = read(pdf(*pages, **options))
    return document


def body(*pages):
    return " ".join(article(*pages).paragraphs)


def test_a_paper_gives_its_title_sections_and_body_and_nothing_else():
    first = [
        text(60, 40, "Orchard Science 12 (2021) 33-41", 8),
        text(200, 62, "Orchard Science", 20),
        text(60, 100, TITLE, 16, "bold"),
        text(60, 125, "Ines Parrow^1^ and Dov Larkin^2^", 12),
        text(60, 140, "School of Fruit Growing, Tollen University, ines@tollen.test", 9, "italic"),
        *column(60, 180, f"Abstract. {ABSTRACT}", NARROW, 9),
        text(60, 230, "Keywords: frost, hedges, cold air and the shape of the land.", 9),
        text(60, 260, "1 Introduction", 12, "bold"),
        *column(60, 280, OPENING, NARROW),
        *column(60, 720, "* The first author owns two of the orchards, and sells the fruit of both.", 65, 8),
        text(340, 190, "warm air", 10),
        text(400, 215, "Hedge Height", 10, "bold"),
        *column(320, 250, "Figure 1: The slope at dawn. The arrows show where the air went.", NARROW),
        *column(320, 300, CLOSING, NARROW),
        text(320, 360, "1.1 The harvests", 10, "bold"),
        *column(320, 380, LATER, NARROW),
        text(25, 600, "Preprint 2103.001, posted on 4 March 2021", 16, angle=90),
    ]
    second = [
        text(60, 40, "34 I. Parrow and D. Larkin", 8),
        text(60, 100, "Table 1. Fruit set in each year", 9),
        *(text(x, y, cell, 9) for y in (120, 132) for x, cell in ((60, "upper field"), (160, "41"), (220, "58"))),
        text(60, 170, "References", 12, "bold"),
        text(60, 190, "Anna Wick and Peter Sole. 2009. What the cold does", 9),
        text(70, 201, "when nobody is watching it.", 9),
        text(70, 212, "Orchard Science, 4:11-19.", 9),
        text(60, 250, "A The thermometers", 12, "bold"),
        *column(60, 270, "Each thermometer hung at the height of the lowest branch.", NARROW),
    ]
    document = article(first, second, title="Microsoft Word - final3.doc")
    assert document.title == TITLE
    assert document.paragraphs == (ABSTRACT, WHOLE, LATER, "Each thermometer hung at the height of the lowest branch.")
    assert [(section.title, section.level, section.start) for section in document.sections] == [
        ("Abstract", 1, 0),
        ("1 Introduction", 1, 1),
        ("1.1 The harvests", 2, 2),
        ("A The thermometers", 1, 3),
    ]


@pytest.mark.parametrize(
    "interruption",
    [
        [text(60, 720, "1 The records are kept in the mill, where anyone may read them.", 8)],
        [text(60, 720, "^2^The records are kept in the mill, where anyone may read them.")],
        [text(200, 300, "north slope"), text(60, 400, "Fig. 2. The orchards that we visited are shown in black.")],
        [text(x, y, cell) for y in (300, 312) for x, cell in ((60, "Pears"), (200, "14"), (300, "9"))],
        [text(250, 200, "t = 4 + h / 2"), text(480, 200, "(1)")],
        [text(120, 740, "Proceedings of the Orchard Meeting, pages 3-9, Tollen, 2021.", 8)],
    ],
    ids=["footnote", "raised number", "figure", "table", "formula", "venue"],
)
def test_what_is_not_body_does_not_cut_a_sentence(interruption):
    assert body([*HEAD, *column(60, 130, OPENING), *interruption], column(60, 120, CLOSING)) == WHOLE


@pytest.mark.parametrize(
    "aside",
    [
        ("“We never lost a crop behind the old hedge.”", 16),
        ("Prices include delivery within the valley, and may change without notice.", 7),
    ],
    ids=["large quotation", "small print"],
)
def test_an_aside_is_kept_and_comes_after_the_paragraph(aside):
    pages = [*HEAD, *column(60, 130, OPENING), text(60, 700, *aside)], column(60, 120, CLOSING)
    assert article(*pages).paragraphs == (WHOLE, aside[0])


def test_a_letter_loses_nothing():
    lines = ["Dear Ms Parrow,", LATER, "Please send us:", "• two ladders", "• twine", "Table 4 is yours at the dinner."]
    lines += ["Yours sincerely", "Dov Larkin"]
    drawn = [text(60, 120 + 24 * row, line) for row, line in enumerate(lines)]
    document = article(drawn)
    assert " ".join([document.title, *document.paragraphs]).split() == " ".join(lines).replace("•", "").split()


def test_a_bold_line_in_a_letter_is_not_its_title():
    lines = [text(60, 120, "Thank you for writing."), text(60, 150, "Your order", font="bold"), text(60, 180, LATER)]
    document = article(lines)
    assert (document.title, document.paragraphs) == ("", ("Thank you for writing.", LATER))


def test_a_report_keeps_its_unmarked_list_its_quotation_and_its_side_note():
    items, quotation = ["Plant more hedges", "Prune later", "Buy fans"], "We have never seen a spring like that one"
    note = "The cooperative was founded by nine growers."
    page = [text(200, 400, note, 8), *HEAD, *column(60, 130, f"{WHOLE} {LATER}")]
    page += [text(90, 220 + 12 * row, item) for row, item in enumerate(items)]
    page += [text(90, 290, quotation, 16), *column(60, 320, ABSTRACT)]
    assert article(page).paragraphs == (f"{WHOLE} {LATER}", *items, quotation, ABSTRACT, note)


def test_a_sentence_may_wrap_just_before_the_name_of_a_table():
    words = "The number of trees that were lost in each of the orchards over the three springs is given in"
    after = "Table 2. Most of them stood at the foot of the slope."
    assert body([*HEAD, *column(60, 130, f"{LATER} {words}", 110)], [text(60, 120, after)]).endswith(f"{words} {after}")


@pytest.mark.parametrize("step", [1, 5])
@pytest.mark.parametrize("x", [30, 300])
def test_line_numbers(x, step):
    lines = column(60, 130, f"{WHOLE} {LATER} {ABSTRACT} {WHOLE}", NARROW)
    numbers = [[text(x, 130 + 12 * row, str(row + 1), 7)] * ((row + 1) % step == 0) for row in range(len(lines))]
    page = chain.from_iterable([*number, line] if x < 60 else [line, *number] for number, line in zip(numbers, lines))
    assert body([*HEAD, *page]) == f"{WHOLE} {LATER} {ABSTRACT} {WHOLE}"


@pytest.mark.parametrize(
    ("drawn", "expected"),
    [
        ("The frost came early.^3^ Growers^4,5^ lit fires.", "The frost came early. Growers lit fires."),
        ("We sprayed 10^6^ litres on 40 m^2^ in 2019^7^.", "We sprayed 10⁶ litres on 40 m² in 2019."),
        ("The wood was dated by its ^14^C content.", "The wood was dated by its ¹⁴C content."),
    ],
)
def test_a_raised_mark_goes_and_a_power_stays(drawn, expected):
    assert body([*HEAD, text(60, 130, drawn)]) == expected


@pytest.mark.parametrize(("capital", "rest", "start"), [("C", "old air", "Cold air"), ("A", "wind", "A wind")])
def test_a_drop_capital(capital, rest, start):
    words = "drains down a slope much as water does, and it gathers wherever something"
    lines = [text(90, 130, f"{rest} {words}"), text(90, 142, "stands in its way."), text(60, 142, capital, 36)]
    assert body([*HEAD, *lines]) == f"{start} {words} stands in its way."


def test_an_accent_joins_the_letter_that_it_is_drawn_over():
    def accented(before, accent, after):
        return f"<{before.encode().hex()}> -55 <{accent.encode('cp1252').hex()}> 388 <{after.encode().hex()}>"

    line = f"BT /roman 10 Tf 60 670 Td [{accented('We thank Ren', '´', 'ee for ~5 years of `help.')}] TJ ET"
    assert body([*HEAD, line]) == "We thank Renée for ~5 years of `help."


def test_a_hyphen_goes_only_if_it_splits_a_word():
    lines = [
        "The growers were afraid of a sudden tem-",
        "perature drop, and used their well-",
        "known short-",
        "and long-term remedies.",
    ]
    expected = (
        "The growers were afraid of a sudden temperature drop, and used their well-known short- and long-term remedies."
    )
    assert body([*HEAD, *(text(60, 130 + 12 * row, line) for row, line in enumerate(lines))]) == expected


@pytest.mark.parametrize("seed", range(12))
def test_columns_keep_every_word_in_order_however_they_are_stored(seed):
    chance = random.Random(seed)
    words = " ".join(chance.choices([WHOLE, LATER, ABSTRACT], k=12))
    count = chance.choice([2, 3])
    lines = textwrap.wrap(words, 110 // count)
    rows = -(-len(lines) // count)
    places = [(place % rows, place // rows, line) for place, line in enumerate(lines)]
    order = [lambda place: place[:2], lambda place: -place[1], lambda place: place[1]][seed % 3]
    drawn = [text(40 + 540 // count * side, 130 + 12 * row, line) for row, side, line in sorted(places, key=order)]
    assert body([*HEAD, *drawn]) == words


def paper(*drawings, names="Ines Parrow and Dov Larkin"):
    head = [*HEAD, text(60, 115, names, 12), text(60, 135, "School of Fruit Growing, Tollen University", 9)]
    return [*head, *column(60, 170, f"Abstract. {ABSTRACT}", NARROW), *drawings]


@pytest.mark.parametrize(
    ("names", "author"),
    [
        ("Ines Parrow^1^, Dov J. Larkin^2^ and Bo van Ek", "Ines Parrow, Dov J. Larkin, Bo van Ek"),
        ("Evidence From Tollen", None),
        ("Working Paper", None),
    ],
)
def test_the_names_above_an_address_are_the_authors(names, author):
    assert article(paper(*column(60, 240, WHOLE, NARROW), names=names)).author == author


def test_a_word_split_above_a_footnote_goes_on_in_the_next_column():
    left = [*column(60, 240, OPENING, NARROW), text(60, 700, "Valley Cooperative has kept its own care-")]
    note = text(60, 714, "^1^ The records are in the town hall.", 8.5)
    right = column(320, 240, "ful records of every harvest since the war.", NARROW)
    found = body(paper(*left, note, *right))
    assert found.endswith("its own careful records of every harvest since the war.")


def test_thanks_in_small_type_are_no_footnote():
    thanks = "We thank the growers, who let us walk their orchards at night."
    document = article(paper(*column(60, 420, WHOLE, NARROW), *column(60, 700, f"Acknowledgments {thanks}", 60, 8)))
    assert (document.sections[-1].title, document.paragraphs[-1]) == ("Acknowledgments", thanks)


def test_the_text_in_a_screenshot_goes_with_its_caption():
    picture = [*column(62, 240, WHOLE, 120, 4), text(60, 290, "Figure 1: What the growers saw.")]
    assert body(paper(*picture, *column(60, 330, WHOLE, NARROW))) == f"{ABSTRACT} {WHOLE}"


def test_columns_stored_top_halves_first_are_read_downwards():
    lines = textwrap.wrap(" ".join([WHOLE, LATER] * 4), NARROW)
    half = (len(lines) + 1) // 2
    drawn = [text(60 + 260 * (n // half), 200 + 12 * (n % half), line) for n, line in enumerate(lines)]
    stored = drawn[:12] + drawn[half : half + 12] + drawn[12:half] + drawn[half + 12 :]
    assert body(HEAD + stored) == " ".join(lines)


def test_a_space_with_no_width_splits_no_word():
    kerned = "BT /roman 10 Tf 60 600 Td [(The ma ) 250 (jority of the trees in ) 250 (the valley set fruit.)] TJ ET"
    assert body([*HEAD, kerned]) == "The majority of the trees in the valley set fruit."


@pytest.mark.parametrize(
    ("written", "meant"),
    [('a frost{free \\shelter belt" helps|or so', 'a frost–free "shelter belt" helps—or so'), ("x{a} P(a|b)",) * 2],
)
def test_the_dashes_and_quotation_marks_of_a_bitmap_font(written, meant):
    assert undo_tex_punctuation(written) == meant
