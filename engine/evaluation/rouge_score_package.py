"""ROUGE as Google's rouge-score package gives it, which most recent papers report.

The words are the package's own, and it takes seconds to import. They are counted here, since its tables for the
longest common subsequence take several times as long as all the rest. A test holds the figures to the package's.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, pairwise
from types import SimpleNamespace

from sumlens.engine.evaluation.rouge import Score, union_lcs

PACKAGE_METRICS = ("rouge1", "rouge2", "rougeL", "rougeLsum")  # its own names, which keep them apart from 1.5.5's
Lines = list[list[str]]  # each line's words


@cache
def _tokenizer(stemming: bool) -> Callable[[str], list[str]]:
    """As with use_stemmer, but each word is stemmed only once."""
    from nltk.stem.porter import PorterStemmer
    from rouge_score.tokenize import tokenize

    return partial(
        tokenize, stemmer=SimpleNamespace(stem=lru_cache(100_000)(PorterStemmer().stem)) if stemming else None
    )


def _score(hits: int, wanted: int, given: int) -> Score:
    """From 0 to 1, in the package's order of operations, so that two references tie here just when they do there."""
    recall, precision = hits / max(wanted, 1), hits / max(given, 1)
    return Score(recall, precision, 2 * precision * recall / (precision + recall) if hits else 0.0)


def _scores(summary: Lines, reference: Lines) -> dict[str, Score]:
    given, wanted = list(chain(*summary)), list(chain(*reference))
    words, given_pairs, wanted_pairs = Counter(given), Counter(pairwise(given)), Counter(pairwise(wanted))
    by_line = Counter(word for line in reference for word in union_lcs(line, summary))
    return {
        "rouge1": _score((words & Counter(wanted)).total(), len(wanted), len(given)),
        "rouge2": _score((given_pairs & wanted_pairs).total(), wanted_pairs.total(), given_pairs.total()),
        "rougeL": _score(len(union_lcs(wanted, [given])), len(wanted), len(given)),
        "rougeLsum": _score((by_line & words).total(), len(wanted), len(given)),
    }


def package_rouge(summary: str, references: Sequence[str], *, stemming: bool = True) -> dict[str, Score]:
    """From 0 to 100, on the whole texts. Each metric takes the reference that gives the best F1."""
    own, *others = (list(map(_tokenizer(stemming), text.split("\n"))) for text in (summary, *references))
    found = [_scores(own, reference) for reference in others]
    best = {metric: max((each[metric] for each in found), key=lambda score: score.f1) for metric in PACKAGE_METRICS}
    return {metric: Score(100 * each.recall, 100 * each.precision, 100 * each.f1) for metric, each in best.items()}
