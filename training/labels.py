"""The model-labelled judgements in training/labelled/, matched to the sentences of the training sets."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from training.clusters import Loaded

FOLDER = Path(__file__).parent / "labelled"


@dataclass
class Labels:
    """By sentence number. Places are characters."""

    sentences: dict[int, list[tuple[str, int]]] = field(default_factory=dict)  # (letter, place)
    deletions: dict[int, dict[tuple[int, int], str]] = field(default_factory=lambda: defaultdict(dict))
    pairs: dict[tuple[int, int], int] = field(default_factory=dict)  # the earlier sentence first
    shortlist: dict[int, set[str]] = field(default_factory=dict)  # letters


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


def labels_of(cluster: Loaded) -> Labels:
    """A label whose sentence is now split differently is passed over."""
    number = {fingerprint(text): index for index, text in reversed(list(enumerate(cluster.corpus.texts)))}
    labels = Labels()
    for key, *marks in _rows("sentences").get(cluster.name, []):
        if key in number:
            labels.sentences[number[key]] = [(mark[0], int(mark[1:] or 0)) for mark in marks]
    for key, *marks in _rows("deletions").get(cluster.name, []):
        for mark in marks if key in number else ():
            start, end, *verdict = mark.split("-")
            labels.deletions[number[key]][int(start), int(end)] = "".join(verdict)
    for key, *marks in _rows("shortlists").get(cluster.name, []):
        if key in number:
            grades = {number.get(mark[:6]): int(mark[-1]) for mark in marks if ":" in mark}
            labels.pairs |= {_ordered(other, number[key]): grades.get(other, 0) for other in labels.shortlist}
            labels.shortlist[number[key]] = {mark for mark in marks if ":" not in mark}
    for first, second, grade in _rows("pairs").get(cluster.name, []):
        if first in number and second in number:
            labels.pairs[_ordered(number[first], number[second])] = int(grade)
    return labels
