"""What is known of each sentence before any parse: where it stands, and how typical it is of the folder."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sumlens.engine.language.bags import Bags, article_bags, sentence_bags
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import content_words
from sumlens.engine.lexicon.closed_classes import PLAIN_SAYING
from sumlens.engine.support.arrays import Floats, Ints, ratio

Features = dict[str, NDArray[Any]]
_LEAD = 3  # sentences
_WORD_CLASSES = {
    "reports": " ".join(PLAIN_SAYING),
    "looks ahead": "will expect plan schedule tomorrow",
    "is personal": "i we you my our your",
    "points back": "he she they him her them also but however",
}
_SUMS_UP = re.compile(r"abstract|summary|conclu|overview|key (?:points|findings)|highlights", re.IGNORECASE)


def percentile(values: Floats | Ints) -> Floats:
    rounded = np.round(values, 9)
    return np.searchsorted(np.sort(rounded), rounded, "right") / len(values)


def typicality(corpus: Corpus) -> Floats:
    """Each article's cosine with the sum of all the others. An only article has 1."""
    articles = corpus.memo(article_bags)
    if len(corpus.documents) == 1:
        return np.ones(1)
    whole = articles.total()
    with_all, with_itself = articles.dot(whole), articles.lengths() ** 2
    return ratio(with_all - with_itself, np.sqrt(np.maximum(whole @ whole - 2 * with_all + with_itself, 0)))


def title_shares(corpus: Corpus) -> Floats:
    """For each term, the share of titles that hold it."""
    terms = corpus.words.vocabulary.terms
    titles = [document.title for document in corpus.documents if document.title != document.path]
    held = [term for title in titles for term in {terms.get(word.stem, 0) for word in content_words(title)}]
    return np.bincount(np.array(held, np.int64), minlength=len(terms)) / max(len(titles), 1)


def lateness(corpus: Corpus) -> Floats:
    """For each article, from 0 for the earliest to 1 for the latest. One with no date is in the middle."""
    days, late = corpus.days, np.full(len(corpus.documents), 0.5)
    if np.count_nonzero(days) > 1 and np.ptp(dated := days[days > 0]):
        late[days > 0] = (percentile(dated) + 1 - percentile(-dated)) / 2
    return late


def _sums_up(corpus: Corpus) -> Floats:
    """1 in a section such as an abstract or a conclusion."""
    found = np.zeros(len(corpus))
    for document, start, end in zip(corpus.documents, corpus.starts, corpus.starts[1:]):
        if document.sections:
            is_one = np.array([False, *(bool(_SUMS_UP.search(section.title)) for section in document.sections)])
            starts = [section.start for section in document.sections]
            found[start:end] = is_one[np.searchsorted(starts, corpus.paragraph[start:end], "right")]
    return found


def _elsewhere(corpus: Corpus, bags: Bags) -> Floats:
    """How much of each sentence the other articles have too."""
    articles = corpus.memo(article_bags)
    share = (np.bincount(articles.term, minlength=bags.terms) - 1) / max(len(corpus.documents) - 1, 1)
    return np.bincount(bags.row, bags.value**2 * np.sqrt(share.clip(0))[bags.term], len(corpus)).astype(float)


def sentence_features(corpus: Corpus) -> Features:
    """Each is from 0 to 1, so that it holds for one article or a thousand."""
    words, bags, article, position = corpus.words, corpus.memo(sentence_bags), corpus.document, corpus.position
    lengths, tokens = np.diff(corpus.starts), np.maximum(np.diff(words.offsets), 1)
    typical, central = corpus.memo(typicality), bags.dot(bags.total())

    def share_of(marked: NDArray[Any]) -> Floats:
        return np.bincount(words.sentence, marked, len(corpus)) / tokens

    def of_best(values: Floats) -> Floats:
        return ratio(values, values.max())

    features: Features = {
        "early": position**-0.5,
        "far on": np.log(position.clip(1, 200)) / np.log(200),
        "near the end": (position / lengths[article]) ** 4,
        "opens a paragraph": np.diff(corpus.paragraph, prepend=-1) != 0,
        "sums up": _sums_up(corpus),
        "central": percentile(central) ** 3,
        "near the centre": of_best(central),
        "like the leads": of_best(bags.dot(bags.total(position <= _LEAD))),
        "like the titles": of_best(bags.dot(corpus.memo(title_shares))),
        "also elsewhere": _elsewhere(corpus, bags),
        "typical article": of_best(typical)[article],
        "late article": lateness(corpus)[article],
        "brief article": np.minimum(1, 15 / lengths)[article],
        "long": np.minimum(1, corpus.word_counts / 50),
        "quoted": share_of(corpus.quoted_words),
        "unfinished": corpus.unfinished,
        "names": share_of(np.array([word[0].isupper() for word in words.vocabulary.words], bool)[words.word]),
        "numbers": np.sqrt(
            share_of(np.array([word[0].isdigit() for word in words.vocabulary.words], bool)[words.word])
        ),
    }
    for name, members in _WORD_CLASSES.items():
        is_member = np.zeros(len(words.vocabulary.idf), bool)
        is_member[words.vocabulary.terms_of(members.split())] = True
        features[name] = share_of(is_member[words.term]) > 0
    return features
