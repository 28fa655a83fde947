import pytest
from hypothesis import given
from hypothesis import strategies as st

from sumlens.engine.language.sentences import split_sentences


@pytest.mark.parametrize(
    "marked",
    [
        "It ended.| “Nobody won,” she said.",
        'He said "no."| "Why?" Smith asked.',
        "The vote passed.|Critics objected.",
        "Gov. Diaz met U.S. envoys at 5 p.m. on Jan. 3.",
        "He moved to the U.S.| The firm stayed.",
        "George W. Bush met J. A. Smith of Acme Inc. Tuesday at St. Mary's.",
        "THE DAM FAILED ON MONDAY.| CREWS ARRIVED AT DAWN.",
        "Rates rose. . . .| Rates rose.",
        "It cost $3.5 million.| 40 people paid.",
        "See example.com/News.Today for No. 5 and report.PDF now.",
        "It fell (by half).| (Nobody knew.)| Prices held.[3]| Then they rose!| Why?",
        "the dam failed.| crews came.",
        "Sales fell.| eBay said so.",
    ],
)
def test_boundaries(marked):
    assert split_sentences(marked.replace("|", "")) == [part.strip() for part in marked.split("|")]


@given(st.lists(st.sampled_from(["The", "dam", "U.S.", "Mr.", "5", ".", "?", '"', "“", "”", "(", ")", "fell.", "é"])))
def test_no_word_is_lost_and_no_sentence_is_empty(words):
    text = " ".join(words)
    sentences = split_sentences(text)
    assert [*filter(str.isalnum, "".join(sentences))] == [*filter(str.isalnum, text)]
    assert all(any(map(str.isalnum, sentence)) for sentence in sentences)
