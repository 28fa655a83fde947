"""What the readers of formatted text share: each gives blocks, and this makes articles of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import is_prose, split_paragraphs
from sumlens.engine.reading.document import Document, Heading

BODY, TITLE, ASIDE = 0, -1, -2  # a block's level, where it is no heading. An aside is a caption or a line of an index.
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
    if name == "title":
        return TITLE
    return ASIDE if _ASIDE_STYLE.match(name) else None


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


def read_blocks(blocks: Sequence[Block]) -> list[Document]:
    """The articles in a word processor's file."""
    body = without_data(blocks)
    title = body.pop(0).text if body and body[0].level == TITLE else ""
    return [assemble(paragraphs_of(body), title=title)]
