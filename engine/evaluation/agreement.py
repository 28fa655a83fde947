"""How far two summaries agree."""

from dataclasses import dataclass

from sumlens.engine.summaries.summary import Summary


@dataclass(frozen=True)
class Agreement:
    sentences: int  # that both chose
    words: float  # Dice overlap of their content stems, from 0 to 1


def _terms(summary: Summary) -> set[int]:
    tokens = summary.corpus.words.of(list(summary.chosen))
    return set(tokens.term[tokens.content].tolist())


def agreements(summaries: list[Summary]) -> list[list[Agreement]]:
    sets = [(set(summary.chosen), _terms(summary)) for summary in summaries]
    return [
        [Agreement(len(chosen & other), 2 * len(a & b) / (len(a) + len(b) or 1)) for other, b in sets]
        for chosen, a in sets
    ]
