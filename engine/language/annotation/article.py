"""What only a sentence's tree and its article show: who speaks, when its event happened, and what its figures count."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from sumlens.engine.language.annotation.counts import Count, counts_in
from sumlens.engine.language.annotation.events import EventDate, event_dates
from sumlens.engine.language.annotation.people import People, Person
from sumlens.engine.language.annotation.speakers import Speech, speeches_in
from sumlens.engine.language.annotation.syntax import Outline, Syntax, mend_opening_names


@dataclass(frozen=True, slots=True)
class Context:
    """The part of one sentence's annotation that needs the parse."""

    outline: Outline
    counts: tuple[Count, ...]
    event: EventDate | None
    speech: Speech | None
    people: tuple[Person, ...]  # and bodies, by the fullest names that the article gives them


def contexts_of(sentences: Sequence[Syntax], date: datetime.date | None) -> list[Context]:
    """For one article's sentences, in order."""
    mend_opening_names(sentences)
    people = People(sentences)
    return [
        Context(syntax.outline(), tuple(counts_in(syntax)), event, speech, people.named_in(syntax))
        for syntax, event, speech in zip(sentences, event_dates(sentences, date), speeches_in(sentences, people))
    ]
