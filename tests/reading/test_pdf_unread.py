"""Hidden text and scanned pages are not read, and are named."""

import numpy as np
import pypdfium2
import pytest

from sumlens.engine.reading.document import Aside, Skipped, Unreadable
from sumlens.engine.reading.formats.pdf import read
from tests.reading.pdf_pages import column, pdf, picture, rectangle, styled, text

TYPED = "The growers met in the mill on Friday, and agreed to share the cost of three new fans."
OTHER = "Their treasurer has run off with the money."
PAGE = [text(60, 130, TYPED)]
LINE = text(60, 300, OTHER)
HEADER = text(60, 30, "Case 7-114, filed in the county court, page 2 of 9")
STAMP = text(200, 500, "Scanned with a telephone by the clerk.")


def scan_of(*drawings):
    return pypdfium2.PdfDocument(pdf(drawings))[0].render(scale=2, grayscale=True).to_numpy().reshape(1600, -1)


@pytest.fixture(scope="module")
def scan():
    return scan_of(*column(60, 130, f"{TYPED} " * 12))


def photograph():
    down, across = np.mgrid[:200, :150]
    return (110 + 60 * np.sin(down / 9) + 40 * np.cos(across / 5)).astype(np.uint8)


@pytest.mark.parametrize(
    "hidden",
    [
        [styled("1 g", LINE)],
        [styled("3 Tr", LINE)],
        [styled("/clear gs", LINE)],
        [styled("0 0 50 50 re W n", LINE)],
        [styled("0 505 600 50 re W n", LINE)],
        [rectangle(50, 280, 400, 40), LINE],
        [LINE, rectangle(50, 280, 400, 40)],
        [LINE, rectangle(50, 280, 400, 40, grey=1)],
        [picture(photograph(), 50, 250, 400, 100), styled("3 Tr", LINE)],
        [styled("1 g", text(60, 133, OTHER))],
        [text(60, 300, OTHER, 0.5)],
        [styled("1 g", text(60, 900, OTHER))],
        [styled("1 g", text(300, 600, OTHER, angle=90))],
    ],
    ids="""white unpainted clear clipped cut black-on-black blacked-out whited-out on-picture on-text tiny off-page
    sideways""".split(),
)
def test_hidden_text_is_named_and_not_read(hidden):
    document, note = read(pdf([*hidden, *PAGE]))
    assert (document.paragraphs, document.asides) == ((TYPED,), ())
    assert note == Skipped("", "has hidden text on page 1, which was not read")


def test_a_hidden_word_within_a_line():
    line = "BT /roman 10 Tf 60 600 Td (The fans were ) Tj 1 g (not ) Tj 0 g (paid for in May.) Tj ET"
    assert read(pdf([line]))[0].paragraphs == ("The fans were paid for in May.",)


@pytest.mark.parametrize(
    "shown",
    [
        [rectangle(50, 280, 400, 40, grey=0.2), styled("1 g", LINE)],
        [picture(photograph(), 50, 250, 400, 100), styled("1 g", LINE)],
        [LINE, styled("/clear gs", rectangle(50, 280, 400, 40))],
        [styled("0 499 600 50 re W n", LINE)],
        [styled("1 g 1 Tr", LINE)],
    ],
    ids="white-on-dark white-on-picture under-glass tails-clipped outlined".split(),
)
def test_text_that_shows_is_read(shown):
    (document,) = read(pdf([*PAGE, *shown]))
    assert document.paragraphs == (TYPED, OTHER)


@pytest.mark.parametrize("is_under", [False, True])
def test_a_scans_own_text_layer_is_read(scan, is_under):
    page = [*PAGE, picture(scan)] if is_under else [picture(scan), styled("3 Tr", *PAGE)]
    (document,) = read(pdf(page))
    assert document.paragraphs == (TYPED,)


def test_the_text_layer_of_a_pasted_cutting_is_read():
    cutting = picture(scan_of(LINE)[500:700], 0, 250, 600, 100)
    (document,) = read(pdf([*PAGE, cutting, styled("3 Tr", LINE)]))
    assert document.paragraphs == (TYPED, OTHER)


def test_scanned_pages_are_named_and_their_stamps_set_aside(scan):
    scanned = [picture(scan)]
    in_strips = [picture(scan[:400], 0, 0, 600, 200), picture(scan[400:], 0, 200, 600, 600)]
    sideways = [picture(np.rot90(scan)), STAMP]
    document, note = read(pdf(PAGE, [picture(scan_of(LINE))], [LINE], scanned, in_strips, sideways))
    assert " ".join(document.paragraphs) == f"{TYPED} {OTHER}"
    assert document.asides == (Aside("Scanned with a telephone by the clerk.", "notice"),)
    assert note == Skipped("", "has scanned pages 2 and 4 to 6, which were not read: run OCR on it")


@pytest.mark.parametrize("stamps", [[HEADER], [STAMP], [HEADER, text(500, 780, "MILL-000041"), STAMP]])
def test_a_scan_is_not_summarised_as_its_stamp(scan, stamps):
    with pytest.raises(Unreadable, match="run OCR"):
        read(pdf([picture(scan), *stamps]))


@pytest.mark.parametrize(
    "page",
    [[], [picture(photograph())], [picture(photograph()), LINE], [picture(np.full((80, 60), 240, np.uint8))]],
    ids=["blank", "photograph", "photograph with words", "blank sheet"],
)
def test_what_is_no_scan_raises_no_alarm(page):
    assert len(read(pdf(PAGE, page))) == 1
