"""Web pages and slides: text beside pictures and boxes, raised links, and lists."""

import numpy as np
import pytest

from sumlens.engine.reading.formats.pdf import read
from tests.reading.pdf_pages import column, pdf, picture, rectangle, text

HEAD = [text(60, 90, "Tollen Mill", 18, "bold")]
WIDE = (
    "Cold air drains down a slope much as water does, and it gathers wherever something stands in its way."
    " Growers in the upper valley have long planted hedges above their trees, in the belief that a hedge will turn"
    " the cold aside. Nobody has tested that belief, although there are records of every harvest since the war."
)
NARROW = [
    "Tollen Mill was built for the",
    "Upper Valley Fruit Company",
    "Limited by Ines Parrow and",
    "Dov Larkin.",
]
ITEMS = ["plant more hedges above the trees", "buy three fans before the spring", "Prune later in the year"]


def rows(x, y, lines, size=10, step=12):
    return [text(x, y + step * row, line, size) for row, line in enumerate(lines)]


def article(*pages, **options):
    (document,) = read(pdf(*pages, **options))
    return document


def test_short_lines_that_break_off_in_mid_sentence_are_one_paragraph():
    assert article([*HEAD, *column(60, 130, WIDE), *rows(60, 200, NARROW)]).paragraphs == (WIDE, " ".join(NARROW))


def test_a_picture_explains_a_short_line():
    lines = ["The mill belongs to the Upper Valley", "Fruit Company."]
    beside = picture(np.zeros((2, 2), np.uint8), 225, 190, 240, 90)
    assert article([*HEAD, *column(60, 130, WIDE), beside, *rows(60, 200, lines)]).paragraphs == (WIDE, " ".join(lines))


def test_an_opening_beside_a_box_of_facts_is_kept():
    facts = rows(400, 128, ["Tollen Mill", "Owner Tollen Institute of Fruit"], 8, 20)
    cited = [f"[{n}] Wick, A. (200{n}). Mills. Orchard Science, 4: 11-19." for n in (1, 2, 3)]
    page = [*facts, *HEAD, *rows(60, 130, NARROW), *column(60, 200, WIDE)]
    document = article(page, [], [text(60, 120, "References", 12, "bold"), *rows(60, 150, cited, step=24)])
    assert (document.paragraphs, document.author) == ((" ".join(NARROW), WIDE), None)


def test_a_box_in_the_same_type_cuts_no_sentence():
    box = ["Visitors may see the wheel", "turn on any Sunday."]
    beside = ["The mill was sold in the year of the", "great frost, and its buyer was the"]
    under = "Upper Valley Fruit Company, which has pressed apples in it ever since and has no plans to stop."
    page = [*HEAD, *column(60, 130, WIDE), *rows(60, 200, beside), *rows(330, 194, box), text(60, 224, under)]
    assert article(page).paragraphs == (WIDE, " ".join([*beside, under]), " ".join(box))


@pytest.mark.parametrize(
    "lines",
    [
        ["The frost came early.^[3]^ Growers lit fires, and saved the crop."],
        ["The frost came early.^[a][note 2]^ Growers lit fires^(4)^, and saved the crop."],
        ["The frost came early.^[citation^", "^needed]^ Growers lit fires, and saved the crop.^[12]^"],
    ],
)
def test_raised_brackets_go_whole(lines):
    found = " ".join(article([*HEAD, *rows(60, 130, lines)]).paragraphs)
    assert found == "The frost came early. Growers lit fires, and saved the crop."


def test_brackets_on_the_line_stay():
    line = "She said that it [the frost] came early [3]."
    assert article([*HEAD, text(60, 130, line)]).paragraphs == (line,)


@pytest.mark.parametrize(
    "bullet",
    [
        lambda y, row: text(60, y, "•"),
        lambda y, row: text(60, y, "–"),
        lambda y, row: text(60, y, "o"),
        lambda y, row: text(60, y, f"{row + 1}."),
        lambda y, row: text(60, y, "n", font="extra"),
        lambda y, row: rectangle(62, y - 5, 3, 3),
        lambda y, row: rectangle(60, y - 4, 6, 1),
    ],
    ids="dot dash ring number dingbat square bar".split(),
)
def test_each_bullet_is_a_paragraph(bullet):
    page = [*HEAD, *column(60, 130, WIDE)]
    for row, item in enumerate(ITEMS):
        page += [bullet(200 + 12 * row, row), text(76, 200 + 12 * row, item)]
    dingbats = "<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>"
    assert article(page, font=dingbats).paragraphs == (WIDE, *ITEMS)


def test_a_dash_that_wrapping_puts_first_is_no_bullet():
    lines = ["The frost came early in the upper valley and stayed for three nights", "– longer than anyone remembers."]
    assert article([*HEAD, *rows(60, 130, lines)]).paragraphs == (" ".join(lines),)


def test_a_slide_needs_no_bullets():
    wrapped = ["ask the county for a loan to pay for", "the pickers"]
    first = [text(40, 530, "Next spring", 28, "bold"), *rows(40, 600, ITEMS, 18, 40)]
    second = [text(40, 530, "Money", 28, "bold"), *rows(40, 600, wrapped, 18, 22)]
    document = article(first, second, boxes="/MediaBox [0 0 600 340]")
    assert document.paragraphs == (*ITEMS, " ".join(wrapped))
