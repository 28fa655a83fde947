"""What is not a PDF's body is set aside with its kind, and no words are lost."""

import random
import re

import pypdfium2
import pytest

from sumlens.engine.reading.formats.pdf import read
from tests.reading.pdf_pages import column, pdf, text

BODY = (
    "Cold air drains down a slope much as water does, and it gathers wherever something stands in its way."
    " Growers in the upper valley have long planted hedges above their trees."
)
HEAD = [text(60, 90, "How hedges shelter an orchard", 18, "bold"), text(60, 112, "Tollen University, Fruit School", 9)]
ABSTRACT = "Abstract. We measured the night air in twelve orchards for three springs."
WORDS = "frost hedge valley grower slope night spring apple barrel ladder winter press orchard blossom wind".split()


def lost_lines(data):
    """The text layer's lines of three words or more that are in neither the body, a heading nor an aside."""

    def letters(words):
        return re.sub("[^a-z]", "", words.lower().removeprefix("abstract."))

    (document,) = read(data)
    parts = [document.title, document.author or "", document.dateline, *document.paragraphs]
    parts += [section.title for section in document.sections] + [aside.text for aside in document.asides]
    kept = letters(" ".join(parts))
    lines = [line for page in pypdfium2.PdfDocument(data) for line in page.get_textpage().get_text_range().splitlines()]
    return [line for line in lines if len(re.findall("[a-z]{3,}", line)) >= 3 and letters(line) not in kept]


def test_each_part_of_a_paper_is_set_aside_with_its_kind():
    first = [
        *HEAD,
        text(60, 140, ABSTRACT),
        text(60, 165, "Keywords: frost, hedges and cold air"),
        *column(60, 200, BODY),
        text(60, 300, "Figure 1: The slope at dawn."),
        *column(60, 340, BODY),
        *(text(x, y, cell) for y in (400, 412) for x, cell in ((60, f"field {y}"), (200, "14"), (300, "9"))),
        *column(60, 450, BODY),
        text(250, 500, "t = 4 + h / 2"),
        text(60, 720, "* The first author owns two of the orchards.", 8),
        text(25, 600, "Downloaded from the county library.", angle=90),
        text(300, 770, "1"),
    ]
    cited = [text(60, 150, "Anna Wick. 2009. What the cold does when nobody is", 9), text(70, 161, "watching it.", 9)]
    (document,) = read(pdf(first, [text(60, 120, "References", 12, "bold"), *cited]))
    assert [(aside.kind, aside.text) for aside in document.asides] == [
        ("credit", "Tollen University, Fruit School"),
        ("notice", "Keywords: frost, hedges and cold air"),
        ("caption", "Figure 1: The slope at dawn."),
        ("table", "field 400 14 9"),
        ("table", "field 412 14 9"),
        ("footnote", "* The first author owns two of the orchards."),
        ("reference", "References"),
        ("reference", "Anna Wick. 2009. What the cold does when nobody is watching it."),
        ("notice", "Downloaded from the county library."),
    ]


@pytest.mark.parametrize("seed", range(20))
def test_no_line_is_lost_wherever_it_stands(seed):
    chance = random.Random(seed)
    pages = [[*HEAD, text(60, 140, ABSTRACT), *column(60, 170, BODY)], []]
    for page in pages:
        for y in range(220, 800, 26):
            words = " ".join(chance.sample(WORDS, chance.randint(3, 8)))
            opening = chance.choice(["", "", "The ", "Figure 2: ", "* ", "1 ", "Wick, A. 2009. ", "© "])
            line = opening + words + chance.choice(["", "."])
            page.append(text(chance.choice([60, 60, 150, 250]), y, line, chance.choice([6, 8, 10, 10, 13])))
    assert lost_lines(pdf(*pages)) == []


def test_paragraphs_about_people_are_no_references():
    people = [
        "Ines T. Parrow, 58, joined the board in 2011. Chair, Audit Committee.",
        "D. Larkin, our founder, retired in 2019 after forty years at the mill.",
        "Bo J. Ekdahl has run the presses since 2015, and sits on two committees.",
    ]
    page = [HEAD[0], *column(60, 130, BODY), *(text(60, 200 + 24 * row, line) for row, line in enumerate(people))]
    (document,) = read(pdf(page))
    assert (" ".join(document.paragraphs), document.asides) == (" ".join([BODY, *people]), ())
