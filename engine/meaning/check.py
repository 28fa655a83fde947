"""The sentences closest to each one of any summary, and the words that differ. Whether they agree is not judged."""

from dataclasses import dataclass

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.meaning.alignment import Alignment, WordPair, passage_of
from sumlens.engine.meaning.cues import best_beside
from sumlens.engine.meaning.doubts import Doubt, doubts_about
from sumlens.engine.meaning.index import Index
from sumlens.engine.meaning.shortlist import shortlist
from sumlens.engine.meaning.texts import sentences_to_check
from sumlens.engine.support.arrays import Floats, Ints, best_first, ratio
from sumlens.engine.support.progress import current_progress

CAVEAT = "This finds the closest sentences, and does not prove truth: read each one to be sure."
NO_SOURCE = "No close sentence was found in the articles."
_MOST_SOURCES = 3
_SEARCHED = 300  # sentences
# What the support is made of: how much of the claim the source has, their likeness as wholes, how much of the source
# the claim uses, and how much of the claim the source's neighbours have.
_SHARES = np.array([0.55, 0.2, 0.12, 0.13])
_SOURCED = 0.29  # the least support of a claim's best source
_NEAR_THE_BEST = 0.5  # of that: the least support of a further one


@dataclass(frozen=True)
class Support:
    """A sentence of the articles that is close to a claim."""

    index: int
    score: float  # from 0 to 1
    pairs: tuple[WordPair, ...]


@dataclass(frozen=True)
class Claim:
    """One sentence of the summary."""

    text: str
    sources: tuple[Support, ...]  # best first
    doubts: tuple[Doubt, ...]

    @property
    def unsupported(self) -> tuple[str, ...]:
        return tuple(doubt.word.text for doubt in self.doubts)


def _support(alignment: Alignment, corpus: Corpus, sentences: Ints, likeness: Floats) -> Floats:
    of_the_claim = alignment.shares(corpus.main_text[sentences]) @ alignment.best
    words = np.diff(alignment.found.offsets)
    used = np.bincount(np.repeat(np.arange(len(words)), words), alignment.likeness.max(0), len(words))
    beside = np.minimum(best_beside(of_the_claim[None], corpus, sentences)[0], of_the_claim)
    return _SHARES @ np.stack([of_the_claim, likeness.clip(0), ratio(used, words), beside])


def _claim(index: Index, text: str) -> Claim:
    asked, vector = passage_of(text, index.encoder)
    texts = index.corpus.texts
    if not asked.words:  # "It was not." has a source only where it stands word for word
        return Claim(text, (Support(texts.index(text), 1.0, ()),) if text in texts else (), ())
    sentences = shortlist(index.corpus, asked.words, _SEARCHED)
    alignment = Alignment(asked, index.passage(sentences))
    support = _support(alignment, index.corpus, sentences, index.likeness(vector, sentences))
    is_source = (support >= _NEAR_THE_BEST * support.max()) & (support.max() >= _SOURCED)
    places = [place for place in best_first(support)[:_MOST_SOURCES].tolist() if is_source[place]]
    sources = tuple(Support(int(sentences[p]), min(1.0, float(support[p])), alignment.pairs(p)) for p in places)
    return Claim(text, sources, doubts_about(text, alignment, index, sentences, places))


def check(index: Index, summary: str) -> tuple[Claim, ...]:
    progress, claims, texts = current_progress(), [], sentences_to_check(summary)
    for done, text in enumerate(texts):
        progress("Checking", done, len(texts))
        claims.append(_claim(index, text))
    return tuple(claims)
