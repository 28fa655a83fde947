"""The similarity graph of a method's top sentences, laid out for drawing or export."""

import io
import math
from dataclasses import dataclass
from decimal import ROUND_FLOOR, Context, Decimal

import networkx as nx
import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.similarity.kernel import Kernel
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.arrays import Floats, best_first

MOST_NODES = 100
_SPRINGS_PER_NODE = 3
_SHAPE = np.array([2.1, 1])  # the drawing is about twice as wide as it is high


@dataclass(frozen=True, eq=False)
class Graph:
    summary: Summary
    kernel: Kernel
    nodes: list[int]  # sentences, best first
    edges: list[tuple[int, int, float]]  # all of them, strongest first
    places: dict[int, tuple[float, float]]  # from 0 to 1

    def threshold_for(self, edges: int) -> float:
        """A round similarity that at least so many edges reach."""
        if not edges:
            return math.inf
        weakest = Decimal(f"{self.edges[edges - 1][2]:.12g}")
        return float(Context(prec=3, rounding=ROUND_FLOOR).plus(weakest))

    def edges_from(self, threshold: float) -> int:
        """How many edges reach the threshold."""
        return sum(weight >= threshold * (1 - 1e-11) for _, _, weight in self.edges)


def _spread(points: Floats) -> Floats:
    """Fill the unit square, and push apart nodes that would hide each other."""
    evenly = np.argsort(np.argsort(points, 0), 0) / max(len(points) - 1, 1)
    points = 0.3 * (points - points.min(0)) / (np.ptp(points, axis=0) + 1e-9) + 0.7 * evenly
    gap = min(0.25, 1.25 / np.sqrt(len(points)))
    for _ in range(40):
        apart = (points[:, None] - points) * _SHAPE
        distance = np.hypot(apart[..., 0], apart[..., 1])[..., None] + 1e-9
        points = (points + (apart / distance * np.maximum(gap - distance, 0)).sum(1) * 0.4 / _SHAPE).clip(0, 1)
    return points


def build_graph(summary: Summary, corpus: Corpus, kernel: Kernel) -> Graph:
    """`corpus` is the summary's own, or the same with entities."""
    ranked = best_first(summary.scores)
    top = ranked[corpus.story[ranked]][:MOST_NODES].tolist()
    nodes = sorted(list(dict.fromkeys([*summary.chosen, *top]))[:MOST_NODES], key=lambda index: summary.ranks[index])
    similarity = kernel.among(corpus, summary.variant.settings, nodes).dense()
    first, second = np.nonzero(np.triu(similarity, 1) > 1e-12)
    strongest = best_first(similarity[first, second])
    edges = [(nodes[a], nodes[b], float(similarity[a, b])) for a, b in zip(first[strongest], second[strongest])]
    springs = nx.Graph()
    springs.add_nodes_from(nodes)
    springs.add_weighted_edges_from((a, b, w / edges[0][2]) for a, b, w in edges[: _SPRINGS_PER_NODE * len(nodes)])
    points = _spread(np.array(list(nx.spring_layout(springs, seed=0, iterations=80).values())))
    return Graph(summary, kernel, nodes, edges, {node: (x, y) for node, (x, y) in zip(nodes, points.tolist())})


def to_graphml(graph: Graph, edges: int) -> str:
    """The graph with its `edges` strongest edges."""
    summary, corpus = graph.summary, graph.summary.corpus
    result = nx.Graph(method=summary.variant.name, kernel=graph.kernel.name)
    for index in graph.nodes:
        article = corpus.documents[corpus.document[index]].path
        score, chosen = float(summary.scores[index]), index in summary.chosen
        result.add_node(corpus.id(index), text=corpus.texts[index], article=article, score=score, chosen=chosen)
    result.add_weighted_edges_from((corpus.id(a), corpus.id(b), weight) for a, b, weight in graph.edges[:edges])
    output = io.BytesIO()
    nx.write_graphml_xml(result, output)
    return output.getvalue().decode()
