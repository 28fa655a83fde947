"""One sentence as plain objects, for views, exports and rules that read it word by word."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sumlens.engine.language.analysis import Analysis, Records
from sumlens.engine.language.labels import RELATIONS, ROLES, TAGS

_PREFIXES = {"co", "de", "dis", "mis", "out", "over", "pre", "re", "un", "under"}


def has_prefix(words: Sequence[str], index: int) -> bool:
    """Whether the token is the end of a word such as "re-elected", which the parser splits in three."""
    return index >= 2 and words[index - 1] == "-" and words[index - 2].lower() in _PREFIXES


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

    def verb_span(self, frame: Frame) -> tuple[int, int]:
        verb = frame.predicate
        return verb - 2 * has_prefix([token.text for token in self.tokens], verb), verb + 1

    def verb(self, frame: Frame) -> str:
        return self.span(*self.verb_span(frame))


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
