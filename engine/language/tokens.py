"""The tokens of many sentences, as the flat arrays that kernels and scorers work on."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Self

import numpy as np

from sumlens.engine.language.analysis import Analysis, Tokenised
from sumlens.engine.language.words import bare
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.lexicon.tables import idf, is_stop_word
from sumlens.engine.support.arrays import Bools, Floats, Ints, offsets_of, ranges


@dataclass(frozen=True, eq=False)
class Vocabulary:
    words: list[str]  # as written
    terms: dict[str, int]  # stems; term 0 is the empty stem, which counts for nothing
    spellings: list[str]  # for each term, a word to show in its place
    idf: Floats

    def terms_of(self, words: Iterable[str]) -> list[int]:
        """The terms of those words that occur here."""
        return [term for word in words if (term := self.terms.get(stem(word)))]


@dataclass(frozen=True, eq=False)
class Words:
    """All that word-based methods need. Marks of punctuation are tokens too, with no term."""

    vocabulary: Vocabulary
    offsets: Ints  # each sentence's first token, and the total
    word: Ints
    term: Ints
    content: Bools  # has a term, and is no stop word

    @property
    def sentences(self) -> int:
        return len(self.offsets) - 1

    @cached_property
    def sentence(self) -> Ints:
        return np.repeat(np.arange(self.sentences, dtype=np.int32), np.diff(self.offsets))

    @cached_property
    def tf_idf(self) -> Floats:
        """Each token's term frequency in its sentence, times IDF. Stop words weigh nothing."""
        return self.tf_idf_among(self.content)

    def tf_idf_among(self, counted: Bools) -> Floats:
        keys = (self.sentence.astype(np.int64) * len(self.vocabulary.idf) + self.term)[counted]
        _, place, count = np.unique(keys, return_inverse=True, return_counts=True)
        weight = np.zeros(len(self.term))
        weight[counted] = count[place] * self.vocabulary.idf[self.term[counted]]
        return weight

    def spelling(self, term: int, sentence: int) -> str:
        """The term as this sentence writes it."""
        start, end = self.offsets[sentence : sentence + 2]
        return bare(self.text(start + int(np.argmax(self.term[start:end] == term))))

    def text(self, token: int) -> str:
        return self.vocabulary.words[self.word[token]]

    def sums(self, weight: Floats) -> Floats:
        """Each sentence's total weight of terms, counting each once. It is quick when few terms have weight."""
        found = np.flatnonzero((weight > 0)[self.term])
        sentence, term = np.divmod(
            np.unique(self.sentence[found] * np.int64(len(weight)) + self.term[found]), len(weight)
        )
        return np.bincount(sentence, weight[term], self.sentences).astype(float)

    def mute(self, sentences: Bools) -> None:
        """They stay readable, but have no vote."""
        muted = sentences[self.sentence]
        self.term[muted], self.content[muted] = 0, False

    def of(self, sentences: Ints | list[int]) -> Self:
        """Only these sentences, numbered afresh."""
        starts, ends = self.offsets[sentences], self.offsets[1:][sentences]
        kept, _ = ranges(starts, ends)
        columns = {field.name: getattr(self, field.name)[kept] for field in fields(self)[2:]}
        if "head" in columns:
            columns["head"] = columns["head"] - kept + np.arange(len(kept))
        return replace(self, offsets=offsets_of(ends - starts), **columns)


@dataclass(frozen=True, eq=False)
class Tokens(Words):
    """The parser's tokens, with their trees. Their terms are numbered apart from those of the Words."""

    head: Ints  # counted over all the sentences; a root is its own head
    tag: Ints
    relation: Ints
    entity: Ints


def join_words(articles: Sequence[Tokenised]) -> Words:
    words: dict[str, int] = {}
    stems: dict[str, str] = {}
    # No NumPy call in this loop: each would drop the interpreter's lock and retake it, starving the window's thread.
    numbers = array("i")
    for article in articles:
        stems.update(zip(article.words, article.stems))
        numbers.extend([words.setdefault(word, len(words)) for word in article.words])
    first_word = offsets_of([len(article.words) for article in articles])[:-1]
    own_word = np.concatenate([article.tokens["word"] for article in articles])
    word = np.asarray(numbers)[own_word + np.repeat(first_word, [len(article.tokens) for article in articles])]
    terms = {"": 0}
    term_of = np.array([terms.setdefault(stem, len(terms)) for stem in stems.values()], np.int32)
    written, commonest = [bare(text) for text in words], np.zeros(len(terms), np.int64)
    is_content = np.array([not is_stop_word(text) for text in written], bool) & (term_of > 0)
    rarest_first = np.argsort(np.bincount(word, minlength=len(words)), kind="stable")
    commonest[term_of[rarest_first]] = rarest_first
    vocabulary = Vocabulary(list(words), terms, [written[w] for w in commonest.tolist()], np.array(idf(list(terms))))
    offsets = offsets_of(np.concatenate([article.sentences["tokens"] for article in articles]))
    return Words(vocabulary, offsets, word, term_of[word], is_content[word])


def join_tokens(analyses: Sequence[Analysis]) -> Tokens:
    words = join_words(analyses)
    head, tag, relation, entity = (
        np.concatenate([analysis.tokens[column] for analysis in analyses])
        for column in ("head", "tag", "relation", "entity")
    )
    head = head + np.repeat(words.offsets[:-1].astype(np.int32), np.diff(words.offsets))
    return Tokens(words.vocabulary, words.offsets, words.word, words.term, words.content, head, tag, relation, entity)
