"""The dependency tree kernel of Culotta and Sorensen (2004), with contiguous runs of children.

K(a, b) = s(a, b) + the sum over matching runs of children of lambda^(both lengths) x the children's K.
K is linear in the children's K, so it unrolls into s summed over node pairs, each with a weight. Two nodes
have weight only if their paths from the root match, so each such path is one dense block.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np

from sumlens.engine.language.tokens import Tokens
from sumlens.engine.similarity.equations import Equation, Quantity
from sumlens.engine.similarity.kernel import Kernel, Match, Matrix
from sumlens.engine.similarity.nodes import FEATURES, MOST_SENTENCES, nodes_of
from sumlens.engine.support.arrays import Floats, Ints, offsets_of, ranges, ratio
from sumlens.engine.support.progress import checkpoint
from sumlens.engine.support.settings import Setting

DECAY = Setting("lambda", "Lambda", "How much less each level further down the tree counts.", 0.5, 0.05, 1)


def _groups(kinds: Ints) -> list[Ints]:
    order = np.argsort(kinds, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(kinds[order])) + 1) if len(order) else []


def _contributions(tokens: Tokens, decay: float) -> Iterator[tuple[Ints, Floats]]:
    """Blocks of nodes, with what each pair of them adds to K."""
    nodes = nodes_of(tokens)
    parent = tokens.head[nodes.children]
    first_child = offsets_of(np.bincount(parent, minlength=len(tokens.head)))
    kinds = nodes.kind[nodes.children]

    def run_weight(places: Ints, step: int) -> Floats:
        """1 + lambda^2 + lambda^4 ..., a term for each further sibling on one side that matches as well."""
        total = np.ones((len(places), len(places)), np.float32)
        alive, matching, sibling = np.arange(len(places)), np.ones(total.shape, bool), places
        for distance in range(1, len(parent)):
            checkpoint()
            sibling = sibling + step
            exists = (sibling >= 0) & (sibling < len(parent))
            exists[exists] = parent[sibling[exists]] == parent[places[alive[exists]]]
            if not exists.any():
                break
            alive, sibling = alive[exists], sibling[exists]
            matching = matching[exists][:, exists] & (kinds[sibling, None] == kinds[sibling])
            total[np.ix_(alive, alive)] += matching * np.float32(decay ** (2 * distance))
        return total

    def descend(block: Ints, weight: Floats) -> Iterator[tuple[Ints, Floats]]:
        places, owner = ranges(first_child[block], first_child[block + 1])
        for group in _groups(kinds[places]):
            inherited = weight[owner[group]][:, owner[group]] * np.float32(decay**2)
            yield (
                nodes.children[places[group]],
                inherited * run_weight(places[group], -1) * run_weight(places[group], 1),
            )

    roots = (nodes.roots[group] for group in _groups(nodes.kind[nodes.roots]))
    stack: list[Iterator[tuple[Ints, Floats]]] = [((r, np.ones((len(r), len(r)), np.float32)) for r in roots)]
    while stack:
        checkpoint()
        if (found := next(stack[-1], None)) is None:
            stack.pop()
            continue
        block, weight = found
        yield block, weight * (nodes.shared(block, block) if len(block) > 1 else FEATURES)
        stack.append(descend(block, weight))


def _raw(tokens: Tokens, decay: float) -> Floats:
    from scipy import sparse

    values = np.zeros((tokens.sentences, tokens.sentences))
    for block, added in _contributions(tokens, decay):
        sentence = tokens.sentence[block]
        if sentence[0] == sentence[-1]:
            values[sentence[0], sentence[0]] += added.sum()
            continue
        first = np.flatnonzero(np.diff(sentence, prepend=-1))
        if len(first) < len(block):
            owners = sparse.csr_array((np.ones(len(block), np.float32), np.arange(len(block)), [*first, len(block)]))
            added = owners @ (owners @ added).T
        values[np.ix_(sentence[first], sentence[first])] += added
    return values


def _build(tokens: Tokens, **values: float) -> Matrix:
    raw = _raw(tokens, values["lambda"])
    scale = ratio(1.0, np.sqrt(raw.diagonal()))
    raw *= scale
    raw *= scale[:, None]
    return Matrix((raw + raw.T) / 2)  # equal but for rounding


def _matches(pair: Tokens, **values: float) -> list[Match]:
    norm, split = np.sqrt(_raw(pair, values["lambda"]).diagonal().prod()), int(pair.offsets[1])
    found = []
    for block, added in _contributions(pair, values["lambda"]):
        for (i, a), (j, b) in product(enumerate(block.tolist()), repeat=2):
            if a < split <= b:
                label, left, right = f"“{pair.text(a)}” with “{pair.text(b)}”", (a,), (b - split,)
                # Two nodes match only below matching parents, so the arcs down to them match too.
                found.append(Match(label, float(added[i, j] / norm), left, right, left, right))
    return found


def _equations(pair: Tokens, **values: float) -> list[Equation]:
    raw, nodes = _raw(pair, values["lambda"]), nodes_of(pair)
    roots = int(nodes.shared(nodes.roots, nodes.roots)[0, 1]) if raw[0, 1] else 0
    meaning = (
        f"s counts the roots' equal features, of {FEATURES}. The other term adds K over each matching run of "
        f"their children, times λ = {values['lambda']:g} to the power of both runs' lengths. "
        "Both are 0 unless the roots have the same general tag and entity type."
    )
    parts = Quantity("s", roots) + Quantity("K_c", max(0.0, float(raw[0, 1]) - roots))
    shared = Equation("K(A, B)", parts, meaning, "Culotta and Sorensen 2004")
    first, second = np.sqrt(raw.diagonal()).tolist()
    scaled = shared.result / (Quantity("√K(A, A)", first) * Quantity("√K(B, B)", second))
    return [Equation("DTK", scaled, "Scaled so that a sentence with itself scores 1."), shared]


DTK = Kernel(
    "dtk",
    "DTK",
    "Trees of the same shape from the root down, whatever the relations.",
    _build,
    _matches,
    (DECAY,),
    needs_entities=True,
    most_sentences=MOST_SENTENCES,
    top=1,
    equations=_equations,
)
