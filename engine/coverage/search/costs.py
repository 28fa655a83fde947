"""What each risk to the reader costs, for a shortlist's sentences. Together with their worth, that is the problem."""

import numpy as np

from sumlens.engine.coverage.clarity.flow import flow
from sumlens.engine.coverage.clarity.repeats import repeats
from sumlens.engine.coverage.concepts.places import lateness
from sumlens.engine.coverage.search import prices
from sumlens.engine.coverage.search.ending import ending
from sumlens.engine.coverage.search.goal import Goal
from sumlens.engine.coverage.search.problem import Problem
from sumlens.engine.coverage.search.shortlist import LIKELY, USUAL_REPEAT, Shortlist
from sumlens.engine.language.words import TOKEN
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.selector import Pick
from sumlens.engine.support.arrays import Bools, Floats, Ints, ratio

_SEQUEL = 0.3  # the chance that the last article leads with a sequel, and not with the main event
_WORDS_OF_A_SENTENCE = 0.6  # what each word costs when the length is counted in sentences
_TRIMMED_ANSWER = 0.5  # of its worth as an answer, since the answer may be what was deleted


def _full_rate(goal: Goal) -> float:
    """What turns a price into worth, for a fault that may mislead."""
    return goal.word_worth * goal.context.settings["clarity"]


def _slight_rate(goal: Goal) -> float:
    """The same, for one that only reads badly."""
    return _full_rate(goal) * float(np.interp(len(goal.corpus.documents), prices.ARTICLES, prices.SHARES))


def own_risks(shortlist: Shortlist) -> dict[str, Floats]:
    """What each sentence costs, whatever else is chosen."""
    goal = shortlist.goal
    speakerless = shortlist.chances("speakerless") * ~shortlist.needs_speaker  # those come with their speaker
    return {
        "broken": _slight_rate(goal) * prices.BROKEN * shortlist.chances("broken"),
        "speakerless": _full_rate(goal) * prices.SPEAKERLESS * speakerless,
        "outdated": _slight_rate(goal) * prices.OUTDATED * shortlist.updated_by.max(1),
    }


def weak_opening(shortlist: Shortlist) -> Floats:
    """What it costs to open with each sentence. A first sentence cannot lean on anything."""
    opens = shortlist.chances("opens") * (1 - _SEQUEL * lateness(shortlist.corpus)[shortlist.article])
    unknown_name = np.array([max(verdict.short_names.values(), default=0) for verdict in shortlist.verdicts])
    price = prices.WEAK_OPENING * (1 - ratio(opens, opens.max()))
    price += prices.SHORT_NAME * unknown_name + prices.FAULT * np.sqrt(shortlist.chances("leans"))
    how_much_hangs_on_it = max(shortlist.goal.budget.words / 100, 1)
    return _slight_rate(shortlist.goal) * price * how_much_hangs_on_it


def _repeat_costs(shortlist: Shortlist) -> Floats:
    """[sentence, other]: the cost of having both, which is infinite for a likely repeat."""
    chance = shortlist.repeats
    may_repeat = ~(shortlist.follows | shortlist.follows.T) | (chance == 1)  # a writer seldom says it twice running
    costs = _slight_rate(shortlist.goal) * prices.REPEAT * np.maximum(chance - USUAL_REPEAT, 0) * may_repeat
    limit = min(shortlist.goal.context.settings["redundancy"], 0.999)  # the very same words are always barred
    costs[(chance > limit) & may_repeat] = np.inf
    return costs


def _allowing_first_reports(shortlist: Shortlist, clash: Floats) -> Floats:
    """A first report of "at least six" stays true, so it may tell the event if the last count comes too."""
    corpus = shortlist.corpus
    is_floor = np.array(["at least" in corpus.texts[index].casefold() for index in shortlist.indices])
    is_first_report = is_floor & (shortlist.chances("opens") > LIKELY)
    is_last_count = shortlist.updated_by.max(1) < LIKELY
    says_more = repeats(corpus, shortlist.indices) < LIKELY
    is_pair = is_first_report[:, None] & is_last_count & (shortlist.updated_by > LIKELY) & says_more
    refund = is_pair * own_risks(shortlist)["outdated"][:, None]
    return np.where(is_pair | is_pair.T, -refund - refund.T, clash)


