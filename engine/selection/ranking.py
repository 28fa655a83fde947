"""Going down by score and skipping repeats, as MEAD's CSIS reranker and SrlSum both do."""

from collections.abc import Callable
from functools import partial

import numpy as np

from sumlens.engine.language.bags import Bags
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.scoring.parts import Context, Part, total
from sumlens.engine.scoring.statements import (
    Mention,
)
from sumlens.engine.selection.eligibility import SHORTEST, eligibility, too_short
from sumlens.engine.selection.order import Order, lay_out, relative_order, source_order
from sumlens.engine.selection.reasons import (
    HIGHEST_SCORE,
    PINNED,
    NoRoom,
    Reason,
    TooLike,
)
from sumlens.engine.selection.selector import Constraints, Selection, Selector
from sumlens.engine.similarity.cosine import mead_vectors, tf_vectors
from sumlens.engine.support.arrays import best_first
from sumlens.engine.support.progress import checkpoint
from sumlens.engine.support.settings import Setting

Vectors = Callable[[Corpus], Bags]


def _select(
    vectors_of: Vectors, order: Order, context: Context, constraints: Constraints, parts: tuple[Part, ...]
) -> Selection:
    corpus, budget, threshold = context.corpus, constraints.budget, context.settings["redundancy"]
    eligible = eligibility(corpus, constraints, [too_short(corpus, context.settings["shortest"])])
    vectors, ranked = corpus.memo(vectors_of), best_first(total(parts))
    rank = np.argsort(ranked)
    chosen: list[int] = []
    room, open_ = budget.room, eligible.allowed.copy()
    twin, likeness = np.full(len(corpus), -1), np.zeros(len(corpus))
    room_left = np.full(len(corpus), budget.room)  # at each rank's turn

    def choose(index: int, turn: int) -> None:
        nonlocal room
        checkpoint()
        chosen.append(index)
        room -= int(eligible.costs[index])
        room_left[turn:] = max(room, 0)
        cosine = vectors.dot(vectors.vector(index))
        if not cosine[index]:  # only stop words, so compare the text
            cosine = np.array([text == corpus.texts[index] for text in corpus.texts], float)
        repeats = open_ & (cosine > min(threshold, 1 - 1e-9)) & (rank >= turn)
        twin[repeats], likeness[repeats] = index, cosine[repeats]
        open_[repeats] = False

    for index in sorted(constraints.pinned):
        choose(index, 0)
    while room > 0 and len(candidates := np.flatnonzero(open_ & (budget.cut | (eligible.costs <= room)))):
        turn = int(rank[candidates].min())
        choose(int(ranked[turn]), turn)

    def reason(index: int) -> Reason:
        if index in chosen:
            return PINNED if index in constraints.pinned else HIGHEST_SCORE
        if objection := eligible.objection(index):
            return objection
        if (other := int(twin[index])) >= 0:
            return Reason(TooLike(Mention.of(corpus, other), float(likeness[index]), threshold))
        needs, left = budget.describe(int(eligible.costs[index])), room_left[rank[index]]
        return Reason(NoRoom(needs, int(left)))

    return Selection(lay_out(corpus, chosen, order, budget), parts, reason)


def _redundancy(default: float) -> Setting:
    description = "A sentence more similar than this to a chosen one is skipped."
    return Setting("redundancy", "Redundancy limit", description, default, 0, 1)


MEAD = Selector(partial(_select, mead_vectors, source_order), (_redundancy(0.5), SHORTEST))
SRLSUM_SELECTION = Selector(partial(_select, tf_vectors, relative_order), (_redundancy(0.8), SHORTEST))
