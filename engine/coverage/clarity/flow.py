"""The chance that a sentence reads badly in a summary with a given opening. It learned from whole summaries."""

from collections.abc import Sequence
from functools import cache, reduce

import numpy as np

from sumlens import resources
from sumlens.engine.coverage.clarity.encoding import token_vectors
from sumlens.engine.coverage.clarity.features import SentenceBatch
from sumlens.engine.coverage.clarity.model import QUESTIONS, Features, shipped_model
from sumlens.engine.coverage.clarity.repeats import gists
from sumlens.engine.coverage.clarity.verdicts import verdicts
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.arrays import Floats, logistic
from sumlens.engine.support.trained import check_features, load_weights

PATH = resources.FOLDER / "flow.npz"
_LEAST_CHANCE = 0.002
_USUAL_LIKENESS = 0.3  # which stands in where there is no encoder
_DEFINITE = ("the", "this", "that", "these", "those")


def _unexplained(batch: SentenceBatch) -> Floats:
    """[opening, sentence]: how many of the sentence's words come after "the" or "this", and are not in the opening."""
    terms, term = np.unique(batch.term, return_inverse=True)
    is_definite = np.roll(np.isin(batch.spellings, _DEFINITE), 1) & batch.content & ~batch.has_capital
    holds, needs = np.zeros((2, len(batch.sentences), len(terms)), np.float32)
    holds[batch.owner, term], needs[batch.owner[is_definite], term[is_definite]] = 1, 1
    return (1 - holds) @ needs.T


def flow_features(corpus: Corpus, sentences: Sequence[int]) -> tuple[Features, Features]:
    """[opening, sentence]: what counts wherever it stands, and what counts only without the sentence before it."""
    batch, vectors = SentenceBatch(corpus, list(sentences)), token_vectors(corpus, sentences)
    chances = {name: np.array([getattr(each, name) for each in verdicts(corpus, sentences)]) for name in QUESTIONS}
    odds = {name: np.log((own + _LEAST_CHANCE) / (1 + _LEAST_CHANCE - own)) / 2 for name, own in chances.items()}
    gist = gists(batch, vectors, shipped_model())
    likeness = gist @ gist.T if vectors else np.full((len(gist),) * 2, _USUAL_LIKENESS)
    article = corpus.document[batch.sentences]
    anywhere = {
        "constant": 1,
        "broken": odds["broken"],
        "strays": odds["strays"],
        "unlike the opening": 5 * np.maximum(_USUAL_LIKENESS - likeness, 0),
        "definite words": np.log1p(_unexplained(batch)),
    }
    after_a_jump = {
        "jump": 1,
        "leans": odds["leans"],
        "retells the opening": 5 * np.sqrt(np.outer(chances["opens"], chances["opens"])) * likeness.clip(0),
        "other article": article[:, None] != article,
        "articles": np.log(min(len(corpus.documents), 10)),
    }
    return anywhere, after_a_jump


@cache
def _weights() -> dict[str, float]:
    arrays = load_weights(PATH)
    return dict(zip(arrays["names"].tolist(), arrays["weights"].tolist()))


def flow(corpus: Corpus, sentences: tuple[int, ...]) -> tuple[Floats, Floats]:
    """[opening, sentence]: the chance of a fault with the sentence before it, and without."""
    groups, weights = flow_features(corpus, sentences), _weights()
    check_features(PATH, list(weights), [name for group in groups for name in group])
    anywhere, after_a_jump = (reduce(np.add, (weights[name] * own[name] for name in own)) for own in groups)
    return logistic(anywhere).round(3), logistic(anywhere + np.maximum(after_a_jump, 0)).round(3)
