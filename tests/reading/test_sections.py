import pytest

from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.document import Heading, Section
from sumlens.engine.reading.formats.text import read_text

ONE = "We counted the nests on each of the nine islands in two successive summers."
TWO = "The colonies nearest to the harbour had lost a third of their breeding pairs."
THREE = "Each island was walked twice, as Quill (2009) advises, and the higher count was kept."
LISTS = {
    "APA": ["Quill, R. (2009). Why are terns leaving? Seabird Notes, 4, 11-19.", "Tern Trust (2015). Annual count."],
    "IEEE": ["[1] R. Quill and T. Marsh, “Counting terns from a boat,” Seabird Notes, vol. 4, pp. 11-19, 2009."],
    "Vancouver": ["1. Quill RB, Marsh T. Counting terns from a boat. Seabird Notes. 2009;4:11-9."],
    "ACL": ["Rosa Quill and Tom Marsh. 2009. What we can learn from terns. In Proceedings of the Seabird Meeting."],
    "MLA": ["Quill, Rosa. Terns of the Outer Isles. Harbour Press, 2009.", "Tern Trust. https://terns.test/count"],
    "one undated": [
        "Quill, R. (2009). Terns. Harbour Press.",
        "Marsh, T. Notes.",
        "Vane, P. (2011). Gulls. Dock Books.",
    ],
}


def read(*paragraphs):
    (document,) = read_text("\n\n".join(["Terns of the outer isles", *paragraphs]))
    return document


@pytest.mark.parametrize("style", LISTS)
@pytest.mark.parametrize("name", ["References", "7 REFERENCES", "Works Cited", "Bibliography:"])
def test_a_reference_list_is_not_body(name, style):
    document = read(ONE, name, *LISTS[style])
    assert (document.paragraphs, document.sections) == ((ONE,), ())


@pytest.mark.parametrize("heading", [[], ["Appendix A"], [Heading("How we counted")]])
def test_what_follows_the_references_is_kept(heading):
    document = assemble([ONE, Heading("References"), *LISTS["APA"], *heading, THREE, TWO])
    assert document.paragraphs == (ONE, THREE, TWO)
    assert [section.title for section in document.sections] == heading


def test_a_section_that_only_shares_the_name_is_kept():
    advice = "Since 2019, wardens have needed two references, and one must be from an employer."
    document = read(ONE, "References", advice, THREE)
    assert (document.paragraphs, document.sections) == ((ONE, advice, THREE), (Section("References", 1, 1),))


def test_a_list_with_no_heading_is_known_by_its_entries():
    entries = [f"[{n}] R. Quill, Seabird Notes {n}, 11 (200{n})." for n in (1, 2, 3)]
    assert read(ONE, *entries).paragraphs == (ONE,)


def test_plain_text_has_numbered_named_and_underlined_headings():
    document = read("Abstract", ONE, "1 Field work", "1.1 The islands", THREE, "What changed\n------------", TWO)
    assert document.paragraphs == (ONE, THREE, TWO)
    assert [(section.title, section.level, section.start) for section in document.sections] == [
        ("Abstract", 1, 0),
        ("1 Field work", 1, 1),
        ("1.1 The islands", 2, 1),
        ("What changed", 1, 2),
    ]


@pytest.mark.parametrize("line", ["A tern over the harbour", "40 Arctic terns ringed", "ADVERTISEMENT"])
def test_a_short_line_is_not_enough_for_a_heading(line):
    assert read(ONE, line, TWO).sections == ()


def test_a_list_by_author_and_year_needs_no_heading_but_prose_that_cites_stays(read):
    prose = (
        "Adams (2001), a surveyor, found cracks in the piers.",
        "Brown (2003), his pupil, found more, in Leeds and York.",
        "Cole (2005), a rival, found none.",
    )
    entries = (
        "Adams, J. (2001). Bridges of the north. London: Quay Press.",
        "Brown, K., & Lee, A. (2003). Why piers crack. Oxford: Tollen.",
        "River Trust (2011). Annual report. Leeds: River Trust.",
    )
    assert read("a.txt", "\n\n".join(["It fell.", *prose, *entries]))[0].paragraphs == ("It fell.", *prose)
