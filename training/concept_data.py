"""Examples for the concept model: how many of a cluster's references hold each concept once, twice, and so on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from sumlens.engine.coverage.concepts.inventory import inventory
from sumlens.engine.coverage.concepts.model import LENGTHS, LEVELS
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.subsets import main_text_of
from sumlens.engine.language.words import TOKEN, bare
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.support.arrays import Floats
from training.clusters import Loaded

_SHORTEST_REFERENCE = 0.7  # of a length: a shorter reference says nothing of a summary that long
_MOST_IN_A_FEW = 4  # articles


@dataclass(frozen=True, eq=False)
class Example:
    cluster: int
    whole: Corpus  # it keeps `corpus` alive
    corpus: Corpus
    shares: tuple[Floats, Floats]  # [concept, length, level], for words and pairs; NaN where it is not known
    weight: float


def _shares(corpus: Corpus, references: Sequence[str]) -> tuple[Floats, Floats]:
    terms, (words, pairs) = corpus.words.vocabulary.terms, corpus.memo(inventory)
    found = [np.full((len(kind.keys), len(LENGTHS), LEVELS), np.nan, np.float32) for kind in (words, pairs)]
    for column, length in enumerate(LENGTHS):
        cut = [text.split()[:length] for text in references if len(text.split()) >= _SHORTEST_REFERENCE * length]
        stems = [list(filter(None, (stem(bare(word)) for word in TOKEN.findall(" ".join(own))))) for own in cut]
        held = [[terms.get(each, 0) for each in own] for own in stems]
        paired = [[a * len(terms) + b for a, b in pairwise(own) if a and b] for own in held]
        for shares, kind, keys in zip(found, (words, pairs), (held, paired)) if cut else ():
            counts = np.array([[counter[key] for key in kind.keys.tolist()] for counter in map(Counter, keys)])
            shares[:, column] = (counts[:, :, None] > np.arange(LEVELS)).mean(0)
    return found[0], found[1]


def examples(clusters: Sequence[Loaded]) -> Iterator[Example]:
    """Each cluster whole. A large one also gives a few of its articles, since people's folders are often small."""
    random = np.random.default_rng(0)
    for number, cluster in enumerate(clusters):
        whole, weight = cluster.corpus, len(cluster.references) ** 0.5
        folders = [(whole, weight)]
        if len(whole.documents) > _MOST_IN_A_FEW:
            few = sorted(random.choice(len(whole.documents), random.integers(1, _MOST_IN_A_FEW + 1), replace=False))
            some = Corpus([whole.documents[n] for n in few], [whole.splits[n] for n in few], whole.analyser)
            folders.append((some, weight / 2))
        for folder, own_weight in folders:
            story = main_text_of(folder)
            yield Example(number, folder, story, _shares(story, cluster.references), own_weight)
