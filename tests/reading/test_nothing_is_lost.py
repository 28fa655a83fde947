"""What might be prose is read or set aside, and any other part of a file is named."""

import datetime

import pytest

import sumlens as lens
from sumlens.engine.reading.document import Aside, Unreadable
from tests.reading.pages import H1, PLAIN, STORY, A, B, C, D, E
from tests.reading.writers import TRANSITIONAL, docx, odt, paragraph, rtf, run

NOTE = "The figure comes from the board's own accounts."
BOX = "The first wall was built by the monks of the abbey."


def word_part(content):
    return f'<w:part xmlns:w="{TRANSITIONAL}"><w:footnote>{content}</w:footnote></w:part>'


WITH_NOTES = {
    "a.docx": docx(
        paragraph(run(A) + f"<w:r><w:pict><w:txbxContent>{paragraph(run(BOX))}</w:txbxContent></w:pict></w:r>"),
        parts={
            "word/_rels/document.xml.rels": '<Relationships><Relationship Type="x/footnotes" Target="n.xml"/>'
            "</Relationships>",
            "word/n.xml": word_part(paragraph(run(NOTE))),
        },
    ),
    "a.odt": odt(
        f"<text:p>{A[:20]}<draw:frame><draw:text-box><text:p>{BOX}</text:p></draw:text-box></draw:frame>{A[20:]}"
        f"<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>{NOTE}</text:p>"
        "</text:note-body></text:note></text:p>"
    ),
    "a.rtf": rtf(rf"{A[:20]}{{\shp{{\*\shpinst{{\shptxt {BOX}\par}}}}}}{A[20:]}{{\*\footnote\pard {NOTE}\par}}"),
    "a.md": f"{A}[^1]\n\n    {BOX}\n\n[^1]: {NOTE}",
}


@pytest.mark.parametrize("name", WITH_NOTES)
def test_notes_and_boxes_are_set_aside(read, name):
    (document,) = read(name, WITH_NOTES[name])
    assert (document.paragraphs, document.asides) == ((A,), (Aside(BOX, "sidebar"), Aside(NOTE, "footnote")))


def test_a_leaflet_that_is_all_boxes_is_read(read):
    boxes = f"<w:r><w:pict><w:txbxContent>{paragraph(run(A))}{paragraph(run(B))}</w:txbxContent></w:pict></w:r>"
    assert read("a.docx", docx(paragraph(boxes)))[0].paragraphs == (A, B)


