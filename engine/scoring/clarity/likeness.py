"""What the clarity model sees of two sentences, to tell whether they state one fact."""

import numpy as np
from scipy import sparse

from engine.arrays import Bools, Floats, Ints, ranges, ratio
from engine.language.corpus import Corpus
from engine.language.labels import IS_NAME, IS_VERB, RELATIONS, TAGS
from engine.lexicon.vectors import word_vectors
from engine.scoring.concepts.inventory import LINK, PAIR
from engine.scoring.concepts.weights import concepts_of
from engine.similarity.cosine import term_counts

_LONGEST_GAP = 30  # days


def _depth(corpus: Corpus, token: Ints) -> Floats:
    """Arcs up to the root, looking past "police said"."""
    tokens, depth = corpus.tokens, np.zeros(len(token))
    for _ in range(8):
        depth += (tokens.head[token] != token) & (tokens.relation[token] != RELATIONS["ccomp"])
        token = tokens.head[token]
    return depth


def _unit(vectors: Floats) -> Floats:
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)


def likeness(corpus: Corpus, sentences: Ints) -> Floats:
    """[sentence, other, cue]: mostly how much of the other this one says, with words weighed in several ways."""
    tokens, size = corpus.tokens, len(sentences)
    token, sentence = ranges(tokens.offsets[sentences], tokens.offsets[sentences + 1])
    token, sentence = token[tokens.content[token]], sentence[tokens.content[token]]
    terms, term = np.unique(tokens.term[token], return_inverse=True)

    def bag(weights: Floats | Bools) -> sparse.csr_array:
        return sparse.csr_array((weights.astype(np.float32), (sentence, term)), (size, len(terms)))

    vectors = _unit(word_vectors(tokens.vocabulary.spellings[number].lower() for number in terms.tolist()))
    close = np.clip((vectors @ vectors.T - 0.3) / 0.4, 0, 0.9)
    np.fill_diagonal(close, 1)
    held = bag(np.ones(len(token))).sign()
    says = np.array([close[own].max(0, initial=0) for own in np.split(held.indices, held.indptr[1:-1])])
    rarity = np.log(len(corpus) / corpus.memo(term_counts)[:, terms].sign().sum(0))[term] + 0.1
    height, tag = 0.6 ** _depth(corpus, token), tokens.tag[token]
    early = 1 / (3 + np.arange(len(token)) - np.searchsorted(sentence, sentence))
    cues = []
    for weights in (rarity, height, early, IS_VERB[tag] * height**2, IS_NAME[tag], tag == TAGS["CD"]):
        weighed = bag(weights)
        cues += [ratio((weighed @ match.T).T, weighed.sum(1) + 0.05) for match in (says, says == 1)]
    concepts = corpus.memo(concepts_of)
    for kind in (PAIR, LINK):
        own = slice(*concepts.starts[kind : kind + 2])
        found = concepts.counts[sentences][:, own][:, concepts.has_content[own]].sign()
        cues.append(np.log1p((found @ found.T).toarray()))
    gist, article = _unit(bag(rarity * height**0.5) @ vectors), corpus.document[sentences]
    days = np.array([date.toordinal() if (date := corpus.documents[number].date) else 0 for number in article])
    is_lead = corpus.position[sentences] == 1
    cues += [
        np.log1p((held @ held.T).toarray()),
        gist @ gist.T,
        np.log1p(held.sum(1))[None],
        is_lead[None],
        is_lead[:, None],
        article[:, None] == article,
        np.log1p(np.minimum(abs(days[:, None] - days), _LONGEST_GAP)),
    ]
    return np.stack(np.broadcast_arrays(*cues), 2, dtype=np.float32)
