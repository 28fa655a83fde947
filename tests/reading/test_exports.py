"""Database exports: one article for each record, in any container."""

import datetime
import json
import textwrap

import pytest

from sumlens.engine.reading import limits
from sumlens.engine.reading.document import Document, Skipped, Unreadable
from tests.reading import exports, pdf_pages
from tests.reading.exports import CONTAINERS, INDEXES, NEWS, STORIES
from tests.reading.pages import A, B, C, D


def facts(document):
    return document.title, document.outlet, document.author, " ".join(document.paragraphs)


def expected(story):
    return story.title, story.outlet, story.author, " ".join(story.text)


def as_text(layout, stories=STORIES):
    return "\n\n".join(layout(stories))


@pytest.mark.parametrize(
    ("layout", "name"),
    [*((layout, name) for layout in NEWS for name in CONTAINERS), *((layout, "a.txt") for layout in INDEXES)],
)
def test_one_article_for_each_record(read, layout, name):
    found = read(name, CONTAINERS[name](list(layout(STORIES))))
    assert [document.path for document in found] == ["#1", "#2", "#3"]
    assert [*map(facts, found)] == [*map(expected, STORIES)]
    assert [document.date for document in found] == [None if layout is exports.scopus else s.date for s in STORIES]


@pytest.mark.parametrize("layout", [exports.nexis, exports.nexis_uni, exports.proquest])
def test_wrapped_lines(read, layout):
    paragraphs = [text if "\n" in text else textwrap.fill(text, 78) for text in layout(STORIES)]
    assert [*map(facts, read("a.txt", "\n\n".join(paragraphs)))] == [*map(expected, STORIES)]


@pytest.mark.parametrize("layout", NEWS + INDEXES)
def test_a_file_of_one_record_is_one_article(read, layout):
    (document,) = read("a.txt", as_text(layout, STORIES[1:2]))
    assert (document.path, facts(document)) == ("", expected(STORIES[1]))


@pytest.mark.parametrize("layout", NEWS + INDEXES)
def test_a_record_with_no_text_is_named_and_costs_only_itself(read, layout):
    text = as_text(layout, [STORIES[0], STORIES[1]._replace(text=("",)), STORIES[2]]).replace("Abstract: Chaff.", "")
    first, damaged, last = read("a.txt", text)
    assert (facts(first), facts(last)) == (expected(STORIES[0]), expected(STORIES[2]))
    assert damaged == Skipped("#2", "is a record with no text or abstract (“Boats return”)")


@pytest.mark.parametrize("layout", NEWS + INDEXES)
def test_a_file_cut_off_in_its_last_record(read, layout):
    text = as_text(layout)
    *whole, last = read("a.txt", text[: text.index("a tenth in April")])
    assert [*map(facts, whole)] == [*map(expected, STORIES[:2])]
    assert last == Skipped("#3", "is a record that is cut off: export it again")


@pytest.mark.parametrize(
    ("layout", "line"),
    [
        (exports.nexis, "3 of 3 DOCUMENTS"),
        (exports.nexis_uni, "End of Document"),
        (exports.factiva, "Document QUAYN00020240503ek5300000"),
        (exports.factiva_tagged, "Document QUAYN00020240503ek5300000"),
        (exports.web_of_science, "\nER"),
        (exports.ris, "ER  - "),
        (exports.scopus, "SOURCE: Scopus"),
    ],
)
def test_records_stay_apart_when_the_line_between_them_is_lost(read, layout, line):
    assert [*map(facts, read("a.txt", as_text(layout).replace(line, "", 1)))] == [*map(expected, STORIES)]


@pytest.mark.parametrize(
    "lines",
    [
        ["Body", "End of Document"],
        ["1 of 3 DOCUMENTS", "They were all that the board released."],
        ["Abstract", "ProQuest holds the paper's archive.", "Publication date: 3 May 2024"],
        ["500 words", "3 May 2024", "Document 12 was withheld"],
        ["Source: Scopus", "(2024) was the year", "HD", "TY - it said"],
        list(exports.nexis(STORIES[2:])),
        list(exports.ris(STORIES[2:])),
    ],
)
def test_an_article_that_looks_like_an_export_or_quotes_one_stays_whole(read, lines):
    (document,) = read("a.txt", "\n\n".join(["Reading the archive", A, B, *lines, D]))
    assert isinstance(document, Document)
    assert (document.title, document.paragraphs[0], document.paragraphs[-1]) == ("Reading the archive", A, D)


def test_web_of_science_as_a_table(read):
    rows = [
        "PT\tAU\tTI\tSO\tAB\tCR\tPD\tPY\tDI\tDA",
        f'J\tQuill, N\t"Walls\tTIDES\t{A}\t{B * 3}\tMAY 3\t2024\t10.1234/x\t2025-03-21\t',
    ]
    (document,) = read("savedrecs.txt", "\r\n".join(rows).encode("utf-16"))
    assert facts(document) == ('"Walls', "TIDES", "Quill, N", A)
    assert (document.date, document.url) == (datetime.date(2024, 5, 3), "https://doi.org/10.1234/x")


@pytest.mark.parametrize(
    "abstract", [f"{A} © 2024 The Authors", f"© 2016 Chaff B.V. {A}", f"{A} Copyright © 2024 Chaff."]
)
def test_scopus_as_a_table(read, abstract):
    rows = (
        f'Authors,Title,Source title,Link,Abstract,Source\nQuill N.,Walls,Tides,https://x.test/1,"{abstract}",Scopus\n'
    )
    document, empty = read("scopus.csv", rows + "Ash R.,Fees,Tides,,[No abstract available],Scopus\n")
    assert (facts(document), document.url, empty.paragraphs) == (
        ("Walls", "Tides", "Quill N.", A),
        "https://x.test/1",
        (),
    )


