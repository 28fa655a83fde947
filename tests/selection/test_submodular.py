import pytest

from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant
from tests.builders import corpus_of, flat


def test_the_reward_for_a_topic_shrinks_each_time_it_is_used():
    """Three unrelated sentences make one topic, and each has a reward of 1/3. The paper weighs its root by 6."""
    corpus = corpus_of([flat("Storms sank boats."), flat("Nurses won raises."), flat("Bakers sold bread.")])
    summary = summarize(corpus, Variant.of("submodular"), Steering())
    rewards = sorted((summary.explain(index).parts[1].value for index in range(3)), reverse=True)
    assert rewards == pytest.approx([6 * ((n / 3) ** 0.5 - ((n - 1) / 3) ** 0.5) for n in (1, 2, 3)])


def test_diversity_changes_the_summary(sample):
    usual, without = (Variant.parse(name) for name in ("submodular", "submodular:diversity=0"))
    assert summarize(sample.corpus(), usual, Steering()).lines != summarize(sample.corpus(), without, Steering()).lines


def test_a_story_that_is_covered_enough_gives_way_to_another():
    storm = [flat(f"Storm waves sank harbour {thing}.") for thing in "boats yachts barges ferries tugs rafts".split()]
    strike = [flat(f"Striking nurses demanded {thing}.") for thing in "raises holidays pensions".split()]
    variant, steering = Variant.parse("submodular:diversity=0,saturation=1"), Steering(Budget(2, "sentences"))
    assert [line.split()[0] for line in summarize(corpus_of(storm + strike), variant, steering).lines] == [
        "Storm",
        "Striking",
    ]
