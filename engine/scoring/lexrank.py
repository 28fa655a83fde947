"""Continuous LexRank (Erkan and Radev 2004), over any kernel."""

from functools import partial

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.scoring.parts import Context, Evidence, Part, Scorer, itemise, weight
from sumlens.engine.scoring.statements import (
    LikeSentence,
    Mention,
)
from sumlens.engine.similarity.kernel import Kernel, Similarity
from sumlens.engine.support.arrays import Floats, ratio
from sumlens.engine.support.progress import checkpoint

DAMPING = 0.85
_TOLERANCE = 1e-10
# The graph is symmetric, so Chebyshev's step applies: the error falls by 0.56 a step, where the plain one gives 0.85.
_MOMENTUM = 2 / (1 + (1 - DAMPING**2) ** 0.5)
_MOST_STEPS = 100


def walk(similarity: Similarity, size: int) -> tuple[Floats, Floats, float]:
    """(p, vote, base), where p = base + similarity x vote. A sentence with no neighbour shares its p among all."""
    degree = similarity.times(np.ones(size))
    degree[degree < 1e-12] = 0
    spread, alone = ratio(DAMPING, degree), degree == 0
    guess = earlier = np.full(size, 1 / size)
    for _ in range(_MOST_STEPS):
        checkpoint()
        vote, base = guess * spread, (1 - DAMPING + DAMPING * guess[alone].sum()) / size
        p = base + similarity.times(vote)
        if np.abs(p - guess).sum() < _TOLERANCE:
            break
        earlier, guess = guess, earlier + _MOMENTUM * (p - earlier)
    return p, vote, float(base)


def centrality(corpus: Corpus, kernel: Kernel, settings: tuple[tuple[str, float], ...] = ()) -> Part:
    similarity = kernel.among(corpus, dict(settings))
    p, vote, base = walk(similarity, len(corpus))
    lowest, width = float(p.min()), float(np.ptp(p))
    scale = 1 / width if width > 1e-12 else 0.0

    def evidence(index: int) -> list[Evidence]:
        one = np.zeros(len(p))
        one[index] = 1
        similarities = similarity.times(one)
        similarities[index] = 0

        def describe(other: int, value: float) -> Evidence:
            return Evidence(LikeSentence("vote from", Mention.of(corpus, other)), value)

        votes = itemise(np.arange(len(p)), similarities * vote * scale, describe, "sentence")
        return [*votes, Evidence("scaling, which puts the lowest sentence at 0", (base - lowest) * scale)]

    description = "Similar sentences vote for it, and a central sentence's vote counts for more."
    return Part("Centrality", description, (p - lowest) * scale, evidence)


def _score(kernel: Kernel, context: Context) -> Part:
    return context.corpus.memo(centrality, kernel, tuple(kernel.values(context.settings).items()))


def lexrank(kernel: Kernel) -> Scorer:
    importance = weight("centrality", "Centrality", "being like many other sentences")
    return Scorer(partial(_score, kernel), importance, kernel.settings, kernel.needs)
