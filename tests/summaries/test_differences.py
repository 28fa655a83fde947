from itertools import combinations

import numpy as np
import pytest
from scipy.stats import spearmanr

from sumlens.engine.similarity.comparison import compare_pair
from sumlens.engine.similarity.cosine import most_alike
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.summaries.differences import kernel_disagreements, rank_movers
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant
from tests.builders import corpus_of, flat, random_corpus


def test_the_movers_are_each_sides_top_sentences_that_the_other_ranks_lowest(sample):
    corpus = sample.corpus()
    first, second = (summarize(corpus, Variant.of(name), Steering()) for name in ("srlsum", "ck"))
    found = rank_movers(first, second)
    for moves, own, other in zip(found.favoured, (first, second), (second, first)):
        falls = sorted((other.ranks - own.ranks)[own.ranks <= 20].tolist(), reverse=True)
        assert [abs(move.ranks[0] - move.ranks[1]) for move in moves] == [fall for fall in falls[:10] if fall > 0]
        assert all(move.ranks == (first.ranks[move.sentences], second.ranks[move.sentences]) for move in moves)
    assert found.correlation == pytest.approx(
        spearmanr(first.scores[corpus.main_text], second.scores[corpus.main_text])[0]
    )
    same = rank_movers(first, first)
    assert (same.favoured, same.in_both_tops) == (([], []), 20)


@pytest.mark.parametrize("seed", range(3))
def test_a_disputed_pair_has_the_values_that_pair_shows(seed):
    corpus, kernels = random_corpus(seed, articles=4), [(KERNELS["cosine"], {}), (KERNELS["sabk"], {"theta": 9})]
    sentences = list(range(9, 30))
    found = kernel_disagreements(corpus, sentences, kernels)
    every = np.array([[compare_pair(corpus, pair, *k).value for k in kernels] for pair in combinations(sentences, 2)])
    for side, moves in enumerate(found.favoured):
        assert moves
        assert np.bincount([index for move in moves for index in move.sentences]).max() <= 2
        for move in moves:
            assert move.values == pytest.approx([compare_pair(corpus, move.sentences, *k).value for k in kernels])
            assert move.ranks == tuple((every >= np.array(move.values) - 1e-9).sum(0))
            assert move.ranks[side] < move.ranks[1 - side]


@pytest.mark.parametrize("texts", [["Dams fail."], ["Dams fail.", "Terns nest.", "Ice melts."]])
def test_with_nothing_alike_there_is_nothing_to_dispute(texts):
    kernels = [(KERNELS["cosine"], {}), (KERNELS["ck"], {})]
    found = kernel_disagreements(corpus_of(list(map(flat, texts))), range(len(texts)), kernels)
    assert (found.favoured, found.correlation) == (([], []), None)


def test_the_most_alike_come_first():
    texts = ["Terns nest.", "The old dam burst.", "The dam held.", "The old dam burst again."]
    assert most_alike(corpus_of(list(map(flat, texts))), 1).tolist() == [3, 2, 0]
