"""Finding articles that are one article saved more than once."""

import datetime
import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from sumlens.engine.language.versions import IsFurniture, says_otherwise
from sumlens.engine.reading.document import Document
from sumlens.engine.reading.runs import plain_words, runs_of
from sumlens.engine.support.progress import Progress

_CONTAINED = 0.7  # the share of a copy's three-word runs that the original has
_SAME_OPENING = 0.6
_SAMPLED_FROM = 200  # words: a longer article is known by a quarter of its runs
_HOLDERS = 8  # a run held by more originals than this is a stock phrase
_VERSIONS = 8  # of one article, that an article is compared with word by word


def _runs(document: Document) -> tuple[list[int], list[int]]:
    """The hashes to look up, and those to be found by."""
    runs = runs_of(document)
    sample = runs[runs >> np.uint64(20) & np.uint64(3) == 0]
    wanted = sample if len(runs) > _SAMPLED_FROM else runs
    own = sample if len(runs) > 2 * _SAMPLED_FROM else runs
    return wanted.tolist(), own.tolist()


def _opens_alike(copy: Document, original: Document) -> bool:
    """An update with a new lead is news, and two notes with one long footer are two notes."""
    lead = set(plain_words(re.split(r"(?<=[a-z]{3}[.!?]) ", copy.paragraphs[0][:300])[0]))
    return len(lead & set(plain_words(" ".join(original.paragraphs[:3])[:700]))) >= _SAME_OPENING * len(lead)


def _copies_among(
    members: list[int], documents: Sequence[Document], lengths: list[int], is_furniture: IsFurniture
) -> Iterator[tuple[int, int]]:
    """Each copy among like articles, with the one that counts for it. `members` has the longest first."""
    # The latest version counts, unless it is much abridged.
    full = [number for number in members if lengths[number] > 0.85 * lengths[members[0]]]
    full.sort(key=lambda number: documents[number].date or datetime.date.min, reverse=True)
    counted: deque[int] = deque(maxlen=_VERSIONS)
    counts_for: dict[tuple[str, ...], int] = {}
    for number in [*full, *members[len(full) :]]:
        text = documents[number].paragraphs
        if text not in counts_for:
            agreeing = (
                other for other in counted if not says_otherwise(text, documents[other].paragraphs, is_furniture)
            )
            counts_for[text] = next(agreeing, number)
        if counts_for[text] == number:
            counted.append(number)
        else:
            yield number, counts_for[text]


def flag_copies(documents: Sequence[Document], is_furniture: IsFurniture, progress: Progress) -> tuple[Document, ...]:
    lengths = [sum(map(len, document.paragraphs)) for document in documents]
    holders: dict[int, tuple[int, ...]] = {}
    alike_sets = defaultdict(list)
    for done, number in enumerate(sorted(range(len(documents)), key=lambda number: -lengths[number])):
        progress("Looking for copies", done, len(documents))
        wanted, own = _runs(documents[number])
        hits = Counter(holder for run in wanted for holder in holders.get(run, ()))
        alike = (other for other, count in hits.most_common(3) if count >= _CONTAINED * len(wanted))
        original = next((other for other in alike if _opens_alike(documents[number], documents[other])), number)
        alike_sets[original].append(number)
        alone = (number,)
        for run in own if original == number else ():
            known = holders.get(run, ())
            if len(known) < _HOLDERS:
                holders[run] = known + alone
    flagged = list(documents)
    for members in alike_sets.values():
        progress("Looking for copies", len(documents), len(documents))
        for number, kept in _copies_among(members, documents, lengths, is_furniture):
            flagged[number] = replace(documents[number], copy_of=documents[kept].path)
    return tuple(flagged)
