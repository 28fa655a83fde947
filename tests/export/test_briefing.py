import re
import zipfile
from dataclasses import replace

import docx
import lxml.html
import pypdfium2
import pytest
from markdown_it import MarkdownIt

import sumlens as api
from sumlens.engine.export import briefing_fonts
from sumlens.engine.export.briefing import Briefing, Cited, Entries, Heading, Prose, Remark, Source
from sumlens.engine.export.briefing_file import FORMATS, save_briefing
from sumlens.engine.saving.saver import Saver
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.file import save_workspace
from tests.mixed import ROWS, pages, table

AWKWARD = "<b>Łódź</b> & *Αθήνα* [Київ](x) <font size=9> `a_b` &amp; #1"


def page_of(path):
    text = path.read_text("utf-8")
    return lxml.html.fromstring(MarkdownIt().render(text) if path.suffix == ".md" else text)


def text_of(path):
    if path.suffix == ".docx":
        text = " ".join(paragraph.text for paragraph in docx.Document(path).paragraphs)
    elif path.suffix == ".pdf":
        text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    else:
        text = page_of(path).xpath("string(//body | //div)")
    return " ".join(text.split())


def links_of(path):
    if path.suffix == ".docx":
        return [link.url for paragraph in docx.Document(path).paragraphs for link in paragraph.hyperlinks]
    if path.suffix == ".pdf":
        return list(dict.fromkeys(re.findall(r"/URI \((.*)\)", path.read_text("latin-1"))))
    return [link for link in page_of(path).xpath("//@href") if not link.startswith("#")]


@pytest.mark.parametrize("suffix", FORMATS)
def test_each_sentence_cites_its_article_and_the_file_is_no_article(folder, sumlens, suffix):
    articles = folder(pages("ferry"))
    for _ in range(2):  # the second replaces the first, and does not read it
        result = sumlens("briefing", articles, "--out", out := articles / f"brief{suffix}", "--words", 60)
    assert result.status == 0 and f"brief{suffix} is an export from SumLens" in result.err
    body, sources = text_of(out).split(" Sources ")
    cited = [ROWS[link.rpartition("/")[2]] for link in links_of(out)]
    assert all(f"{row['outlet']}, “{row['title']}”, {int(row['date'][-2:])} Mar 2021." in sources for row in cited)
    for sentence in api.open(articles).summarize(words=60).sentences:
        number = re.search(re.escape(sentence.text) + r" \[(\d)\]", body)[1]
        assert sentence.text in cited[int(number) - 1]["text"]
    assert ".html" not in body + sources


@pytest.mark.parametrize("suffix", FORMATS)
def test_users_text_stays_text_and_only_web_addresses_are_links(tmp_path, suffix):
    cited = Cited(AWKWARD, (1,))
    blocks = (Heading(AWKWARD, 1), Remark(AWKWARD), Prose((cited,)), Entries(((AWKWARD, cited),)))
    addresses = ['https://news.example/a?b=1&c="<d>"', "javascript:alert(1)", "file:///notes.txt"]
    sources = tuple(Source("", AWKWARD, "", address) for address in addresses)
    save_briefing(Briefing(AWKWARD, "About", blocks, sources), out := tmp_path / f"b{suffix}", Saver())
    assert text_of(out).count(AWKWARD) == 9
    assert links_of(out) == ["https://news.example/a?b=1&c=%22%3Cd%3E%22"]


@pytest.mark.filterwarnings("ignore:The PDF cannot show")
@pytest.mark.parametrize(("suffix", "shown"), [(".docx", "Port of 港 → ✓ 🚢"), (".pdf", "Port of [U+6E2F] → ✓ [ship]")])
def test_no_character_stops_a_briefing_or_is_lost(folder, tmp_path, monkeypatch, suffix, shown):
    monkeypatch.setattr(briefing_fonts, "_INSTALLED", ("absent.ttf",))
    briefing = api.open(folder(pages("ferry"))).briefing("lead", title="Port\x01 of\n港 → ✓ 🚢")
    briefing.save(out := tmp_path / f"b{suffix}")
    assert text_of(out).startswith(shown)


def test_a_pdf_borrows_an_installed_font_but_not_for_letters_that_it_would_set_backwards(folder, tmp_path):
    if not briefing_fonts._load_installed("DejaVuSans.ttf"):
        pytest.skip("DejaVu Sans is not installed")
    with pytest.warns(UserWarning, match="cannot show “א”,"):
        api.open(folder(pages("ferry"))).briefing("lead", title="Ferry to ფოთი א").save(out := tmp_path / "b.pdf")
    assert text_of(out).startswith("Ferry to ფოთი [U+05D0]")


