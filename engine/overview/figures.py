"""Where articles give different figures for one thing."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from sumlens.engine.meaning.alignment import Alignment
from sumlens.engine.meaning.index import Index
from sumlens.engine.meaning.word_kinds import is_name, is_time, number_in
from sumlens.engine.overview.event_dates import EventDate
from sumlens.engine.overview.quantities import Quantity
from sumlens.engine.support.progress import checkpoint

_COMPARED = 60  # a quantity meets this many of its kind, the nearest in date
_SAME_SUBJECT, _SAME_SUBJECT_OF_A_TOLL = 0.7, 0.6  # cosines of whole sentences
_SAME_CONTEXT, _SAME_CONTEXT_OF_A_TOLL = 0.55, 0.45  # how much of one's other words the other has
_NAMED = 0.45  # the likeness of a name to its other forms


@dataclass(frozen=True)
class Dispute:
    """One quantity of one event, with at least two values."""

    label: str  # what is counted
    figures: tuple[Quantity, ...]  # in order of report


def _kind(quantity: Quantity) -> Hashable:
    return quantity.unit, quantity.predicate, quantity.role, quantity.qualifiers


def _context(index: Index, one: int, other: int) -> tuple[float, bool]:
    """How much of one sentence, figures and dates apart, the other has; and whether it lacks one of its names."""
    alignment = Alignment(index.passage(np.array([one])), index.passage(np.array([other])))
    words, best = alignment.asked.words, alignment.best[:, 0]
    weights = alignment.asked.idf * [not number_in(word.text) and not is_time(word) for word in words]
    lacks_a_name = any(is_name(w) and not is_time(w) and likeness < _NAMED for w, likeness in zip(words, best))
    return float(weights @ best / (weights.sum() or 1)), lacks_a_name


def _are_of_one_event(index: Index, one: Quantity, other: Quantity, dates: Mapping[int, EventDate]) -> bool:
    periods = [date.period for each in (one, other) if (date := dates.get(each.index)) and not date.is_of_saying]
    if len(periods) == 2 and not periods[0].overlaps(periods[1]):
        return False
    there, back = _context(index, one.index, other.index), _context(index, other.index, one.index)
    name_other_things = there[1] and back[1]
    least = _SAME_CONTEXT_OF_A_TOLL if one.is_toll else _SAME_CONTEXT
    return max(there[0], back[0]) >= least and not name_other_things


def _gathered(index: Index, alike: Sequence[Quantity], dates: Mapping[int, EventDate]) -> Iterator[list[Quantity]]:
    """Each quantity with the later ones of its kind that tell of the same event."""
    placed: set[Quantity] = set()
    for place, first in enumerate(alike):
        checkpoint()
        later = [each for each in alike[place + 1 : place + 1 + _COMPARED] if each not in placed]
        if first in placed or not later:
            continue
        likeness = index.likeness_to(first.index, np.array([each.index for each in later]))
        least = _SAME_SUBJECT_OF_A_TOLL if first.is_toll else _SAME_SUBJECT
        near = [each for each, cosine in zip(later, likeness) if cosine >= least]
        same = [each for each in near if _are_of_one_event(index, first, each, dates)]
        placed.update(same)
        yield [first, *same]


def disputes(index: Index, quantities: Sequence[Quantity], dates: Mapping[int, EventDate]) -> tuple[Dispute, ...]:
    """`quantities` are in order of report. The disputes with the most figures come first."""
    kinds: dict[Hashable, dict[int, list[Quantity]]] = defaultdict(lambda: defaultdict(list))
    for quantity in quantities:
        kinds[_kind(quantity)][quantity.index].append(quantity)
    document, found = index.corpus.document, []
    for by_sentence in kinds.values():
        alone = [own[0] for own in by_sentence.values() if len(own) == 1]  # two in a sentence count two things
        for figures in _gathered(index, alone, dates):
            by_article: dict[int, list[Quantity]] = defaultdict(list)
            for each in figures:
                by_article[document[each.index]].append(each)
            # So do two in an article, which seldom contradicts itself.
            kept = [own[0] for own in by_article.values() if all(own[0].agrees_with(each) for each in own)]
            if any(not one.agrees_with(other) for one in kept for other in kept):
                found.append(Dispute(kept[0].label, tuple(kept)))
    return tuple(sorted(found, key=lambda dispute: (-len(dispute.figures), dispute.figures[0].index)))
