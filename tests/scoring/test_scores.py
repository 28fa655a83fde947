from collections import Counter
from math import sqrt

import networkx as nx
import pytest

from sumlens.engine.lexicon.tables import idf
from sumlens.engine.scoring.lexrank import walk
from sumlens.engine.scoring.srlsum import argument_frequencies, argument_score
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant
from tests.builders import corpus_of, flat, random_corpus


def scores(corpus, name):
    return summarize(corpus, Variant.parse(name), Steering()).scores


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", KERNELS)
def test_the_walk_is_pagerank(name, seed):
    corpus = random_corpus(seed, sentences=25)
    similarity = KERNELS[name].among(corpus, {})
    expected = nx.pagerank(nx.from_numpy_array(similarity.dense()), tol=1e-13, max_iter=1000)
    assert walk(similarity, len(corpus))[0] == pytest.approx(list(expected.values()), abs=1e-7)


def test_position_is_one_over_root_n_and_a_heading_takes_no_place():
    corpus = corpus_of([flat("Overview"), flat("Dam one."), flat("Dam two.")], [flat("Dam three.")])
    assert scores(corpus, "lead")[1:] == pytest.approx([1, 1 / sqrt(2), 1])


def test_centroid_sums_count_over_articles_times_idf():
    corpus = corpus_of([flat("Dam dam flood.")], [flat("The flood.")])
    dam, flood = idf(["dam", "flood"])
    assert scores(corpus, "centroid:position=0") == pytest.approx([1, flood / (2 * dam + flood)])


def test_term_counts_each_word_of_a_sentence_once():
    corpus = corpus_of([flat("Dam dam flood."), flat("The flood."), flat("Storm.")])
    assert scores(corpus, "term") == pytest.approx([1, 2 / 4, 1 / 4])


@pytest.mark.parametrize("seed", range(5))
def test_srlsum_is_algorithm_1(seed):
    corpus = random_corpus(seed, sentences=30)
    tokens, sentences = corpus.tokens, [corpus.sentence(index) for index in range(len(corpus))]

    def bag(index, start, end):
        span = slice(tokens.offsets[index] + start, tokens.offsets[index] + end)
        return Counter(tokens.term[span][tokens.content[span]].tolist())

    def cosine(a, b):
        dot = sum(a[term] * b[term] for term in a)
        return dot and dot / sqrt(sum(v * v for v in a.values()) * sum(v * v for v in b.values()))

    arguments = (bag(i, a.start, a.end) for i, s in enumerate(sentences) for f in s.frames for a in f.arguments)
    phrases = Counter(frozenset(argument.items()) for argument in arguments)
    expected = [
        sum(cosine(bag(i, 0, len(s.tokens)), Counter(dict(phrase))) * n for phrase, n in phrases.items())
        for i, s in enumerate(sentences)
    ]
    assert argument_score(corpus).values == pytest.approx(expected)


def test_only_the_main_frame_counts_with_its_parts_merged_and_its_pronouns_dropped():
    split = [(1, 0, 1, "ARG1", True), (1, 2, 3, "C-ARG1", True), (1, 3, 4, "R-ARG0", True), (3, 4, 5, "ARG1", False)]
    corpus = corpus_of(
        [flat("dam said failed crew town"), flat("mayor dam failed")], frames={0: split, 1: [(0, 1, 3, "ARG1", True)]}
    )
    assert argument_frequencies(corpus, 0) == {(1, 0): 2, (1, 2): 2}
    assert [item.holders for item in argument_score(corpus).evidence(0)] == [[0, 1]]


def test_three_sentences_on_one_flood_outrank_ten_unrelated_ones(parsed):
    unrelated = (
        "The bakery sells rye bread. A violinist toured Peru. Owls hunt at dusk. The senate debated tariffs. "
        "Her laptop needs a battery. Tulips bloom in April. The striker scored twice. Copper prices slipped. "
        "A comet passed Jupiter. The museum bought a vase."
    )
    flood = "The flood closed the valley road. Crews cleared the road after the flood. The flood swamped valley farms."
    corpus = parsed(f"{unrelated} {flood}")
    for name in ("lexrank", "tabk", "ck"):
        assert "flood" in corpus.texts[scores(corpus, f"{name}:position=0").argmax()]
