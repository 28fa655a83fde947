"""What reading produces."""

import datetime
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


class Heading(str):
    """A line that its format marks as a heading. A reader passes it on among the paragraphs."""

    level: int  # from 1

    def __new__(cls, text: str, level: int = 1) -> "Heading":
        heading = super().__new__(cls, text)
        heading.level = level
        return heading


@dataclass(frozen=True)
class Section:
    title: str
    level: int  # from 1
    start: int  # its first paragraph


AsideKind = Literal["caption", "credit", "notice", "reference", "footnote", "table", "sidebar"]
UNREADABLE_SIGN = "\ufffd"  # a reader puts it in place of a glyph whose meaning it cannot establish


@dataclass(frozen=True)
class Aside:
    """A paragraph that is not the body's, but might be prose. A reader sets it aside, and never deletes it."""

    text: str
    kind: AsideKind


@dataclass(frozen=True)
class Document:
    title: str
    date: datetime.date | None
    paragraphs: tuple[str, ...]
    # A reader sets only the suffix that tells a file's articles apart, such as "#3". The folder adds the rest.
    path: str = ""
    copy_of: str | None = None
    outlet: str | None = None
    author: str | None = None
    url: str | None = None
    sections: tuple[Section, ...] = ()
    dateline: str = ""  # as it stood before the first sentence
    is_title_guessed: bool = False  # it is only a first line that looks like one
    asides: tuple[Aside, ...] = ()  # their sentences are numbered after the body's


@dataclass(frozen=True)
class Skipped:
    """A file or a record that was not read, or a part of one. A reader names a part beside the article itself."""

    path: str
    reason: str
    is_part: bool = False  # the rest was read


@dataclass(frozen=True)
class Reference:
    """A summary to score against, one sentence or paragraph a line."""

    name: str
    text: str


@dataclass(frozen=True)
class Folder:
    root: Path
    documents: tuple[Document, ...]
    skipped: tuple[Skipped, ...]
    references: tuple[Reference, ...] = ()
    passed_over: int = 0  # images and other files that are plainly not articles


class Unreadable(Exception):
    """A file gives no article. The message completes the phrase "<file>: ..."."""
