from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from sumlens.engine.coverage.search.beam import search
from sumlens.engine.coverage.search.problem import Problem

SIZE, ROOM = 9, 20


def small_problem(seed):
    """Options 0 and 1 exclude each other, 4 and 5 overlap, and 2 uses a name that 3 gives."""
    random = np.random.default_rng(seed)
    worth = np.pad(np.sort(random.random((15, 6)))[:, ::-1], ((0, 0), (0, 1)))
    concepts = [random.integers(0, 15, random.integers(2, 6)) for _ in range(SIZE)]
    clash = np.zeros((SIZE, SIZE))
    clash[0, 1] = clash[1, 0] = np.inf
    clash[4, 5] = clash[5, 4] = 0.7
    needs, gives = 0.9 * np.eye(SIZE)[:, [2]], np.eye(SIZE, dtype=bool)[:, [3]]
    lengths, bonus = random.integers(3, 10, SIZE), -random.random(SIZE) / 2
    free, follows = np.zeros_like(clash), np.eye(SIZE, k=-1, dtype=bool)
    return Problem(np.arange(SIZE), concepts, lengths, bonus, worth, clash, free, free, follows, needs, gives, 0)


def with_jumps(problem, seed):
    jump = np.random.default_rng(seed).random((SIZE, SIZE)) * ~np.eye(SIZE, dtype=bool)
    return replace(problem, jump=jump)


def value(problem, options):
    if problem.length(options) > ROOM or {0, 1} <= set(options):
        return -1
    counts = np.bincount(np.concatenate([problem.concepts[option] for option in options]))
    costs = 0.7 * ({4, 5} <= set(options)) + 0.9 * (2 in options and 3 not in options)
    return (
        sum(problem.worth[n, :count].sum() for n, count in enumerate(counts))
        + problem.bonus[list(options)].sum()
        - costs
    )


@pytest.mark.parametrize("seed", range(10))
def test_the_search_finds_the_best_set_of_a_small_problem(seed):
    problem = small_problem(seed)
    best = max(value(problem, options) for count in range(1, 7) for options in combinations(range(SIZE), count))
    assert value(problem, search(problem, {(): 0}, np.ones(SIZE, bool), ROOM)) == pytest.approx(best)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("passage", [(4, 5), (2, 3), (5, 6)])
def test_a_passage_gains_what_its_sentences_would_one_by_one(seed, passage):
    problem = with_jumps(small_problem(seed), seed)
    one_by_one = problem.gains([(7,)])[0, passage[0]] + problem.gains([(7, passage[0])])[0, passage[1]]
    joined = problem.with_passages([passage])
    assert joined.gains([(7,)])[0, SIZE] == pytest.approx(one_by_one)
    assert joined.gains([passage[:1]])[0, SIZE] == -np.inf


@pytest.mark.parametrize("seed", range(10))
def test_a_jump_is_paid_only_by_a_sentence_whose_neighbour_is_missing_in_whatever_order_they_join(seed):
    free, problem = small_problem(seed), with_jumps(small_problem(seed), seed)
    state = tuple(np.random.default_rng(seed).permutation(range(1, SIZE))[:5].tolist())
    paid = sum(
        free.gains([state[:n]])[0, state[n]] - problem.gains([state[:n]])[0, state[n]] for n in range(len(state))
    )
    assert paid == pytest.approx(sum(problem.jump[state[0], each] for each in state if each - 1 not in state))
