"""A briefing as plain data, which each format only has to set in type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote

from sumlens.engine.support.wording import printable

MARK = "SumLens briefing"  # by which reading/own_exports.py knows one
SOURCES = "Sources"
_NOT_TEXT = re.compile("[\ud800-\udfff\ufffe\uffff]")


def one_line(text: str) -> str:
    """Without line breaks, control characters, or those that Word refuses."""
    return " ".join(_NOT_TEXT.sub("", printable(text)).split())


@dataclass(frozen=True)
class Cited:
    text: str
    sources: tuple[int, ...]  # their numbers, from 1
    date: str = ""  # of its article, where the reader needs it


@dataclass(frozen=True)
class Heading:
    text: str
    level: int  # from 1, below the title


@dataclass(frozen=True)
class Remark:
    """In our words, and set apart from the articles' own."""

    text: str


@dataclass(frozen=True)
class Prose:
    sentences: tuple[Cited, ...]


@dataclass(frozen=True)
class Entries:
    """A list, such as a timeline. Each sentence has a label."""

    rows: tuple[tuple[str, Cited], ...]


Block = Heading | Remark | Prose | Entries


@dataclass(frozen=True)
class Source:
    outlet: str
    headline: str
    date: str
    address: str  # on the web, or failing that, a short file name

    @property
    def text(self) -> str:
        text = ", ".join(filter(None, [self.outlet, f"“{self.headline}”", self.date]))
        return text if text.endswith((".”", "?”", "!”", "…”")) else f"{text}."

    @property
    def link(self) -> str | None:
        is_web = re.match(r"https?://[^/\s]", self.address, re.IGNORECASE)
        return quote(self.address, safe="%/:?#[]@!$&'()*+,;=") if is_web else None


@dataclass(frozen=True)
class Briefing:
    title: str
    about: str
    blocks: tuple[Block, ...]
    sources: tuple[Source, ...]  # in the order first cited
    notes: tuple[str, ...] = ()  # for whoever makes it, and not part of it

    def texts(self) -> Iterator[str]:
        """All that it takes from the articles or from the user."""
        yield from (self.title, self.about)
        for block in self.blocks:
            match block:
                case Heading(text) | Remark(text):
                    yield text
                case Prose(sentences):
                    yield from (cited.text for cited in sentences)
                case Entries(rows):
                    yield from (f"{label} {cited.text}" for label, cited in rows)
        yield from (f"{source.text} {source.address}" for source in self.sources)
