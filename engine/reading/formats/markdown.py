"""Markdown: prose only."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sumlens.engine.reading.cleanup.dates import find_date, is_date_line
from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import is_byline, join_lines
from sumlens.engine.reading.document import Document
from sumlens.engine.reading.limits import check_article

_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*\n(\w[\w -]*[:=].*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_FOOTNOTE = re.compile(r"^\[\^[^\]\s]+\]:.*$|\[\^[^\]\s]+\]", re.MULTILINE)


def _field(front_matter: str, name: str) -> str:
    match = re.search(rf"^{name}\s*[:=](.*)", front_matter, re.MULTILINE | re.IGNORECASE)
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", match[1].strip()) if match else ""


def _paragraphs(inline: Token) -> Iterator[str]:
    pieces = (
        child.content
        if child.type in ("text", "code_inline")
        else "\n"
        if child.type.endswith("break")
        else " " * child.content.startswith("<br")
        for child in inline.children or ()
    )
    lines = [line.strip() for line in "".join(pieces).splitlines() if line.strip()]
    while lines and (is_byline(lines[0]) or is_date_line(lines[0])):
        yield lines.pop(0)
    yield join_lines(lines)


def read(data: bytes) -> list[Document]:
    check_article(len(text := decode(data)))
    text = "\n".join(text.splitlines()).lstrip("\n")
    front = _FRONT_MATTER.match(text)
    fields, text = (front[2], text[front.end() :]) if front else ("", text)
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(_FOOTNOTE.sub("", text))
    title = _field(fields, "title")
    paragraphs: list[str] = []
    for opening, token in pairwise(tokens):
        if token.type == "inline" and opening.type == "heading_open" and opening.tag == "h1" and not any(paragraphs):
            title = " ".join(_paragraphs(token))
        elif token.type == "inline" and opening.type in ("paragraph_open", "heading_open"):
            paragraphs += _paragraphs(token)
    return [assemble(paragraphs, title=title, date=find_date(_field(fields, "date")))]
