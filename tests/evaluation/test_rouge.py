import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from sumlens.engine.evaluation.rouge import METRICS, RougeCounts, Score, matching_words, rouge, rouge_words
from sumlens.engine.evaluation.statistics import interval, paired_tests
from sumlens.engine.selection.budget import Budget

LINES = st.lists(
    st.lists(st.sampled_from("a b c d e".split()), min_size=1, max_size=9).map(" ".join), min_size=1, max_size=4
)


def score(summary, *references, budget=None):
    return rouge(RougeCounts(summary, budget), [RougeCounts(reference, budget) for reference in references])


@given(LINES, LINES)
def test_one_reference_agrees_with_rouge_score(summary, reference):
    theirs = RougeScorer(["rouge1", "rouge2", "rougeL"]).score(" ".join(reference), " ".join(summary))
    for ours, expected in zip(score(" ".join(summary), " ".join(reference)).values(), theirs.values()):
        assert (ours.precision, ours.recall, ours.f1) == pytest.approx([100 * value for value in expected])


def test_lcs_is_the_union_over_sentences():
    assert score("w1 w2 w6 w7 w8\nw1 w3 w8 w9 w5", "w1 w2 w3 w4 w5")["ROUGE-L"].recall == 80  # Lin's own example


def test_hits_and_counts_are_summed_over_references():
    assert score("a b", "a b c", "a x x x x")["ROUGE-1"] == Score(300 / 8, 300 / 4, 600 / 12)


def test_skip_bigrams_reach_over_four_words_and_the_last_unigram_is_left_out():
    assert score("a f", "a b c d e f")["ROUGE-SU4"].recall == 100 * 2 / (15 + 5)
    assert score("a g", "a b c d e f g")["ROUGE-SU4"].recall == 100 * 1 / (20 + 6)


def test_stemming_has_the_quirks_of_version_1_5_5():
    assert rouge_words("Agreement, news: said U.S. was well-known") == "agreem new say u s was well know".split()
    assert rouge_words("said", stemming=False) == ["said"]


def test_the_cut_applies_to_references_too_and_skips_line_ends():
    assert score("a b\nc d", "a b c x", budget=Budget(3))["ROUGE-1"].recall == 100
    assert list(RougeCounts("ab cd\nef gh", Budget(7, "bytes")).unigrams) == ["ab", "cd", "ef"]


@pytest.mark.parametrize("summary", ["", "\n", "x y z"])
def test_no_overlap_scores_zero(summary):
    assert score(summary, "a b c", "") == dict.fromkeys(METRICS, Score(0, 0, 0))


def test_matching_words():
    assert matching_words("Dams failed; towns wept", [RougeCounts("a dam fails in town")]) == [
        (0, 4, True),
        (5, 11, True),
        (13, 18, False),
    ]


@pytest.mark.parametrize("clusters", [2, 5, 50])
def test_the_interval_holds_the_true_mean_95_times_in_100(clusters):
    samples = np.random.default_rng(0).normal(40, 4, (2000, clusters))
    assert np.mean([low < 40 < high for low, high in map(interval, samples)]) == pytest.approx(0.95, abs=0.015)


def test_rouge_l_is_the_same_for_a_summary_in_paragraphs():
    sentences = ["Roads were closed.", "Crews came at dawn.", "Some homes flooded.", "The dam failed.", "It was old."]
    reference = "The dam failed and homes flooded, so crews closed roads."
    in_lines = score("\n".join(sentences), reference)
    assert score(" ".join(sentences), reference) == in_lines
    assert score(" ".join(sentences[:3]) + "\n\n" + " ".join(sentences[3:]), reference) == in_lines


def test_the_paired_test_is_the_share_of_sign_flips_as_extreme():
    assert paired_tests(np.array([[1.0, 2, 3, 4, 5], [0, 0, 0, 0, 0]])) == [2 / 32, 1]
    assert paired_tests(np.array([[1.0] * 14 + [-1] * 6, [0] * 20])) == pytest.approx([0.115, 1], abs=0.01)
