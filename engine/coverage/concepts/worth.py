"""What each concept is worth to a summary of some length, and where it occurs."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sumlens.engine.coverage.concepts.inventory import inventory, pair_keys
from sumlens.engine.coverage.concepts.model import LENGTHS, LEVELS, ConceptModel
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.scoring.parts import Context
from sumlens.engine.support.arrays import Bools, Floats, Ints

_QUESTION, _TOPIC = 6, 11  # content words
_OF_A_TOPIC = 0.15  # of the strength


def _shares(corpus: Corpus, model: ConceptModel) -> tuple[Floats, Floats]:
    return model.shares(corpus)


def earlier_uses(keys: Ints) -> Ints:
    """For each item, how many before it have its key."""
    order, earlier = np.argsort(keys, kind="stable"), np.zeros(len(keys), np.int64)
    earlier[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return np.minimum(earlier, LEVELS)


def focus_strength(context: Context) -> float:
    """A long focus describes a whole topic, which the folder is about anyway. A short one asks for one thing."""
    if context.focus is None:
        return 0
    return context.settings["focus"] * float(np.interp(context.focus.words, (_QUESTION, _TOPIC), (1, _OF_A_TOPIC)))


@dataclass(frozen=True, eq=False)
class Worth:
    corpus: Corpus
    values: Floats  # [concept, n]: the gain from a summary's (n + 1)th use of it. Pairs follow words.

    def uses_in(self, index: int, kept: Bools | None = None) -> tuple[Ints, Ints]:
        """A sentence's concepts, with repeats, and each one's first token. `kept` says which tokens stay."""
        (single, pairs), words = self.corpus.memo(inventory), self.corpus.words
        start, end = words.offsets[index : index + 2]
        tokens = start + np.flatnonzero((words.term[start:end] > 0) & (True if kept is None else kept))
        keys = pair_keys(words, tokens[:-1], tokens[1:])
        places = np.searchsorted(pairs.keys, keys)
        known = np.searchsorted(pairs.keys, keys, "right") > places  # a deletion may join two words that are no pair
        concepts = np.concatenate([np.searchsorted(single.keys, words.term[tokens]), len(single.keys) + places[known]])
        return concepts, np.concatenate([tokens, tokens[:-1][known]]) - start

    def of_uses(self, concepts: Ints, held: Ints | None = None) -> Floats:
        """What each use in a sentence adds to a summary that already has `held` of each concept."""
        level = earlier_uses(concepts) + (0 if held is None else held[concepts])
        return self.values[concepts, np.minimum(level, LEVELS)]

    @cached_property
    def alone(self) -> Floats:
        """Each sentence's worth in an otherwise empty summary."""
        found, first = np.zeros(len(self.corpus)), 0
        for kind, level in zip(self.corpus.memo(inventory), self.corpus.memo(_levels)):
            found += np.bincount(kind.sentence, self.values[first + kind.concept, level], len(found))
            first += len(kind.keys)
        return found


def _levels(corpus: Corpus) -> list[Ints]:
    kinds = corpus.memo(inventory)
    return [
        earlier_uses(kind.sentence.astype(np.int64) * len(kind.keys) + kind.concept).astype(np.int8) for kind in kinds
    ]


def worth_for(context: Context, model: ConceptModel, words: float) -> Worth:
    """`words` is about how long the summary is."""
    corpus, longer = context.corpus, float(np.interp(np.log(words), np.log(LENGTHS), (0, 1)))
    values = []
    for kind, shares, name in zip(corpus.memo(inventory), corpus.memo(_shares, model), ("words", "pairs")):
        own = ((1 - longer) * shares[:, 0] + longer * shares[:, 1]) * context.settings[name]
        if context.focus:
            strength, nearness = focus_strength(context), np.sqrt(kind.mean(context.focus.part.values[kind.sentence]))
            own = own * (1 - strength + strength * nearness / (nearness.max(initial=0) or 1))[:, None]
        values.append(own)
    return Worth(corpus, np.pad(np.vstack(values), ((0, 0), (0, 1))).astype(np.float32))
