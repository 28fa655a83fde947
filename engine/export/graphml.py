"""The whole similarity graph, for Gephi and the like: not only the nodes and edges that are drawn."""

import io
from typing import NamedTuple

import networkx as nx

from sumlens.engine.summaries.graph import Graph, edges_among
from sumlens.engine.summaries.summary import top_sentences
from sumlens.engine.support.progress import checkpoint
from sumlens.engine.support.wording import counted

MOST_NODES = 1_000  # half a million edges, which is about all that graph tools open


class GraphFile(NamedTuple):
    text: str
    scope: str  # what it holds, in words


def _nodes(graph: Graph) -> list[int]:
    """The drawn ones, and then the best of the rest."""
    best = sorted(top_sentences([graph.summary], MOST_NODES), key=graph.summary.ranks.__getitem__)
    return sorted(list(dict.fromkeys([*graph.nodes, *best]))[:MOST_NODES])


def to_graphml(graph: Graph) -> GraphFile:
    summary, corpus, nodes = graph.summary, graph.summary.corpus, _nodes(graph)
    edges = edges_among(corpus, nodes, graph.kernel, summary.variant.settings)
    main_text = int(corpus.main_text.sum())
    which = (
        f"the top {len(nodes):,} of {main_text:,} sentences"
        if len(nodes) < main_text
        else counted(len(nodes), "sentence")
    )
    scope = f"It has {which}, and every edge between them ({len(edges):,})."
    result = nx.Graph(method=summary.variant.name, kernel=graph.kernel.name, scope=scope)
    ids = {index: corpus.id(index) for index in nodes}
    for index in nodes:
        result.add_node(
            ids[index],
            text="[excluded]" if index in summary.excluded else corpus.texts[index],
            article=corpus.documents[corpus.document[index]].path,
            score=float(summary.scores[index]),
            rank=int(summary.ranks[index]),
            chosen=index in summary.chosen,
        )
    for topic, _ in graph.topics:
        nx.set_node_attributes(result, {ids[graph.nodes[place]]: topic.label for place in topic.members}, "topic")
    result.add_weighted_edges_from((ids[a], ids[b], weight) for a, b, weight in edges)
    checkpoint()
    output = io.BytesIO()
    nx.write_graphml(result, output)
    return GraphFile(output.getvalue().decode(), scope)
