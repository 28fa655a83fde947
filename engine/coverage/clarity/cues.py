"""What the clarity model sees of each word: its grammar, its meaning, and where else the articles use it."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sumlens.engine.coverage.concepts.features import sentence_features
from sumlens.engine.coverage.concepts.inventory import pair_keys
from sumlens.engine.coverage.terms import term_counts
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.labels import IS_NAME, RELATIONS, TAGS
from sumlens.engine.language.quotes import quoted
from sumlens.engine.lexicon.tables import STOP_WORDS, supersenses
from sumlens.engine.lexicon.vectors import word_vectors
from sumlens.engine.support.arrays import Bools, Floats, Ints, numbered, ranges, ratio
from sumlens.engine.support.progress import checkpoint

_SMALL_WORDS = {word: number for number, word in enumerate(sorted(STOP_WORDS), 1)}
_SUPERSENSES = 45
_REACH = 40  # tokens
# Each word has one symbol from each of these runs.
_RUNS = np.cumsum([0, len(TAGS), len(RELATIONS), len(_SMALL_WORDS) + 1, _SUPERSENSES])
SYMBOLS = int(_RUNS[-1])
SYMBOL_NAMES = [*TAGS.names, *RELATIONS.names, "a content word", *_SMALL_WORDS, *map(str, range(_SUPERSENSES))]
_REACHES = (1, 3, 999)  # sentences from the top of an article
Columns = dict[str, Floats | Ints | Bools]  # by name


@dataclass(frozen=True, eq=False)
class Cues:
    """The tokens of some sentences, numbered afresh."""

    names: list[str]
    numbers: Floats  # [token, cue]
    symbols: sparse.csr_array  # [token, symbol]
    links: sparse.csr_array  # [(token, kind of neighbour), token]
    pooling: sparse.csr_array  # [sentence, token]


@dataclass(frozen=True, eq=False)
class SpanCues:
    names: list[str]
    numbers: Floats  # [span, cue]
    links: sparse.csr_array  # [(span, kind of neighbour), token]


def _links(shape: tuple[int, int], *kinds: tuple[Ints, Ints, Floats | float]) -> sparse.csr_array:
    """Each kind is (rows, their neighbours, weights). A row's kinds lie side by side."""
    rows = np.concatenate([row * len(kinds) + number for number, (row, _, _) in enumerate(kinds)])
    columns = np.concatenate([column for _, column, _ in kinds])
    weights = np.concatenate([np.broadcast_to(weight, len(row)) for row, _, weight in kinds], dtype=np.float32)
    return sparse.csr_array((weights, (rows, columns)), (shape[0] * len(kinds), shape[1]))


def _neighbours(head: Ints, place: Ints) -> sparse.csr_array:
    """Itself, the words on either side, its head, its left and right dependents, and the words that came before."""
    token = np.arange(len(head))
    later, left, right = token[place > 0], token[token < head], token[token > head]
    earlier, owner = ranges(token - np.minimum(place, _REACH), token)
    return _links(
        (len(head), len(head)),
        *((token, token, 1), (later, later - 1, 1), (later - 1, later, 1), (token, head, 1)),
        *((head[left], left, 1), (head[right], right, 1), (owner, earlier, 0.1)),
    )


def span_cues(head: Ints, start: Ints, end: Ints, top: Ints, cues: Columns) -> SpanCues:
    """Spans of one sentence, seen through the top word, its head, the words on either side, and their own words."""
    span = np.arange(len(start))
    inside, owner = ranges(start, end)
    kinds = (span, top, 1), (span, head[top], 1), (span[start > 0], start[start > 0] - 1, 1), (span, end, 1)
    numbers = np.array(list(cues.values()), np.float32).T.copy()
    return SpanCues(
        list(cues), numbers, _links((len(span), len(head)), *kinds, (owner, inside, 1 / (end - start)[owner]))
    )


def _previous_use(keys: Ints, article: Ints) -> tuple[Ints, Ints]:
    """For each token, the last earlier one in its article with the same key (or -1), and the first."""
    joint = article.astype(np.int64) * (keys.max() + 1) + keys
    order = np.argsort(joint, kind="stable")
    is_first = np.diff(joint[order], prepend=-1) != 0
    previous, first = np.empty((2, len(keys)), np.int32)
    previous[order] = np.where(is_first, -1, np.roll(order, 1))
    first[order] = order[is_first][np.cumsum(is_first) - 1]
    return previous, first


