"""Markdown: prose only. It is read as the HTML that it stands for, since it may hold HTML of its own."""

import re
from collections.abc import Iterator

from lxml import etree
from markdown_it import MarkdownIt
from markdown_it.token import Token

from sumlens.engine.reading.cleanup.dates import find_date, is_date_line
from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import is_byline, is_prose, join_lines, split_paragraphs
from sumlens.engine.reading.cleanup.sources import with_source
from sumlens.engine.reading.document import Document, Heading, Skipped
from sumlens.engine.reading.formats.blocks import BOX, FOOTNOTE, Block, as_level, split_off_asides
from sumlens.engine.reading.formats.markup import drop_unseen, html_blocks, parse_html
from sumlens.engine.reading.limits import check_article

_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*\n(\w[\w -]*[:=].*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
# A note runs to a blank line, and on through indented paragraphs. Then its mark, and Pandoc's note within a line.
_FOOTNOTE = re.compile(
    r"^\[\^[^\[\]\s]+\]:.*(?:\n[^\n#].*|\n+(?: {4}|\t).*)*|\[\^[^\[\]\s]+\]|\^\[[^\[\]]*\](?![(\[])", re.MULTILINE
)
_LIST = re.compile(r"\[.*\]", re.DOTALL)
_TAG = re.compile(r"<(/?)([\w-]+)")
_VOID_TAGS = {"br", "hr", "wbr", "p", "li"}  # those that need no end


def _field(front_matter: str, name: str) -> str:
    """A field of YAML or TOML. A list's items are joined, and links such as [[Ann Lee]] are undone."""
    match = re.search(rf"^(?:{name})[ \t]*[:=](.*(?:\n[ \t-].*)*)", front_matter, re.MULTILINE | re.IGNORECASE)
    value = match[1].strip() if match else ""
    if value.startswith(("- ", "name:")):
        items = re.findall(r"^[ \t-]*name:(.*)", value, re.MULTILINE) or re.split(r"(?:^|\n)\s*- ", value)
    else:
        items = re.findall(r'"[^"]*"|[^,]+', value[1:-1].replace(', "', ',"')) if _LIST.fullmatch(value) else [value]
    unquoted = (re.sub(r"""(?s)^(["'])(.*)\1$|^[>|]-?\s""", r"\2", item.strip()) for item in items)
    return "; ".join(item.removeprefix("[[").removesuffix("]]") for item in unquoted if item)


def _show_unclosed_tags(inline: list[Token]) -> None:
    """In "the <title> tag" or "List<String>" there is a word, and no element that would swallow what follows."""
    tags = [(token, tag) for token in inline if token.type == "html_inline" and (tag := _TAG.match(token.content))]
    closed = _VOID_TAGS | {tag[2].lower() for _, tag in tags if tag[1]}
    for token, tag in tags:
        if tag[2].lower() not in closed and not {"=", "/"} & set(token.content):
            token.type = "text"


def _blocks(text: str) -> list[Block]:
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    tokens = parser.parse(text)
    for token in tokens:
        if token.type == "inline":
            _show_unclosed_tags(token.children or [])
    page = parse_html("<body>" + parser.renderer.render(tokens, parser.options, {}))
    drop_unseen(page)
    # Prose that is indented by mistake passes for code.
    verbatim = [text for element in page.iter("pre") for text in split_paragraphs(element.text_content())]
    etree.strip_elements(page, "pre", "iframe", "video", "audio", with_tail=False)
    return [*html_blocks(page), *(Block(text, BOX) for text in verbatim if is_prose(text))]


def _footnotes(text: str) -> list[Block]:
    notes = (re.sub(r"(?m)^\[\^[^\]]*\]:?|^\^\[(.*)\]$|^[ \t]+", r"\1", note) for note in _FOOTNOTE.findall(text))
    return as_level(_blocks("\n\n".join(notes)), FOOTNOTE)


def _paragraphs(block: Block) -> Iterator[str]:
    if block.is_heading:
        yield Heading(block.text, block.level)
        return
    for part in re.split(r"\n *\n", block.text):
        lines = [line.strip() for line in part.splitlines() if line.strip()]
        while lines and (is_byline(lines[0]) or is_date_line(lines[0])):
            yield lines.pop(0)
        yield join_lines(lines)


def read(data: bytes) -> list[Document | Skipped]:
    check_article(len(text := decode(data)))
    text = "\n".join(text.splitlines()).lstrip("\n")
    front = _FRONT_MATTER.match(text)
    fields, text = (front[2], text[front.end() :]) if front else ("", text)
    blocks, asides = split_off_asides([*_blocks(_FOOTNOTE.sub("", text)), *_footnotes(text)])
    title = blocks.pop(0).text if blocks and blocks[0].level == 1 else _field(fields, "title")
    paragraphs = [paragraph for block in blocks for paragraph in _paragraphs(block)]
    date = find_date(_field(fields, "date") or _field(fields, "published"))
    document = assemble(paragraphs, title=title, date=date, asides=asides)
    author, outlet = _field(fields, "authors?|byline"), _field(fields, "outlet|publication|publisher|site(?:_?name)?")
    url, source = _field(fields, "(?:canonical_?|source_?)?url|link"), _field(fields, "source")  # a name or an address
    return [with_source(document, outlet=outlet or source, author=author, url=url or source)]
