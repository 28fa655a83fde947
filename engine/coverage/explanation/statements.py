"""What the coverage methods' reasons can say."""

from dataclasses import dataclass

from sumlens.engine.scoring.statements import Count, Excerpt, Mention, Statement


@dataclass(frozen=True)
class LeftOut(Statement):
    why: Statement
    support: str | Statement  # with a space before it, as have all the sentences that may be absent
    template = "{why}{support}"


@dataclass(frozen=True)
class KeyWordsIn(Statement):
    holding: int
    articles: int
    in_lead: int
    template = " {holding:,} of {articles:,} articles have a sentence with at least half of its key words{lead}."

    @property
    def lead(self) -> str:
        if self.in_lead == self.holding:
            return ", each in its lead"
        return f", {self.in_lead:,} of them in their lead" if self.in_lead else ""


@dataclass(frozen=True)
class Both(Statement):
    first: Excerpt
    second: Excerpt
    template = "{first} and {second}"


@dataclass(frozen=True)
class Chosen(Statement):
    support: str | Statement
    what: Excerpt | Both
    job: str | Statement
    template = "Chosen.{support} It adds {what}.{job}"


@dataclass(frozen=True)
class SetsUp(Statement):
    following: Mention
    template = " It also sets up {following}, which could not stand alone."


@dataclass(frozen=True)
class HigherOnesFailed(Statement):
    higher: Count
    template = " The {higher} that scored higher and were left out would add less to these, read badly or do not fit."


@dataclass(frozen=True)
class Overlaps(Statement):
    other: Mention
    template = "Left out: {other} is in the summary, and is much like it."


@dataclass(frozen=True)
class ExcludedFact(Statement):
    other: Mention
    template = "Left out: it is much like {other}, which you excluded."


@dataclass(frozen=True)
class MayRepeat(Statement):
    other: Mention
    template = "Left out: it may repeat or contradict {other}."


@dataclass(frozen=True)
class Outdated(Statement):
    later: Mention
    template = "Left out: a later article has a like sentence with another number, {later}."


@dataclass(frozen=True)
class Leans(Statement):
    word: Excerpt
    template = "Left out: its {word} may be unclear without the sentence before it."


@dataclass(frozen=True)
class NotListed(Statement):
    listed: Count
    template = "Left out: the search looked at {listed} that hold more of the story for their length."


@dataclass(frozen=True)
class AddsLess(Statement):
    share: float
    what: Excerpt | Both
    template = "Left out: it would add {what}, but only {share:.0%} as much for its length as the chosen sentences do."


@dataclass(frozen=True)
class DoesNotFit(Statement):
    what: Excerpt | Both
    length: str
    template = "Left out: it would add {what}, but making room for its {length} would lose more."