@pytest.mark.parametrize(
    ("name", "content", "part"),
    [
        ("a.docx", docx(paragraph(run(A) + "<w:r><w:commentReference/></w:r>")), "comments"),
        ("a.docx", docx(paragraph(run(A) + run(NOTE, "<w:vanish/>"))), "hidden text"),
        (
            "a.odt",
            odt(f"<text:p>{A}<office:annotation><text:p>{NOTE}</text:p></office:annotation></text:p>"),
            "comments",
        ),
        ("a.rtf", rtf(rf"{A}{{\*\annotation {NOTE}}}{{\v {NOTE}}}"), "comments and hidden text"),
        ("a.html", f"<article><p>{A}</p><div style='display:none'><p>{D}</p></div></article>", "hidden text"),
        ("a.csv", f'text,standfirst\n"{A}","{D}"\n', "prose under “standfirst”"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_part_that_is_not_read_is_named(folder, sumlens, name, content, part):
    root = folder({name: content})
    assert [each.text for each in lens.open(root).documents[0].sentences] == [A]
    assert f"Read in part: {name} " in (said := sumlens("summarize", root, "-m", "lead").err)
    assert part in said


def test_what_stands_around_a_pages_article_is_set_aside(read):
    table = "<table><tr><th>Boats</th><td>40</td></tr><tr><th>Crews</th><td>31</td></tr></table>"
    figure = "<figure><img src=a><figcaption>The wall in May</figcaption></figure>"
    (document,) = read("a.html", f"<article>{H1}{figure}{PLAIN}{table}</article><aside><p>{BOX}</p></aside>")
    assert list(document.paragraphs) == STORY
    assert document.asides == (
        Aside("Boats | 40 | Crews | 31", "table"),
        Aside("The wall in May", "caption"),
        Aside(BOX, "sidebar"),
    )


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("class='article-body'", "class='article-body'"),
        ("class='story-body story-body--first'", "class='story-body story-body--rest'"),
        ("id='entry-content-1'", "id='entry-content-2'"),
        ("itemprop='articleBody'", "itemprop='articleBody'"),
        ("class='css-1x'", "class='css-1x'"),
    ],
)
@pytest.mark.parametrize("around", ["{}", "<div id='page'><div class='row'>{}</div></div>", "<main>{}</main>"])
def test_a_body_that_an_advertisement_divides_is_read_whole(read, first, second, around):
    parts = f"{H1}<div><div {first}><p>{A}</p><p>{B}</p><p>{C}</p></div></div><div class='ad'>Advertisement</div>"
    parts += f"<div><div {second}><p>{D}</p><p>{E}</p></div></div>"
    (document,) = read("a.html", f"<html><body>{around.format(parts)}</body></html>")
    assert [text for text in document.paragraphs if text != "Advertisement"] == STORY


def test_a_set_aside_sentence_is_never_chosen_unless_it_is_pinned():
    entries = "Morrow, A. (2011). Walls on clay. Rivers, 12, 1-19.\n\nOake, C. (2018). Ferries. Floods, 9, 7-21."
    folder = lens.from_texts([f"{A} {B}\n\nReferences\n\n{entries}"])
    assert {each.kind for each in folder.documents[0].asides} == {"reference"}
    assert "clay" not in folder.summarize("lead").text
    [entry] = [each for each in folder.documents[0].asides if "clay" in each.text]
    assert all("clay" in summary.text for summary in folder.compare(["coverage", "ck"], pin=entry.id).values())


def test_a_misread_sentence_is_not_chosen_even_if_there_is_nothing_else():
    dose = "Each child was given 12 \ufffdg of the drug on every morning of the trial."
    folder = lens.from_texts([f"{dose} {A}"])
    assert (folder.summarize().text, folder.documents[0].sentences[0].kind) == (A, "garbled")
    assert "1 sentence with a sign that could not be read" in folder.skipped[0].reason
    with pytest.raises(lens.SumLensError, match="could not be read"):
        lens.from_texts([dose])


@pytest.mark.parametrize(
    "form",
    [
        "{} was named treasurer on May 4, 2021. She had kept the books of a boatyard.",
        "{}, 54, has chaired the audit committee since June 18, 2019.",
        "{} joined in 2019, and owns 1,200 shares.",
        "{}. Director since March 3, 2015. Formerly a pilot, a teacher and a magistrate.",
    ],
)
def test_paragraphs_about_people_are_no_list_of_references(read, form):
    people = [form.format(name) for name in ("Ada T. Marsh", "Bruno K. Oake", "Cleo R. Pike")]
    assert read("a.txt", "\n\n".join([A, *people]))[0].paragraphs == (A, *people)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("WEBVTT\n\n00:01.000 --> 00:04.000\nThe wall will be\n", "subtitles"),
        ("1\r\n00:00:01,000 --> 00:00:04,000\r\nThe wall will be\r\n".encode("utf-16"), "subtitles"),
        (f"% My library\n\n@book{{oake,\n  abstract = {{{A}}}\n}}\n", "BibTeX"),
        (f"\nPMID- 77\nAB  - {A}\n", "PubMed"),
        (f"%0 Journal Article\n%X {A}\n", "EndNote"),
        (f"From: Ann <ann@quay.test>\nSubject: Wall\nMIME-Version: 1.0\n\n{A}\n", "e-mail"),
        (f"<?xml version='1.0'?>\n<results><article><para>{A}</para></article></results>", "XML"),
        (f"<results>\n<para>{A}</para></results>", "XML"),
        (
            "int tide(int hour) {\n  int level = 0;\n  level += wave(hour);\n  log_level(level);\n  return level;\n}",
            "code",
        ),
    ],
    ids=lambda value: value if len(value) < 12 else "",
)
def test_a_format_that_would_be_garbled_is_named_whatever_its_suffix(read, content, reason):
    with pytest.raises(Unreadable, match=reason):
        read("download.txt", content)


@pytest.mark.parametrize(
    "cell",
    [
        "<jats:title>Abstract</jats:title><jats:p>Eels need O<jats:sub>2</jats:sub> &amp; shade.</jats:p>",
        "<p>Eels need O<sub>2</sub> &amp; <i>shade</i>.</p>",
    ],
)
def test_a_cell_that_holds_markup_gives_its_text(read, cell):
    assert read("a.csv", f"title,abstract\nEels,{cell}\n")[0].paragraphs[-1] == "Eels need O2 & shade."


MAY_3 = datetime.date(2024, 5, 3)


