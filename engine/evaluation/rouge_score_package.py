"""ROUGE from Google's rouge-score package, which most recent papers report. It takes seconds to import."""

from collections.abc import Sequence
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any

from sumlens.engine.evaluation.rouge import Score

PACKAGE_METRICS = ("rouge1", "rouge2", "rougeL", "rougeLsum")  # its own names, which keep them apart from 1.5.5's


@cache
def _scorer(stemming: bool) -> Any:
    """As with use_stemmer, but each word is stemmed only once."""
    from nltk.stem.porter import PorterStemmer
    from rouge_score.rouge_scorer import RougeScorer
    from rouge_score.tokenize import tokenize

    stemmer = SimpleNamespace(stem=lru_cache(100_000)(PorterStemmer().stem)) if stemming else None
    return RougeScorer(PACKAGE_METRICS, tokenizer=SimpleNamespace(tokenize=lambda text: tokenize(text, stemmer)))


def package_rouge(summary: str, references: Sequence[str], *, stemming: bool = True) -> dict[str, Score]:
    """From 0 to 100, on the whole texts. Each metric takes the reference that gives the best F1."""
    found = _scorer(stemming).score_multi(references, summary)
    return {name: Score(100 * each.recall, 100 * each.precision, 100 * each.fmeasure) for name, each in found.items()}
