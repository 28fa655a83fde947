"""The papers' two orders for the chosen sentences."""

from collections.abc import Callable, Sequence

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.selector import Pick

Order = Callable[[Corpus, Sequence[int]], list[int]]


def source_order(corpus: Corpus, chosen: Sequence[int]) -> list[int]:
    """MEAD's: by article, earliest first where all are dated, then by place in the article."""
    dates = {index: corpus.documents[corpus.document[index]].date for index in chosen}
    return sorted(chosen, key=lambda index: (dates[index], index)) if all(dates.values()) else sorted(chosen)


def relative_order(corpus: Corpus, chosen: Sequence[int]) -> list[int]:
    """SrlSum's: by the share of its article that has passed when the sentence ends."""

    def share(index: int) -> float:
        first, last = corpus.starts[corpus.document[index] :][:2]
        return corpus.word_counts[first : index + 1].sum() / corpus.word_counts[first:last].sum()

    return sorted(sorted(chosen), key=share)


def lay_out(corpus: Corpus, chosen: Sequence[int], order: Order, budget: Budget) -> tuple[Pick, ...]:
    """If the last one chosen overruns the length, which only `cut` allows, it is cut and goes last."""
    costs = budget.costs([corpus.texts[index] for index in chosen])
    whole = chosen[:-1] if costs.sum() > budget.room else chosen
    picks = [Pick(index, corpus.texts[index]) for index in order(corpus, whole)]
    for index in chosen[len(whole) :]:
        picks.append(Pick(index, budget.shorten(corpus.texts[index], budget.room - int(costs[:-1].sum()))))
    return tuple(picks)