class _Usage:
    """How the articles use each key, which is a term or a pair of terms."""

    def __init__(self, corpus: Corpus, keys: Ints) -> None:
        self._corpus, self._keys, sentence = corpus, keys, corpus.tokens.sentence
        self.previous, self.first = _previous_use(keys, corpus.document[sentence])
        firsts = np.flatnonzero(self.previous < 0)
        position, articles = corpus.position[sentence[firsts]], len(corpus.documents)
        self.count = np.bincount(keys)
        self._own = np.bincount(self.first, minlength=len(keys))
        self._shares = [np.bincount(keys[firsts], position <= reach, len(self.count)) / articles for reach in _REACHES]

    def of(self, token: Ints) -> Columns:
        sentence, key = self._corpus.tokens.sentence, self._keys[token]
        gap = np.where(self.previous[token] < 0, -1, sentence[token] - sentence[self.previous[token]])
        introduced = sentence[self.first[token]]
        return {
            **{f"within {reach}": np.sqrt(share[key]) for reach, share in zip(_REACHES, self._shares)},
            "rate": np.log1p(self.count[key] * 5000 / len(sentence)),
            "uses in its article": np.log(self._own[self.first[token]]),
            "its article's share": self._own[self.first[token]] / self.count[key],
            "earlier in the sentence": gap == 0,
            "in the sentence before": gap == 1,
            "introduced": introduced < sentence[token],
            "introduced in the lead": (introduced < sentence[token]) & (self._corpus.position[introduced] == 1),
        }


class CueFinder:
    """Counts over the whole corpus once, so that cues are worked out only for the sentences asked for."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus, tokens = corpus, corpus.tokens
        self._terms = _Usage(corpus, tokens.term)
        self.first_use = self._terms.first  # for each token, its term's first in the article
        token = np.arange(len(tokens.term))
        checkpoint()
        self._pairs = _Usage(corpus, numbered(pair_keys(tokens, token - 1, token))[1])
        checkpoint()
        is_name, word = IS_NAME[tokens.tag], np.array(tokens.vocabulary.words, object)
        before, after = np.roll(tokens.word, 1), np.roll(tokens.word, -1)
        self._company = {
            "after a name": np.roll(is_name, 1),
            "before a name": np.roll(is_name, -1),
            "after the": np.isin(word, ("the", "The"))[before],
            "after a": np.isin(word, ("a", "an", "A", "An"))[before],
            "after in": np.isin(word, ("in", "at", "from"))[before],
            "after a bracket": (word == "(")[before],
            "before said": (word == "said")[after],
        }
        held = corpus.memo(term_counts).sign()
        gist = held @ (held[corpus.position == 1].sum(0) / len(corpus.documents)) ** 2
        self._gist = ratio(gist, gist.max())  # how much it says of what the articles' leads have in common
        self._habits = {
            name: ratio(np.bincount(tokens.term, values), self._terms.count) for name, values in self._company.items()
        }

    def _of_sentences(self, sentences: Ints) -> Columns:
        corpus = self._corpus
        position = corpus.position[sentences]
        return {
            **{name: values[sentences] for name, values in corpus.memo(sentence_features).items()},
            "gist": self._gist[sentences],
            "first": position == 1,
            "second": position == 2,
            "position": np.log(np.minimum(position, 40)),
            "same paragraph": corpus.paragraph[sentences] == corpus.paragraph[sentences - 1],
            "length": np.log1p(corpus.word_counts[sentences]),
            "articles": np.full(len(sentences), np.log(min(len(corpus.documents), 25))),
        }

    def cues(self, sentences: Ints) -> Cues:
        tokens = self._corpus.tokens
        token, sentence = ranges(tokens.offsets[sentences], tokens.offsets[sentences + 1])
        term, place = tokens.term[token], token - tokens.offsets[sentences][sentence]
        distinct, example, word = np.unique(tokens.word[token], return_index=True, return_inverse=True)
        texts, stems = [tokens.vocabulary.words[number] for number in distinct.tolist()], list(tokens.vocabulary.terms)
        columns = {
            **{f"term {name}": values for name, values in self._terms.of(token).items()},
            **{f"pair {name}": values for name, values in self._pairs.of(token).items()},
            **{f"usually {name}": habit[term] for name, habit in self._habits.items()},
            **{f"at first {name}": values[self._terms.first[token]] for name, values in self._company.items()},
            **{f"sentence {name}": values[sentence] for name, values in self._of_sentences(sentences).items()},
            "idf": tokens.vocabulary.idf[term],
            "quoted": self._corpus.memo(quoted)[token],
            "first word": place == 0,
            "place": np.log1p(place),
            "capitalised": np.array([text.istitle() for text in texts])[word],
            "all capitals": np.array([text.isupper() and len(text) > 1 for text in texts])[word],
            "letters": np.array([min(len(text), 10) for text in texts])[word],
        }
        vectors = word_vectors(texts)[word]
        numbers = np.hstack([np.array(list(columns.values()), np.float32).T, vectors], dtype=np.float32)
        small = np.array([_SMALL_WORDS.get(text.lower(), 0) for text in texts])
        sense = np.array([int(supersenses().get(f"n:{stems[number]}", 0)) for number in term[example].tolist()])
        symbols = np.stack([tokens.tag[token], tokens.relation[token], small[word], sense[word]], 1) + _RUNS[:-1]
        own = np.arange(len(token))
        return Cues(
            [*columns, *(f"vector {number}" for number in range(vectors.shape[1]))],
            numbers,
            _links((len(token), SYMBOLS), (own.repeat(symbols.shape[1]), symbols.ravel(), 1)),
            _neighbours(tokens.head[token] - token + own, place),
            _links((len(sentences), len(token)), (sentence, own, (30 * np.bincount(sentence)[sentence]) ** -0.5)),
        )
