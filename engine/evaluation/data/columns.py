"""What each column of a data set holds, by the names that the well-known sets use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sumlens.engine.support.errors import SumLensError

# Each has the sure names first, and then those that count only where no column has a sure one.
_ARTICLES = (
    "article articles document documents docs doc text texts articletext dialogue dialog sources report transcript",
    "source src input inputs inputtext sourcetext body content story maintext fulltext description",
)
_REFERENCES = (
    "highlights summary summaries reference references ref refs target targets tgt abstracttext tldr "
    "referencesummary goldsummary gold targettext",
    "abstract output",
)
_OUTPUTS = (
    "prediction predictions pred predictedsummary generated generatedsummary generatedtext hypothesis hyp hypo "
    "decoded candidate system systemsummary modeloutput completion response",
    "output outputs",
    "summary",
    "text",
)
_IDS = ("id", "articleid billid paperid docid documentid clusterid exampleid gemid guid fname cluster")
_KNOWN = frozenset(" ".join([*_ARTICLES, *_REFERENCES, *_OUTPUTS, *_IDS]).split())
_NUMBERED = re.compile(r"(.+?)(?:[ _.-]?\d+|[ _.-][A-Ha-h])")  # summary1, ref_b
_MOST_NAMED = 30


@dataclass(frozen=True)
class Columns:
    """Every column of a file, and the part that some of them play."""

    names: tuple[str, ...]
    articles: tuple[str, ...]
    references: tuple[str, ...]


class UnclearColumns(SumLensError):
    def __init__(self, message: str, columns: Columns) -> None:
        super().__init__(message)
        self.columns = columns


def key_of(column: str) -> str:
    return re.sub(r"[^a-z0-9]", "", column.lower())


def is_known(column: str) -> bool:
    return key_of(column) in _KNOWN


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(f"“{name[:40]}”" for name in names[:_MOST_NAMED]) + more


def _series(column: str) -> str:
    return key_of(match[1] if (match := _NUMBERED.fullmatch(column)) else column)


def _named(names: Sequence[str], ranks: Sequence[str]) -> tuple[str, ...]:
    """The one column with such a name, or a series such as ref1 and ref2. Where two could be meant, neither is."""
    for rank in ranks:
        if found := tuple(name for name in names if _series(name) in rank.split()):
            return found if len(set(map(_series, found))) == 1 else ()
    return ()


def id_column(names: Sequence[str]) -> str | None:
    return next((name for rank in _IDS for name in names if key_of(name) in rank.split()), None)


def query_column(names: Sequence[str]) -> str | None:
    return next((name for name in names if key_of(name) == "query"), None)


def output_column(path: Path, names: Sequence[str]) -> str:
    others = [name for name in names if name != id_column(names)]
    found = others if len(others) == 1 else _named(names, _OUTPUTS)
    if len(found) != 1:
        raise SumLensError(
            f"{path} has no one obvious column of summaries among {listed(names)}: name it “prediction”, and only it."
        )
    return found[0]


def choose_columns(path: Path, names: Sequence[str], articles: Sequence[str], references: Sequence[str]) -> Columns:
    """`articles` and `references` are the user's choices, if any."""
    free = [name for name in names if name not in (*articles, *references)]
    columns = Columns(
        tuple(names), tuple(articles) or _named(free, _ARTICLES), tuple(references) or _named(free, _REFERENCES)
    )
    if absent := [name for name in (*articles, *references) if name not in names]:
        raise UnclearColumns(f"{path} has no column “{absent[0]}”. Its columns are {listed(names)}.", columns)
    if unclear := [part for part in ("articles", "references") if not getattr(columns, part)]:
        options = " and ".join(f"--{part}" for part in unclear)
        raise UnclearColumns(
            f"{path} has the columns {listed(names)}. Say which holds the {', and which the '.join(unclear)}, "
            f"with {options}.",
            columns,
        )
    return columns
