import json

import pytest

from sumlens.engine.reading.cleanup.sources import address, author_in, with_source
from sumlens.engine.reading.document import Document
from tests.reading.pages import A, B

SITE = "https://quay.example"


@pytest.mark.parametrize(
    "page",
    [
        "/2024/05/pier-shut.html",
        "/?p=42",
        "/read.php?id=123&page=2",
        "/watch?v=aB3-x_9QrsT",
        "/article?id=10.1371/journal.demo.0012345",
        "/w/index.php?title=Pier_(structure)&oldid=77",
        "/@nora/pier-shut-1f2e3d",
        "/session/2024/pier-bill",
        "/turkey/2024-harbour-reconstruction",
        "/10.1002/(SICI)1097(1999)5:2%3C1::AID%3E3.0.CO;2-X",
        ":8443/#/story/12",
    ],
)
def test_what_identifies_a_page_is_kept(page):
    assert address(SITE + page) == SITE + page


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("/a?access_token=hush&id=7&utm_source=hush&unheard_of=hush", "/a?id=7"),
        ("/a?id=nora%40hush.example", "/a"),
        ("/a?id=7%26token%3Dhush", "/a"),
        ("/a?id=7;sid=hush", "/a?id=7"),
        ("/a?p=hush", "/a"),
        ("/a?id=eyJhush.eyJhush.hush", "/a"),
        ("/a#access_token=hush", "/a"),
        ("/#!/story/12?key=hush", "/#!/story/12"),
        ("/a;jsessionid=hush?id=7", "/a?id=7"),
        ("/a%3Bjsessionid%3Dhush/b", "/a/b"),
        ("/(S(hush1hush))/a.aspx", "/a.aspx"),
        ("/letters/nora%2540hush.example/3", "/letters/"),
        ("/go/https%3A%2F%2Fb.example%2F%3Ftoken%3Dhush", "/go/"),
        ("/a/token/hush0123456789ab", "/a/"),
        ("/web/2024/https://nora:hush@b.example/a", "/web/2024/https://b.example/a"),
    ],
)
def test_all_else_goes(given, kept):
    assert address(SITE + given) == SITE + kept


def test_a_sign_in_goes_and_an_address_that_cannot_be_parted_from_one_is_none():
    assert address("https://nora:hu@sh@quay.example/a") == f"{SITE}/a"
    assert address("https://nora:hu/sh@quay.example/a") is None
    assert address("https://nora%3Ahush%40quay.example/a") is None
    assert address("doi:10.1000/pier?token=hush") == "https://doi.org/10.1000/pier"


@pytest.mark.parametrize(
    "author",
    [
        "nora@hush.example (Nora Quill)",
        "Nora Quill <nora@hush.example>",
        "Nora Quill, mailto:nora@hush.example",
        "Nora Quill (https://quay.example/me?key=hush)",
    ],
)
def test_an_author_is_only_a_name(author):
    assert with_source(Document("", None, ()), author=author).author == "Nora Quill"
    assert author_in("By Nora Quill nora@hush.example") == "Nora Quill"


def test_no_format_brings_a_secret_into_an_export(folder, sumlens, tmp_path):
    link = "https://nora:hush@quay.example/a?id=7&token=hush"
    head = f'<link rel="canonical" href="{link}"><meta name="author" content="nora@hush.example">'
    row = {"text": B, "url": link, "source": link, "author": "nora@hush.example"}
    articles = folder(
        {
            "page.html": f"<html><head>{head}</head><body><article><h1>Pier</h1><p>{A}</p></article></body></html>",
            "rows.jsonl": json.dumps(row),
            "note.md": f"---\nsource: {link}\nauthor: nora@hush.example\n---\n{A} {B}",
        }
    )
    listed = sumlens("summarize", articles, "-m", "lead", "--format", "json").out
    sumlens("briefing", articles, "-m", "lead", "--out", tmp_path / "b.html")
    assert listed.count(f"{SITE}/a?id=7") == 3
    assert "hush" not in listed + (tmp_path / "b.html").read_text("utf-8")


def test_an_address_in_a_title_is_cut_down_too(read):
    (document,) = read("a.html", f"<html><title>{SITE}/a?token=hush</title><article><p>{A} {B}</p></article></html>")
    assert document.title == f"{SITE}/a"


def test_no_part_of_a_password_passes_for_a_host():
    assert address("https://nora:qu@ill/7@quay.example/pier") is None


def test_an_outlet_keeps_no_query():
    assert with_source(Document("", None, (A,)), outlet="quay.example/feed?key=hush").outlet is None
