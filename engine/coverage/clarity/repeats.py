"""The chance that two sentences state the same fact."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from sumlens.engine.coverage.clarity.encoding import SCALE, token_vectors
from sumlens.engine.coverage.clarity.features import SentenceBatch
from sumlens.engine.coverage.clarity.model import ClarityModel, Features, shipped_model, stacked
from sumlens.engine.language.annotation.differences import Kind, conflict
from sumlens.engine.language.annotation.figures import number_in
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.lexicon.stemming import is_year
from sumlens.engine.meaning.encoder import WIDTH
from sumlens.engine.support.arrays import Floats, Ints, logistic, unit_vectors
from sumlens.engine.support.progress import checkpoint

_WORTH_A_LOOK = 0.1  # the chance above which a pair is checked for a contradiction
_NEAR_A_NUMBER = 3  # tokens
_ROWS = 50  # sentences at a time, which bounds the memory


def _weights(batch: SentenceBatch) -> dict[str, Floats]:
    """Ways to weigh a sentence's words."""
    is_number = batch.each(lambda text: number_in(text) and not is_year(text))
    is_counted = np.zeros(len(is_number), bool)
    for number in np.flatnonzero(is_number).tolist():
        near = slice(max(number - _NEAR_A_NUMBER, 0), number + _NEAR_A_NUMBER + 1)
        is_counted[near] |= batch.owner[near] == batch.owner[number]
    is_name = batch.has_capital & (batch.place > 0)
    rarity = batch.folder.rarity[batch.term]
    return {
        "rare here": rarity,
        "rare in English": batch.corpus.words.vocabulary.idf[batch.term],
        "early": 3 / (3 + batch.place),
        "names": is_name * 1.0,
        "numbers": is_number * 1.0,
        "counted": (is_counted & ~is_number & ~is_name) * 1.0,
        "plain words": ~is_name * ~is_number * rarity,
    }


def gists(batch: SentenceBatch, vectors: list[Ints] | None, model: ClarityModel) -> Floats:
    """A unit vector for each sentence, from its content words. With no encoder it is 0."""
    found = np.zeros((len(batch.sentences), WIDTH), np.float32)
    for number, own in enumerate(vectors or ()):
        content = batch.content[slice(*batch.offsets[number : number + 2])]
        found[number] = (own[content] / SCALE - model.arrays["centre"]).sum(0)
    return unit_vectors(found)


def pair_features(batch: SentenceBatch, vectors: list[Ints] | None, model: ClarityModel) -> Features:
    """[sentence, other]: mostly how much of the other this one says, in the same words or in like ones."""
    corpus, content, count = batch.corpus, batch.content, len(batch.sentences)
    owner, (terms, term) = batch.owner[content], np.unique(batch.term[content], return_inverse=True)
    words = [slice(*edges) for edges in pairwise(np.searchsorted(owner, np.arange(count + 1)).tolist())]
    holds = np.zeros((count, len(terms)), np.float32)
    holds[owner, term] = 1
    same = holds[:, term]  # [sentence, word]
    like, gist = same.copy(), gists(batch, vectors, model)
    if vectors:
        whitened = model.whitened(np.vstack(vectors)[content])
        for number, own in enumerate(words):
            checkpoint()
            like[number] = np.maximum(0.8 * same[number], (whitened @ whitened[own].T).T.max(0, initial=0))
    named = _weights(batch)
    weights = stacked(named)[content]
    totals = np.array([weights[own].sum(0) for own in words])
    in_same, in_like = (np.stack([says[:, own] @ weights[own] for own in words], 1) for says in (same, like))
    features = {"encoded": np.array(vectors is not None), "gist": gist @ gist.T}
    for column, (name, total) in enumerate(zip(named, totals.T)):
        features[f"{name}, same"] = in_same[..., column] / (total + 0.05)
        features[f"{name}, like"] = in_like[..., column] / (total + 0.05)
        features[f"{name}, weight"] = np.log1p(total)[None] / 2
    features["phrases"] = np.log1p(np.stack([(same[:, own][:, 1:] * same[:, own][:, :-1]).sum(1) for own in words], 1))
    features["shared"] = np.log1p(holds @ holds.T)
    features["position"] = np.log(corpus.position[batch.sentences])[None] / 2
    article = corpus.document[batch.sentences]
    features["same article"] = article[:, None] == article
    return features


def both_ways(features: Floats, first: Ints | slice, second: Ints | slice) -> Floats:
    """[..., direction, feature]: a direction sees its own features, then the other's."""
    own, other = features[first, second], features.swapaxes(0, 1)[first, second]
    return np.stack([np.concatenate([own, other], -1), np.concatenate([other, own], -1)], -2)


def _repeats(corpus: Corpus, sentences: tuple[int, ...]) -> Floats:
    batch, model = SentenceBatch(corpus, list(sentences)), shipped_model()
    features = model.inputs("pairs", pair_features(batch, token_vectors(corpus, sentences), model))
    chances = np.zeros((len(sentences),) * 2)
    for start in range(0, len(sentences), _ROWS):
        checkpoint()
        rows, columns = slice(start, start + _ROWS), slice(start, None)
        chances[rows, columns] = logistic(model.pairs(both_ways(features, rows, columns)).sum(-1))
    chances = np.triu(chances, 1).round(3)
    # What contradicts must never be dropped as a repeat, so this is a rule and not left to the model.
    for one, other in np.argwhere(chances > _WORTH_A_LOOK).tolist():
        if conflict(corpus.texts[sentences[one]], corpus.texts[sentences[other]], Kind.NEGATION, Kind.OPPOSITE):
            chances[one, other] = 0
    texts = np.unique([corpus.texts[index] for index in sentences], return_inverse=True)[1]
    return np.maximum(chances + chances.T, texts[:, None] == texts)


def repeats(corpus: Corpus, sentences: Sequence[int]) -> Floats:
    """[sentence, sentence], symmetric, with 1 for a sentence and itself."""
    distinct, place = np.unique(np.array(sentences, np.int64), return_inverse=True)
    return corpus.memo(_repeats, tuple(distinct.tolist()))[np.ix_(place, place)] if len(distinct) else np.zeros((0, 0))
