"""The coverage methods: the sentences that together cover the most of what a person would mention, and read well."""

from functools import partial

from sumlens.engine.coverage.clarity.encoding import why_no_encoder
from sumlens.engine.coverage.concepts.model import ConceptModel, shipped_model
from sumlens.engine.coverage.concepts.worth import focus_strength, worth_for
from sumlens.engine.coverage.explanation.phrases import phrase_part
from sumlens.engine.coverage.search.beam import FULL
from sumlens.engine.coverage.search.choice import Chooser
from sumlens.engine.coverage.search.costs import problem_of
from sumlens.engine.coverage.search.goal import Goal
from sumlens.engine.coverage.search.order import reading_order
from sumlens.engine.coverage.search.shortlist import Shortlist
from sumlens.engine.coverage.settings import SETTINGS
from sumlens.engine.scoring.parts import Context, Part
from sumlens.engine.selection.reasons import Reason
from sumlens.engine.selection.selector import Constraints, Pick, Selection, Selector


def _parts(goal: Goal) -> tuple[Part, ...]:
    """The parts of each sentence's score. The focus's is scaled to match the phrases'."""
    phrases = phrase_part(goal.worth)
    if goal.focus is None:
        return (phrases,)
    return phrases, goal.focus.part.times(float(phrases.values.max()) * focus_strength(goal.context))


def _why_short(goal: Goal) -> str:
    if goal.budget.length(goal.corpus.texts) <= 1.5 * goal.budget.limit:
        return "the articles have little more to say"
    if goal.focus and not goal.eligible.allowed.all():
        return "nothing else that bears on your focus fits"
    return "the other sentences are too long for the room left, repeat these, or cannot stand alone"


def _notes(goal: Goal, shortlist: Shortlist, picks: list[Pick]) -> tuple[str, ...]:
    notes = []
    if shortlist.is_rough:
        notes.append("No sentence here stands well alone, so read these in their articles.")
    if why_no_encoder(goal.corpus):
        notes.append("Without the encoder, this summary may read a little worse.")
    length = goal.budget.length([pick.text for pick in picks])
    if length < FULL * goal.budget.limit:
        notes.append(f"This is {length:,} of {goal.budget}, because {_why_short(goal)}.")
    return tuple(notes)


def select(
    context: Context, constraints: Constraints, _: tuple[Part, ...], *, trim: bool, model: ConceptModel | None
) -> Selection:
    worth = worth_for(context, model or shipped_model(), constraints.budget.words)
    goal = Goal(context, constraints, worth)
    shortlist = Shortlist(goal, trim=trim)
    problem = problem_of(shortlist)
    chooser = Chooser(shortlist, problem)
    choice = chooser.choose()
    picks = reading_order(shortlist, problem, choice.options) + chooser.cut_to_fill(choice)

    def reason(index: int) -> Reason:
        from sumlens.engine.coverage.explanation.reasons import Reasons  # most summaries are never asked why

        return Reasons(shortlist, problem, choice, picks).of(index)

    return Selection(tuple(picks), _parts(goal), reason, _notes(goal, shortlist, picks), why_no_encoder(goal.corpus))


def coverage(*, trim: bool, model: ConceptModel | None = None) -> Selector:
    """Training tries other models than the one that ships."""
    return Selector(partial(select, trim=trim, model=model), SETTINGS)
