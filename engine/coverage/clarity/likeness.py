"""What the clarity model sees of two sentences, to tell whether they state one fact."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import sparse

from sumlens.engine.coverage.concepts.features import sentence_features
from sumlens.engine.coverage.concepts.inventory import LINK, PAIR
from sumlens.engine.coverage.concepts.weights import concepts_of
from sumlens.engine.coverage.terms import term_counts
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.labels import IS_NAME, IS_VERB, RELATIONS, TAGS
from sumlens.engine.lexicon.vectors import word_vectors
from sumlens.engine.similarity.cosine import unit_rows
from sumlens.engine.support.arrays import Bools, Floats, Ints, numbered, ranges, ratio, unit_vectors
from sumlens.engine.support.progress import checkpoint

_LONGEST_GAP = 30  # days
_WITNESSES = 2_000  # sentences
Cue = tuple[str, Floats | Bools]  # its name, and its values as [sentence, other]


class Likeness(NamedTuple):
    names: list[str]
    values: Floats  # [pair, direction, cue]


def _depth(corpus: Corpus, token: Ints) -> Floats:
    """Arcs up to the root, looking past "police said"."""
    tokens, depth = corpus.tokens, np.zeros(len(token))
    for _ in range(8):
        depth += (tokens.head[token] != token) & (tokens.relation[token] != RELATIONS["ccomp"])
        token = tokens.head[token]
    return depth


def _rarity(corpus: Corpus) -> tuple[Floats, sparse.csr_array]:
    """Each term's rarity among these articles' sentences, and the sentences as unit vectors of it."""
    held = corpus.memo(term_counts).sign().astype(np.float32)
    rarity = np.log(len(corpus) / held.sum(0).clip(1), dtype=np.float32) + 0.1
    return rarity, unit_rows(held @ sparse.diags_array(rarity))


def _words(corpus: Corpus, sentences: Ints) -> Iterator[Cue]:
    """How much of the other this one says, exactly or in near synonyms, with words weighed in several ways."""
    tokens = corpus.tokens
    token, sentence = ranges(tokens.offsets[sentences], tokens.offsets[sentences + 1])
    token, sentence = token[tokens.content[token]], sentence[tokens.content[token]]
    terms, term = numbered(tokens.term[token])

    def bag(weights: Floats | Bools) -> sparse.csr_array:
        return sparse.csr_array((weights.astype(np.float32), (sentence, term)), (len(sentences), len(terms)))

    vectors = unit_vectors(word_vectors(tokens.vocabulary.spellings[number].lower() for number in terms.tolist()))
    held = bag(np.ones(len(token))).sign()
    nearest = []
    for own in np.split(held.indices, held.indptr[1:-1]):
        checkpoint()
        nearest.append((vectors[own] @ vectors.T).max(0, initial=0))
    exact = held.toarray()
    says = np.maximum(np.clip((np.array(nearest) - 0.3) / 0.4, 0, 0.9), exact)
    rarity, height, tag = corpus.memo(_rarity)[0][terms][term], 0.6 ** _depth(corpus, token), tokens.tag[token]
    early = 1 / (3 + np.arange(len(token)) - np.searchsorted(sentence, sentence))
    for name, weights in {
        "rare": rarity,
        "high": height,
        "early": early,
        "verbs": IS_VERB[tag] * height**2,
        "names": IS_NAME[tag],
        "numbers": tag == TAGS["CD"],
    }.items():
        weighed = bag(weights)
        for how, match in (("near", says), ("exact", exact)):
            yield f"{name}, {how}", ratio((weighed @ match.T).T, weighed.sum(1) + 0.05)
    gist = unit_vectors(bag(rarity * height**0.5) @ vectors)
    yield "gist", gist @ gist.T
    yield "shared words", np.log1p(held @ exact.T)
    yield "the other's words", np.log1p(held.sum(1))[None]
    yield "unsaid", np.log1p(bag(rarity) @ (1 - exact).T).T


def _witnesses(corpus: Corpus, sentences: Ints) -> Iterator[Cue]:
    """Two wordings of one fact resemble the same other sentences, even when they share few words."""
    vectors, step = corpus.memo(_rarity)[1], -(-len(corpus) // _WITNESSES)
    own = vectors[sentences]
    near = (own @ vectors[::step].T).toarray() * (sentences[:, None] != np.arange(0, len(corpus), step))
    yield "cosine", (own @ own.T).toarray()
    for name, profile in (("witnesses", unit_vectors(near)), ("close witnesses", unit_vectors(near**2))):
        yield name, profile @ profile.T
    yield "best witness", (near**4 @ (near**4).T) ** 0.125
    yield "the other's witnesses", np.sort(near, 1)[:, -3:].mean(1)[None]


def _circumstances(corpus: Corpus, sentences: Ints) -> Iterator[Cue]:
    concepts = corpus.memo(concepts_of)
    for name, kind in (("pairs", PAIR), ("links", LINK)):
        own = slice(*concepts.starts[kind : kind + 2])
        found = concepts.counts[sentences][:, own][:, concepts.has_content[own]].sign()
        yield f"shared {name}", np.log1p((found @ found.T).toarray())
    article = corpus.document[sentences]
    days = corpus.days[article]
    yield "same article", article[:, None] == article
    yield "days apart", np.log1p(np.minimum(abs(days[:, None] - days), _LONGEST_GAP))
    for name in ("plain.position", "plain.typical", "plain.article"):
        values = corpus.memo(sentence_features)[name][sentences]
        yield f"the other's {name}", values[None]
        yield name, values[:, None]


def likeness(corpus: Corpus, sentences: Ints, first: Ints, second: Ints) -> Likeness:
    """For pairs of places in `sentences`."""
    rows, columns, size = np.stack([first, second], 1), np.stack([second, first], 1), (len(sentences),) * 2
    found = {}
    for find in (_words, _witnesses, _circumstances):
        for name, cue in find(corpus, sentences):
            checkpoint()
            found[name] = np.broadcast_to(cue, size)[rows, columns].astype(np.float32)
    return Likeness(list(found), np.stack(list(found.values()), 2))