def _flow_costs(shortlist: Shortlist) -> tuple[Floats, Floats]:
    """[opening, sentence]: what it costs wherever it stands, and what a jump to it costs besides."""
    goal = shortlist.goal
    fault = _slight_rate(goal) * prices.FAULT
    if_following, if_jumping = goal.corpus.memo(flow, shortlist.indices)
    anywhere = fault * if_following
    if goal.focus is None:  # an answer opens wherever it stood
        stood_earlier = (shortlist.sentences[:, None] > shortlist.sentences) & shortlist.same_article
        anywhere = anywhere + _slight_rate(goal) * prices.GOES_BACK * stood_earlier
    jump = fault * if_jumping - fault * if_following
    jump = jump + _full_rate(goal) * prices.LEANS * shortlist.chances("leans") ** 2
    np.fill_diagonal(jump, 0)
    return anywhere, jump


def _names(shortlist: Shortlist) -> tuple[Floats, Bools]:
    """[option, name]: what it costs to leave the name bare, and whether the option gives it in full."""
    names = sorted({name for verdict in shortlist.verdicts for name in verdict.short_names})
    needs = np.zeros((len(shortlist.options), len(names)))
    gives = np.zeros(needs.shape, bool)
    for number, option in enumerate(shortlist.options):
        verdict = shortlist.verdicts[option.place]
        text = shortlist.corpus.texts[option.pick.index]
        deleted = " ".join(text[start:end] for start, end in option.pick.deleted).casefold()
        needs[number] = [verdict.short_names.get(name, 0) for name in names]
        gives[number] = [name in verdict.introduces and name.casefold() not in deleted for name in names]
    return needs * _full_rate(shortlist.goal) * prices.SHORT_NAME, gives


def _bonus(shortlist: Shortlist) -> Floats:
    """For each option, its worth as an answer, less the costs that depend on no other."""
    goal = shortlist.goal
    places = [option.place for option in shortlist.options]
    bonus = -np.sum(list(own_risks(shortlist).values()), axis=0)[places]
    bonus -= _full_rate(goal) * prices.TRIM * np.array([option.risk for option in shortlist.options])
    if goal.budget.unit == "sentences":
        words = Budget().costs([option.pick.text for option in shortlist.options])
        bonus -= goal.word_worth * _WORDS_OF_A_SENTENCE * words
    share = [_TRIMMED_ANSWER if option.pick.deleted else 1 for option in shortlist.options]
    return bonus + goal.as_answer[shortlist.sentences[places]] * share


def _concepts_of(goal: Goal, pick: Pick) -> Ints:
    """The ending is one more concept, numbered last, which any of its sentences covers."""
    is_kept = None
    if pick.deleted:
        starts = np.array([token.start() for token in TOKEN.finditer(goal.corpus.texts[pick.index])])
        is_kept = ~np.any([(start <= starts) & (starts < end) for start, end in pick.deleted], axis=0)
    concepts, _ = goal.worth.uses_in(pick.index, is_kept)
    is_ending = goal.focus is None and goal.corpus.memo(ending)[pick.index]
    return np.append(concepts, len(goal.worth.values)) if is_ending else concepts


def problem_of(shortlist: Shortlist) -> Problem:
    goal = shortlist.goal
    worth = np.pad(goal.worth.values, ((0, 1), (0, 0)))
    worth[-1, 0] = goal.word_worth * prices.ENDING
    after_opening, jump = _flow_costs(shortlist)
    needs, gives = _names(shortlist)
    return Problem(
        sentence=np.array([option.place for option in shortlist.options]),
        concepts=[_concepts_of(goal, option.pick) for option in shortlist.options],
        lengths=goal.budget.costs([option.pick.text for option in shortlist.options]),
        bonus=_bonus(shortlist),
        worth=worth,
        clash=_allowing_first_reports(shortlist, _repeat_costs(shortlist)),
        after_opening=after_opening,
        jump=jump,
        follows=shortlist.follows,
        needs=needs,
        gives=gives,
        shortfall=goal.word_worth * prices.SHORTFALL * goal.budget.words / goal.budget.room,
    )
