"""However a page is turned, placed or cropped, what shows on it is read."""

import pytest

from sumlens.engine.reading.formats.pdf import read
from tests.reading.pdf_pages import column, pdf, text

TITLE = "Orchards after the frost"
FIRST = (
    "A late frost killed most of the blossom in the upper valley, and growers expect a third of their usual crop."
    " Those who lit fires between the rows saved more than those who sprayed the trees with water."
)
SECOND = "The cooperative will buy fruit from the coast this year, so that the presses do not stand idle in the autumn."
PAGES = [
    [text(60, 40, "Growers' Bulletin"), text(60, 120, TITLE, 18), *column(60, 150, FIRST), text(300, 770, "1")],
    [text(60, 40, "Growers' Bulletin"), *column(60, 120, SECOND), text(300, 770, "2")],
]
TURNS = {0: "1 0 0 1 0 0", 90: "0 1 -1 0 800 0", 180: "-1 0 0 -1 600 800", 270: "0 -1 1 0 0 600"}


def title_and_text(data):
    (document,) = read(data)
    return document.title, " ".join(document.paragraphs)


@pytest.mark.parametrize("rotate", [0, 90, 180, 270, -90])
@pytest.mark.parametrize("drawn", TURNS)
def test_a_turned_page(drawn, rotate):
    boxes = f"/MediaBox [0 0 {'800 600' if drawn % 180 else '600 800'}] /Rotate {rotate}"
    assert title_and_text(pdf(*PAGES, boxes=boxes, matrix=TURNS[drawn])) == (TITLE, f"{FIRST} {SECOND}")


@pytest.mark.parametrize(
    "boxes", ["/MediaBox [-300 500 300 1300]", "/MediaBox [-900 0 900 2000] /CropBox [-300 500 300 1300]"]
)
def test_only_the_visible_page_is_read(boxes):
    outside = [text(60, -50, "This proof is not for release."), text(620, 162, "Check this figure with the editor.")]
    data = pdf(PAGES[0] + outside, PAGES[1], boxes=boxes, matrix="1 0 0 1 -300 500")
    document, note = read(data)
    assert (document.title, " ".join(document.paragraphs)) == (TITLE, f"{FIRST} {SECOND}")
    assert note.reason == "has hidden text on page 1, which was not read"


def test_turned_text_is_read_unless_it_is_a_stamp_or_a_watermark():
    sideways = "The map on this page shows where the frost lay longest on that night."
    turned = [
        text(25, 600, "Downloaded from the county library on the third of May.", 14, angle=90),
        text(150, 600, "Draft copy only", 60, angle=45),
        text(300, 700, sideways, angle=90),
    ]
    assert title_and_text(pdf(PAGES[0] + turned, PAGES[1])) == (TITLE, f"{FIRST} {sideways} {SECOND}")
