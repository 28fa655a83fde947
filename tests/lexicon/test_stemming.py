import re

import pytest
from nltk.stem.porter import PorterStemmer

from sumlens.engine.lexicon.stemming import porter, stem
from sumlens.engine.lexicon.tables import idf, read_table


def test_the_stemmer_is_porters_but_for_the_further_ending_that_rouge_takes_off():
    theirs = PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS).stem
    words = read_table("lower_case.tsv.gz")
    differing = [word for word in words if porter(word) != theirs(word)]
    assert len(differing) < 0.02 * len(words)
    assert [word for word in differing if not re.match(f"{porter(word)}(m?ent|ion|e|l)", theirs(word))] == []


@pytest.mark.parametrize("word", ["U.S.", "U.N.", "U.K.", "p.m.", "a.m.", "Inc.", "Dr.", "Jan.", "’s", "n't", "1990s"])
def test_a_common_abbreviation_is_no_rare_word(word):
    known, unknown = idf([stem(word), "zzzq"])
    assert known < 0.65 * unknown


def test_spellings_of_one_name_agree_and_differ_from_a_stop_word():
    assert (stem("U.N."), stem("U.S."), stem("1,500")) == (stem("UN"), stem("US"), stem("1500"))
    assert stem("U.S.") != stem("us")
