"""One sentence as plain objects, for views, exports and rules that read it word by word."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sumlens.engine.language.analysis import Analysis, Records
from sumlens.engine.language.labels import RELATIONS, ROLES, TAGS


class Token(NamedTuple):  # several times quicker to make than a frozen dataclass
    text: str
    start: int  # in characters
    tag: str
    head: int
    relation: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True, slots=True)
class Argument:
    role: str
    start: int  # in tokens
    end: int


@dataclass(frozen=True, slots=True)
class Frame:
    predicate: int
    main: bool
    arguments: tuple[Argument, ...]


@dataclass(frozen=True, slots=True)
class Sentence:
    id: str
    text: str
    tokens: tuple[Token, ...]
    frames: tuple[Frame, ...]
    kind: str = "story"

    def span(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]


def tokens_of(records: Records, words: tuple[str, ...]) -> tuple[Token, ...]:
    return tuple(
        Token(words[word], start, TAGS.names[tag], head, RELATIONS.names[relation])
        for word, start, head, tag, relation, _ in records.tolist()
    )


def frames_of(spans: Records) -> tuple[Frame, ...]:
    groups = groupby(spans.tolist(), key=lambda span: (span[0], span[4]))
    return tuple(
        Frame(
            predicate, main, tuple(Argument(ROLES.names[role], start, end) for _, start, end, role, _ in rows if role)
        )
        for (predicate, main), rows in groups
    )


def sentence_in(analysis: Analysis, number: int, id: str, text: str, kind: str) -> Sentence:
    tokens, spans = (analysis.sentences[column] for column in ("tokens", "spans"))
    first_token, first_span = tokens[:number].sum(), spans[:number].sum()
    own = tokens_of(analysis.tokens[first_token : first_token + tokens[number]], analysis.words)
    return Sentence(id, text, own, frames_of(analysis.spans[first_span : first_span + spans[number]]), kind)
