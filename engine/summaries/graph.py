"""The similarity graph of the top sentences. Their words say where they go, and a kernel says only what joins them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_FLOOR, Context, Decimal

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.similarity.comparison import similarities
from sumlens.engine.similarity.kernel import Kernel
from sumlens.engine.summaries.graph_layout import Box, lay_out
from sumlens.engine.summaries.summary import Summary, top_sentences
from sumlens.engine.summaries.topics import Topic, topics_of, word_likeness
from sumlens.engine.support.arrays import best_first
from sumlens.engine.support.settings import Values

MOST_NODES = 100
Edge = tuple[int, int, float]


@dataclass(frozen=True, eq=False)
class Graph:
    summary: Summary
    kernel: Kernel
    nodes: list[int]  # sentences, in reading order
    edges: list[Edge]  # all of them, strongest first
    places: dict[int, tuple[float, float]]
    topics: list[tuple[Topic, Box]]  # a topic's members are places in `nodes`

    def threshold_for(self, edges: int) -> float:
        """A round similarity that at least so many edges reach."""
        if not edges:
            return math.inf
        weakest = Decimal(f"{self.edges[edges - 1][2]:.12g}")
        return float(Context(prec=3, rounding=ROUND_FLOOR).plus(weakest))

    def edges_from(self, threshold: float) -> int:
        """How many edges reach the threshold."""
        return sum(weight >= threshold * (1 - 1e-11) for _, _, weight in self.edges)


def edges_among(corpus: Corpus, nodes: list[int], kernel: Kernel, settings: Values) -> list[Edge]:
    """Strongest first."""
    similarity = similarities(corpus, nodes, kernel, settings)
    first, second = np.nonzero(np.triu(similarity, 1) > 1e-12)
    weights, sentences = similarity[first, second], np.array(nodes)
    order = best_first(weights)
    return list(zip(sentences[first[order]].tolist(), sentences[second[order]].tolist(), weights[order].tolist()))


def build_graph(summary: Summary, kernel: Kernel, beside: Sequence[Summary] = ()) -> Graph:
    """The summaries `beside` it share in the choice of nodes, so that all their graphs have the same ones."""
    nodes = top_sentences([summary, *beside], MOST_NODES)
    words = summary.corpus.words.of(nodes)
    likeness = word_likeness(words)
    topics = topics_of(words, likeness)
    boxes, points = lay_out([topic.members for topic in topics], likeness)
    places = {node: (x, y) for node, (x, y) in zip(nodes, points.tolist())}
    edges = edges_among(summary.corpus, nodes, kernel, summary.variant.settings)
    return Graph(summary, kernel, nodes, edges, places, list(zip(topics, boxes)))