@pytest.mark.parametrize(
    ("head", "top", "date"),
    [
        ("<meta property='article:published_time' content='2024-05-03T09:00:00Z'>", "", MAY_3),
        ("<meta name='DC.date' content='2024-05-03'>", "<p>Accepted: 9 April 2024</p>", MAY_3),
        ("<meta name='citation_publication_date' content='2024/05/03'>", "<p>Updated 9 June 2024</p>", MAY_3),
        ('<script type="application/ld+json">{"datePublished": "2024-05-03"}</script>', "", MAY_3),
        ("", "<span itemprop='datePublished' content='2024-05-03'>Friday</span>", MAY_3),
        ("", "<div>By Ann Lee <time datetime='2024-05-03'>Friday</time></div>", MAY_3),
        ("", "<p>May 3, 2024</p>", MAY_3),
        ("<meta name='citation_publication_date' content='2024/03'>", "", None),
        ("<meta name='date' content='01/02/2024'>", "", None),
        ("<meta property='article:modified_time' content='2024-05-03'>", "", None),
        ("<meta name='copyright' content='2024'>", "", None),
        ("<link rel='canonical' href='https://quay.test/2024/05/03/wall'>", "", None),
        ("<meta property='og:image' content='https://quay.test/2024/05/03/wall.jpg'>", "", None),
        ("", "<div>Updated <time datetime='2024-05-03'>Friday</time></div>", None),
        ("", "<p>Work begins on <time datetime='2024-05-03'>Friday</time>, said the board.</p>", None),
    ],
)
def test_a_page_has_its_own_date_or_none(read, head, top, date):
    page = f"<html><head>{head}</head><body><article>{H1}{top}{PLAIN}</article><footer>© 2023</footer></body></html>"
    assert read("a.html", page)[0].date == date


@pytest.mark.parametrize(
    ("column", "cell", "date", "is_named"),
    [
        ("date", "03.05.2024", MAY_3, False),
        ("Date (UTC)", "3.5.2024 09:00", MAY_3, False),
        ("date", "03/05/2024", None, True),
        ("date", "03.05.24", None, True),
        ("date", "May 2024", None, False),
        ("updated_at", "2024-05-03", None, False),
        ("event_date", "2024-05-03", None, False),
    ],
)
def test_a_row_has_its_own_date_or_an_unclear_one_is_named(read, column, cell, date, is_named):
    document, *notes = read("a.csv", f"{column},text\n{cell},{A}\n")
    assert (document.date, [cell in note.reason for note in notes]) == (date, [True] * is_named)


DOSE = "The clinic gave each patient 12 {} of the drug before the operation."


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("font.html", f"{H1}<p>{DOSE.format('<font face=Symbol>m</font>g')}</p>{PLAIN}"),
        ("span.html", f"{H1}<p>{DOSE.format('<span style=font-family:Symbol>m</span>g')}</p>{PLAIN}"),
        ("entity.csv", f"text\n{DOSE.format('&mu;g')}"),
        (
            "a.odt",
            odt(
                f"<text:p>{DOSE}</text:p>".format('<text:span text:style-name="T1">m</text:span>g'),
                '<style:style style:name="T1" style:family="text">'
                '<style:text-properties style:font-name="Symbol1"/></style:style>',
            ),
        ),
    ],
)
def test_a_sign_is_read_as_it_shows(read, name, content):
    assert read(name, content)[0].paragraphs[0] == DOSE.format("μg")


def test_every_post_of_a_live_blog_is_read(read):
    posts = "".join(f"<article><time>1{hour}:00</time><p>{text}</p></article>" for hour, text in enumerate([A, B, C]))
    assert read("a.html", H1 + posts)[0].paragraphs == (A, B, C)


def test_a_signed_block_stays_a_quotation(read):
    page = f"{H1}<article><p>{A}</p><blockquote><p>{B}</p><footer>Ida Marsh</footer></blockquote><p>{C}</p></article>"
    assert read("a.html", page)[0].paragraphs == (A, f"“{B}” —Ida Marsh", C)


def test_prose_that_ends_in_a_citation_is_no_list_of_references(read):
    cited = (
        "The claim failed, see Roe v. Acme Corp., No. 21 (S.D.N.Y. 2022). Under Reg. 4 and Sch. 2, para. 7, it ends."
    )
    assert read("a.txt", "\n\n".join([A, "Sources", "Gifts fell.", "Fees rose.", cited]))[0].asides == ()


def test_a_minus_sign_that_opens_a_wrapped_line_is_no_bullet(read):
    text = "The inspectors found that the freezer had been kept for a month at\n- 5 degrees, which is too warm."
    assert read("a.txt", text)[0].paragraphs == (text.replace("\n", " "),)


@pytest.mark.parametrize(
    ("head", "day"),
    [
        ("Last updated\n9 May 2025", None),
        ("12-14 March 2024", None),
        ("By Ida Marsh | Mar. 4, 2024 at 5:02 p.m.", datetime.date(2024, 3, 4)),
    ],
)
def test_only_an_articles_own_day_is_its_date(read, head, day):
    assert read("a.txt", f"Wall falls\n{head}\n\n{A} {B}")[0].date == day