def test_a_mixed_folder_has_a_section_for_each_story_unless_it_has_a_focus(folder):
    opened = api.open(folder(pages()))
    headings = re.findall(r"^## (.*)", str(opened.briefing("lead", sentences=1)), re.MULTILINE)
    assert headings == [*(story.title for story in opened.stories), "Sources"]
    focused = opened.briefing(words=40, query="Who discovered the comet?")
    assert (focused.title, str(focused).count("## ")) == (opened.stories[2].title, 1)


def test_the_timeline_and_the_figures_that_differ(folder):
    rows = [ROWS[f"ferry-{n}"] for n in range(1, 5)]
    texts = [f"The grounding of the ferry injured {n} passengers, the coastguard said. " for n in (14, 31)]
    rows[:2] = [row | {"text": text + row["text"]} for row, text in zip(rows, texts)]
    opened = api.open(folder(table(rows)))
    briefing = opened.briefing(timeline=True, figures=True, pin="rows.jsonl#2:2")  # the summary's own facts are listed
    _, timeline, figures, _ = str(briefing).split("\n## ")
    assert "**2 Mar 2021:** Two tugs pulled the ferry Marigold" in timeline
    assert "**14 (Coast Courier, 3 Mar 2021):**" in figures and "**31 (Island Post, 4 Mar 2021):**" in figures
    assert "injured 31" not in str(opened.briefing(timeline=True, figures=True, exclude="rows.jsonl#2:1"))


def test_the_timeline_has_what_most_articles_report_though_it_has_no_date_of_its_own(folder):
    rows = [ROWS[f"ferry-{n}"] for n in range(1, 5)]
    shared = " The coastguard has suspended the licence of the Skerrow ferry Marigold."
    opened = api.open(folder(table([row | {"text": row["text"] + shared} for row in rows[:3]] + rows[3:])))
    summary, timeline, _ = str(opened.briefing("lead", sentences=1, timeline=True)).split("\n## ")
    assert ("suspended" in summary, "suspended" in timeline) == (False, True)


def test_it_holds_nothing_that_was_left_out(folder, tmp_path):
    untitled = {"a-very-long-name-as-a-browser-would-save-it.txt": ROWS["comet-1"]["text"]}
    workspace = Workspace((folder(pages("ferry", "nurses") | untitled),))
    save_workspace(replace(workspace, left_out=("ferry-2.html", "nurses-2.html")), file := tmp_path / "w.sumlens")
    briefing = api.open(file).briefing(words=500, exclude=f"{min(untitled)}:1", timeline=True)
    briefing.save(out := tmp_path / "b.docx")
    with zipfile.ZipFile(out) as package:
        everything = b"".join(map(package.read, package.namelist())).decode(errors="replace")
    assert "Tarn observatory" in everything
    assert not re.search("Island Post|Two tugs|340|garage|a-very-long-name", everything)


def test_it_never_replaces_an_article_and_needs_a_known_suffix(folder, sumlens):
    articles = folder(pages("ferry"))
    with pytest.raises(api.SumLensError, match=r"ferry-1\.html is one of the articles"):
        api.open(articles).stories[0].folder.briefing("lead").save(articles / "ferry-1.html")
    assert (articles / "ferry-1.html").read_text() == pages()["ferry-1.html"]
    result = sumlens("briefing", articles, "--out", articles / "b.rtf")
    assert result.status == 2 and ".docx, .pdf, .html, .md" in result.err


def test_files_of_one_name_are_told_apart_by_their_folders():
    texts = {
        "north/1.txt": "The island ferry stopped running on Monday after it struck the pier in thick fog.",
        "south/1.txt": "Repairs to the pier that the island ferry struck will take three weeks, engineers said.",
        "south/2.txt": "Islanders asked the council to hire a second ferry while the pier is being repaired.",
    }
    sources = api.from_texts(texts).briefing("lead", pin=[f"{path}:1" for path in texts]).sources
    assert sources[0].text == f"“{texts['north/1.txt']}”"  # with no second full stop
    assert {source.address for source in sources} == {"north/1.txt", "south/1.txt", "2.txt"}


@pytest.mark.parametrize("suffix", [".pdf", ".docx"])
def test_a_name_that_the_pdf_cannot_show_is_named(folder, sumlens, tmp_path, suffix):
    articles = folder({"a.txt": "The harbour pilot, سلمى, brought the ferry in through thick fog on Monday."})
    result = sumlens("briefing", articles, "-m", "lead", "--out", out := tmp_path / f"b{suffix}")
    assert result.err.count("cannot show “سلمى”") == (suffix == ".pdf")
    assert ("could not show" in text_of(out)) == (suffix == ".pdf")
