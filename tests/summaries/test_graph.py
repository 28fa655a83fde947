import networkx as nx
import numpy as np
import pytest

from sumlens.engine.export import graphml
from sumlens.engine.selection.budget import Budget
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.summaries import graph
from sumlens.engine.summaries.graph import build_graph
from sumlens.engine.summaries.graph_layout import LABEL_HEIGHT, lay_out
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.topics import topics_of, word_likeness
from sumlens.engine.summaries.variant import Variant
from tests.builders import Given, corpus_of, flat, random_corpus


@pytest.fixture(scope="module")
def summaries(sample):
    corpus = sample.corpus()
    return [summarize(corpus, Variant.of(name), Steering()) for name in ("srlsum", "ck")]


def test_nodes_stay_put_under_any_kernel_and_any_column(summaries, monkeypatch):
    monkeypatch.setattr(graph, "MOST_NODES", 30)
    first, second = (build_graph(own, KERNELS[name], summaries) for own, name in zip(summaries, ("cosine", "dtk")))
    assert (first.places, first.topics) == (second.places, second.topics)
    assert first.edges != second.edges
    assert len(first.nodes) == 30
    assert {index for summary in summaries for index in summary.chosen} <= set(first.nodes)


def test_groups_are_named_by_what_sets_them_apart():
    texts = [f"Ada Quill {deed} today." for deed in ("resigned", "sang", "wept")]
    texts += [f"The sea-cat {deed} today." for deed in ("sank", "left", "docked")] + ["Ice melts."]
    words = corpus_of(list(map(flat, texts))).words
    found = {topic.members: topic.phrases[:1] for topic in topics_of(words, word_likeness(words))}
    assert found == {(0, 1, 2): ("Ada Quill",), (3, 4, 5): ("sea-cat",), (6,): ()}


@pytest.mark.parametrize("seed", range(20))
def test_every_node_has_room_of_its_own_in_its_groups_box(seed):
    random = np.random.default_rng(seed)
    sizes = 3 + random.multinomial(100 - 3 * (count := seed % 9 + 1), random.dirichlet(np.ones(count)))
    groups = np.split(random.permutation(100), sizes.cumsum()[:-1])
    boxes, points = lay_out(groups, random.random((100, 100)))
    for group, box in zip(groups, boxes):
        assert (points[group] > (box.x, box.y + LABEL_HEIGHT)).all()
        assert (points[group] < (box.x + box.width, box.y + box.height)).all()
    too_near = (np.abs(points[:, None] - points) < (28, 16)).all(2)
    assert too_near.sum() == 100  # each with itself


@pytest.mark.parametrize("texts", [["It is."], ["Dams fail.", "Dams fail."]])
def test_the_smallest_folders_have_a_graph(texts):
    summary = summarize(corpus_of(list(map(flat, texts))), Variant.of("term"), Steering())
    assert len(build_graph(summary, KERNELS["cosine"]).places) == len(texts)


def test_graphml_has_the_nodes_and_edges_that_are_not_drawn(summaries, monkeypatch):
    monkeypatch.setattr(graph, "MOST_NODES", 10)
    drawn, corpus = build_graph(summaries[1], KERNELS["ck"]), summaries[1].corpus
    whole = nx.parse_graphml(graphml.to_graphml(drawn).text)
    story = np.flatnonzero(corpus.main_text).tolist()
    expected = KERNELS["ck"].among(corpus, {}, story).dense()
    assert nx.to_numpy_array(whole, [corpus.id(index) for index in story]) == pytest.approx(expected)
    assert len(nx.get_node_attributes(whole, "topic")) == 10
    monkeypatch.setattr(graphml, "MOST_NODES", 40)
    assert f"the top 40 of {len(story)} sentences" in graphml.to_graphml(drawn).scope


def test_only_the_nodes_own_articles_are_parsed(monkeypatch):
    monkeypatch.setattr(graph, "MOST_NODES", 3)
    corpus = random_corpus(0, articles=30)
    summary, parse, parsed = summarize(corpus, Variant.of("term"), Steering(Budget(1, "sentences"))), Given.parse, []
    monkeypatch.setattr(Given, "parse", lambda self, splits, **_: parsed.extend(splits) or parse(self, splits))
    drawn = build_graph(summary, KERNELS["ck"])
    assert parsed == [corpus.splits[number] for number in corpus.articles_of(drawn.nodes)]
