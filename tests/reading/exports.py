"""Model-written records, laid out as each database exports them. A paragraph's lines are divided by "\\n"."""

import datetime
import textwrap
from html import escape
from typing import NamedTuple

from tests.reading import writers


class Story(NamedTuple):
    title: str
    outlet: str
    author: str
    date: datetime.date
    text: tuple


STORIES = [
    Story(
        "Harbour wall to be rebuilt after the January storm, but not before the autumn at the earliest",
        "Quay News",
        "Nora Quill",
        datetime.date(2024, 5, 3),
        (
            "The harbour board agreed on Monday to rebuild the sea wall that failed in the January storm.",
            "SUBJECT: The Wall",
            "Subject: that was the whole of the notice that the board pinned to its door last week.",
            "IN THE town, few people believe that the work will be done on time.",
        ),
    ),
    Story(
        "Boats return",
        "The Estuary Post (London)",
        "Ivo Brandt",
        datetime.date(2024, 11, 20),
        ("Copyright law was not on the agenda when forty boats came back down the river.", "Their crews cheered."),
    ),
    Story(
        "Fees: who pays?",
        "Quay News",
        "Renée Ash",
        datetime.date(2025, 1, 9),
        ("Landing fees will rise by a tenth in April, and again in each of the next four years.",),
    ),
]


def american(date):
    return f"{date:%B} {date.day}, {date.year}"


def british(date):
    return f"{date.day} {date:%B %Y}"


def nexis(stories):
    yield "Download Request: Selected Items: 1-3\nTime Of Request: Friday, March 21, 2025  16:51:31"
    yield "Terms: (harbour and wall)"
    for number, story in enumerate(stories, 1):
        yield f"{number} of {len(stories)} DOCUMENTS".center(78)
        yield story.outlet.center(78)
        yield f"{american(story.date)} Monday".center(78) + "\n" + "Edition 1;".center(78)
        yield from (story.title, f"BYLINE: By {story.author}", "SECTION: NEWS; Pg. 3", "LENGTH: 52 words")
        yield "HIGHLIGHT: " + "Chaff that is long enough to be wrapped, and ends as a sentence does. " * 2
        yield from story.text
        yield from ("LOAD-DATE: March 20, 2025", "LANGUAGE: ENGLISH", "GRAPHIC: Chaff")
        yield "A second chaff caption that is as long as any sentence of the story."
        yield "Copyright 2024 Chaff Ltd.".center(78) + "\n" + "All Rights Reserved".center(78)


def nexis_uni(stories):
    yield from (
        "Date and Time: Friday, March 21, 2025 9:15:00 AM GMT",
        "Job Number: 4810",
        f"Documents ({len(stories)})",
    )
    for number, story in enumerate(stories, 1):
        yield from (f"{number}. {story.title}", "Client/Matter: -None-", "Narrowed by:", "News", "Timeline: 2024")
    for story in stories:
        yield from (story.title, story.outlet, f"{american(story.date)} Monday 7:01 AM GMT", "Final Edition")
        yield from (
            "Copyright 2024 Chaff Ltd. All Rights Reserved",
            "Length:\xa052 words",
            f"Byline:\xa0{story.author}",
        )
        yield from ("Body", *story.text, "Graphic", "A chaff caption that is as long as any sentence of the story.")
        yield from ("Classification", "Language: ENGLISH", "Load-Date: March 20, 2025", "End of Document")


def factiva(stories):
    for number, story in enumerate(stories):
        yield from (["Local news"], [], [])[number % 3]
        yield from (story.title, ("By " if number % 2 else "") + story.author, "1,052 words", british(story.date))
        yield from (
            *["10:32"] * (number % 2),
            story.outlet,
            "QUAYN",
            "English",
            "(c) 2024 Chaff Ltd. All rights reserved.",
        )
        yield from (*story.text, f"Document QUAYN00020240503ek53{number:05}")
    yield from ("Search Summary", "Text", "harbour wall")


def factiva_tagged(stories):
    for number, story in enumerate(stories):
        yield from (
            "SE",
            "Local news",
            "HD",
            story.title,
            "BY",
            story.author,
            "WC",
            "52 words",
            "PD",
            british(story.date),
        )
        yield from ("SN", story.outlet, "LA", "English", "CY", "Copyright 2024 Chaff Ltd.", "LP", story.text[0])
        yield from ("TD", *story.text[1:], "NS", "gdis : Chaff", "PUB", "Chaff Ltd.")
        yield from ("AN", f"Document QUAYN00020240503ek53{number:05}")


def factiva_tags_in_line(stories):
    for number, story in enumerate(stories):
        yield from (f"HD {story.title}", f"BY {story.author}", "WC 52 words", f"PD {british(story.date)}")
        yield from (f"SN {story.outlet}", f"LP {story.text[0]}", "TD", *story.text[1:], "IN i1 : Chaff")
        yield f"AN Document QUAYN00020240503ek53{number:05}"


