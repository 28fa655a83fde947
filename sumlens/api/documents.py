"""An article, as a script sees it."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from sumlens.engine.language.sections import Section
from sumlens.engine.language.sentence import Sentence


@dataclass(frozen=True, eq=False)
class Document:
    path: str
    title: str
    date: datetime.date | None
    outlet: str | None
    author: str | None
    url: str | None
    copy_of: str | None  # the path of the article that counts in its place
    _parse: Callable[[], tuple[tuple[Sentence, ...], tuple[Sentence, ...]]] = field(repr=False)
    _find_sections: Callable[[], tuple[Section, ...]] = field(repr=False)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """Each has its id, text, kind, tokens and frames. The first use parses the folder."""
        return self._parse()[0]

    @cached_property
    def asides(self) -> tuple[Sentence, ...]:
        """The same for its footnotes, captions, references and boxes, which are numbered on from the body."""
        return self._parse()[1]

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        """Each has its title and level, and holds `sentences[start:end]`. The first use parses the folder."""
        return self._find_sections()
