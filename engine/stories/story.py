"""A folder's stories: the articles that report the same events."""

import datetime
import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sumlens.engine.language.analysis import Split
from sumlens.engine.language.annotation.figures import number_in
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library
from sumlens.engine.language.words import content_words
from sumlens.engine.reading.document import Document
from sumlens.engine.stories.grouping import group_articles
from sumlens.engine.stories.headlines import headline_of, lead_of
from sumlens.engine.stories.profiles import Profiles, profiles_of
from sumlens.engine.support.progress import checkpoint

_ONE_LINER_WORDS = 30  # texts shorter than this, such as reviews, share too few words to be told apart
_FEWEST_ONE_LINERS = 10  # that make a table of them
_MAIN_STORY_SHARE = 0.75
_MOST_STRAYS = 2
_LEAD_WEIGHT = 0.4  # as a title, against a headline
_OUTDATED_WEIGHT = 0.5  # of a title with a figure, such as a death toll, that later articles may have changed
_TITLE_WORDS = 6  # content words: a shorter title gains nothing by being short


@dataclass(frozen=True)
class Article:
    path: str
    title: str  # its headline, or else its opening words
    outlet: str | None
    date: datetime.date | None
    copy_of: str | None
    words: int
    fingerprint: str  # of how it opens, which orders articles whatever their files are called
    aptness: float = 0  # of its title, as the title of its story
    story_name: str = ""  # the title that the user has given to its story


@dataclass(frozen=True)
class Story:
    articles: tuple[Article, ...]  # in the folder's order, with their copies

    @cached_property
    def paths(self) -> tuple[str, ...]:
        return tuple(article.path for article in self.articles)

    @cached_property
    def size(self) -> int:
        """An article and its copies count once."""
        return len({article.copy_of or article.path for article in self.articles})

    @cached_property
    def words(self) -> int:
        return sum(article.words for article in self.articles)

    @cached_property
    def title(self) -> str:
        if name := self.articles[0].story_name:
            return name
        return max(self.articles, key=lambda article: (article.aptness, not article.copy_of, article.title)).title

    @cached_property
    def outlets(self) -> tuple[str, ...]:
        """Those with the most articles first."""
        counts = Counter(article.outlet for article in self.articles if article.outlet)
        return tuple(sorted(counts, key=lambda outlet: (-counts[outlet], outlet)))

    @cached_property
    def dates(self) -> tuple[datetime.date, datetime.date] | None:
        """The first and the last."""
        dates = [article.date for article in self.articles if article.date]
        return (min(dates), max(dates)) if dates else None


def _in_order(found: Iterable[Story]) -> tuple[Story, ...]:
    """Of two stories of one size, the one with more text comes first."""
    return tuple(sorted((story for story in found if story.articles), key=lambda s: (-s.size, -s.words, s.title)))


def largest_first(groups: Iterable[Sequence[Article]]) -> tuple[Story, ...]:
    return _in_order(Story(tuple(articles)) for articles in groups)


def _fingerprint(headline: str, split: Split) -> str:
    return hashlib.sha256(f"{headline}\n{split.texts[0]}".encode(errors="replace")).hexdigest()[:16]


def fingerprint_of(document: Document, split: Split) -> str:
    """Workspaces of version 2 know a story's articles by this."""
    return _fingerprint(headline_of(document, split), split)


def _article(document: Document, split: Split, headline: str) -> Article:
    return Article(
        document.path,
        headline or lead_of(split),
        document.outlet,
        document.date,
        document.copy_of,
        sum(text.count(" ") + 1 for text in split.texts),
        _fingerprint(headline, split),
    )


def _are_one_liners(articles: Sequence[Article]) -> bool:
    return bool(np.median([article.words for article in articles]) < _ONE_LINER_WORDS)