def proquest(stories):
    yield from ("_" * 60, "Report Information from ProQuest\nMarch 21 2025 09:15", "_" * 60, "Table of contents")
    yield from (f"{number}. {story.title}" for number, story in enumerate(stories, 1))
    for number, story in enumerate(stories, 1):
        yield from ("_" * 60, f"Document {number} of {len(stories)}", story.title, f"Author: {story.author}")
        yield f"Publication info: {story.outlet} ; Quay [Quay]{british(story.date)}: 3."
        yield from ("https://www.proquest.com/docview/1", "Abstract: Chaff.", f"Full text: {story.text[0]}")
        yield from (*story.text[1:], "Credit: Chaff", "Subject: Chaff; Harbours", f"Title: {story.title}")
        yield from (f"Publication title: {story.outlet}; Quay", f"Publication date: {american(story.date)}")
        yield from ("ProQuest document ID: 900110", "Copyright: Copyright Chaff Ltd. 2024", "Database: Newsstream")
    yield from ("_" * 60, "Contact ProQuest", "Copyright © 2025 ProQuest LLC. All rights reserved.")


def proquest_with_tables(stories):
    for story in stories:
        yield from (story.title, f"{story.author} . {story.outlet} ; Quay [Quay]. {british(story.date)}: 3.")
        yield from ("ProQuest document link", "FULL TEXT", *story.text, "DETAILS", "Subject:", "Chaff")
        yield from ("Author:", story.author, "Publication title:", f"{story.outlet}; Quay", "Publication date:")
        yield from (american(story.date), "ProQuest document ID:", "900110", "Database:", "Newsstream")
    yield "Database copyright © 2025 ProQuest LLC. All rights reserved."


def _abstract(story):
    return " ".join(story.text) + " (C) 2024 Chaff B.V. All rights reserved."


def web_of_science(stories):
    def field(tag, text):
        return textwrap.fill(text, 73, initial_indent=f"{tag} ", subsequent_indent="   ")

    yield "FN Clarivate Analytics Web of Science\nVR 1.0"
    for story in stories:
        head = (
            f"PT J\nAU {story.author}\n{field('TI', story.title)}\nSO {story.outlet}\n{field('AB', _abstract(story))}"
        )
        day = f"{story.date:%b} {story.date.day}".upper()
        yield f"{head}\nC1 Chaff.\n   UK Chaff.\nPD {day}\nPY {story.date.year}\nDI 10.1234/x\nDA 2025-03-21\nER"
    yield "EF"


def ris(stories):
    for story in stories:
        head = (
            f"TY  - JOUR\nAU  - {story.author}\nTI  - {story.title}\nT2  - {story.outlet}\nDA  - {story.date:%Y/%m/%d}/"
        )
        yield f"{head}\nAB  - {_abstract(story)}\nN2  - {_abstract(story)}\nKW  - chaff\nchaff\nER  - "


def scopus(stories):
    yield "Scopus\nEXPORT DATE: 21 March 2025"
    for story in stories:
        head = f"{story.author}\nAUTHOR FULL NAMES: Chaff (5719)\n5719\n{story.title}\n"
        yield f"{head}({story.date.year}) {story.outlet}, 12 (3), pp. 1 - 19, Cited 2 times.\nDOI: 10.1234/x"
        yield f"AFFILIATIONS: Chaff\nABSTRACT: {_abstract(story)}\nREFERENCES: Chaff;\n(2001) Chaff\nSOURCE: Scopus"


NEWS = (nexis, nexis_uni, factiva, factiva_tagged, factiva_tags_in_line, proquest, proquest_with_tables)
INDEXES = (web_of_science, ris, scopus)


def _joined(paragraphs, template, quote, line_break):
    return "".join(template.replace("@", quote(text).replace("\n", line_break)) for text in paragraphs)


CONTAINERS = {
    "a.txt": lambda paragraphs: "\ufeff" + "\r\n\r\n".join(paragraphs),
    "a.docx": lambda paragraphs: writers.docx(
        _joined(paragraphs, writers.paragraph(writers.run("@")), escape, "</w:t><w:br/><w:t>")
    ),
    "a.odt": lambda paragraphs: writers.odt(_joined(paragraphs, "<text:p>@</text:p>", escape, "<text:line-break/>")),
    "a.rtf": lambda paragraphs: writers.rtf(_joined(paragraphs, "@\\par\n", writers.rtf_text, "\\line ")),
    "a.html": lambda paragraphs: _joined(paragraphs, "<div><p>@</p></div>", escape, "<br>"),
    "dense.txt": "\n".join,
}
