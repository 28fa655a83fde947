from sumlens.engine.evaluation.agreement import Agreement, agreements
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant
from tests.builders import corpus_of, flat


def test_agreement_counts_shared_sentences_and_shared_words():
    corpus = corpus_of([flat("Storms sank boats."), flat("The storm closed schools."), flat("Bakers sold bread.")])

    def summary_of(*numbers):
        steering = Steering(Budget(len(numbers), "sentences"), pinned=tuple(f"0.txt:{number}" for number in numbers))
        return summarize(corpus, Variant.of("lead"), steering)

    first = agreements([summary_of(1), summary_of(2), summary_of(3), summary_of(1, 3)])[0]
    assert first == [Agreement(1, 1), Agreement(0, 1 / 3), Agreement(0, 0), Agreement(1, 2 / 3)]
