from math import sqrt

import numpy as np
import pytest

from sumlens.engine.lexicon.tables import idf
from sumlens.engine.similarity.comparison import compare_pair
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.support.errors import SumLensError
from tests.builders import corpus_of, flat, random_tree, tree
from tests.similarity import equations

FIGURE_1 = (
    tree("He/nsubj/1 refused/ROOT/1 to/aux/3 dissolve/xcomp/1 his/poss/6 current/amod/6 government/dobj/3 ./punct/1"),
    tree("He/nsubj/1 refused/ROOT/1 to/aux/3 abolish/xcomp/1 his/poss/5 government/dobj/3 ./punct/1"),
)


def literal(name, first, second, settings):
    constants = dict(settings)
    stopwords = constants.pop("stopwords", 0)
    return getattr(equations, name)(equations.Tree(first, stopwords), equations.Tree(second, stopwords), **constants)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", [name for name in KERNELS if name != "meaning"])
def test_the_fast_form_equals_the_equations_on_random_trees(name, seed):
    random, kernel = np.random.default_rng(seed), KERNELS[name]
    trees = [random_tree(random) for _ in range(7)]
    # Near copies share the deep branches that random trees rarely do.
    trees += [[("dam", *row[1:]) if random.random() < 0.15 else row for row in rows] for rows in trees[:4]]
    settings = {s.name: random.uniform(s.minimum, min(s.maximum, 5)) for s in kernel.settings}
    corpus = corpus_of(trees)
    expected = np.array([[literal(name, a, b, settings) * (a is not b) for b in trees] for a in trees])
    similarity, vector = kernel.among(corpus, settings), random.random(len(trees))
    assert similarity.dense() == pytest.approx(expected, rel=1e-5)
    assert similarity.times(vector) == pytest.approx(expected @ vector, rel=1e-5)
    for first, second in ((0, 7), (8, 1), (2, 3)):
        matches = kernel.compare(corpus, first, second, settings)
        assert sum(match.value for match in matches) == pytest.approx(expected[first, second], rel=1e-5)
        worked = kernel.work_out(corpus, first, second, settings)
        assert worked[0].result.value == pytest.approx(expected[first, second], rel=1e-5)
    assert expected.max() <= kernel.top + 1e-6


@pytest.mark.parametrize("name", ["sabk", "tabk", "msk", "ck"])
def test_figure_1_equals_the_equations(name):
    kernel = KERNELS[name]
    value = kernel.among(corpus_of(FIGURE_1), {}).dense()[0, 1]
    assert value == pytest.approx(literal(name, *FIGURE_1, kernel.values({})))


def test_figure_1_worked_on_paper():
    corpus = corpus_of(FIGURE_1)
    sabk, tabk, msk = (KERNELS[n].among(corpus, {"alpha": 2}).dense()[0, 1] for n in ("sabk", "tabk", "msk"))
    # He, to and his are stop words. As a dependent, "government" matches with its type.
    # Heads: "refused" matches twice with a type and twice without; "government" once with and once without.
    assert sabk == pytest.approx((2.5 + (2 * 2.5 + 2) + (2.5 + 1)) / (7 + 6))
    refused, dissolve, abolish, current, government = (
        v**2 for v in idf(["refus", "dissolv", "abolish", "current", "govern"])
    )
    norm = sqrt(2 * refused + 3 * dissolve + current + 3 * government) * sqrt(
        2 * refused + 3 * abolish + 2 * government
    )
    assert tabk == pytest.approx((7 * refused + 6 * government) / norm)
    assert msk - tabk == pytest.approx(2 / norm)  # one shared branch: government -> his


def test_a_shared_branch_names_its_arcs():
    branch = next(m for m in KERNELS["msk"].compare(corpus_of(FIGURE_1), 0, 1, {}) if m.label.startswith("branch"))
    assert (branch.label, branch.left, branch.left_arcs) == ("branch “government” → “his”", (4, 6), (4,))


def test_with_stop_words_sabk_is_the_papers_own():
    assert KERNELS["sabk"].among(corpus_of(FIGURE_1), {"stopwords": 1}).dense()[0, 1] == pytest.approx(20.5 / 13)


def test_figure_1_is_written_out_with_its_own_numbers():
    worked = KERNELS["sabk"].work_out(corpus_of(FIGURE_1), 0, 1, {"stopwords": 1})
    assert [[each.expression.written(numbers=numbers) for numbers in (False, True)] for each in worked] == [
        ["Σ sim / (m + n)", "20.5 / (7 + 6)"],
        ["W + (θ − 1) × T", "10 + (2.5 − 1) × 7"],
    ]


@pytest.mark.parametrize("settings", [{"theta": 1}, {"beta": 0, "delta": 0}, {"delta": 0}, {"alpha": 0}, {"nu": 0}])
def test_the_equation_holds_where_a_setting_removes_a_term(settings):
    corpus = corpus_of([*FIGURE_1, flat("The.")])
    for other in (1, 2):
        comparison = compare_pair(corpus, (0, other), KERNELS["ck"], settings)
        assert comparison.equations[0].result.value == pytest.approx(comparison.value)


@pytest.mark.parametrize("name", ["cosine", "sabk", "tabk"])
def test_a_match_credits_the_word_that_the_sentences_share(name):
    matches = KERNELS[name].compare(corpus_of(FIGURE_1), 0, 1, {})
    for rows, words in zip(FIGURE_1, ([m.left for m in matches], [m.right for m in matches])):
        assert {rows[word][0] for matched in words for word in matched} == {"refused", "government"}
    assert any(match.left_arcs for match in matches) == (name != "cosine")


@pytest.mark.parametrize("name", ["dtk", "trigram"])
def test_pairwise_kernels_refuse_a_large_set_and_point_to_ck(name):
    with pytest.raises(SumLensError, match=r"at most 5,000, not 5,001\. Use ck"):
        KERNELS[name].among(corpus_of([flat("Rain.")] * 5001), {})
