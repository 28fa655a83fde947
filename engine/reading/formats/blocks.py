"""What the readers of formatted text share: each gives blocks, and this makes articles of them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import clean, is_prose, split_paragraphs
from sumlens.engine.reading.cleanup.sources import with_source
from sumlens.engine.reading.document import Document, Heading, Skipped
from sumlens.engine.reading.formats.exports.splitter import read_export

# A block's level, where it is no heading. An aside is a caption or a line of an index.
BODY, TITLE, AUTHOR, ASIDE = 0, -1, -2, -3
LEAST_RISE = 4  # half-points: LibreOffice saves a superscript as text moved up, and less than this is a nudge
_HEAD_BLOCKS = 5  # a section's name or a date may stand above the title
_ASIDE_STYLE = re.compile(r"caption|toc |contents |index |table of (?:figures|authorities)")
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
    return ASIDE if _ASIDE_STYLE.match(name) else {"title": TITLE, "author": AUTHOR}.get(name)


def raised(text: str) -> str:
    """A superscript number stays one, or ten to the sixth would read 106."""
    return text.translate(_RAISED) if re.fullmatch(r"[\d\s,+−-]+", text) else text


def from_symbol_font(text: str) -> str:
    return "".join(_SYMBOLS.get(ord(sign) & 0xFF, sign) if not "\xff" < sign < "\uf000" else sign for sign in text)


def without_data(blocks: Sequence[Block]) -> list[Block]:
    """A table's cell is part of the body if it holds prose: then the table only lays out the page."""
    with_prose = {0} | {block.cell for block in blocks if block.cell and is_prose(block.text)}
    return [block for block in blocks if block.cell in with_prose and block.level != ASIDE and block.text.strip()]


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
    return read_export("\n\n".join(block.text for block in blocks if block.text.strip()))


def read_blocks(blocks: Sequence[Block], properties: Mapping[str, str]) -> list[Document | Skipped]:
    """The articles in a word processor's file. `properties` may hold its "title" and its "creator"."""
    if records := export_in(blocks):
        return records
    body = without_data([block for block in blocks if block.level != AUTHOR])
    titled = next((number for number, block in enumerate(body[:_HEAD_BLOCKS]) if block.level == TITLE), None)
    title = "" if titled is None else body.pop(titled).text
    document = assemble(paragraphs_of(body), title=title)
    author = "; ".join(block.text for block in blocks if block.level == AUTHOR and block.text.strip())
    # Programs fill in the creator with whoever saved the file. It counts only where someone gave the title too.
    if not (author or document.author) and document.title and document.title == clean(properties.get("title", "")):
        author = properties.get("creator", "")
    return [with_source(document, author=author)]
