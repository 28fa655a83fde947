"""What the readers of formatted text share: each gives blocks, and this makes articles of them."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import clean, ends_sentence, is_prose, split_paragraphs
from sumlens.engine.reading.cleanup.sources import with_source
from sumlens.engine.reading.document import Aside, AsideKind, Document, Heading, Skipped
from sumlens.engine.reading.formats.exports.splitter import read_export

# A block's level, where it is no heading.
BODY = 0
TITLE = -1
AUTHOR = -2
INDEX = -3  # a line of a table of contents, which only repeats a heading
CAPTION = -4
FOOTNOTE = -5
BOX = -6
MARGIN = -7  # a page's header or footer
_KINDS: dict[int, AsideKind] = {CAPTION: "caption", FOOTNOTE: "footnote", BOX: "sidebar", MARGIN: "notice"}
_CELLS_IN_A_LINE = 12
LEAST_RISE = 4  # half-points: LibreOffice saves a superscript as text moved up, and less than this is a nudge
COMMENTS = "comments"
HIDDEN_TEXT = "hidden text"
_HEAD_BLOCKS = 5  # a section's name or a date may stand above the title
_INDEX_STYLE = re.compile(r"toc |contents |index |table of (?:figures|authorities)")
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
# Adobe's Symbol font, from code 0x20 and from code 0xA0. Word processors store its signs by these codes.
_SYMBOLS = dict(
    enumerate(" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼", 0x20)
) | dict(enumerate("€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓", 0xA0))


@dataclass(frozen=True)
class Block:
    """A paragraph as its reader sees it. A line break that the author typed is "\\n"."""

    text: str
    level: int = BODY  # from 1 for a heading
    cell: int = 0  # the number of the table cell that holds it, from 1

    @property
    def is_heading(self) -> bool:
        """People also give a heading's style to whole sentences, such as a lead."""
        return self.level > BODY and not (is_prose(self.text) and "." in self.text.rstrip()[-2:])


def style_level(name: str) -> int | None:
    """What a built-in style means. Files hold these names in English, whatever language the program shows."""
    name = name.casefold()
    if heading := re.fullmatch(r"heading ([1-9])", name):
        return int(heading[1])
    if name.startswith("caption"):
        return CAPTION
    return INDEX if _INDEX_STYLE.match(name) else {"title": TITLE, "author": AUTHOR}.get(name)


def raised(text: str) -> str:
    """A superscript number stays one, or ten to the sixth would read 106."""
    return text.translate(_RAISED) if re.fullmatch(r"[\d\s,+−-]+", text) else text


def from_symbol_font(text: str) -> str:
    return "".join(_SYMBOLS.get(ord(sign) & 0xFF, sign) if not "\xff" < sign < "\uf000" else sign for sign in text)


def as_level(blocks: Iterable[Block], level: int) -> list[Block]:
    """Those of a footnote, a box or the like, whatever their own styles."""
    return [Block(block.text, level) for block in blocks]


def split_off_asides(blocks: Sequence[Block]) -> tuple[list[Block], list[Aside]]:
    """A table's cell is part of the body if it holds prose: then the table only lays out the page."""
    with_prose = {0} | {block.cell for block in blocks if block.cell and is_prose(block.text)}
    filled = [block for block in blocks if block.text.strip() and block.level != INDEX]
    body, asides = [], []
    for is_data, run in groupby(filled, lambda block: block.cell not in with_prose and block.level not in _KINDS):
        if is_data:
            cells = [block.text for block in run]
            lines = (cells[start : start + _CELLS_IN_A_LINE] for start in range(0, len(cells), _CELLS_IN_A_LINE))
            asides += [Aside(" | ".join(line), "table") for line in lines]
            continue
        for block in run:
            if block.level not in _KINDS:
                body.append(block)
            elif block.level != MARGIN or is_prose(block.text):  # else it is a running head
                asides.append(Aside(block.text, _KINDS[block.level]))
    return body, list(dict.fromkeys(asides))


def paragraphs_of(blocks: Sequence[Block]) -> list[str]:
    paragraphs: list[str] = []
    for block in blocks:
        text = block.text.strip()
        if block.is_heading:
            paragraphs.append(Heading(block.text, block.level))
        else:
            paragraphs += split_paragraphs(text) if "\n" in text else [text.removeprefix("•")]
    return paragraphs


def export_in(blocks: Sequence[Block]) -> list[Document | Skipped]:
    """The records, if these blocks are a database's export."""
    return read_export("\n\n".join(block.text for block in blocks if block.text.strip() and block.level > FOOTNOTE))


def not_read(parts: Collection[str]) -> list[Skipped]:
    """Names what a file holds that is not its text, such as "comments". To read it could leak it."""
    return [Skipped("", f"has {' and '.join(sorted(parts))}, which SumLens leaves unread")] if parts else []


def read_blocks(blocks: Sequence[Block], properties: Mapping[str, str]) -> list[Document | Skipped]:
    """The articles in a word processor's file. `properties` may hold its "title" and its "creator"."""
    if records := export_in(blocks):
        return records
    if not any(block.level >= BODY and ends_sentence(block.text.rstrip()) for block in blocks):  # all is in boxes
        blocks = [Block(block.text) if block.level == BOX else block for block in blocks]
    body, asides = split_off_asides([block for block in blocks if block.level != AUTHOR])
    titled = next((number for number, block in enumerate(body[:_HEAD_BLOCKS]) if block.level == TITLE), None)
    title = "" if titled is None else body.pop(titled).text
    document = assemble(paragraphs_of(body), title=title, asides=asides)
    author = "; ".join(block.text for block in blocks if block.level == AUTHOR and block.text.strip())
    # Programs fill in the creator with whoever saved the file. It counts only where someone gave the title too.
    if not (author or document.author) and document.title and document.title == clean(properties.get("title", "")):
        author = properties.get("creator", "")
    return [with_source(document, author=author)]
