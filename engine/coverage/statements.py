"""What the coverage methods' evidence and reasons can say."""

from dataclasses import dataclass

from sumlens.engine.scoring.statements import Count, Excerpt, Mention, Statement


@dataclass(frozen=True)
class Link(Statement):
    head: Excerpt
    dependent: Excerpt
    template = "{head} → {dependent}"


@dataclass(frozen=True)
class SmallWords(Statement):
    example: Excerpt | Link
    template = "small words, such as {example}"


@dataclass(frozen=True)
class SaidIn(Statement):
    concept: Excerpt | Link
    other: Mention
    template = "{concept} in {other}"


@dataclass(frozen=True)
class Risk(Statement):
    penalty: float
    of: str
    template = "{penalty:.2f} for {of}"


@dataclass(frozen=True)
class Risks(Statement):
    each: tuple[Risk, ...]
    template = " Its risks cost {each}."


@dataclass(frozen=True)
class Adds(Statement):
    added: float
    risks: Risks | None
    template = "Chosen: it adds {added:.2f} to what the rest of the summary covers.{risks}"


@dataclass(frozen=True)
class OutdatedToll(Statement):
    later: Mention
    template = "Left out: a later article updates its count of casualties, in {later}."


@dataclass(frozen=True)
class LeansOn(Statement):
    word: Excerpt
    before: Mention
    template = "Left out: its {word} leans on {before}, which the summary lacks."


@dataclass(frozen=True)
class NotIntroduced(Statement):
    word: Excerpt
    template = "Left out: nothing in the summary introduces {word}."


@dataclass(frozen=True)
class AlreadySaid(Statement):
    other: Mention
    template = "Left out: {other} already says it."


@dataclass(frozen=True)
class MayRepeat(Statement):
    other: Mention
    template = "Left out: it may repeat or contradict {other}, though they share few telling words."


@dataclass(frozen=True)
class NotSearched(Statement):
    searched: Count
    template = "the search looked at {searched} with more weight for their length"


@dataclass(frozen=True)
class Outweighed(Statement):
    cause: str | NotSearched
    added: float
    length: str  # with its unit
    risks: Risks | None
    nearest: Mention
    template = (
        "Left out: {cause}. It would add {added:.2f} in {length}.{risks}"
        " The chosen sentence that shares most with it is {nearest}."
    )
