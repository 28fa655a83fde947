"""The model-labelled judgements in training/labelled/, matched to the sentences of the training sets."""

import hashlib
import sys
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import compress
from pathlib import Path

import numpy as np

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.kinds.names import MAIN_TEXT
from sumlens.engine.language.library import analyse_folder, read_articles
from sumlens.engine.language.subsets import MainText
from sumlens.engine.support.arrays import Ints
from training.sets import NEWSWIRE, WEB_NEWS, training_clusters

FOLDER = Path(__file__).parent / "labelled"
GENRES = {"newswire": NEWSWIRE, "web": WEB_NEWS, "papers": ("papers",)}
FOR_CLARITY = ("sentences", "web_sentences", "deletions", "shortlists", "pairs")
_FILES = (*FOR_CLARITY, "summaries")
MOST_LOST = 0.02  # of a file's rows. A mend to reading costs a few, and more means that something has broken.

Row = list[str]


@dataclass
class Labels:
    """One cluster's, by sentence number. Places are characters."""

    genre: str
    corpus: Corpus
    sentences: dict[int, list[tuple[str, int]]] = field(default_factory=dict)  # (letter, place)
    deletions: dict[int, dict[tuple[int, int], str]] = field(default_factory=lambda: defaultdict(dict))
    pairs: dict[tuple[int, int], int] = field(default_factory=dict)  # the earlier sentence first
    shortlist: dict[int, set[str]] = field(default_factory=dict)  # letters
    summaries: list[dict[int, str]] = field(default_factory=list)  # in reading order, with each one's fault or ""


def fingerprint(text: str) -> str:
    """The sets' terms keep their text out of the project."""
    return hashlib.sha256(text.encode()).hexdigest()[:6]


@cache
def _rows(name: str) -> dict[str, list[Row]]:
    """By cluster."""
    blocks = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").split("# ")[1:]
    return {cluster: [row.split() for row in rows] for cluster, *rows in map(str.splitlines, blocks)}


def _ordered(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)


def _keys(name: str, row: Row) -> list[str]:
    """The fingerprints of the sentences without which a row says nothing."""
    if name == "summaries":
        return [entry[:6] for entry in row]
    return row[:2] if name == "pairs" else row[:1]


class _AsLabelled(MainText):
    """The main text, with any labelled sentence that the model of kinds now sets aside. Its words are unchanged."""

    def __init__(self, whole: Corpus, cluster: str) -> None:
        wanted = {key for name in _FILES for row in _rows(name).get(cluster, []) for key in _keys(name, row)}
        wanted -= {fingerprint(text) for text in compress(whole.texts, whole.main_text)}
        numbers = _numbers(whole)
        super().__init__(whole, also=[numbers[key] for key in wanted if key in numbers])

    def _find_kinds(self) -> Ints:
        return np.full(len(self.indices), MAIN_TEXT)


def _numbers(corpus: Corpus) -> dict[str, int]:
    """The first sentence with each fingerprint."""
    return {fingerprint(text): index for index, text in reversed(list(enumerate(corpus.texts)))}


def _matches(name: str, row: Row, number: Mapping[str, int]) -> bool:
    return all(key in number for key in _keys(name, row))


def _labels_of(genre: str, cluster: str, corpus: Corpus) -> Labels:
    number = _numbers(corpus)
    rows = {name: [row for row in _rows(name).get(cluster, []) if _matches(name, row, number)] for name in _FILES}
    labels = Labels(genre, corpus)
    for key, *marks in rows["sentences"] + rows["web_sentences"]:
        labels.sentences[number[key]] = [(mark[0], int(mark[1:] or 0)) for mark in marks]
    for key, *marks in rows["deletions"]:
        for mark in marks:
            start, end, *verdict = mark.split("-")
            labels.deletions[number[key]][int(start), int(end)] = "".join(verdict)
    for key, *marks in rows["shortlists"]:
        grades = {number.get(mark[:6]): int(mark[-1]) for mark in marks if ":" in mark}
        labels.pairs |= {_ordered(other, number[key]): grades.get(other, 0) for other in labels.shortlist}
        labels.shortlist[number[key]] = {mark for mark in marks if ":" not in mark}
    for first, second, grade in rows["pairs"]:
        labels.pairs[_ordered(number[first], number[second])] = int(grade)
    for row in rows["summaries"]:
        labels.summaries.append({number[entry[:6]]: entry[7:] for entry in row})
    return labels


def report_losses(name: str, lost: Collection[str], total: int) -> None:
    """Name the rows of a file of labels that match no sentence, and stop if they are too many."""
    print(f"{name}.txt: {len(lost)} of {total:,} rows match no sentence", *sorted(lost), sep="\n  ", file=sys.stderr)
    if len(lost) > MOST_LOST * total:
        sys.exit(
            f"That is over {MOST_LOST:.0%} of {name}.txt. Check that the data folder has every set. "
            "If reading or splitting has changed, give those rows their sentences' new fingerprints, or label afresh."
        )


def labelled_clusters(data: Path, files: Sequence[str] = FOR_CLARITY) -> list[Labels]:
    """The clusters that any of these files has labels for."""
    analyser = Analyser(cache=Cache())
    found = {}
    for genre, sets in GENRES.items():
        for _, cluster in training_clusters(data, sets):
            if any(cluster.name in _rows(name) for name in files):
                whole = analyse_folder(read_articles([cluster.articles]), analyser).corpus()
                found[cluster.name] = _labels_of(genre, cluster.name, _AsLabelled(whole, cluster.name))
    numbers = {cluster: _numbers(labels.corpus) for cluster, labels in found.items()}
    for name in files:
        rows = [(cluster, row) for cluster, own in _rows(name).items() for row in own]
        lost = [" ".join([cluster, *row]) for cluster, row in rows if not _matches(name, row, numbers.get(cluster, {}))]
        report_losses(name, lost, len(rows))
    return list(found.values())
