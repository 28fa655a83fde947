"""Large inputs of the kinds that people bring, made from the data's web news and papers."""

import csv
import html
import itertools
import random
from collections.abc import Callable
from pathlib import Path

import pypdfium2

from benchmarks.inputs import articles_of
from tests.reading.exports import CONTAINERS, NEWS, STORIES

_MENU = "".join(f'<li><a href="/section/{number}">Section {number}</a></li>' for number in range(300))
_SCRIPT = "<script>" + "window.track=function(a){return a+1};" * 3_000 + "</script>"
_THINGS = "lid handle spout cable switch filter base price delivery box lamp finish".split()
_VERDICTS = [
    "works well and feels solid", "broke after two weeks", "is better than I expected", "was a disappointment",
    "gets too hot to touch", "is easy to clean", "looks cheap", "does just what it should", "started to leak",
]  # fmt: skip
_OPENINGS = ["The", "Sadly the", "For me the", "After a month the", "Honestly, the", "On mine the"]


def web_pages(data: Path, folder: Path, count: int = 100) -> None:
    """Each has about 130 kB of menus and scripts around its article."""
    for number, article in enumerate(articles_of(data / "sets/webnews-train", clusters=count)[:count]):
        body = "".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in article.paragraphs)
        page = f'<html><head><meta charset="utf-8">{_SCRIPT}</head><nav><ul>{_MENU}</ul></nav><article>{body}</article>'
        (folder / f"{number}.html").write_text(page, encoding="utf-8")


def long_pdf(data: Path, folder: Path, pages: int = 300) -> None:
    """The papers, one after another and then again."""
    book = pypdfium2.PdfDocument.new()
    for paper in itertools.cycle(sorted(data.glob("sets/papers/*/docs/*.pdf"))):
        if len(book) >= pages:
            break
        book.import_pages(pypdfium2.PdfDocument(paper))
    book.save(folder / "proceedings.pdf")


def export(data: Path, folder: Path, records: int = 1_000) -> None:
    articles = itertools.islice(itertools.cycle(articles_of(data / "sets/webnews-train")), records)
    stories = [STORIES[0]._replace(text=article.paragraphs) for article in articles]
    content = CONTAINERS["a.docx"](list(NEWS[0](stories)))
    (folder / "export.docx").write_bytes(content)


def reviews(data: Path, folder: Path, count: int = 3_000) -> None:
    """Model-written phrases, put together by lot."""
    pick = random.Random(0).choice
    with (folder / "reviews.csv").open("w", encoding="utf-8", newline="") as file:
        rows = (
            [number, f"{pick(_OPENINGS)} {pick(_THINGS)} {pick(_VERDICTS)}, and the {pick(_THINGS)} {pick(_VERDICTS)}"]
            for number in range(count)
        )
        csv.writer(file).writerows([["id", "review"], *rows])


MAKERS: dict[str, Callable[[Path, Path], None]] = {
    each.__name__: each for each in (web_pages, long_pdf, export, reviews)
}
