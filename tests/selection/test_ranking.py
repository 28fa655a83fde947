from datetime import date

import pytest

from sumlens.engine.reading.document import Document
from sumlens.engine.scoring.statements import Mention, pieces
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.order import relative_order
from sumlens.engine.selection.reasons import TooLike
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from tests.builders import article_of, corpus_of, corpus_with, flat

ARTICLE = [
    flat("Storm waves broke the harbour wall and sank nine boats."),
    flat("Storm waves broke the harbour wall and sank ten boats."),
    flat("Nobody was hurt."),
    flat("The mayor promised money for repairs to piers roads sheds cranes lamps and every damaged shop."),
    flat("Fishermen will meet insurers at the town hall next week."),
]


def test_each_reason_for_leaving_a_sentence_out():
    summary = summarize(corpus_of(ARTICLE), Variant.of("lead"), Steering(Budget(21)))
    reasons = [summary.explain(index).reason for index in range(5)]
    assert list(summary.chosen) == [0, 4]
    assert (reasons[1].other, reasons[1].text[:26]) == (0, "Left out: too like 0.txt:1")
    assert reasons[2].text == "Left out: it is too short, under 9 words."
    assert (
        reasons[3].text
        == "Left out: no room. It needs 16 words, and the sentences that scored higher left room for 11."
    )


def test_the_redundancy_limit_is_a_setting():
    assert {0, 1} <= set(summarize(corpus_of(ARTICLE), Variant.parse("lead:redundancy=0.99"), Steering()).chosen)


def test_relative_order_goes_by_the_share_of_the_article_that_has_passed():
    corpus = corpus_of(ARTICLE[:2], ARTICLE)
    assert relative_order(corpus, [0, 1, 2, 3, 5]) == [2, 3, 0, 5, 1]


def test_pins_that_overrun_the_length_are_an_error():
    with pytest.raises(SumLensError, match="pinned sentences take 16 words"):
        summarize(corpus_of(ARTICLE), Variant.of("lead"), Steering(Budget(12), pinned=("0.txt:4",)))


@pytest.mark.parametrize(("days", "order"), [((9, 2), [4, 0]), ((2, 9), [0, 4]), ((9, None), [0, 4])])
def test_a_summary_goes_by_date_where_every_article_has_one(days, order):
    documents = [Document("", day and date(2025, 3, day), (), f"{number}.txt") for number, day in enumerate(days)]
    corpus = corpus_with(documents, [article_of(ARTICLE[:4]), article_of(ARTICLE[4:])])
    assert list(summarize(corpus, Variant.of("lead"), Steering(Budget(20))).chosen) == order


def test_a_reason_names_another_sentence_as_data():
    reason = summarize(corpus_of(ARTICLE), Variant.of("lead"), Steering(Budget(21))).explain(1).reason
    assert isinstance(reason.says, TooLike)
    assert reason.says.cosine > reason.says.limit == 0.5
    assert Mention(0, "0.txt:1") in pieces(reason.says)


def test_the_space_between_sentences_counts_against_a_length_in_bytes():
    assert Budget(9, "bytes").length(["Rain.", "Hail."]) == len("Rain. Hail.")
