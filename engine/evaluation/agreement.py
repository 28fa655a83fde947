"""How far two summaries agree."""

from collections.abc import Sequence
from dataclasses import dataclass

from sumlens.engine.language.words import content_words
from sumlens.engine.summaries.given import CheckedSummary
from sumlens.engine.summaries.summary import Summary


@dataclass(frozen=True)
class Agreement:
    sentences: int  # that both chose
    words: float  # Dice overlap of their content stems, from 0 to 1


def _sentences_and_stems(summary: Summary | CheckedSummary) -> tuple[set[int], set[str]]:
    """A checked summary counts as choosing the best source of each of its sentences."""
    if isinstance(summary, Summary):
        chosen, texts = set(summary.chosen), [summary.corpus.texts[index] for index in summary.chosen]
    else:
        chosen, texts = summary.best_sources, summary.lines
    return chosen, {word.stem for text in texts for word in content_words(text)}


def agreements(summaries: Sequence[Summary | CheckedSummary]) -> list[list[Agreement]]:
    sets = [_sentences_and_stems(summary) for summary in summaries]
    return [
        [Agreement(len(chosen & other), 2 * len(a & b) / (len(a) + len(b) or 1)) for other, b in sets]
        for chosen, a in sets
    ]
