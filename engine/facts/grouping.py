"""Gathering the sentences that report the same thing."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from sumlens.engine.language.annotation.differences import Kind, differences
from sumlens.engine.language.annotation.events import EventDate
from sumlens.engine.language.annotation.syntax import Outline
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import Word
from sumlens.engine.meaning.alignment import Alignment
from sumlens.engine.meaning.index import Index
from sumlens.engine.support.arrays import Floats, Ints, best_first, offsets_of
from sumlens.engine.support.progress import checkpoint

_RUN = 150  # a word's sentences meet only in runs of this many, by date, which keeps the work linear
_SHORTLIST = 12
_BLOCK = 500  # sentences whose shortlists are made at once
_SAME_SUBJECT = 0.62  # the least cosine of two sentences as wholes
_REPEATED = 0.85  # the same within an article, whose like sentences mostly say different things
_STATED = 0.63  # the share that a row's sentences have of its text, of what that says of its subject, and of its core
_TOGETHER = 1.4  # that share plus the cosine: a sentence that barely passes both tests mostly says something else
_UNLIKE, _ALIKE = 0.3, 0.65  # likenesses at which a word counts as absent, and as present
_SAME_STEM = 0.8  # what a word counts for at least, when the other has it in any sense
_FEWEST_WORDS = 4  # "He declined to comment" is not one fact, however often it is written


def _shortlists(index: Index, sentences: Ints) -> dict[int, Ints]:
    """For each sentence, a few others that share its rare words and its subject. `sentences` are in order of date."""
    from scipy.sparse import csr_array

    words = index.corpus.words.of(sentences)
    pairs = np.unique((words.term.astype(np.int64) * len(sentences) + words.sentence)[words.content])
    term, sentence = np.divmod(pairs, len(sentences))
    place = np.arange(len(term)) - offsets_of(np.bincount(term))[term]
    run = np.cumsum(place % _RUN == 0) - 1
    weight = words.vocabulary.idf[term]
    weight /= np.sqrt(np.bincount(sentence, weight**2))[sentence]
    table = csr_array((weight, (sentence, run)), shape=(len(sentences), len(run) + 1))
    turned, found = table.T.tocsr(), {}
    for start in range(0, len(sentences), _BLOCK):
        checkpoint()
        shared = (table[start : start + _BLOCK] @ turned).sorted_indices()
        for row, own in enumerate(sentences[start : start + _BLOCK].tolist()):
            cells = slice(*shared.indptr[row : row + 2])
            others = sentences[shared.indices[cells][best_first(shared.data[cells])[: _SHORTLIST + 1]]]
            found[own] = others[(others != own) & (index.likeness_to(own, others) >= _SAME_SUBJECT)]
    return found


class _Judge:
    def __init__(self, index: Index, dates: Mapping[int, EventDate], outlines: Mapping[int, Outline]) -> None:
        self._index, self._dates, self._outlines = index, dates, outlines
        words = index.corpus.words
        self._uses = np.bincount(words.term, minlength=len(words.vocabulary.idf))

    def _stated(self, text: int, alignment: Alignment) -> Floats:
        """Each found sentence's share of the text. The story's own common words count for little."""
        corpus, words, outline = self._index.corpus, alignment.asked.words, self._outlines[text]
        uses = self._uses[[corpus.words.vocabulary.terms.get(word.stem, 0) for word in words]]
        weights = np.log(2 + len(corpus) / uses.clip(1))
        present = np.maximum(((alignment.best - _UNLIKE) / (_ALIKE - _UNLIKE)).clip(0, 1), _SAME_STEM * alignment.held)
        # Two sentences may share a long name and title, and say different things of their bearer.
        said = weights * [not any(start <= word.start < end for start, end in outline.subjects) for word in words]
        core = np.array([word.start in outline.core for word in words], float)
        shares = [each @ present / each.sum() for each in (weights, said, core) if each.any()]
        return np.min(shares, axis=0)

    def stating(self, text: int, others: Ints) -> Iterator[int]:
        """Those of the `others` that say what the sentence `text` says."""
        index = self._index
        if not len(others):
            return
        likeness = index.likeness_to(text, others)
        is_of_own_article = index.corpus.document[others] == index.corpus.document[text]
        is_near = likeness >= np.where(is_of_own_article, _REPEATED, _SAME_SUBJECT)
        others, likeness = others[is_near], likeness[is_near]
        if not len(others) or len((asked := index.passage(np.array([text]))).words) < _FEWEST_WORDS:
            return
        alignment = Alignment(asked, index.passage(others))
        stated = self._stated(text, alignment)
        for place in np.flatnonzero((stated >= _STATED) & (stated + likeness >= _TOGETHER)).tolist():
            other = int(others[place])
            if not self._are_on_other_dates(text, other) and not self._differ(text, other, alignment.synonyms(place)):
                yield other

    def _differ(self, text: int, other: int, synonyms: Mapping[Word, Word]) -> bool:
        """One may leave out a name or a day that the other gives, but two that give other figures say other things."""
        texts = self._index.corpus.texts
        found = differences(texts[text], texts[other], synonyms)
        has_own_figure = any(each.kind is Kind.FIGURE for each in found)
        if has_own_figure and differences(texts[other], texts[text], kinds=[Kind.FIGURE]):
            return True
        return any(each.theirs for each in found)

    def _are_on_other_dates(self, one: int, other: int) -> bool:
        dates = self._dates
        return one in dates and other in dates and not dates[one].period.overlaps(dates[other].period)


def in_order_of_report(corpus: Corpus, sentences: Sequence[int]) -> list[int]:
    """The earliest first, and those with no date last."""
    days, document = corpus.days, corpus.document
    return sorted(sentences, key=lambda index: (days[document[index]] or np.inf, index))


def group(index: Index, dates: Mapping[int, EventDate], outlines: Mapping[int, Outline]) -> dict[int, list[int]]:
    """Each row's sentences, by the one that is its text. `outlines` has an entry for every sentence to group.

    Every sentence is compared with that text itself, so a chain of near matches cannot drift to another fact.
    """
    if not outlines:
        return {}
    corpus, judge = index.corpus, _Judge(index, dates, outlines)
    ordered = in_order_of_report(corpus, list(outlines))
    shortlists, stated_by = _shortlists(index, np.array(ordered)), {}
    for text in ordered:
        checkpoint()
        stated_by[text] = list(judge.stating(text, shortlists[text]))
    rows: dict[int, list[int]] = {}
    placed: set[int] = set()
    for text in sorted(ordered, key=lambda text: -len(corpus.articles_of([text, *stated_by[text]]))):
        if text in placed:
            continue
        checkpoint()
        rows[text], tried, joining = [], {text, *shortlists[text].tolist()}, [text, *stated_by[text]]
        while joining := [each for each in joining if each not in placed]:  # a row may outgrow one shortlist
            rows[text] += joining
            placed.update(joining)
            further = {other for each in joining for other in shortlists[each].tolist()} - tried - placed
            tried |= further
            joining = list(judge.stating(text, np.array(sorted(further), np.int64)))
    return rows
