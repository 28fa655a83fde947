from itertools import combinations

import pytest

from sumlens.gui.theme import letter
from sumlens.gui.widgets.common.layout import arcs, densest, flow, fold, spans
from tests.builders import corpus_of, random_corpus, tree


@pytest.mark.parametrize("seed", range(5))
def test_arcs_on_one_level_never_overlap(seed):
    corpus = random_corpus(seed)
    for sentence in map(corpus.sentence, range(len(corpus))):
        for a, b in combinations(arcs(sentence), 2):
            first, second = (set(range(*sorted((arc.head, arc.dependent)))) for arc in (a, b))
            assert a.level != b.level or not first & second


def test_spans_run_without_a_gap_and_wrap_within_the_width(sample):
    sentence = sample.corpus().sentence(0)
    for frame in sentence.frames:
        found = spans(sentence, frame)
        assert [end for _, _, end in found[:-1]] == [start for _, start, _ in found[1:]]
        texts = [sentence.span(start, end) for _, start, end in found]
        chips = flow([(text, 10) for text in texts], len, 30, 2)
        assert [" ".join(chip.lines) for chip in chips] == texts
        assert max(chip.x + chip.width for chip in chips) <= 30


def test_the_densest_stretch_is_the_first_that_holds_most():
    places = [10, 200, 230, 260, 900]
    assert densest(places, {0: 0.3, 1: 0.2, 3: 0.2, 4: 0.3}, 100) == 200
    assert densest(places, {1: 0.5, 2: 0.5}, 400) == densest(places, {}, 100) == 0


def test_folding_keeps_the_arcs_between_the_words_that_stay():
    rows = tree("The/det/2 old/amod/2 dam/nsubj/3 burst/ROOT/3 on/prep/3 Monday/pobj/4 ./punct/3")
    folded, places = fold(corpus_of([rows]).sentence(0), {2, 3, 5})
    assert [token.text for token in folded.tokens] == ["…", "dam", "burst", "…", "Monday", "…"]
    assert [(arc.head, arc.dependent) for arc in arcs(folded)] == [(places[3], places[2])]


def test_letters():
    assert [letter(number) for number in (0, 25, 26, 701, 702)] == ["A", "Z", "AA", "ZZ", "AAA"]
