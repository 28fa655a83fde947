"""A folder's stories and its briefing, as a script sees them."""

import datetime
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Generic, TypeVar

from sumlens.api.arguments import PathLike, count_of, format_of, path_of
from sumlens.engine.export import briefing
from sumlens.engine.export.briefing_file import save_briefing
from sumlens.engine.export.briefing_text import to_markdown
from sumlens.engine.export.stories import FORMATS
from sumlens.engine.saving.saver import Saver
from sumlens.engine.selection.budget import Budget
from sumlens.engine.stories import story as engine
from sumlens.engine.stories.summaries import encoder_notes
from sumlens.engine.summaries.summary import Summary

Opened = TypeVar("Opened")  # Folder, whose module imports this one


@dataclass(frozen=True, eq=False)
class Story(Generic[Opened]):
    title: str
    paths: tuple[str, ...]  # with copies
    outlets: tuple[str, ...]
    dates: tuple[datetime.date, datetime.date] | None  # the first and the last
    _open: Callable[[], Opened] = field(repr=False)

    @cached_property
    def folder(self) -> Opened:
        """Just these articles."""
        return self._open()


class Stories(list[Story[Opened]]):
    """The largest first. They are `mixed` unless they are one story and a few strays."""

    def __init__(
        self,
        found: Sequence[engine.Story],
        open_story: Callable[[engine.Story], Opened],
        summarize: Callable[[engine.Story, Budget], Summary | None],
    ) -> None:
        super().__init__(Story(s.title, s.paths, s.outlets, s.dates, partial(open_story, s)) for s in found)
        self._found, self._summarize = found, summarize
        self.mixed: bool = engine.is_mixed(found)
        self.notes: tuple[str, ...] = ()  # on the summaries of the last `export`

    def export(self, format: str = "text", *, words: int = 50, summaries: int = 30) -> str:
        """As `sumlens stories` prints it: text or json. Only the largest get `summaries`, which need a parse."""
        write, budget = format_of(format, FORMATS), Budget(count_of(words, "words"))
        most = 0 if summaries == 0 else count_of(summaries, "summaries")
        rows = [(s, self._summarize(s, budget) if n < most else None) for n, s in enumerate(self._found)]
        self.notes = encoder_notes(summary.selection.why_no_encoder for _, summary in rows if summary)
        return write(rows)


class Briefing:
    """A summary to send, with numbered citations. `str` gives its Markdown."""

    def __init__(self, made: briefing.Briefing, opened: Sequence[Path]) -> None:
        self._made = made
        self._opened = [path.absolute() for path in opened]
        self.title: str = made.title
        self.sources: tuple[briefing.Source, ...] = made.sources
        self.notes: tuple[str, ...] = made.notes

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """As Word, PDF, HTML or Markdown, by its suffix: .docx, .pdf, .html or .md.

        It replaces only an unchanged export, or with `overwrite`, any file but one of the articles.
        If a PDF cannot show some words, a warning names them, and so does the last of `notes`.
        """
        lacks = save_briefing(self._made, path_of(path), Saver(self._opened, overwrite=overwrite))
        self.notes = (*self._made.notes, lacks) if lacks else self._made.notes
        if lacks:
            warnings.warn(lacks, stacklevel=2)

    def __str__(self) -> str:
        return to_markdown(self._made)

    def __repr__(self) -> str:
        return f"<Briefing {self.title!r}: {len(self.sources)} cited>"
