"""HTML, MHTML and Markdown."""

import pytest

from sumlens.engine.reading.document import Section, Unreadable
from tests.reading import pages
from tests.reading.pages import STORY, TITLE, A, B, C, D


@pytest.mark.parametrize("system", pages.BODIES)
def test_a_page_gives_its_story_and_nothing_else(read, system):
    (document,) = read("a.html", pages.page(system))
    assert (document.title, list(document.paragraphs)) == (TITLE, STORY)


@pytest.mark.parametrize("name", ["a.html", "a.md"])
@pytest.mark.parametrize(
    ("middle", "seen"),
    [
        ("<del>not </del><ins>today </ins>", "today "),
        ("<s>not </s>", ""),
        ("<q>not <i>ever</i></q> ", "“not ever” "),
        ("<span hidden>not </span>", ""),
        ("<span style='color: red; DISPLAY : none'>not </span>", ""),
        ("<span style='text-decoration: line-through'>not </span>", ""),
        ("<span class='gone'>not </span>", ""),
        ("<span class='narrow'>not </span>", "not "),
        ("<span class='related cookie'>not </span>", "not "),
        ("<!-- not --><time>today</time> ", "today "),
        ("10<sup>6</sup><sup><a href='#n'>2</a></sup> ", "10⁶ "),
    ],
)
def test_within_a_sentence(read, name, middle, seen):
    sheet = "<style>.gone { display: none } @media (max-width: 9em) { .narrow { display: none } }</style>"
    (document,) = read(name, f"{sheet}\n\n<p>The board voted {middle}to rebuild.</p><p>{D}</p>")
    assert document.paragraphs == (f"The board voted {seen}to rebuild.", D)


NAMES = "Lech Wałęsa and Dvořák spoke in Łódź."


@pytest.mark.parametrize(
    ("head", "encoding"),
    [
        ("<meta charset='iso-8859-2'>", "iso-8859-2"),
        (f"<!-- {'x' * 9000} --><META http-equiv=Content-Type content='text/html; charset=windows-1250'>", "cp1250"),
        ("<meta charset='iso-8859-1'>", "utf-8"),  # the server said otherwise
        ("<meta charset='no-such'>", "utf-8"),
        ("<meta charset='utf-8'>", "utf-16"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_page_declares_its_encoding(read, head, encoding):
    content = f"<html><head>{head}</head><body><p>{A}</p><p>{NAMES}</p></body></html>"
    assert read("a.html", content.encode(encoding))[0].paragraphs == (A, NAMES)


def test_an_archive_declares_its_encoding_and_its_main_page(read):
    archive = 'MIME-Version: 1.0\nContent-Type: multipart/related; boundary=B; start="<main>"\n\n'
    archive += f"--B\nContent-Type: text/html\n\n<p>{B}</p>\n"
    archive += (
        f"--B\nContent-ID: <main>\nContent-Type: text/html; charset=iso-8859-2\n\n<p>{A}</p><p>{NAMES}</p>\n--B--"
    )
    assert read("download", archive.encode("iso-8859-2"))[0].paragraphs == (A, NAMES)


def test_markdown_with_html_blocks_notes_and_struck_text(read):
    content = (
        f"# {TITLE}\n\n<div align=center>\n{A}\n</div>\n\n<!-- a note -->\n\n### Plans\n\n<details><p>{B}</p></details>"
    )
    content += "\n\nFishermen were ~~very~~ not pleased.[^a]\n\n[^a]: A note that\nruns on.\n\n    And on.\n"
    (document,) = read("a.md", content)
    assert (document.title, document.paragraphs, document.sections) == (TITLE, (A, B, C), (Section("Plans", 3, 1),))


@pytest.mark.parametrize("tag", ["<title>", "<script>", "<s>", "<String>"])
def test_markdown_may_speak_of_a_tag(read, tag):
    assert read("a.md", f"The {tag} tag is not closed.\n\n{A}")[0].paragraphs == (f"The {tag} tag is not closed.", A)


def test_a_cookie_notice_is_no_article(read):
    notice = "<div class='cookie-bar'><p>We use cookies to improve your visit, and you may refuse them.</p></div>"
    with pytest.raises(Unreadable, match="if scripts load the page"):
        read("a.html", f"<html><body><div id='app'></div>{notice}</body></html>")
