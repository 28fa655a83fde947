"""The dependency trigram kernel of Choi and Kim (2013): a head with two of its children."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from sumlens.engine.language.tokens import Tokens
from sumlens.engine.similarity.equations import Equation, Quantity, constant
from sumlens.engine.similarity.kernel import Kernel, Match, Matrix
from sumlens.engine.similarity.nodes import FEATURES, MOST_SENTENCES, Nodes, nodes_of
from sumlens.engine.support.arrays import Ints, offsets_of, ranges, ratio
from sumlens.engine.support.progress import checkpoint

_BEST = FEATURES**3


def _trigrams(tokens: Tokens, nodes: Nodes) -> Ints:
    """[first child, head, second child; trigram], in order of sentence."""
    parent = tokens.head[nodes.children]
    second, first = ranges(np.arange(len(parent)) + 1, np.searchsorted(parent, parent, "right"))
    return np.array([nodes.children[first], parent[first], nodes.children[second]])


def _products(tokens: Tokens, nodes: Nodes, trigrams: Ints) -> Iterator[tuple[int, Ints]]:
    """For each sentence, s x s x s between its trigrams and all trigrams. Bytes hold it, and are fast."""
    stems, senses = (np.ascontiguousarray(feature[trigrams]) for feature in nodes.features[:2])
    grammar = [np.ascontiguousarray(feature[trigrams], np.uint8) for feature in nodes.features[2:]]
    features = nodes.features.T.tolist()

    @cache
    def same_grammar(slot: int, *values: int) -> Ints:
        return np.sum([column[slot] == value for column, value in zip(grammar, values)], axis=0, dtype=np.uint8)

    def s(slot: int, token: int) -> Ints:
        stem, sense, *rest = features[token]
        return same_grammar(slot, *rest) + (stems[slot] == stem).view(np.uint8) + (senses[slot] == sense).view(np.uint8)

    offsets = offsets_of(np.bincount(tokens.sentence[trigrams[1]], minlength=tokens.sentences))
    for sentence in np.flatnonzero(np.diff(offsets)).tolist():
        checkpoint()
        own = trigrams[:, offsets[sentence] : offsets[sentence + 1]].T.tolist()
        shared, products = cache(s), np.empty((len(own), trigrams.shape[1]), np.uint8)
        for row, (first, head, second) in zip(products, own):
            np.multiply(shared(0, first), shared(1, head), out=row)
            row *= shared(2, second)
        yield sentence, products


def _build(tokens: Tokens) -> Matrix:
    nodes = nodes_of(tokens)
    trigrams = _trigrams(tokens, nodes)
    counts = np.bincount(tokens.sentence[trigrams[1]], minlength=tokens.sentences)
    present, starts = np.flatnonzero(counts), offsets_of(counts)[:-1]
    values = np.zeros((tokens.sentences, tokens.sentences))
    for sentence, products in _products(tokens, nodes, trigrams):
        values[sentence, present] = np.add.reduceat(products.max(0), starts[present], dtype=np.int32)
    values *= ratio(0.5 / _BEST, counts)  # the mean best match; half from each side, so that K is symmetric
    return Matrix(values + values.T)


def _matches(pair: Tokens) -> list[Match]:
    nodes = nodes_of(pair)
    trigrams = _trigrams(pair, nodes)
    side, found = pair.sentence[trigrams[1]], []
    for sentence, products in _products(pair, nodes, trigrams):
        own, others = np.flatnonzero(side == sentence), np.flatnonzero(side != sentence)
        for other in others:
            left, right = sorted((trigrams[:, own[products[:, other].argmax()]], trigrams[:, other]), key=min)
            label = " with ".join(f"“{' '.join(map(pair.text, trigram))}”" for trigram in (left, right))
            value = 0.5 * int(products[:, other].max()) / _BEST / len(others)
            words = tuple(left.tolist()), tuple((right - pair.offsets[1]).tolist())  # child, head, child
            found.append(Match(label, value, *words, words[0][::2], words[1][::2]))
    return found


def _equations(pair: Tokens) -> list[Equation]:
    nodes = nodes_of(pair)
    trigrams = _trigrams(pair, nodes)
    side, best = pair.sentence[trigrams[1]], [0, 0]
    for sentence, products in _products(pair, nodes, trigrams):
        best[1 - sentence] = int(products[:, side != sentence].max(0).sum())
    meaning = (
        "A trigram is a head with two of its children, and {0} has {1} of them. Each takes its best match in {2}: "
        f"the product of the three pairs of words' numbers of equal features, of {FEATURES} each."
    )
    means = [
        Equation(
            f"M({own})",
            Quantity("Σ best", best[number]) / Quantity(count, int((side == number).sum())),
            meaning.format(own, count, other) if number == 0 else f"The same for {own}'s {count} trigrams.",
            "Choi and Kim 2013",
        )
        for number, (own, count, other) in enumerate((("A", "m", "B"), ("B", "n", "A")))
    ]
    mean = (means[0].result + means[1].result) / (constant(2) * constant(_BEST))
    return [Equation("Trigram", mean, f"The mean of both directions. A perfect match is {_BEST}."), *means]


TRIGRAM = Kernel(
    "trigram",
    "Trigram",
    "Similar words, each with two similar dependents, whatever the relations.",
    _build,
    _matches,
    needs_entities=True,
    most_sentences=MOST_SENTENCES,
    top=1,
    equations=_equations,
)