@pytest.mark.parametrize("name", ["a.jsonl", "test.src"])
def test_multi_news_rows(read, name):
    rows = [f"{A} NEWLINE_CHAR NEWLINE_CHAR {B} ||||| {C} |||||", f"{D} |||||"]
    lines = [json.dumps({"document": row, "summary": A}) for row in rows] if name == "a.jsonl" else rows
    found = read(name, "\n".join(lines))[:3]  # a note on the unread summaries may follow
    assert [(each.path, each.paragraphs) for each in found] == [("#1.1", (A, B)), ("#1.2", (C,)), ("#2", (D,))]


@pytest.mark.parametrize(
    "notice", ["Copyright Quay Media Ltd. 2024", "(c) Quay Media. No part may be copied without our leave."]
)
def test_factiva_copyright_lines_take_many_forms(read, notice):
    text = as_text(exports.factiva).replace("(c) 2024 Chaff Ltd. All rights reserved.", notice)
    assert [*map(facts, read("a.txt", text))] == [*map(expected, STORIES)]


def test_an_article_that_opens_with_a_record_keeps_the_rest(read):
    (document,) = read("a.txt", "\n\n".join([*exports.ris(STORIES[2:]), A, B, D]))
    assert document.paragraphs[-3:] == (A, B, D)


def test_the_day_of_the_export_is_not_the_articles_date(read):
    rows = "Date of Export,Abstract,Publication Date,Publication Year\n"
    found = read("a.csv", f"{rows}2025-03-21,{A},MAY 3,2024\n2025-03-21,{A},,2024\n")
    assert [document.date for document in found] == [datetime.date(2024, 5, 3), None]


def test_an_export_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "FOLDER_ARTICLES", 2)
    with pytest.raises(Unreadable, match="over the limit of 2 articles"):
        read("a.txt", as_text(exports.ris))


@pytest.mark.parametrize("layout", [exports.nexis_uni, exports.factiva, exports.proquest_with_tables])
def test_an_export_as_pdf(read, layout):
    paragraphs, pages = list(layout(STORIES)), []
    for start in range(0, len(paragraphs), 7):
        page = [pdf_pages.text(60, 770, f"Page {len(pages) + 1} of 9"), pdf_pages.text(300, 770, "Chaff, Inc.")]
        for row, text in enumerate(paragraphs[start : start + 7]):
            page += pdf_pages.column(60, 100 + 40 * row, text, width=80)
        pages.append(page)
    assert [*map(facts, read("a.pdf", pdf_pages.pdf(*pages)))] == [*map(expected, STORIES)]


@pytest.mark.parametrize("layout", [exports.factiva, exports.factiva_tagged, exports.factiva_tags_in_line])
@pytest.mark.parametrize(
    ("words", "dates", "document"),
    [
        ("mots", ("3 mai 2024", "20 novembre 2024", "9 janvier 2025"), "Document"),
        ("Wörter", ("3. Mai 2024", "20 November 2024", "9 Januar 2025"), "Dokument"),
        ("palabras", ("3 de mayo de 2024", "20 noviembre 2024", "9 de enero de 2025"), "Documento"),
        ("слова", ("3 мая 2024", "20 ноября 2024", "9 января 2025"), "Документ"),
        ("語", ("2024 年 5 月 3 日", "2024年11月20日", "2025 年 1 月 9 日"), "文書"),
    ],
)
def test_factiva_in_another_language(read, layout, words, dates, document):
    text = as_text(layout).replace("1,052", "1 052").replace(" words", f" {words}").replace("Document", document)
    for story, date in zip(STORIES, dates):
        text = text.replace(exports.british(story.date), date)
    found = read("a.txt", text)
    assert [*map(facts, found)] == [*map(expected, STORIES)]
    assert [each.date for each in found] == [story.date for story in STORIES]


@pytest.mark.parametrize("layout", [exports.factiva, exports.nexis_uni, exports.proquest_with_tables])
@pytest.mark.parametrize(("size", "font", "leading"), [(10, "bold", 12), (14, "roman", 23)])
def test_a_headline_that_wraps_in_a_pdf(read, layout, size, font, leading):
    lines = ["Harbour Board Agrees To Rebuild The Sea Wall That Failed In January, Says Its Chair", "Dov Larkin"]
    story = STORIES[0]._replace(title=" ".join(lines), author="" if layout is exports.factiva else "Nora Quill")
    page = []
    for row, text in enumerate(filter(None, layout([story]))):
        y = 90 + 24 * row
        if text == story.title:
            page += [pdf_pages.text(40, y - leading, lines[0], size, font), pdf_pages.text(40, y, lines[1], size, font)]
        else:
            page += pdf_pages.column(40, y, text, width=90)
    (document,) = read("a.pdf", pdf_pages.pdf(page))
    assert (document.title, document.author or "") == (story.title, story.author)


@pytest.mark.parametrize(
    "headline",
    [
        "Harbour Board Hands The Sea Wall To\nLarkin Brothers",
        "Harbour Board Agrees To Rebuild The Sea Wall After Winter Storms Bring\nFresh Damage",
    ],
)
def test_a_headline_that_wraps_in_text(read, headline):
    text = "\n\n".join(filter(None, exports.factiva([STORIES[0]._replace(title=headline, author="")])))
    (document,) = read("a.txt", text)
    assert (document.title, document.author) == (headline.replace("\n", " "), None)


def test_a_records_standfirst_and_captions_are_set_aside(read):
    (document,) = read("a.txt", as_text(exports.nexis, STORIES[1:2]))
    assert [(aside.kind, aside.text[:14]) for aside in document.asides] == [
        ("notice", "Chaff that is "),
        ("caption", "A second chaff"),
    ]
