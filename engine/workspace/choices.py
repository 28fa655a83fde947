"""Everything that the user has chosen."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.reading.document import Reference
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.given import GivenSummary
from sumlens.engine.summaries.variant import Variant

_RECORD = re.compile(r"((.+)#\d+)(?:\.\d+)?")  # "rows.jsonl#2.1" is in a row, which is in a file


def is_record(path: str) -> bool:
    """Whether the article is one of many in its file."""
    return bool(_RECORD.fullmatch(path))


@dataclass(frozen=True)
class Member:
    """An article of a story, as it stood when the user chose."""

    path: str
    fingerprint: str


Group = tuple[Member, ...]


@dataclass(frozen=True)
class StoryName:
    title: str
    articles: Group


@dataclass(frozen=True)
class Mark:
    """A pinned or excluded sentence, as it stood when it was marked."""

    path: str
    number: int  # from 1
    text: str

    @classmethod
    def on(cls, corpus: Corpus, index: int) -> "Mark":
        path, _, number = corpus.id(index).rpartition(":")
        return cls(path, int(number), corpus.texts[index])

    @property
    def id(self) -> str:
        return f"{self.path}:{self.number}"


@dataclass(frozen=True)
class Workspace:
    paths: tuple[Path, ...] = ()
    columns: tuple[Variant, ...] = ()
    budget: Budget = Budget()  # noqa: RUF009 (immutable)
    query: str = ""
    left_out: tuple[str, ...] = ()
    pinned: tuple[Mark, ...] = ()
    excluded: tuple[Mark, ...] = ()
    references: tuple[Reference, ...] = ()  # those added by hand
    checked: tuple[GivenSummary, ...] = ()  # their columns follow the methods'
    groups: tuple[Group, ...] = ()  # the stories that the user has regrouped
    story: Group = ()  # the one that the views are narrowed to
    names: tuple[StoryName, ...] = ()  # the titles that the user has given to stories

    def fitted_to(self, articles: Iterable[str]) -> "Workspace":
        """A file or a row that was left out as one article may now be read as several. Each of them is left out."""
        parts: dict[str, list[str]] = {path: [] for path in self.left_out}
        for path in articles if parts else ():
            record = _RECORD.fullmatch(path)
            for whole in {path, *(record.groups() if record else ())} & parts.keys():
                parts[whole].append(path)
        left_out = (path for whole, found in parts.items() for path in found or [whole])
        return replace(self, left_out=tuple(dict.fromkeys(left_out)))
