"""Grouping articles: the two most alike groups are joined, until none are alike enough."""

import heapq

import numpy as np

from sumlens.engine.stories.profiles import Profiles
from sumlens.engine.support.arrays import Floats, Ints, ratio
from sumlens.engine.support.progress import checkpoint

_ALIKE_ENOUGH = 0.215  # the cosine of two groups' summed profiles
# A group counts as if its articles were at least this alike. A loose one's profile is so general that it would take in
# more and more.
_LEAST_COHESION = 0.25
_NEAR_ENOUGH, _CLEARLY_NEARER = 0.12, 1.5  # for a lone article: its cosine with a group, and that over the next best
_LEAST_HOST = 4  # articles: a stray that is this little like a smaller group is mostly on another story
_BATCH = 5_000  # articles whose every pair is held in memory
_DATED_WEIGHT = 1.5  # dates tell stories apart, so dated articles need fewer words in common
_SAMPLED_DATES = 200


def _closeness(gaps: Ints) -> Floats:
    """An event is reported within days, and a story runs for months."""
    return 0.15 + 1 / (1 + gaps / 3) + 0.85 / (1 + gaps / 300)


class _Batch:
    """Articles that any other can be compared with."""

    def __init__(self, profiles: Profiles, days: Ints) -> None:
        self._profiles, self._days, self._dated = profiles, days, days > 0
        dated = np.sort(days[self._dated])
        sample = dated[:: 1 + len(dated) // _SAMPLED_DATES]
        # In one day's news, the same date is no evidence.
        self._usual_closeness = _closeness(abs(sample[:, None] - sample)).mean() if len(sample) else 1

    def likeness(self, profile: tuple[Ints, Floats], day: int) -> Floats:
        checkpoint()
        cosines = self._profiles.cosines(*profile)
        if day:
            closeness = _closeness(abs(self._days[self._dated] - day))
            cosines[self._dated] *= _DATED_WEIGHT * closeness / self._usual_closeness
        return cosines

    def likeness_of(self, number: int) -> Floats:
        return self.likeness(self._profiles.row(number), int(self._days[number]))

    def pairs(self) -> Floats:
        pairs = np.empty((len(self._days),) * 2, np.float32)
        for number in range(len(pairs)):
            pairs[number] = self.likeness_of(number)
        np.fill_diagonal(pairs, 1)
        return pairs


def _join(sums: Floats) -> tuple[Ints, Floats]:
    """Each article's group, and the length of each group's summed profile. `sums` holds every pair, and is used up.

    A group looks for its partner among older groups only, so a growing group makes no other look again.
    """
    count = len(sums)
    group, age, lengths = np.arange(count), np.arange(count, dtype=float), np.ones(count)
    queue: list[tuple[float, int, int, float, float]] = []

    def find_partner(own: int) -> None:
        cosines = np.where(age < age[own], sums[own] / lengths, 0) / lengths[own]
        if cosines[other := int(cosines.argmax())] >= _ALIKE_ENOUGH:
            heapq.heappush(queue, (-cosines[other], own, other, age[own], age[other]))

    for article in range(count):
        checkpoint()
        find_partner(article)
    newest = count
    while queue:
        checkpoint()
        _, own, other, own_age, other_age = heapq.heappop(queue)
        if age[own] != own_age:
            continue
        if age[other] == other_age:
            sums[own] += sums[other]
            sums[own, own] += sums[own, other]
            sums[:, own] = sums[own]
            group[group == other] = own
            lengths[own] = np.sqrt(max(sums[own, own], _LEAST_COHESION * (group == own).sum() ** 2))
            age[own], age[other] = newest, np.inf
            newest += 1
        find_partner(own)
    return group, lengths


def _take_in_strays(batch: _Batch, group: Ints, lengths: Floats) -> Ints:
    """A short or sidelong piece shares few words with its story, but far more than with any other."""
    joined, sizes = group.copy(), np.bincount(group, minlength=len(group))
    for article in np.flatnonzero(sizes[group] == 1).tolist():
        cosines = np.bincount(group, batch.likeness_of(article), len(group)) / lengths
        cosines[group[article]] = 0
        best = int(cosines.argmax())
        cosine, cosines[best] = cosines[best], 0
        if sizes[best] >= _LEAST_HOST and cosine > max(_NEAR_ENOUGH, _CLEARLY_NEARER * cosines.max()):
            joined[article] = best
    return joined


def group_articles(profiles: Profiles, days: Ints) -> Ints:
    """A number for each article's group. Past one batch, an article joins the batch's best group, or waits its turn."""
    groups = np.full(len(profiles), -1)
    while len(waiting := np.flatnonzero(groups < 0)):
        members = waiting[:_BATCH]
        batch = _Batch(profiles.of(members), days[members])
        group, lengths = _join(batch.pairs())
        groups[members] = members[_take_in_strays(batch, group, lengths)]
        for article in waiting[_BATCH:].tolist():
            likeness = batch.likeness(profiles.row(article), int(days[article]))
            cosines = ratio(np.bincount(group, likeness, len(group)), lengths)
            if cosines.max() >= _ALIKE_ENOUGH:
                groups[article] = groups[members[cosines.argmax()]]
    return groups
