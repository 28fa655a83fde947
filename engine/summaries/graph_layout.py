"""Where a graph's groups and nodes go. Each group has a box and each node a slot of its own, so nothing overlaps."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from sumlens.engine.support.arrays import Floats

# In pixels, at the usual text size. A larger drawing stretches this one.
WIDTH, HEIGHT = 680, 290
LABEL_HEIGHT = 17
_LABEL_WIDTH, _ROW_HEIGHT = 170, 26  # what a box should have
_GUTTER = 3
_ROOM_FOR_A_LABEL = 4  # in nodes
_NODE_SHAPE = 1.5  # width over height
_ROUNDS = 4


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def _in_columns(sizes: Sequence[float], breaks: Sequence[int]) -> list[Box]:
    """Areas follow the sizes. A new column starts at each of the breaks."""
    boxes, x = [], 0.0
    for start, end in pairwise((0, *breaks, len(sizes))):
        column, y = sizes[start:end], 0.0
        width = WIDTH * sum(column) / sum(sizes)
        for size in column:
            height = HEIGHT * size / sum(column)
            boxes.append(Box(x + _GUTTER, y + _GUTTER, width - 2 * _GUTTER, height - 2 * _GUTTER))
            y += height
        x += width
    return boxes


def _boxes(sizes: Sequence[float]) -> list[Box]:
    """The columns in which even the tightest box has most room for its label and a row of nodes."""

    def room(boxes: list[Box]) -> float:
        return min(min(box.width / _LABEL_WIDTH, (box.height - LABEL_HEIGHT) / _ROW_HEIGHT) for box in boxes)

    breaks = (each for count in range(len(sizes)) for each in combinations(range(1, len(sizes)), count))
    return max((_in_columns(sizes, each) for each in breaks), key=room)


def _slots(count: int, box: Box) -> Floats:
    """Staggered rows below the label, as far apart as can be."""
    height = box.height - LABEL_HEIGHT

    def room(rows: int) -> float:
        return min(box.width / (math.ceil(count / rows) + 0.5) / _NODE_SHAPE, height / rows)

    rows = np.array_split(np.arange(count), max(range(1, count + 1), key=room))
    return np.array(
        [
            (
                box.x + box.width * (place + 0.55 + 0.4 * (number % 2)) / (len(row) + 0.5),
                box.y + LABEL_HEIGHT + height * (number + 0.5) / len(rows),
            )
            for number, row in enumerate(rows)
            for place in range(len(row))
        ]
    )


def lay_out(groups: Sequence[Sequence[int]], likeness: Floats) -> tuple[list[Box], Floats]:
    """Each group's box, and each node's (x, y). In its box, a node takes a slot near those that it is like."""
    from scipy.optimize import linear_sum_assignment

    boxes = _boxes([len(group) + _ROOM_FOR_A_LABEL for group in groups])
    slots, points = [_slots(len(group), box) for group, box in zip(groups, boxes)], np.zeros((len(likeness), 2))
    for group, own in zip(groups, slots):
        points[list(group)] = own
    for _ in range(_ROUNDS):
        for group, own in zip(groups, slots):
            distances = np.linalg.norm(points[:, None] - own, axis=2)
            points[list(group)] = own[linear_sum_assignment(likeness[list(group)] ** 2 @ distances)[1]]
    return boxes, points
