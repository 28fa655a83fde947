"""How two methods differ: the sentences, or the pairs of sentences, that one ranks high and the other low."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.similarity.comparison import similarities
from sumlens.engine.similarity.kernel import Kernel
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.arrays import Floats, Ints
from sumlens.engine.support.settings import Values

_PAIRED_SENTENCES = 200
_FEWEST_WORDS = 6  # any two fragments that share a word are nearly the same
_TOP_SENTENCES = 20
_TOP_PAIRS = 100
_LISTED = 10
_MOST_PAIRS_OF_A_SENTENCE = 2  # or one odd sentence would fill the list


@dataclass(frozen=True)
class Move:
    sentences: tuple[int, ...]  # one, or a pair
    ranks: tuple[int, ...]  # from 1, under each side
    values: tuple[float, ...]


@dataclass(frozen=True)
class Difference:
    """Only each side's top is searched: far down a ranking, a long move changes nothing."""

    count: int  # of the things ranked
    top: int
    in_both_tops: int
    correlation: float | None  # Spearman's; None if a side gives all the same value
    favoured: tuple[list[Move], ...]  # by each side, the longest move first


def _mean_ranks(values: Floats) -> Floats:
    _, place, ties = np.unique(-np.round(values, 11), return_inverse=True, return_counts=True)
    return (ties.cumsum() - (ties - 1) / 2)[place]


def _correlation(values: Sequence[Floats]) -> float | None:
    ranks = [_mean_ranks(each) for each in values]
    return float(np.corrcoef(np.array(ranks))[0, 1]) if all(len(each) and np.ptp(each) for each in ranks) else None


def _difference(things: Ints, ranks: Sequence[Ints], values: Sequence[Floats], top: int) -> Difference:
    """`things` has a row of sentences for each thing that is ranked."""
    favoured, in_top = [], [own <= top for own in ranks]
    for side in (0, 1):
        fall, moves, listed = ranks[1 - side] - ranks[side], list[Move](), Counter[int]()
        candidates = np.flatnonzero(in_top[side] & (fall > 0))
        for place in candidates[np.lexsort((ranks[side][candidates], -fall[candidates]))]:
            sentences = tuple(things[place].tolist())
            if len(moves) < _LISTED and all(listed[index] < _MOST_PAIRS_OF_A_SENTENCE for index in sentences):
                listed.update(sentences)
                own_ranks, own_values = (int(each[place]) for each in ranks), (float(each[place]) for each in values)
                moves.append(Move(sentences, tuple(own_ranks), tuple(own_values)))
        favoured.append(moves)
    return Difference(len(things), top, int((in_top[0] & in_top[1]).sum()), _correlation(values), tuple(favoured))


def rank_movers(first: Summary, second: Summary) -> Difference:
    main_text = np.flatnonzero(first.corpus.main_text)
    ranks, scores = (
        [first.ranks[main_text], second.ranks[main_text]],
        [first.scores[main_text], second.scores[main_text]],
    )
    return _difference(main_text[:, None], ranks, scores, min(_TOP_SENTENCES, len(main_text)))


def _pair_ranks(values: Floats) -> Ints:
    """Equal pairs all take the last of their places, so a pair that shares nothing comes last."""
    falling = -np.round(values, 11)
    return np.searchsorted(np.sort(falling), falling, "right")


def sentences_to_pair(summary: Summary) -> list[int]:
    corpus, ranked = summary.corpus, np.argsort(summary.ranks)
    kept = ranked[(corpus.main_text & (corpus.word_counts >= _FEWEST_WORDS))[ranked]]
    return sorted((kept if len(kept) else ranked)[:_PAIRED_SENTENCES].tolist())


def kernel_disagreements(
    corpus: Corpus, sentences: Sequence[int], kernels: Sequence[tuple[Kernel, Values]]
) -> Difference:
    """Among all pairs of these sentences. Two kernels have two scales, so it is their ranks that are compared."""
    upper = np.triu_indices(len(sentences), 1)
    values = [similarities(corpus, sentences, kernel, settings)[upper] for kernel, settings in kernels]
    pairs = np.array(sentences)[np.column_stack(upper)]
    return _difference(pairs, [_pair_ranks(each) for each in values], values, min(_TOP_PAIRS, (len(pairs) + 1) // 2))
