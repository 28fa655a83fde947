"""What each article is about: a unit vector of its most telling words."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import content_words
from sumlens.engine.support.arrays import Floats, Ints, offsets_of, ranges, ratio
from sumlens.engine.support.progress import checkpoint

_KEPT = 120  # terms of each article
_OPENING_SENTENCES = 3
_OPENING_EXTRA, _TITLE_EXTRA = 0.5, 4  # mentions
_COUNT_POWER = 0.65
_RARITY_POWER = 1.5  # above 1, so that names count for more than a subject's ordinary words
_UNSEEN_ARTICLES = 250  # a word must be in many more articles than a small folder has before it seems common
_NUMBER_WEIGHT = 0.5
_UNSHARED_WEIGHT = 0.3  # a word that no other article has says little against two being on one story


@dataclass(frozen=True, eq=False)
class Profiles:
    """A sparse matrix with a row for each article. SciPy's would slow the start of every default summary."""

    starts: Ints  # each row's first entry, and the total
    term: Ints
    weight: Floats

    def __len__(self) -> int:
        return len(self.starts) - 1

    def of(self, rows: Ints) -> "Profiles":
        entries, _ = ranges(self.starts[rows], self.starts[rows + 1])
        return Profiles(offsets_of(np.diff(self.starts)[rows]), self.term[entries], self.weight[entries])

    def row(self, number: int) -> tuple[Ints, Floats]:
        own = slice(self.starts[number], self.starts[number + 1])
        return self.term[own], self.weight[own]

    @cached_property
    def _by_term(self) -> tuple[Ints, Ints, Floats]:
        order = np.argsort(self.term, kind="stable")
        return self.term[order], np.repeat(np.arange(len(self)), np.diff(self.starts))[order], self.weight[order]

    def cosines(self, terms: Ints, weights: Floats) -> Floats:
        """Of every row with one profile."""
        term, row, weight = self._by_term
        entries, asked = ranges(np.searchsorted(term, terms), np.searchsorted(term, terms, "right"))
        return np.bincount(row[entries], weight[entries] * weights[asked], len(self)).astype(float)


def _mentions(corpus: Corpus, number: int, headline: str) -> tuple[Ints, Floats]:
    """An article's terms, and how often it has each."""
    words = corpus.words
    own = slice(*words.offsets[corpus.starts[number : number + 2]])
    content = words.content[own]
    opens = corpus.position[words.sentence[own][content]] <= _OPENING_SENTENCES
    in_title = [term for word in content_words(headline) if (term := words.vocabulary.terms.get(word.stem))]
    terms, place = np.unique(np.append(words.term[own][content], np.array(in_title, int)), return_inverse=True)
    worth = np.append(1 + _OPENING_EXTRA * opens, [_TITLE_EXTRA] * len(in_title))
    return terms, np.bincount(place, worth, len(terms)).astype(float)


def _term_weights(corpus: Corpus, holders: Ints) -> Floats:
    """Rarity in general English, unless this folder is full of the word. The folder alone would hide a story's own."""
    vocabulary = corpus.words.vocabulary
    in_folder = np.log((len(corpus.documents) + _UNSEEN_ARTICLES) / np.maximum(holders - 1, 1e-9))
    weights = np.minimum(vocabulary.idf, in_folder) ** _RARITY_POWER
    weights[[stem[:1].isdigit() for stem in vocabulary.terms]] *= _NUMBER_WEIGHT
    weights[holders < 2] *= _UNSHARED_WEIGHT
    return weights


def profiles_of(corpus: Corpus, headlines: list[str]) -> Profiles:
    stems, mentions = list(corpus.words.vocabulary.terms), []
    for number, headline in enumerate(headlines):
        checkpoint()
        mentions.append(_mentions(corpus, number, headline))
    term_weights = _term_weights(corpus, np.bincount(np.concatenate([own for own, _ in mentions]), None, len(stems)))
    # Terms are numbered in the order of the files, so it is the alphabet that breaks ties.
    alphabetical = np.argsort(sorted(range(len(stems)), key=stems.__getitem__))
    kept_terms, kept_weights = [], []
    for terms, counts in mentions:
        checkpoint()
        weights = counts**_COUNT_POWER * term_weights[terms]
        kept = np.lexsort((alphabetical[terms], -weights))[:_KEPT]
        kept_terms.append(terms[kept])
        kept_weights.append(ratio(weights[kept], np.linalg.norm(weights[kept])))
    starts = offsets_of([len(terms) for terms in kept_terms])
    return Profiles(starts, np.concatenate(kept_terms), np.concatenate(kept_weights))
