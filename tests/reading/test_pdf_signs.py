"""A sign is read rightly or marked as unreadable. It is never dropped or changed."""

import pytest

from sumlens.engine.reading.formats.pdf import read
from tests.reading.pdf_pages import pdf

BAR = "600 0 50 230 550 280 d1 50 230 500 50 re f"
BLOT = "600 0 50 0 550 500 d1 50 0 500 500 re f"
POINT = "600 0 250 0 350 100 d1 250 0 100 100 re f"


def named(name, encoding="/Encoding/WinAnsiEncoding"):
    return {"font": f"<</Type/Font/Subtype/Type1/BaseFont/{name}{encoding}>>"}


def drawn(code, outline):
    font = (
        "<</Type/Font/Subtype/Type3/FontBBox[0 0 600 600]/FontMatrix[.001 0 0 .001 0 0]/CharProcs<</g1 4 0 R>>"
        f"/Encoding<</Differences[{ord(code)}/g1]>>/FirstChar {ord(code)}/LastChar {ord(code)}/Widths[600]>>"
    )
    return {"font": font, "streams": [outline]}


def sentence(before, code, after, font):
    sign = f"/extra 10 Tf <{ord(code):02x}> Tj"
    line = f"BT /roman 10 Tf 60 600 Td (The reading was {before}) Tj {sign} /roman 10 Tf ({after} that day.) Tj ET"
    (document,) = read(pdf([line], **font))
    return " ".join(document.paragraphs).removeprefix("The reading was ").removesuffix(" that day.")


@pytest.mark.parametrize(
    ("before", "code", "after", "font", "expected"),
    [
        ("40 ", "m", "g", named("Symbol", ""), "40 μg"),
        ("40 ", "m", "g", named("SymbolMT"), "40 μg"),
        ("40 ", "m", "g", named("ABCDEF+AdvPS7DA6"), "40 \ufffdg"),
        ("40 ", "m", "g", named("Fnt12"), "40 \ufffdg"),
        ("40 ", "m", "g", drawn("m", BLOT), "40 \ufffdg"),
        ("", "2", "4.1", named("MathematicalPi-One"), "\ufffd4.1"),
        ("8 ", "6", " 2", named("Universal-GreekwithMathPi"), "8 \ufffd 2"),
        ("p ", "\xbc", " 0.3", named("AdvP4C4E74"), "p \ufffd 0.3"),
        ("p ", "=", " 0.3", named("MathematicalPi-One"), "p = 0.3"),
        ("", "\x01", "4.1", drawn("\x01", BAR), "−4.1"),
        ("", "\x02", "4.1", drawn("\x02", BAR), "−4.1"),
        ("5", "e", "19", drawn("e", BAR), "5–19"),
        ("5", ":", "19", drawn(":", POINT), "5.19"),
        ("", "\x15", "30", drawn("\x15", BLOT), "\ufffd30"),
        ("4 ", "\x0e", "c", drawn("\x0e", BLOT), "4 \ufffdc"),
        ("", "n", "th", named("Times-Italic"), "nth"),
    ],
)
def test_a_sign_in_a_font_of_its_own(before, code, after, font, expected):
    assert sentence(before, code, after, font).replace("µ", "μ") == expected


def test_a_publishers_font_that_spells_words_is_trusted():
    first = ["BT /extra 10 Tf 60 600 Td (The growers met in the mill.) Tj ET"]
    second = ["BT /roman 10 Tf 60 500 Td (They chose plan ) Tj /extra 10 Tf (b) Tj /roman 10 Tf ( at once.) Tj ET"]
    (document,) = read(pdf(first, second, **named("AdvP1234")))
    assert " ".join(document.paragraphs) == "The growers met in the mill. They chose plan b at once."


def test_the_ligatures_of_a_tex_font():
    line = r"BT /roman 10 Tf 60 600 Td (The \014rst o\016cer saw the \015ood.) Tj ET"
    assert read(pdf([line]))[0].paragraphs == ("The first officer saw the flood.",)
