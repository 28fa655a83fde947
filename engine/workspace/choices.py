"""Everything that the user has chosen."""

from dataclasses import dataclass
from pathlib import Path

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.reading.document import Reference
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.variant import Variant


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
