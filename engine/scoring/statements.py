"""What an explanation says, as data, and the one place where that becomes words."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import Formatter
from typing import ClassVar

from sumlens.engine.language.corpus import Corpus


@dataclass(frozen=True)
class Mention:
    """Another sentence. Text gives its id, and the window makes it a link."""

    index: int
    id: str

    @classmethod
    def of(cls, corpus: Corpus, index: int) -> "Mention":
        return cls(index, corpus.id(index))

    def __str__(self) -> str:
        return self.id


@dataclass(frozen=True)
class Excerpt:
    """Words from an article, which a view may shorten."""

    text: str

    def __str__(self) -> str:
        return f"“{self.text}”"


class Statement:
    """A subclass is a dataclass of facts, with a template that names its fields."""

    template: ClassVar[str]


Piece = str | Mention | Excerpt


def pieces(says: str | Statement) -> Iterator[Piece]:
    """The words in order. Sentences and excerpts stay data, for each view to show in its own way."""
    if isinstance(says, str):
        yield says
        return
    for words, field, style, _ in Formatter().parse(says.template):
        yield words
        match getattr(says, field) if field else None:
            case None:
                pass
            case Mention() | Excerpt() as piece:
                yield piece
            case Statement() as inner:
                yield from pieces(inner)
            case tuple() as several:
                for number, inner in enumerate(several):
                    yield ", " if number else ""
                    yield from pieces(inner)
            case value:
                yield format(value, style or "")


def in_words(says: str | Statement) -> str:
    return "".join(map(str, pieces(says)))


def mentioned(says: str | Statement) -> int | None:
    """The sentence that it names, if any."""
    return next((piece.index for piece in pieces(says) if isinstance(piece, Mention)), None)


@dataclass(frozen=True)
class Count(Statement):
    number: int
    noun: str
    template = "{number:,} {noun}{plural}"

    @property
    def plural(self) -> str:
        return "" if self.number == 1 else "s"


@dataclass(frozen=True)
class LikeSentence(Statement):
    """Evidence that is the likeness of another sentence as a whole."""

    relation: str  # such as "vote from"
    other: Mention
    template = "{relation} {other}"


@dataclass(frozen=True)
class FrequentPhrase(Statement):
    phrase: Excerpt
    times: int
    template = "{phrase} ×{times}"


@dataclass(frozen=True)
class FoundIn(Statement):
    what: Excerpt | Statement
    where: Count
    template = "{what}, in {where}"
