"""An order that reads naturally: the opening, then events as they happened, and no name before its introduction."""

from itertools import groupby

from sumlens.engine.coverage.search.problem import Problem, State
from sumlens.engine.coverage.search.shortlist import LIKELY, Shortlist
from sumlens.engine.language.words import content_words
from sumlens.engine.selection.selector import Pick


def _cannot_open(shortlist: Shortlist, place: int) -> bool:
    """An answer may open with "the ferry", which its question explains, but not with "he"."""
    verdict = shortlist.verdicts[place]
    return not shortlist.may_stand_alone[place] or (verdict.leans > LIKELY and not content_words(verdict.leaning_word))


def _runs(shortlist: Shortlist, problem: Problem, state: State) -> list[State]:
    """The state's options in their articles' order, with neighbours together. A run starts where the summary does."""
    place = problem.sentence
    held = place[list(state)]
    start = held[0]
    while _cannot_open(shortlist, start) and shortlist.follows[start, held].any():
        start = held[shortlist.follows[start, held].argmax()]
    runs: list[State] = []
    for option in sorted(state, key=lambda option: shortlist.sentences[place[option]]):
        if runs and shortlist.follows[place[option], place[runs[-1][-1]]] and place[option] != start:
            runs[-1] += (option,)
        else:
            runs.append((option,))
    return runs


def reading_order(shortlist: Shortlist, problem: Problem, state: State) -> list[Pick]:
    if not state:
        return []

    def article(run: State) -> int:
        return int(shortlist.article[problem.sentence[run[0]]])

    def day(run: State) -> int:
        return int(shortlist.corpus.days[article(run)])

    def waits(block: State) -> bool:
        """Whether another block of the same day gives the full form of a name that this one would leave bare."""
        bare = problem.needs[list(block)].any(0) & problem.unexplained(ordered + block)
        return any(problem.gives[list(other)][:, bare].any() for other in blocks if day(other) == day(block))

    runs = _runs(shortlist, problem, state)
    ordered = next(run for run in runs if state[0] in run)
    runs.remove(ordered)
    is_dated = all(map(day, runs))
    # Within a day, the opening's own article goes on first.
    runs.sort(key=lambda run: (day(run) if is_dated else 0, article(run) != article(ordered)))
    blocks: list[State] = [sum(own, ()) for _, own in groupby(runs, key=article)]
    while blocks:
        earliest = [block for block in blocks if not is_dated or day(block) == day(blocks[0])]
        block = min(earliest, key=waits)
        blocks.remove(block)
        ordered += block
    return [shortlist.options[option].pick for option in ordered]
