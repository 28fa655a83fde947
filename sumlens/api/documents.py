"""An article, as a script sees it."""

import datetime
from dataclasses import dataclass, field
from functools import cached_property

from sumlens.api.articles import Articles
from sumlens.engine.language.sections import Section, end_of_body, sections_of
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.support.threads import one_thread


@dataclass(frozen=True, eq=False)
class Document:
    path: str
    title: str
    date: datetime.date | None
    outlet: str | None
    author: str | None
    url: str | None
    copy_of: str | None  # the path of the article that counts in its place
    _articles: Articles = field(repr=False)
    _number: int = field(repr=False)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """Each has its id, text, kind, tokens and frames. The first use parses the folder."""
        return self._parsed()[: self._end_of_body()]

    @cached_property
    def asides(self) -> tuple[Sentence, ...]:
        """The same for its footnotes, captions, references and boxes, which are numbered on from the body."""
        return self._parsed()[self._end_of_body() :]

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        """Each has its title and level, and holds `sentences[start:end]`."""
        library = self._articles.library
        return sections_of(library.documents[self._number], library.splits[self._number])

    def _parsed(self) -> tuple[Sentence, ...]:
        library = self._articles.library
        with one_thread():
            library.parse(self._articles.progress)
        return library.sentences(self._number)

    def _end_of_body(self) -> int:
        library = self._articles.library
        return end_of_body(library.documents[self._number], library.splits[self._number])


def documents_of(articles: Articles) -> tuple[Document, ...]:
    return tuple(
        Document(each.path, each.title, each.date, each.outlet, each.author, each.url, each.copy_of, articles, number)
        for number, each in enumerate(articles.read.documents)
    )
