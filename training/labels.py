"""The model-labelled judgements in training/labelled/, matched to the sentences of the training sets."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import analyse_folder, read_articles
from sumlens.engine.language.subsets import MainText
from training.sets import NEWSWIRE, WEB_NEWS, training_clusters

FOLDER = Path(__file__).parent / "labelled"
GENRES = {"newswire": NEWSWIRE, "web": WEB_NEWS, "papers": ("papers",)}
_FILES = ("sentences", "web_sentences", "deletions", "shortlists", "pairs")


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
def _rows(name: str) -> dict[str, list[list[str]]]:
    """By cluster."""
    blocks = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").split("# ")[1:]
    return {cluster: [row.split() for row in rows] for cluster, *rows in map(str.splitlines, blocks)}


def _ordered(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)


def _labels_of(genre: str, cluster: str, corpus: Corpus) -> Labels:
    """A label whose sentence is now split differently, or is no longer taken for story, is passed over."""
    number = {fingerprint(text): index for index, text in reversed(list(enumerate(corpus.texts)))}
    labels = Labels(genre, corpus)
    for key, *marks in _rows("sentences" if genre == "newswire" else "web_sentences").get(cluster, []):
        if key in number:
            labels.sentences[number[key]] = [(mark[0], int(mark[1:] or 0)) for mark in marks]
    for key, *marks in _rows("deletions").get(cluster, []):
        for mark in marks if key in number else ():
            start, end, *verdict = mark.split("-")
            labels.deletions[number[key]][int(start), int(end)] = "".join(verdict)
    for key, *marks in _rows("shortlists").get(cluster, []):
        if key in number:
            grades = {number.get(mark[:6]): int(mark[-1]) for mark in marks if ":" in mark}
            labels.pairs |= {_ordered(other, number[key]): grades.get(other, 0) for other in labels.shortlist}
            labels.shortlist[number[key]] = {mark for mark in marks if ":" not in mark}
    for first, second, grade in _rows("pairs").get(cluster, []):
        if first in number and second in number:
            labels.pairs[_ordered(number[first], number[second])] = int(grade)
    for row in _rows("summaries").get(cluster, []):
        if all(entry[:6] in number for entry in row):
            labels.summaries.append({number[entry[:6]]: entry[7:] for entry in row})
    return labels


def labelled_clusters(data: Path, files: Sequence[str] = _FILES) -> Iterator[Labels]:
    analyser = Analyser(cache=Cache())
    for genre, sets in GENRES.items():
        for _, cluster in training_clusters(data, sets):
            if any(cluster.name in _rows(name) for name in files):
                whole = analyse_folder(read_articles([cluster.articles]), analyser).corpus()
                yield _labels_of(genre, cluster.name, MainText(whole))
