"""What the model sees of each concept. Features are shares, so they hold for one article or a thousand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from sumlens.engine.coverage.concepts.inventory import Occurrences, inventory, span_tokens
from sumlens.engine.coverage.terms import query_vector, tf_idf_vectors
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.labels import RELATIONS, ROLES, TAGS
from sumlens.engine.language.quotes import quoted
from sumlens.engine.lexicon.stemming import is_year, stem
from sumlens.engine.lexicon.vectors import word_vectors
from sumlens.engine.scoring.lexrank import centrality
from sumlens.engine.scoring.srlsum import argument_score
from sumlens.engine.similarity.bigrams import TABK
from sumlens.engine.similarity.cosine import unit_rows
from sumlens.engine.support.arrays import Floats, Ints, best_first, ratio, unit_vectors
from sumlens.engine.support.progress import checkpoint

# A feature's name starts with its group, which is what an ablation removes.
Column = NDArray[Any]  # of any numeric type, to save memory
Features = dict[str, Column]
_KIN = 100  # the commonest words, which lend weight to words like them
_LARGEST_TRAINED = 25  # articles
_LEAST_ALIKE = 0.15  # the mean cosine of the loosest training clusters
_TAG_CLASSES = {
    "name": "NNP NNPS", "noun": "NN NNS", "plural": "NNS NNPS", "verb": "VB VBD VBG VBN VBP VBZ", "past": "VBD VBN",
    "adjective": "JJ JJR JJS", "adverb": "RB RBR RBS", "number": "CD", "preposition": "IN TO", "pronoun": "PRP PRP$",
}  # fmt: skip
_RELATION_CLASSES = {
    "subject": "nsubj nsubjpass", "object": "dobj attr", "oblique": "pobj", "root": "ROOT ccomp",
    "modifier": "compound amod nummod nmod poss", "apposition": "appos", "conjunct": "conj",
}  # fmt: skip
_ROLE_CLASSES = {"verb": "-", "who": "ARG0", "what": "ARG1 ARG2", "when": "ARGM-TMP", "where": "ARGM-LOC"}
_WORD_CLASSES = {
    "weekday": "monday tuesday wednesday thursday friday saturday sunday",
    "now": "today yesterday tomorrow tonight week ago last next earlier morning night afternoon",
    "month": "january february march april june july august september october november december "
    "jan. feb. aug. sept. oct. nov. dec.",
    "saying": "say tell add quote according spokesman spokeswoman reporter statement interview official",
    "speaker": "i we you our my your me",
    "harm": "kill die dead death injure wound damage destroy victim",
    **{word: word for word in ("the", "a", "of", "to", "in", "and", "be", "have", "that", "on", "'s")},
}


@dataclass(frozen=True, eq=False)
class Table:
    """The features of one kind of concept, as [concept, feature]."""

    names: list[str]
    values: Floats


def _table(features: Iterator[tuple[str, Column]]) -> Table:
    columns = {}
    for name, values in features:
        checkpoint()
        columns[name] = values.astype(np.float32)
    return Table(list(columns), np.stack(list(columns.values()), 1))


def _percentile(values: Floats | Ints) -> Floats:
    ordered = np.sort(np.round(values, 9))
    return np.searchsorted(ordered, np.round(values, 9), "right") / len(values)


def _by_article(corpus: Corpus) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(corpus)), np.arange(len(corpus)), corpus.starts))


def _typical(corpus: Corpus) -> Floats:
    """For each article, the sum of its cosines with them all."""
    articles = unit_rows(_by_article(corpus) @ corpus.memo(tf_idf_vectors))
    return articles @ articles.sum(0)


def alikeness(corpus: Corpus) -> float:
    """The mean cosine of two articles."""
    return float(corpus.memo(_typical).mean()) / len(corpus.documents)


def sentence_features(corpus: Corpus) -> Features:
    vectors, typical, days = corpus.memo(tf_idf_vectors), corpus.memo(_typical), corpus.days
    return {
        "plain.position": corpus.position**-0.5,
        "plain.typical": _percentile(vectors @ vectors.sum(0)) ** 3,
        "plain.article": ratio(typical, typical.max())[corpus.document],
        "plain.late": (_percentile(days) if days.all() and np.ptp(days) else np.full(len(days), 0.55))[corpus.document],
        "plain.brief": np.minimum(1, 15 / np.diff(corpus.starts))[corpus.document],
        "tree.central": _percentile(corpus.memo(centrality, TABK, ()).values) ** 3,
        "roles.srlsum": _percentile(corpus.memo(argument_score).values) ** 3,
    }


def _token_features(corpus: Corpus) -> Features:
    tokens, spans = corpus.tokens, corpus.spans
    features: Features = {"plain.quoted": corpus.memo(quoted).view(np.uint8)}
    for group, labels, column, classes in (
        ("plain", TAGS, tokens.tag, _TAG_CLASSES),
        ("tree", RELATIONS, tokens.relation, _RELATION_CLASSES),
    ):
        features |= {f"{group}.{name}": labels.among(names).view(np.uint8)[column] for name, names in classes.items()}
    depth = np.zeros(len(tokens.head), np.uint8)
    above: Ints = np.arange(len(tokens.head), dtype=np.int32)
    for _ in range(8):
        depth += (higher := tokens.head[above]) != above
        above = higher
    features["tree.depth"] = depth
    for name, roles in _ROLE_CLASSES.items():
        wanted = ROLES.among(roles)[spans["role"]] & (spans["end"] - spans["start"] < 12)
        for scope, rows in (("any", wanted), ("main", wanted & spans["main"])):
            features[f"roles.{scope}.{name}"] = np.zeros(len(depth), np.uint8)
            features[f"roles.{scope}.{name}"][span_tokens(corpus, np.flatnonzero(rows))[0]] = 1
    return features


def _spread(corpus: Corpus, found: Occurrences, by_sentence: Features) -> Iterator[tuple[str, Column]]:
    """How a concept is spread over articles and sentences."""
    size, articles = len(found.keys), len(corpus.documents)
    sentence = corpus.tokens.sentence[found.first]
    count = np.bincount(found.concept, minlength=size)
    scale = min(articles, _LARGEST_TRAINED)
    yield "plain.articles", np.full(size, np.log(scale))
    yield "plain.count", np.log1p(count * scale / articles)
    yield "plain.rate", np.log1p(count * 5000 / len(corpus.tokens.term))
    keys = found.concept.astype(np.int64) * articles + corpus.document[sentence]
    _, earliest, uses = np.unique(keys, return_index=True, return_counts=True)
    concept, first_sentence = found.concept[earliest], sentence[earliest]
    for reach in (1, 3, 8, np.inf):
        share = np.bincount(concept, corpus.position[first_sentence] <= reach, size) / articles
        yield f"plain.within {reach}", np.sqrt(share)
    # Each article has one vote, however long it is, and shares it among its words.
    lengths = np.diff(corpus.tokens.offsets)
    for power in (0.0, 0.5, 1.0):
        weight = corpus.position**-power
        vote = 100 * weight / np.bincount(corpus.document, weight * lengths)[corpus.document]
        yield f"plain.votes {power}", np.sqrt(np.bincount(found.concept, vote[sentence], size) / articles)
        if not power:
            yield "plain.even votes", np.bincount(concept, np.sqrt(uses * vote[first_sentence]), size) / articles
    for name, values in by_sentence.items():
        total = np.bincount(found.concept, values[sentence], size)
        yield f"{name}.mean", total / count
        yield f"{name}.sum", np.log1p(total * 10 / articles)


def _word_features(corpus: Corpus, words: Occurrences, by_token: Features) -> Iterator[tuple[str, Column]]:
    tokens, count = corpus.tokens, np.bincount(words.concept, minlength=len(words.keys))
    vocabulary = tokens.vocabulary
    yield "plain.idf", vocabulary.idf[words.keys]
    yield "plain.content", np.bincount(words.concept, tokens.content[words.first]) / count
    for name, values in by_token.items():
        yield name, np.bincount(words.concept, values[words.first]) / count
    for name, members in _WORD_CLASSES.items():
        yield f"plain.is {name}", np.isin(words.keys, vocabulary.terms_of(members.split()))
    yield "plain.year", np.array([is_year(vocabulary.spellings[term]) for term in words.keys.tolist()])
    titles = [document.title for document in corpus.documents if document.title != document.path]
    terms = [vocabulary.terms.get(term, 0) for title in titles for term in set(map(stem, re.findall(r"\w+", title)))]
    in_titles = np.bincount(np.array(terms, np.int64), minlength=len(vocabulary.idf))[words.keys]
    yield "plain.titles", np.full(len(count), len(titles) / len(corpus.documents))
    yield "plain.in titles", np.sqrt(in_titles / max(len(titles), 1))
    sentence, size = tokens.sentence[words.first], len(count)
    content = np.bincount(words.concept, tokens.content[words.first]) > 0
    yield "plain.rank", np.log1p(np.minimum(np.searchsorted(np.sort(-count * content), -count * content), 2000))
    yield "plain.sentence length", np.bincount(words.concept, np.log(corpus.word_counts)[sentence]) / count
    yield (
        "plain.place",
        np.bincount(words.concept, (words.first - tokens.offsets[sentence]) / np.diff(tokens.offsets)[sentence])
        / count,
    )
    yield "plain.article length", np.full(size, np.clip(np.log(len(tokens.term) / len(corpus.documents)), 5, 7.5))
    yield "plain.alike", np.full(size, max(alikeness(corpus), _LEAST_ALIKE))
    yield "plain.letters", np.array([min(len(vocabulary.spellings[term]), 12) for term in words.keys.tolist()])
    commonest = best_first(1.0 * count * content)[:_KIN]
    yield "plain.kin", np.log1p(_kinship(corpus, commonest) @ count[commonest] * 5000 / len(tokens.term))


def meanings(corpus: Corpus) -> Floats:
    """A vector for each word concept."""
    return word_vectors(corpus.tokens.vocabulary.spellings[term] for term in corpus.memo(inventory)[0].keys.tolist())


def _kinship(corpus: Corpus, others: Ints) -> Floats:
    """[word, other word]: how close in meaning, counting only the close and not the word itself."""
    vectors = corpus.memo(meanings)
    unit = unit_vectors(vectors)
    close = np.maximum(unit @ unit[others].T - 0.4, 0)
    close[others, np.arange(len(others))] = 0
    return close


def _pair_features(corpus: Corpus, pairs: Occurrences, by_token: Features) -> Iterator[tuple[str, Column]]:
    head, first, second, size = corpus.tokens.head, pairs.first, pairs.second, len(pairs.keys)
    count = np.bincount(pairs.concept, minlength=size)
    for name, values in {
        "plain.adjacent": abs(second - first) == 1,
        "plain.quoted": by_token["plain.quoted"][first],
        "tree.rightward": head[second] == first,
        "tree.leftward": head[first] == second,
        "tree.siblings": head[first] == head[second],
        "tree.subject": by_token["tree.subject"][second],
        "tree.object": by_token["tree.object"][second],
        **{name: values[first] & values[second] for name, values in by_token.items() if name.startswith("roles.any")},
    }.items():
        yield name, np.bincount(pairs.concept, values, size) / count


def general_features(corpus: Corpus) -> list[Table]:
    """One table for each kind of concept."""
    by_sentence, by_token = corpus.memo(sentence_features), _token_features(corpus)
    words, *others = corpus.memo(inventory)
    return [
        _table(chain(_spread(corpus, words, by_sentence), _word_features(corpus, words, by_token))),
        *(
            _table(chain(_spread(corpus, pairs, by_sentence), _pair_features(corpus, pairs, by_token)))
            for pairs in others
        ),
    ]


def relevance(corpus: Corpus, query: tuple[int, ...]) -> Features:
    """From 0 to 1, how near each sentence is to the query: itself, its neighbours, and through related words."""
    vectors = corpus.memo(tf_idf_vectors)
    own = vectors @ query_vector(corpus, query)
    joined = np.diff(corpus.document) == 0
    beside = np.append(0, own[:-1] * joined) + np.append(own[1:] * joined, 0)
    found = {"own": own, "beside": beside, "related": vectors @ (own**2 @ vectors)}
    found["article"] = (_by_article(corpus) @ own / np.diff(corpus.starts))[corpus.document]
    return {name: ratio(values, values.max()) for name, values in found.items()}


def query_features(corpus: Corpus, query: tuple[int, ...]) -> list[Table]:
    tokens, near = corpus.tokens, corpus.memo(relevance, query)
    words = corpus.memo(inventory)[0].keys
    kin = _kinship(corpus, np.searchsorted(words, query)).max(1, initial=0)

    def of(found: Occurrences) -> Iterator[tuple[str, Column]]:
        size, sentence, example = len(found.keys), tokens.sentence[found.first], found.example
        yield "query.given", np.full(size, bool(query))
        yield (
            "query.holds",
            np.isin(tokens.term[found.first[example]], query) & np.isin(tokens.term[found.second[example]], query),
        )
        yield "query.kin", kin[np.searchsorted(words, tokens.term[found.first[example]])]
        for name, values in near.items():
            total = np.bincount(found.concept, values[sentence], size)
            yield f"query.{name}.mean", total / np.bincount(found.concept, minlength=size)
            yield f"query.{name}.sum", np.log1p(ratio(total * 100, values.sum()))

    return [_table(of(found)) for found in corpus.memo(inventory)]


def word_rows(corpus: Corpus, pairs: Occurrences) -> tuple[Ints, Ints]:
    """The word concepts that each pair is made of."""
    keys, terms = corpus.memo(inventory)[0].keys, corpus.tokens.term
    return np.searchsorted(keys, terms[pairs.first[pairs.example]]), np.searchsorted(
        keys, terms[pairs.second[pairs.example]]
    )
