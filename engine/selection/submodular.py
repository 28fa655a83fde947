"""Lin and Bilmes (2011): greedy growth of saturated coverage plus a reward for diversity."""

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.scoring.parts import Context, Evidence, Part, itemise, total
from sumlens.engine.scoring.statements import (
    LikeSentence,
    Mention,
)
from sumlens.engine.selection.eligibility import SHORTEST, eligibility, too_short
from sumlens.engine.selection.order import lay_out, source_order
from sumlens.engine.selection.reasons import (
    GREATEST_GAIN,
    PINNED,
    AddedLess,
    NotCompared,
    Reason,
)
from sumlens.engine.selection.selector import Constraints, Selection, Selector
from sumlens.engine.similarity.cosine import tf_idf_vectors
from sumlens.engine.support.arrays import Floats, Ints, best_first, ratio
from sumlens.engine.support.progress import checkpoint
from sumlens.engine.support.settings import Setting

SATURATION = Setting(
    "saturation", "Saturation", "How soon a sentence counts as fully covered (lower is sooner).", 6, 1, 100
)
DIVERSITY = Setting("diversity", "Diversity weight", "How much a new topic counts.", 6, 0, 100)
SCALING = Setting("scaling", "Length scaling", "How strongly shorter sentences are preferred.", 0.1, 0, 1)
POOL = 1_500  # sentences; the matrix is dense
_SENTENCES_PER_TOPIC = 5
_TOPIC_ROUNDS = 5
_NEAR_COPY = 0.9  # the cosine from which a sentence repeats a chosen one


def _topics(similarity: Floats) -> Ints:
    """Spherical k-means, with one topic to five sentences as in the paper."""
    size = len(similarity)
    seeds = np.random.default_rng(0).permutation(size)[: max(1, size // _SENTENCES_PER_TOPIC)]
    topic = similarity[:, seeds].argmax(1)
    for _ in range(_TOPIC_ROUNDS):
        checkpoint()
        members = np.eye(len(seeds), dtype=similarity.dtype)[topic]
        closeness = similarity @ members
        topic = ratio(closeness, np.sqrt((closeness * members).sum(0))).argmax(1)
    return topic


def _graph(corpus: Corpus, wanted: tuple[int, ...]) -> tuple[Ints, Floats, Ints]:
    """The pool (the wanted sentences and the most typical), its cosines, and its topics."""
    vectors = corpus.memo(tf_idf_vectors)
    typical = vectors @ vectors.sum(0)
    typical[list(wanted)] = typical.max() + 1
    pool = np.sort(best_first(typical)[: max(POOL, len(wanted))])
    similarity = (vectors[pool] @ vectors[pool].T).toarray()
    return pool, similarity, _topics(similarity)


def _select(context: Context, constraints: Constraints, parts: tuple[Part, ...]) -> Selection:
    corpus, budget, settings = context.corpus, constraints.budget, context.settings
    eligible = eligibility(corpus, constraints, [too_short(corpus, settings["shortest"])])
    focus = total(parts) if parts else np.zeros(len(corpus))
    on_topic = best_first(focus)[: min(POOL // 2, np.count_nonzero(focus))].tolist()
    fitting = np.flatnonzero(eligible.allowed & (eligible.costs <= budget.room))[:1].tolist()
    wanted = (*constraints.pinned, *on_topic, *fitting) if len(corpus) > POOL else ()
    pool, similarity, topic = corpus.memo(_graph, wanted)
    place = {index: number for number, index in enumerate(pool.tolist())}
    costs, reward = eligible.costs[pool], similarity.mean(0)
    cap = similarity.sum(1) * min(1, settings["saturation"] / len(pool))
    # Focus is on the scale of the best sentence's own coverage.
    worth = float(np.minimum(cap[:, None], similarity).sum(0).max())
    parts = tuple(part.times(worth / 2) for part in parts)

    def uncovered(chosen: list[int]) -> Floats:
        return np.maximum(cap - similarity[chosen].sum(0), 0)

    def gains(chosen: list[int]) -> Floats:
        held = np.bincount(topic[chosen], reward[chosen], topic.max() + 1)[topic]
        novelty = settings["diversity"] * (np.sqrt(held + reward) - np.sqrt(held))
        return np.array([np.minimum(similarity, uncovered(chosen)).sum(1), novelty])

    chosen: list[int] = []
    texts = np.unique([corpus.texts[index] for index in pool], return_inverse=True)[1]
    pins, room, open_ = [place[index] for index in sorted(constraints.pinned)], budget.room, eligible.allowed[pool]
    values = np.zeros((2, len(corpus)))
    while True:
        checkpoint()
        gain, candidates = gains(chosen), open_ & (room > 0) & (budget.cut | (costs <= room))
        if not pins and not candidates.any():
            break
        density = (gain.sum(0) + focus[pool] * worth / 2) / costs ** settings["scaling"]
        best = pins.pop(0) if pins else int(best_first(np.where(candidates, density, -1))[0])
        values[:, pool[best]] = gain[:, best]
        chosen.append(best)
        room -= int(costs[best])
        open_ = open_ & (similarity[best] < _NEAR_COPY) & (texts != texts[best])
    rest = np.setdiff1d(np.arange(len(pool)), chosen)
    values[:, pool[rest]] = gain[:, rest]

    def coverage(index: int) -> list[Evidence]:
        if (number := place.get(index)) is None:
            return []
        added = np.minimum(
            similarity[number], uncovered(chosen[: chosen.index(number)] if number in chosen else chosen)
        )

        def describe(other: int, value: float) -> Evidence:
            return Evidence(LikeSentence("covers", Mention.of(corpus, other)), value)

        return itemise(pool, added, describe, "sentence")

    def diversity(index: int) -> list[Evidence]:
        mates = pool[topic == topic[place[index]]].tolist() if index in place else []
        return (
            [Evidence(f"its topic of {len(mates)} sentences", float(values[1, index]), holders=mates)] if mates else []
        )

    def reason(index: int) -> Reason:
        if place.get(index) in chosen:
            return PINNED if index in constraints.pinned else GREATEST_GAIN
        if objection := eligible.objection(index):
            return objection
        if index not in place:
            return Reason(NotCompared(POOL))
        nearest = int(pool[chosen[similarity[place[index], chosen].argmax()]])
        return Reason(AddedLess(Mention.of(corpus, nearest)))

    own = (
        Part("Coverage", "How much it says of other sentences, beyond those chosen before it.", values[0], coverage),
        Part("Diversity", "A reward that shrinks each time its topic is used.", values[1], diversity),
    )
    return Selection(lay_out(corpus, pool[chosen].tolist(), source_order, budget), (*own, *parts), reason)


SUBMODULAR = Selector(_select, (SATURATION, DIVERSITY, SCALING, SHORTEST))
