"""An order that reads naturally: the opening, then events as they happened, and no name before its introduction."""

from itertools import groupby

from sumlens.engine.coverage.search.beam import State
from sumlens.engine.coverage.search.shortlist import Shortlist
from sumlens.engine.language.words import content_words
from sumlens.engine.selection.selector import Pick

_LEANS = 0.5  # a likelier answer needs the sentence before it, even to open


def _cannot_open(shortlist: Shortlist, place: int) -> bool:
    """An answer may open with "the ferry", which its question explains, but not with "he"."""
    verdict = shortlist.verdicts[place]
    return not shortlist.is_true_alone[place] or (verdict.leans > _LEANS and not content_words(verdict.leaning_word))


def _passages(shortlist: Shortlist, state: State) -> list[list[int]]:
    """Runs of sentences that stood side by side."""
    place, runs = shortlist.problem.sentence, list[list[int]]()
    held = place[list(state)]
    start = held[0] if state else None  # of the opening passage
    while start is not None and _cannot_open(shortlist, start) and shortlist.follows[start, held].any():
        start = held[shortlist.follows[start, held].argmax()]
    for option in sorted(state, key=lambda option: shortlist.sentences[place[option]]):
        if runs and shortlist.follows[place[option], place[runs[-1][-1]]] and place[option] != start:
            runs[-1].append(option)
        else:
            runs.append([option])
    return runs


def reading_order(shortlist: Shortlist, state: State) -> list[Pick]:
    corpus, problem = shortlist.corpus, shortlist.problem

    def article(passage: list[int]) -> int:
        return int(corpus.document[shortlist.options[passage[0]].pick.index])

    passages = _passages(shortlist, state)
    ordered = [passages.pop(next(n for n, passage in enumerate(passages) if state[0] in passage))] if state else []
    is_dated = all(corpus.days[article(passage)] for passage in passages)
    # Within a day, the opening's own article goes on first.
    passages.sort(key=lambda each: (corpus.days[article(each)] * is_dated, article(each) != article(ordered[0])))
    blocks = [[option for passage in own for option in passage] for _, own in groupby(passages, key=article)]

    def waits(block: list[int]) -> bool:
        """Whether a later block of the same day gives the full form of a name in it."""
        known = problem.gives[[option for each in (*ordered, block) for option in each]].any(0)
        same_day = [other for other in blocks if corpus.days[article(other)] == corpus.days[article(block)]]
        return any((problem.needs[block].any(0) & ~known & problem.gives[other].any(0)).any() for other in same_day)

    while blocks:
        first_day = [
            block for block in blocks if not is_dated or corpus.days[article(block)] == corpus.days[article(blocks[0])]
        ]
        ordered.append(min(first_day, key=waits))
        blocks.remove(ordered[-1])
    return [shortlist.options[option].pick for block in ordered for option in block]
