"""What a selector is given and what it returns."""

from collections.abc import Callable
from dataclasses import dataclass

from sumlens.engine.scoring.parts import Context, Part
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.reasons import (
    Reason,
)
from sumlens.engine.similarity.needs import Needs
from sumlens.engine.support.settings import Setting

CharacterRanges = tuple[tuple[int, int], ...]  # of the source sentence


@dataclass(frozen=True)
class Constraints:
    budget: Budget
    pinned: tuple[int, ...] = ()
    excluded: tuple[int, ...] = ()


@dataclass(frozen=True)
class Pick:
    index: int
    text: str
    deleted: CharacterRanges = ()


@dataclass(frozen=True, eq=False)
class Selection:
    picks: tuple[Pick, ...]  # in reading order
    parts: tuple[Part, ...]
    reason: Callable[[int], Reason]  # why any sentence is in or out
    notes: tuple[str, ...] = ()  # for the user, such as why it is short
    why_no_encoder: str = ""  # if it had to do without one


@dataclass(frozen=True)
class Selector:
    # It returns the parts too, since a selector that values the summary as a whole adds its own.
    select: Callable[[Context, Constraints, tuple[Part, ...]], Selection]
    settings: tuple[Setting, ...] = ()
    needs: Needs = Needs.NOTHING  # of the few sentences that it shortlists
