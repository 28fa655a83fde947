"""Why a sentence is in a summary or out of it, in the terms that the selectors share."""

from dataclasses import dataclass

from sumlens.engine.scoring.statements import Mention, Statement, in_words, mentioned


@dataclass(frozen=True)
class Reason:
    says: str | Statement

    @property
    def text(self) -> str:
        return in_words(self.says)

    @property
    def other(self) -> int | None:
        """The sentence that it names."""
        return mentioned(self.says)


PINNED = Reason("Chosen: you pinned it.")
HIGHEST_SCORE = Reason("Chosen: of the sentences that fitted and repeated no chosen one, it had the highest score.")
GREATEST_GAIN = Reason("Chosen: it added the most for its length.")


@dataclass(frozen=True)
class RuledOut(Statement):
    """By a rule about the sentence itself, whatever else is chosen."""

    why: str
    template = "Left out: {why}."


@dataclass(frozen=True)
class TooLike(Statement):
    other: Mention
    cosine: float
    limit: float
    template = "Left out: too like {other}, which was chosen first (cosine {cosine:.2f}, limit {limit:g})."


@dataclass(frozen=True)
class NoRoom(Statement):
    needs: str  # a length, with its unit
    left: int
    template = "Left out: no room. It needs {needs}, and the sentences that scored higher left room for {left}."


@dataclass(frozen=True)
class NotCompared(Statement):
    compared: int
    template = "Left out: it is not among the {compared:,} most typical sentences, which this method compares."


@dataclass(frozen=True)
class AddedLess(Statement):
    nearest: Mention
    template = "Left out: others added more, and no room is left. The chosen sentence most like it is {nearest}."
