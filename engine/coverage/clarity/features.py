"""What the clarity model sees of a sentence and its words, besides the encoder's vectors. It needs no parse."""

from collections.abc import Callable
from functools import cached_property
from operator import methodcaller
from typing import Any

import numpy as np

from sumlens.engine.coverage.clarity.model import Features
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import TOKEN
from sumlens.engine.lexicon.closed_classes import PLAIN_SAYING
from sumlens.engine.support.arrays import Bools, Floats, Ints, offsets_of, ranges

_FIRST_PERSON = frozenset("I me my My we We our Our I'm I’m I've I’ve".split())
_FEW_REMARKS, _FEW_REPORTS = 0.12, 0.02  # of an article's sentences
_MOST_ARTICLES = 0.7
_STRAIGHT = str.maketrans("’“”", '\'""')


class FolderStatistics:
    """How each term is spread over the articles. Pass this to `Corpus.memo`."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus, words = corpus, corpus.words
        terms, article = len(words.vocabulary.idf), corpus.document[words.sentence]
        keys, first, place = np.unique(article * terms + words.term, return_index=True, return_inverse=True)
        self.first_use: Ints = first[place]  # for each token, that of its term in its article
        self.in_article: Ints = np.bincount(place)[place]
        self.articles: Ints = np.bincount(keys % terms, minlength=terms)
        self.leads: Ints = np.bincount(keys[corpus.position[words.sentence[first]] <= 2] % terms, minlength=terms)
        self.rarity: Floats = np.log(len(corpus) / np.bincount(words.term, minlength=terms).clip(1, len(corpus))) + 0.1

    def _holding(self, spellings: frozenset[str]) -> Bools:
        words = self._corpus.words
        return np.array([word in spellings for word in words.vocabulary.words], bool)[words.word]

    @cached_property
    def is_authored(self) -> bool:
        """Whether most articles speak for their own authors, as papers, reviews and diaries do, and news does not."""
        corpus, words = self._corpus, self._corpus.words
        is_reporting = np.isin(words.term, words.vocabulary.terms_of(PLAIN_SAYING))
        remarks, reports = (
            np.bincount(corpus.document[np.unique(words.sentence[tokens])], minlength=len(corpus.documents))
            / np.diff(corpus.starts).clip(1)
            for tokens in (self._holding(_FIRST_PERSON) & ~corpus.quoted_words, is_reporting)
        )
        is_long = np.diff(corpus.starts) >= 10  # a news brief may well report no speech
        is_authored = ((remarks > _FEW_REMARKS) & (remarks > 2 * reports)) | ((reports < _FEW_REPORTS) & is_long)
        return bool(is_authored.mean() > _MOST_ARTICLES)


class SentenceBatch:
    """Some sentences, with their tokens in one row."""

    def __init__(self, corpus: Corpus, sentences: list[int]) -> None:
        self.corpus, self.folder, self.sentences = corpus, corpus.memo(FolderStatistics), np.array(sentences, np.int64)
        words = corpus.words
        self.token, self.owner = ranges(words.offsets[self.sentences], words.offsets[self.sentences + 1])
        self.offsets = offsets_of(np.diff(words.offsets)[self.sentences])
        self.place = np.arange(len(self.token)) - self.offsets[self.owner]
        self.term, self.content = words.term[self.token], words.content[self.token]
        distinct, self._number = np.unique(words.word[self.token], return_inverse=True)
        self._distinct = [words.vocabulary.words[word] for word in distinct.tolist()]
        self.texts: list[str] = self.each(str, object).tolist()
        self.spellings: list[str] = self.each(lambda text: text.lower().translate(_STRAIGHT), object).tolist()
        self.has_capital = self.each(lambda text: text[0].isupper())

    def each(self, function: Callable[[str], object], kind: type = bool) -> Any:
        """For each token, though a word that recurs is looked at once."""
        return np.array([function(text) for text in self._distinct], kind)[self._number]

    @cached_property
    def starts(self) -> Ints:
        """Of the tokens, in characters."""
        texts = (self.corpus.texts[index] for index in self.sentences.tolist())
        return np.array([match.start() for text in texts for match in TOKEN.finditer(text)], np.int64)

    def mean(self, values: Floats | Bools, weights: Floats | Bools | float = 1) -> Floats:
        """For each sentence."""
        weights, count = np.broadcast_to(weights, values.shape), len(self.sentences)
        return np.bincount(self.owner, values * weights, count) / (np.bincount(self.owner, weights, count) + 1e-6)

    def features(self) -> tuple[Features, Features]:
        """Of the tokens, and of the sentences."""
        corpus, folder, words, content = self.corpus, self.folder, self.corpus.words, self.content
        quotations = [corpus.quoted(index) for index in self.sentences.tolist()]
        is_quoted = corpus.quoted_words[self.token]
        first_use, others = folder.first_use[self.token], len(corpus.documents) - 1
        sentences_back = self.sentences[self.owner] - words.sentence[first_use]
        was_met = content & (sentences_back > 0)
        before_first = [words.vocabulary.words[word] for word in words.word[first_use - 1].tolist()]
        of_words = {
            "capital": self.has_capital,
            "all capitals": self.each(lambda text: len(text) > 1 and text.isupper()),
            "digit": self.each(lambda text: text[0].isdigit()),
            "mark": self.each(lambda text: not text[0].isalnum()),
            **{f"-{end}": self.each(methodcaller("endswith", end)) for end in ("s", "ed", "ing", "ly")},
            "content": content,
            "first": self.place == 0,
            "last": self.place == np.diff(self.offsets)[self.owner] - 1,
            "place": np.log1p(self.place) / 2,
            "quoted": is_quoted,
            "idf": content * words.vocabulary.idf[self.term] / 10,
            "met in an earlier sentence": was_met,
            "met in the last two": was_met & (sentences_back <= 2),
            "met in the lead": was_met & (corpus.position[words.sentence[first_use]] == 1),
            "met in this sentence": content & (self.first_here < np.arange(len(self.token))),
            "met after a capital": was_met & np.array([text[0].isupper() for text in before_first]),
            "met after “a”": was_met & np.array([text.lower() in ("a", "an") for text in before_first]),
            "in its article": content * np.log(folder.in_article[self.token]) / 2,
            "in other articles": content * (folder.articles[self.term] - 1) / (others + 0.5),
            "in leads": content * folder.leads[self.term] / (others + 1),
        }
        texts = [corpus.texts[index] for index in self.sentences.tolist()]
        of_sentences = {
            "position": np.log(corpus.position[self.sentences]) / 2,
            "lead": corpus.position[self.sentences] == 1,
            "opens a paragraph": corpus.paragraph[self.sentences] != corpus.paragraph[self.sentences - 1],
            "length": np.log1p(np.diff(self.offsets)) - 3,
            "unfinished": corpus.unfinished[self.sentences],
            "starts small": np.array([text[0].islower() for text in texts])
            & ~corpus.lacks_capitals[corpus.document[self.sentences]],
            "odd brackets": np.array([text.count("(") != text.count(")") for text in texts]),
            "starts inside a quotation": np.array([quotation.starts_inside for quotation in quotations]),
            "ends inside a quotation": np.array([quotation.ends_inside for quotation in quotations]),
            "all quoted": self.mean(is_quoted) > 0.999,
            "articles": np.log1p(min(others, 10)) / 2,
            **{name: self.mean(of_words[name]) for name in ("quoted", "capital", "mark", "digit")},
            **{name: 2 * self.mean(of_words[name], content) for name in list(of_words)[-3:]},
            "met before": self.mean(was_met, content),
        }
        return of_words, of_sentences

    @cached_property
    def first_here(self) -> Ints:
        """For each token, the first with its term in its sentence."""
        keys = self.owner * len(self.folder.rarity) + self.term
        _, first, place = np.unique(keys, return_index=True, return_inverse=True)
        return first[place]
