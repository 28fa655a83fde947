"""The files in files/ were saved by LibreOffice and Chromium: see make_files.py."""

import datetime
import io
import json
import zipfile
import zlib
from pathlib import Path

import docx
import pypdfium2
import pytest
from docx.oxml import OxmlElement

from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.reading import limits
from sumlens.engine.reading.document import Unreadable
from sumlens.engine.reading.files import read_file

FILES = Path(__file__).parent / "files"
STORY = "The council voted on Friday to close the old bridge, and repairs will take two years."


def sentences(document):
    """With the headings in their places, since only some formats mark them."""
    paragraphs = list(document.paragraphs)
    for section in reversed(document.sections):
        paragraphs.insert(section.start, section.title)
    return [sentence for paragraph in paragraphs for sentence in split_sentences(paragraph)]


def saved(document):
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


@pytest.mark.parametrize("name", sorted(path.name for path in FILES.iterdir() if path.name != "locked.pdf"))
def test_one_article_in_every_format_gives_the_same_sentences(name):
    (document,), (plain,) = read_file(FILES / name), read_file(FILES / "article.txt")
    assert (document.title, document.date) == (
        "A valley counts the cost of the Kestrel flood",
        datetime.date(2025, 3, 24),
    )
    assert sentences(document) == sentences(plain)
    assert len(sentences(plain)) > 60


@pytest.mark.parametrize(
    "name", ["libreoffice.pdf", "libreoffice.docx", "libreoffice.odt", "libreoffice.rtf", "article.html"]
)
def test_a_file_is_known_by_its_content_when_its_name_says_nothing(read, name):
    assert read("download", (FILES / name).read_bytes()) == read_file(FILES / name)


def test_markdown_is_prose_only(read):
    content = "# Title\n\nSee [the plan](http://x.test/a) ![map](m.png)and `run` **it**.[^1]"
    content += "\n\n    code()\n\n|a|b|\n|-|-|\n|1|2|\n\n[^1]: Note."
    (document,) = read("a.md", content)
    assert (document.title, document.paragraphs) == ("Title", ("See the plan and run it.",))


def test_a_short_page_has_no_furniture_no_repeats_and_no_glued_words(read):
    (document,) = read(
        "a.html",
        f"<html><body><nav>Home News</nav><div id='cookie-bar'>We use cookies.</div><h1>Bridge</h1><p>{STORY}</p>"
        "<p>Drivers <b>must</b> <i>use</i> the ring<br>road until the work is done, said <a href=x>Ann Lee</a>.</p>"
        "<ul><li>Buses will run as usual.</li><li>Trains will not.</li></ul><footer>Contact us</footer></body></html>",
    )
    assert document.title == "Bridge"
    assert sentences(document) == [
        STORY,
        "Drivers must use the ring road until the work is done, said Ann Lee.",
        "Buses will run as usual.",
        "Trains will not.",
    ]


def test_a_page_saved_as_one_file(read):
    archive = "MIME-Version: 1.0\nContent-Type: multipart/related; boundary=B\n\n--B\nContent-Type: text/html\n\n"
    archive += f"<html><body><p>{STORY}</p></body></html>\n--B--"
    assert read("a.mhtml", archive)[0].paragraphs == (STORY,)


def test_word_reads_as_if_tracked_changes_were_accepted(read):
    document = docx.Document()
    paragraph = document.add_paragraph("The vote ")
    for tag, words in (("w:del", "failed."), ("w:ins", "passed.")):
        change = OxmlElement(tag)
        change.append(paragraph.add_run(words)._r)
        paragraph._p.append(change)
    assert read("a.docx", saved(document))[0].paragraphs == ("The vote passed.",)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", f'id,Headline,date,Body\n1,Bridge,2024-05-03,"{STORY}"\n'),
        ("a.csv", f"My export\n\nid;title;published;prose\n\n1;Bridge;3 May 2024;{STORY}\n"),
        ("a.jsonl", f'```json\n# notes\n{{"title": "Bridge", "date": 1714737600, "text": "{STORY}"}}\n```\n'),
        ("a.tsv", f"title\tdate\ttext\nBridge\t2024-05-03\t{STORY}\n"),
        ("a.jsonl", json.dumps({"title": "Bridge", "date": "2024-05-03T10:00", "text": STORY, "n": 1}) + "\n\n"),
        ("a.json", json.dumps({"items": [{"title": "Bridge", "date": "2024-05-03", "content": [STORY]}]}, indent=2)),
    ],
)
def test_one_article_a_row(read, name, content):
    (row,) = read(name, content)
    assert (row.path, row.title, row.date, row.paragraphs) == ("#1", "Bridge", datetime.date(2024, 5, 3), (STORY,))


def blank_pdf():
    document = pypdfium2.PdfDocument.new()
    document.new_page(600, 800)
    return saved(document)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.txt", b" \n", "is empty"),
        ("a.txt", bytes(range(256)) * 4, "is not text"),
        ("a.pdf", blank_pdf(), "no text layer: run OCR"),
        ("a.pdf", (FILES / "locked.pdf").read_bytes(), "locked with a password"),
        ("a.pdf", (FILES / "chromium.pdf").read_bytes()[:900], "damaged or cut off"),
        ("a.docx", (FILES / "libreoffice.docx").read_bytes()[:9000], "damaged or cut off"),
        ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(99), "save it as DOCX"),
        ("a.xlsx", b"PK", "save it as CSV"),
        ("a.csv", f'left,right\n"{STORY}","{STORY}"', "among “left”, “right”"),
        ("a.csv", f"title,text\nBridge,{STORY}", "more cells in row 1"),
        ("a.csv", f'title,text\nBridge,"{STORY}', "never closed"),
        ("a.jsonl", '\n{"text": ', "not valid JSON at line 2"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_each_fault_has_its_own_reason(read, name, content, reason):
    with pytest.raises(Unreadable, match=reason):
        read(name, content)


def test_what_unpacks_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 10**6)
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("word/document.xml", bytes(2 * 10**6))
    pdf = b"%PDF-1.4\n1 0 obj <</Filter/FlateDecode>> stream\n" + zlib.compress(bytes(2 * 10**6)) + b"\nendstream"
    for name, content in (("a.docx", package.getvalue()), ("a.pdf", pdf)):
        with pytest.raises(Unreadable, match="unpacks to over the limit of 1 MB"):
            read(name, content)