def _aptness(corpus: Corpus, articles: Sequence[Article], profiles: Profiles) -> list[float]:
    """How much of what the story's articles share is in each title, for its length."""
    terms, place = np.unique(profiles.term, return_inverse=True)
    shared = dict(zip(terms.tolist(), np.bincount(place, profiles.weight, len(terms)).tolist()))
    found, last_day = [], max((article.date for article in articles if article.date), default=None)
    for article in articles:
        checkpoint()
        words = content_words(article.title)
        stems = sorted({word.stem for word in words})
        held = sum(shared.get(corpus.words.vocabulary.terms.get(stem, 0), 0) for stem in stems)
        if article.date != last_day and any(number_in(word.text) for word in words):
            held *= _OUTDATED_WEIGHT
        found.append(held / max(len(stems), _TITLE_WORDS) ** 0.5)
    return found


def stories(corpus: Corpus) -> tuple[Story, ...]:
    """Largest first. It needs no parse and no encoder, and the order of the files changes nothing."""
    headlines, articles = [], []
    for document, split in zip(corpus.documents, corpus.splits):
        checkpoint()
        headlines.append(headline_of(document, split))
        articles.append(_article(document, split, headlines[-1]))
    profiles = profiles_of(corpus, headlines)
    order = np.array(sorted(range(len(articles)), key=lambda n: (articles[n].fingerprint, corpus.splits[n].texts)))
    is_table = len(articles) >= _FEWEST_ONE_LINERS and _are_one_liners(articles)
    labels = np.zeros(len(order), int) if is_table else group_articles(profiles.of(order), corpus.days[order])
    groups = defaultdict(list)
    for number, label in zip(order.tolist(), labels.tolist()):
        groups[label].append(number)
    for numbers in groups.values():
        own = [articles[number] for number in numbers]
        for number, aptness in zip(numbers, _aptness(corpus, own, profiles.of(np.array(numbers)))):
            articles[number] = replace(articles[number], aptness=aptness * (1 if headlines[number] else _LEAD_WEIGHT))
    return largest_first([articles[number] for number in sorted(numbers)] for numbers in groups.values())


def with_copies(found: Sequence[Story], library: Library) -> tuple[Story, ...]:
    """The stories of `library.corpus()`, which has no copies, with each copy in its original's."""
    originals = {article.path: (number, article) for number, story in enumerate(found) for article in story.articles}
    groups: list[list[Article]] = [[] for _ in found]
    for document, split in zip(library.documents, library.splits):
        number, original = originals[document.copy_of or document.path]
        groups[number].append(_article(document, split, headline_of(document, split)) if document.copy_of else original)
    return tuple(Story(tuple(articles)) for articles in groups)


def without(found: Sequence[Story], left_out: Collection[str]) -> tuple[Story, ...]:
    """No title, outlet or date then comes from an article that is left out."""
    gone = frozenset(left_out)

    def rest_of(story: Story) -> Story:
        if gone.isdisjoint(story.paths):
            return story
        return Story(tuple(article for article in story.articles if article.path not in gone))

    return _in_order(map(rest_of, found))


def without_sentences(found: Sequence[Story], corpus: Corpus, excluded: Sequence[int]) -> tuple[Story, ...]:
    """An article with no headline is not titled by a sentence that the user has excluded."""
    texts, titles = {corpus.texts[index] for index in excluded}, {}
    for number in corpus.articles_of(excluded):
        document, split = corpus.documents[number], corpus.splits[number]
        titles[document.path] = headline_of(document, split) or lead_of(split, texts)

    def title_of(article: Article) -> str:
        return titles.get(article.path) or titles.get(article.copy_of or "", article.title)

    return tuple(Story(tuple(replace(each, title=title_of(each)) for each in story.articles)) for story in found)


def is_mixed(found: Sequence[Story]) -> bool:
    """False for one story with a few stray pages, and for one-line texts such as a product's reviews."""
    if len(found) < 2 or _are_one_liners([article for story in found for article in story.articles]):
        return False
    largest, second, *rest = (story.size for story in found)
    others = second + sum(rest)
    are_strays = second == 1 and others <= min(largest, _MOST_STRAYS)
    return not are_strays and largest < _MAIN_STORY_SHARE * (largest + others)
