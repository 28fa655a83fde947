import pytest
from nltk.stem.porter import PorterStemmer

from sumlens.engine.lexicon.stemming import porter, stem
from sumlens.engine.lexicon.tables import idf


@pytest.mark.parametrize(
    "word", "pollution polluted adoption nation decision vision erosion caresses ponies hopping relational".split()
)
def test_the_stemmer_is_porters(word):
    assert porter(word) == PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS).stem(word)


@pytest.mark.parametrize("word", ["U.S.", "U.N.", "U.K.", "p.m.", "a.m.", "Inc.", "Dr.", "Jan.", "’s", "n't", "1990s"])
def test_a_common_abbreviation_is_no_rare_word(word):
    known, unknown = idf([stem(word), "zzzq"])
    assert known < 0.65 * unknown


def test_spellings_of_one_name_agree_and_differ_from_a_stop_word():
    assert (stem("U.N."), stem("U.S."), stem("1,500")) == (stem("UN"), stem("US"), stem("1500"))
    assert stem("U.S.") != stem("us")
