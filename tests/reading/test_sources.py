"""Outlet, author, address and title, wherever a file really gives them."""

import json

import pytest

from tests.reading.pages import PLAIN, TITLE, A, B
from tests.reading.writers import docx, paragraph, rtf, run

URL = "https://quay.test/wall"
ALL = ("Quay News", "Nora Quill", URL)
LINKED_DATA = {
    "@context": "https://schema.org",
    "@type": "NewsArticle",
    "headline": TITLE,
    "author": {"@type": "Person", "name": "Nora Quill"},
    "publisher": {"@type": "Organization", "name": "Quay News"},
}
META = "<meta property='og:site_name' content='Quay News'><meta name='author' content='Nora Quill'>"


def html(head="", top=f"<h1>{TITLE}</h1>"):
    return f"<html><head>{head}</head><body>{top}<div class='story'>{PLAIN}</div></body></html>"


def word_file(title):
    core = f"<core xmlns:dc='urn:dc'><dc:title>{title}</dc:title><dc:creator>Nora Quill</dc:creator></core>"
    return docx(paragraph(run(TITLE)) + paragraph(run(A)), parts={"docProps/core.xml": core})


CASES = {
    "meta.html": (html(f"{META}<meta property='og:url' content='{URL}'>"), ALL),
    "linked.html": (
        html(f"<link rel=canonical href='{URL}'><script type='application/ld+json'>{json.dumps(LINKED_DATA)}</script>"),
        ALL,
    ),
    "saved.html": (f"<!-- saved from url=(0022){URL} -->\n{html(META)}", ALL),
    "bare.html": (html("<link rel=canonical href='file:///home/a.html'>"), (None, None, None)),
    "a.mhtml": (
        f"Content-Type: multipart/related; boundary=B\n\n--B\nContent-Type: text/html\nContent-Location: {URL}\n\n"
        f"{html(META)}\n--B--",
        ALL,
    ),
    "a.md": (f"---\ntitle: {TITLE}\nauthor:\n  - Nora Quill\nsource: Quay News\nurl: '{URL}'\n---\n{A}", ALL),
    "toml.md": (
        f'+++\ntitle = "{TITLE}"\nauthors = ["Quill, Nora", "Ivo Brandt"]\nsource = "{URL}"\n+++\n{A}',
        (None, "Quill, Nora; Ivo Brandt", URL),
    ),
    "a.csv": (f"headline,publication,byline,link,text\n{TITLE},Quay News,By Nora Quill,{URL},{A}", ALL),
    "empty.csv": (f"title,source,author,url,text\n{TITLE},17,N/A,none,{A}", (None, None, None)),
    "a.json": (
        json.dumps({"title": TITLE, "source": {"name": "Quay News"}, "authors": ["Nora Quill"], "url": URL, "text": A}),
        ALL,
    ),
    "a.sgml": (
        f"<DOC><DOCNO>APW19981016.0240</DOCNO><HEAD>{TITLE}</HEAD><BYLINE>By NORA QUILL</BYLINE><TEXT>{A}</TEXT></DOC>",
        ("Associated Press", "NORA QUILL", None),
    ),
    "a.txt": (
        f"{TITLE}\nBy Nora Quill and Ivo Brandt, staff writers\n\n{A}",
        (None, "Nora Quill and Ivo Brandt", None),
    ),
    "filled in.docx": (word_file(TITLE), (None, "Nora Quill", None)),
    "only saved.docx": (word_file(""), (None, None, None)),
    "a.rtf": (rtf(rf"{{\info{{\title {TITLE}}}{{\author Ren\'e9e Ash}}}}{TITLE}\par {A}"), (None, "Renée Ash", None)),
}


@pytest.mark.parametrize("name", CASES)
def test_sources(read, name):
    content, source = CASES[name]
    (document,) = read(name, content)
    assert (document.title, document.outlet, document.author, document.url) == (TITLE, *source)


@pytest.mark.parametrize(
    ("head", "top"),
    [
        (f"<title>{TITLE} | Quay News</title>", "<nav><h1>Our sections</h1></nav>"),
        (f"<title>Quay News - {TITLE}</title>", "<header><h1><a href='/'>Quay News</a></h1></header>"),
        (f"<title>The Quay and Estuary Evening News | {TITLE}</title>",
         f"<h1>The Quay and Estuary Evening News</h1><h2>{TITLE}</h2>"),
        ("<title>Wall - Quay Notes</title>", f"<h1>Quay Notes</h1><h1>{TITLE}<button>Copy</button></h1>"),
        ("<title>Home</title>", f"<figure><h1>The wall in May</h1></figure><h1>{TITLE}</h1>"),
        (f"<meta property='og:title' content='{TITLE}'>", "<h1>Menu</h1>"),
        ("", f"<p>Photo: the wall in May</p><h2>{TITLE}</h2>"),
    ],
)  # fmt: skip
def test_a_pages_title_is_no_menu_caption_or_site(read, head, top):
    assert read("a.html", html(head, top))[0].title == TITLE


@pytest.mark.parametrize(
    "line",
    ["Home | News | Sport", "Skip to main content", "Photo: Ann Lee", "The wall in May (Ann Lee/Quay News)", "1 of 10"],
)
def test_pasted_text_is_not_titled_by_a_menu_or_a_caption(read, line):
    assert read("a.txt", f"{line}\n\n{A}\n\n{B}")[0].title == ""
    assert read("a.txt", f"{line}\n\n{TITLE}\n\n{A}\n\n{B}")[0].title == TITLE


@pytest.mark.parametrize(
    "line", ["Photo finish at the regatta", "Video shows the wall fall", "3 of 4 boats sank", "News of the wall"]
)
def test_a_headline_may_open_as_a_caption_does(read, line):
    assert read("a.txt", f"{line}\n\n{A}\n\n{B}")[0].title == line


def test_a_button_within_a_sentence_is_one_of_its_words(read):
    page = f"<html><body><article><p>{A}</p><p>The wall was <button>not</button> insured.</p><p>{B}</p></article>"
    assert "The wall was not insured." in read("a.html", page)[0].paragraphs
