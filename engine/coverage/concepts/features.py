"""What the model sees of each concept."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sumlens.engine.coverage.concepts.inventory import Occurrences, inventory
from sumlens.engine.coverage.concepts.places import Features, percentile, sentence_features, title_shares, typicality
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.lexicon.stemming import is_year
from sumlens.engine.lexicon.vectors import word_vectors
from sumlens.engine.support.arrays import Floats, ratio
from sumlens.engine.support.progress import checkpoint

Columns = Iterator[tuple[str, NDArray[Any]]]
_LARGEST_TRAINED = 25  # articles
_SUMMED = ("early", "central", "like the leads", "typical article", "late article", "sums up", "dense")
_WORD_CLASSES = {
    "weekday": "monday tuesday wednesday thursday friday saturday sunday",
    "now": "today yesterday tomorrow tonight week ago last next earlier morning night afternoon",
    "saying": "say tell add quote according spokesman spokeswoman reporter statement interview official",
    **{word: word for word in ("the", "a", "of", "to", "in", "and", "be", "have", "that")},
}


@dataclass(frozen=True, eq=False)
class Table:
    names: list[str]
    values: Floats  # [concept, feature]


def _table(columns: Columns) -> Table:
    found = {}
    for name, values in columns:
        checkpoint()
        found[name] = values.astype(np.float32)
    return Table(list(found), np.stack(list(found.values()), 1))


def _folder(corpus: Corpus, size: int) -> Columns:
    documents = corpus.documents
    for name, value in {
        "articles": np.log(min(len(documents), _LARGEST_TRAINED)),
        "article length": np.clip(np.log(len(corpus.words.term) / len(documents)), 5, 8.5),
        "articles alike": corpus.memo(typicality).mean() if len(documents) > 1 else 0.5,
        "articles titled": np.mean([document.title != document.path for document in documents]),
    }.items():
        yield name, np.full(size, value)


def _spread(corpus: Corpus, found: Occurrences, by_sentence: Features) -> Columns:
    """How a concept is spread over articles and sentences."""
    size, articles, sentence = len(found.keys), len(corpus.documents), found.sentence
    scale = min(articles, _LARGEST_TRAINED) / articles
    yield "count", np.log1p(found.counts * scale)
    yield "rate", np.log1p(found.counts * 5000 / len(corpus.words.term))
    keys = found.concept.astype(np.int64) * articles + corpus.document[sentence]
    _, earliest, uses = np.unique(keys, return_index=True, return_counts=True)
    concept, first_sentence = found.concept[earliest], sentence[earliest]
    for reach in (1, 3, 8, np.inf):
        share = np.bincount(concept, corpus.position[first_sentence] <= reach, size) / articles
        yield f"articles within {reach}", np.sqrt(share)
    # Each article has one vote, however long it is, and shares it among its words.
    lengths = np.diff(corpus.words.offsets)
    for power in (0.0, 0.5, 1.0):
        weight = corpus.position**-power
        vote = 100 * weight / np.bincount(corpus.document, weight * lengths)[corpus.document]
        yield f"votes {power}", np.sqrt(found.total(vote[sentence]) / articles)
        if not power:
            yield "even votes", np.bincount(concept, np.sqrt(uses * vote[first_sentence]), size) / articles
    for name, values in by_sentence.items():
        total = found.total(values[sentence])
        yield f"mean {name}", total / found.counts
        if name in _SUMMED:
            yield f"sum {name}", np.log1p(total * 10 / articles)
            yield f"most {name}", found.greatest(values[sentence])


def _word(corpus: Corpus, found: Occurrences) -> Columns:
    words, vocabulary = corpus.words, corpus.words.vocabulary
    spellings = [vocabulary.spellings[term] for term in found.keys.tolist()]
    place = found.first - words.offsets[found.sentence]
    is_capital = np.array([word[0].isupper() for word in vocabulary.words], bool)[words.word[found.first]]
    content = found.mean(words.content[found.first])
    yield "idf", vocabulary.idf[found.keys]
    yield "content", content
    yield "name", found.mean(is_capital & (place > 0))
    yield "number", np.array([word[0].isdigit() for word in spellings], bool)
    yield "year", np.array([is_year(word) for word in spellings], bool)
    yield "letters", np.array([min(len(word), 12) for word in spellings])
    yield "in titles", np.sqrt(corpus.memo(title_shares)[found.keys])
    yield "place in sentence", found.mean(place / np.diff(words.offsets)[found.sentence])
    counts = -found.counts * (content > 0)
    yield "rank", np.log1p(np.minimum(np.searchsorted(np.sort(counts), counts), 2000))
    for name, members in _WORD_CLASSES.items():
        yield f"is {name}", np.isin(found.keys, vocabulary.terms_of(members.split()))
    yield from ((f"vector {number}", values) for number, values in enumerate(word_vectors(spellings).T))


def word_table(corpus: Corpus) -> Table:
    found = corpus.memo(inventory)[0]
    spread = _spread(corpus, found, corpus.memo(sentence_features))
    return _table(chain(_folder(corpus, len(found.keys)), spread, _word(corpus, found)))


def _pair(corpus: Corpus, word_scores: Floats) -> Columns:
    (words, pairs), vocabulary = corpus.memo(inventory), corpus.words.vocabulary
    is_capital = np.array([word[0].isupper() for word in vocabulary.words], bool)[corpus.words.word]
    yield "side by side", pairs.mean(pairs.second - pairs.first == 1)
    for side, tokens, terms in zip(
        ("first", "second"), (pairs.first, pairs.second), np.divmod(pairs.keys, len(vocabulary.idf))
    ):
        word = np.searchsorted(words.keys, terms)
        yield f"{side} idf", vocabulary.idf[terms]
        yield f"{side} content", pairs.mean(corpus.words.content[tokens])
        yield f"{side} name", pairs.mean(is_capital[tokens])
        yield f"{side} count", np.log1p(words.counts[word] * 5000 / len(corpus.words.term))
        yield f"share of the {side}'s uses", pairs.counts / words.counts[word]
        yield from ((f"{side} score {number}", values[word]) for number, values in enumerate(word_scores.T))


def pair_table(corpus: Corpus, word_scores: Floats) -> Table:
    """A pair also sees the model's verdict on its two words, and on the other words of its sentences."""
    words, pairs = corpus.memo(inventory)
    content = corpus.words.content[words.first]
    chance = 1 / (1 + np.exp(-word_scores[words.concept, 0]))
    dense = ratio(*(np.bincount(words.sentence, values, len(corpus)) for values in (chance * content, content)))
    by_sentence = corpus.memo(sentence_features) | {"dense": dense, "among the densest": percentile(dense) ** 3}
    return _table(
        chain(_folder(corpus, len(pairs.keys)), _spread(corpus, pairs, by_sentence), _pair(corpus, word_scores))
    )
