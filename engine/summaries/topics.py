"""Grouping a few sentences by their words, and naming each group. No kernel has a say, so none can move them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import networkx as nx
import numpy as np

from sumlens.engine.language.tokens import Words
from sumlens.engine.language.words import bare
from sumlens.engine.support.arrays import Floats, Ints, best_first, numbered, unit_vectors

_NEIGHBOURS = 3
_MOST_TOPICS = 8
_FEWEST_MEMBERS = 3
_PHRASES = 3


@dataclass(frozen=True)
class Topic:
    members: tuple[int, ...]  # places among the sentences
    phrases: tuple[str, ...]  # the most telling first; none for the sentences that fit no group

    @property
    def label(self) -> str:
        return ", ".join(self.phrases) or "other"


def _presence(words: Words) -> tuple[Ints, Floats]:
    """The terms, and whether each sentence holds each: [sentence, term]."""
    terms, column = numbered(words.term[words.content])
    holds = np.zeros((words.sentences, len(terms)))
    holds[words.sentence[words.content], column] = 1
    return terms, holds


def word_likeness(words: Words) -> Floats:
    """A cosine in which the words of the main text as a whole, which would join everything, count for little."""
    terms, holds = _presence(words)
    vectors = unit_vectors(holds * words.vocabulary.idf[terms] * np.log((len(holds) + 1) / holds.sum(0)))
    likeness = vectors @ vectors.T
    np.fill_diagonal(likeness, 0)
    return likeness


def _groups(likeness: Floats) -> list[list[int]]:
    graph = nx.Graph()
    for place, row in enumerate(likeness):
        graph.add_weighted_edges_from((place, o, row[o]) for o in best_first(row)[:_NEIGHBOURS].tolist() if row[o] > 0)
    groups = [sorted(group) for group in nx.community.louvain_communities(graph, seed=0)] if graph else []

    def between(first: list[int], second: list[int]) -> float:
        return float(likeness[np.ix_(first, second)].mean())

    groups.sort(key=len, reverse=True)
    while len(groups) > _MOST_TOPICS or (groups and len(groups[-1]) < _FEWEST_MEMBERS):
        smallest = groups.pop()
        nearest = max(groups, key=lambda group: between(group, smallest), default=None)
        if nearest and between(nearest, smallest):
            nearest += smallest
            groups.sort(key=len, reverse=True)
    chain = groups[:1]  # like groups follow each other, and so are drawn side by side
    while rest := [group for group in groups if group not in chain]:
        chain.append(max(rest, key=lambda group: between(group, chain[-1])))
    return chain


def _neighbours(words: Words, place: int) -> Iterator[range]:
    """The runs of tokens that join this word to the content word before or after it, perhaps by a hyphen."""
    sentence = range(*words.offsets[words.sentence[place] :][:2])
    for step in (-1, 1):
        other = place + step
        if other in sentence and words.text(other) == "-":
            other += step
        if other in sentence and words.content[other]:
            yield range(min(place, other), max(place, other) + 1)


def _phrase(words: Words, term: int) -> tuple[str, set[int]]:
    """The term as it is most often written, with a neighbour that mostly goes with it, as in a name."""

    def written(run: range) -> str:
        return bare(" ".join(map(words.text, run)).replace(" - ", "-"))

    places = np.flatnonzero((words.term == term) & words.content).tolist()
    runs = [run for place in places for run in _neighbours(words, place)]
    for phrase, count in Counter(map(written, runs)).most_common(1):
        if count > max(1, len(places) / 2):
            return phrase, {int(words.term[token]) for run in runs if written(run) == phrase for token in run} - {0}
    return Counter(bare(words.text(place)) for place in places).most_common(1)[0][0], {term}


def _phrases(words: Words, members: Sequence[int]) -> tuple[str, ...]:
    terms, holds = _presence(words)
    inside, own = holds[list(members)].sum(0), words.of(list(members))
    telling = (inside > 1) * inside**2 / holds.sum(0) * np.sqrt(words.vocabulary.idf[terms])
    phrases, used = list[str](), set[int]()
    for column in best_first(telling):
        if len(phrases) == _PHRASES or not telling[column]:
            break
        phrase, its_terms = _phrase(own, int(terms[column]))
        if not its_terms & used:
            phrases.append(phrase)
            used |= its_terms
    return tuple(phrases)


def topics_of(words: Words, likeness: Floats) -> list[Topic]:
    """Every sentence is in exactly one."""
    topics = [Topic(tuple(sorted(group)), _phrases(words, group)) for group in _groups(likeness)]
    others = sorted(set(range(words.sentences)).difference(*(topic.members for topic in topics)))
    return [*topics, Topic(tuple(others), ())] if others else topics
