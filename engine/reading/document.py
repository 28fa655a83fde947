"""What reading produces."""

import datetime
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Document:
    title: str
    date: datetime.date | None
    paragraphs: tuple[str, ...]
    # A reader sets only the suffix that tells a file's articles apart, such as "#3". The folder adds the rest.
    path: str = ""
    copy_of: str | None = None


@dataclass(frozen=True)
class Skipped:
    path: str
    reason: str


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
