"""The rows of a table, of JSON Lines or of parallel files, as they stand in it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import TypeVar

from sumlens.engine.evaluation.data.cells import articles_in, lists_several, summaries_in
from sumlens.engine.evaluation.data.columns import Columns, choose_columns, id_column, query_column
from sumlens.engine.evaluation.data.files import Record, layout_of, lines, records
from sumlens.engine.evaluation.data.parallel import targets_of
from sumlens.engine.reading.cleanup.paragraphs import clean
from sumlens.engine.reading.document import Unreadable
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.engine.support.wording import counted

Item = TypeVar("Item")
MOST_CHARACTERS = 600_000_000
SAMPLE_ROWS = 20  # these show the columns, and what their lists hold


@dataclass(frozen=True)
class Row:
    """A bad row keeps its place, so that the lines of another system's file still meet their own rows."""

    number: int  # from 1
    id: str = ""
    articles: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    query: str = ""
    damage: str = ""
    is_id_taken: bool = False  # by an earlier row, so that this one goes by its number

    @property
    def name(self) -> str:
        return self.id if self.id and not self.is_id_taken else f"row-{self.number}"

    @property
    def texts(self) -> dict[str, str]:
        """The articles, as the files that they would be."""
        return {f"{number}.txt": text for number, text in enumerate(self.articles, 1)}

    @property
    def fault(self) -> str:
        if self.damage:
            return self.damage
        if not self.articles:
            return "has no article"
        return "" if self.references else "has no reference"


class NoTargets(SumLensError):
    pass


def id_in(record: Record, column: str | None) -> str:
    value = record.get(column) if column and isinstance(record, dict) else None
    return clean(str(value)) if isinstance(value, str | int) else ""


def column_names(path: Path, sample: Sequence[Record]) -> list[str]:
    names = dict.fromkeys(name for record in sample if isinstance(record, dict) for name in record)
    if not names:
        why = next((record for record in sample if isinstance(record, Unreadable)), None)
        raise SumLensError(f"{path} has no sound rows: the first {why}." if why else f"{path} has no rows of data.")
    return list(names)


def _within_limits(path: Path, rows: Iterable[Row], progress: Progress) -> list[Row]:
    found, characters = [], 0
    for row in rows:
        progress("Reading the set", 0, 0)
        found.append(row)
        characters += sum(map(len, (*row.articles, *row.references)))
        if characters > MOST_CHARACTERS:
            raise SumLensError(
                f"{path} holds over {MOST_CHARACTERS:,} characters: limit it to under {row.number:,} rows."
            )
    return found


def _with_own_ids(rows: list[Row]) -> list[Row]:
    """An id that an earlier row has is no name, so that row goes by its number."""
    first = {row.id.casefold(): row for row in reversed(rows)}
    return [row if first[row.id.casefold()] is row else replace(row, is_id_taken=True) for row in rows]


def _rows(found: Iterable[Record], columns: Columns, sample: Sequence[Record]) -> Iterator[Row]:
    sound = [record for record in sample if isinstance(record, dict)]
    several = {c: lists_several(c, (row.get(c) for row in sound)) for c in (*columns.articles, *columns.references)}
    ids, queries = id_column(columns.names), query_column(columns.names)
    for number, record in enumerate(found, 1):
        try:
            if isinstance(record, Unreadable):
                raise record
            articles = [text for c in columns.articles for text in articles_in(record.get(c), several=several[c])]
            references = [text for c in columns.references for text in summaries_in(record.get(c), several=several[c])]
            query = " ".join(summaries_in(record.get(queries))) if queries else ""
            yield Row(number, id_in(record, ids), tuple(articles), tuple(references), query)
        except Unreadable as error:
            yield Row(number, id_in(record, ids), damage=str(error))


def read_records(
    path: Path, articles: Sequence[str], references: Sequence[str], limit: int | None, progress: Progress
) -> tuple[list[Row], Columns]:
    with closing(records(path)) as found:
        sample = list(islice(found, SAMPLE_ROWS))
        columns = choose_columns(path, column_names(path, sample), articles, references)
        rows = _within_limits(path, islice(_rows(chain(sample, found), columns, sample), limit), progress)
    while rows and not (rows[-1].id or rows[-1].articles or rows[-1].references or rows[-1].damage) and not limit:
        rows.pop()  # a spreadsheet leaves empty rows at the end
    return _with_own_ids(rows), columns


def is_count_sure(path: Path, rows: Sequence[Row]) -> bool:
    """A stray quotation mark breaks a table's row of several lines into several bad rows."""
    return layout_of(path) != "table" or not any(a.damage and b.damage for a, b in pairwise(rows))


def one_for_each(path: Path, found: Iterable[Item], count: int, of_what: str, *, is_limited: bool) -> list[Item]:
    """Files of unequal length may have parted anywhere, and every later score would be wrong, so they are refused."""
    items = list(islice(found, count if is_limited else None))
    while len(items) > count and isinstance(last := items[-1], str) and not last.strip():
        items.pop()
    if len(items) != count:
        raise SumLensError(
            f"{path} has {counted(len(items), 'row')}, and {of_what} has {count:,}{' or more' if is_limited else ''}. "
            f"If their first {min(len(items), count):,} belong together, limit the rows to that."
        )
    return items


def _line_row(number: int, line: str) -> Row:
    try:
        return Row(number, articles=tuple(articles_in(line)))
    except Unreadable as error:
        return Row(number, damage=str(error))


def _with_targets(row: Row, targets: Sequence[str]) -> Row:
    try:
        return replace(row, references=tuple(text for line in targets for text in summaries_in(line)))
    except Unreadable as error:
        return replace(row, damage=str(error))


def read_parallel(path: Path, targets: Sequence[Path], limit: int | None, progress: Progress) -> list[Row]:
    with closing(lines(path)) as found:
        rows = _within_limits(path, (_line_row(n, line) for n, line in enumerate(islice(found, limit), 1)), progress)
    is_limited, columns = len(rows) == limit, []
    for target in targets:
        layout_of(target)  # which refuses what is not text
        with closing(lines(target)) as found:
            given = list(islice(found, limit))
        # Blank lines at the end are rows only as far as the other file has text for them.
        filled = max((number for number, line in enumerate(given, 1) if line.strip()), default=0)
        while len(rows) > filled and not (rows[-1].articles or rows[-1].damage or is_limited):
            rows.pop()
        columns.append(one_for_each(target, given, len(rows), path.name, is_limited=is_limited))
    return [_with_targets(row, own) for row, own in zip(rows, zip(*columns))]


def find_targets(path: Path, named: Sequence[str]) -> list[Path]:
    """A file that the user names may be in the working folder, or beside the sources."""
    given = [Path(name).expanduser() for name in named]
    targets = [each if each.exists() else path.parent / each for each in given] or targets_of(path)
    if not targets:
        raise NoTargets(
            f"{path} has no one obvious file of references beside it, as test.source has test.target. "
            "Give the file of articles as the set, and name that of references with --references."
        )
    return targets
