"""What the model sees of a sentence besides its wording: its place, and what is around it. It needs no parse."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sumlens.engine.language.kinds.wording import Features, Wording, feature, fifths, step, together
from sumlens.engine.lexicon.tables import STOP_WORDS
from sumlens.engine.reading.cleanup.paragraphs import ends_sentence
from sumlens.engine.support.arrays import Ints

NEIGHBOURS = ("before", "after", "in paragraph before", "in paragraph after", "paragraph's first", "paragraph's last")
NOBODY = -1
_OPENING = 30  # characters: a page often gives a caption twice, once cut short
_SHORT_ARTICLE = 6  # sentences: in fewer, a sentence's place says nothing
_NEAR = 3  # sentences: a headline or a caption is often said again within these
_SHORTEST_GLUED = 5  # characters, which is more than a list's "(a)"
_LONGEST_GLUED = 30  # words
_LEADS_ON = STOP_WORDS - {"below"}  # as in "Story continues below"
_FULL_DATE = re.compile(r"[a-z.] \d\d?, (?:19|20)\d\d")  # as a caption gives it, where a main text has "on Monday"
_CAN_OPEN = re.compile(r"[\"“]?[A-Z]")


class ArticleFeatures(NamedTuple):
    own: Features  # the wording
    setting: Features
    neighbours: Ints  # [one of NEIGHBOURS, sentence]: another sentence, or NOBODY


def _shared_words(wording: Wording) -> tuple[Ints, Ints]:
    """The fifths of each sentence's topic words that come again: anywhere else, and soon after."""
    size, is_topic = len(wording.rows), wording.codes["is_topic"]
    words, row = np.divmod(np.unique(wording.words[is_topic] * size + wording.row[is_topic]), size)
    again = words[1:] == words[:-1]
    is_shared, is_near = np.zeros((2, len(row)), bool)
    is_shared[1:] = again
    is_shared[:-1] |= again
    is_near[:-1] = again & (row[1:] - row[:-1] <= _NEAR)
    topics, shared, near = (np.bincount(some, minlength=size) for some in (row, row[is_shared], row[is_near]))
    return fifths(shared, topics), fifths(near, topics)


def _repeats(texts: Sequence[str]) -> Ints:
    """0 if no other sentence opens alike. Otherwise 1 for the first of them, 2 for the last, and 3 between."""
    openings = [text[:_OPENING] for text in texts]
    last = {opening: index for index, opening in enumerate(openings)}
    first = {opening: index for index, opening in reversed([*enumerate(openings)])}
    return np.array([(last[opening] > index) + 2 * (first[opening] < index) for index, opening in enumerate(openings)])


def article_features(texts: Sequence[str], paragraphs: Sequence[int]) -> ArticleFeatures:
    """One article's sentences, with their paragraphs' numbers, which rise."""
    wording, numbers = Wording(texts), np.array(paragraphs)
    rows, size, length = wording.rows, len(texts), step(wording.lengths)
    first, last = numbers.searchsorted(numbers), numbers.searchsorted(numbers, "right") - 1
    stops = np.array([ends_sentence(text) for text in texts])
    is_long = wording.lengths > 7
    is_prose = stops & is_long
    has_stops = np.full(size, is_prose.sum() > 0.6 * is_long.sum())
    is_past, repeats = wording.count("is_past") > 0, _repeats(texts)
    is_dated = np.array([bool(_FULL_DATE.search(text)) for text in texts])
    # In a short article, each of these is 0.
    shared, near, from_start, from_end, prose_before = (
        np.array([*_shared_words(wording), step(first), step(rows[::-1]), step((is_prose.cumsum() - is_prose)[first])])
        + 1
    ) * (size >= _SHORT_ARTICLE)
    is_top = prose_before == 1
    setting = [
        feature("full stop, in the article", rows, stops, has_stops),
        feature("full stop, length", rows, stops, length),
        feature("full stop, prose before", rows, stops, has_stops, prose_before),
        feature("paragraph's full stop", rows, stops[last], has_stops, is_top, rows == last),
        feature("in paragraph", rows, rows == first, rows == last, step(last + 1 - first)),
        feature("repeated", rows, repeats, is_top),
        feature("paragraph repeated", rows, repeats[first]),
        feature("one case", rows, np.array([text.islower() or text.isupper() for text in texts])),
        feature("past tense", rows, is_past, is_top),
        feature("full date", rows, is_dated, is_past),
        feature("full date at the top", rows, is_dated, is_top),
        feature("full date in the paragraph", rows, is_dated[first], rows == first),
        feature("from the start", rows, from_start),
        feature("from the end", rows, from_end),
        feature("words shared", rows, shared),
        feature("words soon repeated", rows, near, is_top),
        feature("length at the top", rows, length, is_top, first == last),
    ]
    neighbours = np.where(
        [rows > 0, rows < size - 1, rows > first, rows < last, rows > first, rows < last],
        [rows - 1, rows + 1, rows - 1, rows + 1, first, last],
        NOBODY,
    )
    return ArticleFeatures(together(wording.features()), together(setting), neighbours)


def seams(text: str) -> Iterator[int]:
    """Each place where a sentence could start after something glued to its front."""
    words = text.split(" ")
    place = 0
    for word, following in pairwise(words[: min(_LONGEST_GLUED, len(words) - 4)]):
        place += len(word) + 1
        if _CAN_OPEN.match(following) and place > _SHORTEST_GLUED and word not in _LEADS_ON and word[-1:] not in ",;":
            yield place


def seam_features(places: Sequence[tuple[str, int]]) -> Features:
    """Of each of these texts, parted at that place."""
    front = Wording([text[: place - 1] for text, place in places])
    rest = Wording([" ".join(text[place:].split(" ", 4)[:4]) for text, place in places])
    rows, before = front.rows, [front.shapes[front.last - 1], front.shapes[front.last]]
    words = [rest.words[rest.first + place] for place in range(2)]
    shapes = [rest.shapes[np.minimum(rest.first + place, rest.last)] for place in range(3)]
    return together(
        [
            *front.features("front: "),
            feature("front: past tense", rows, front.count("is_past") > 0),
            *(feature(f"next {size} words", rows, *words[:size]) for size in (1, 2)),
            *(feature(f"next {size} shapes", rows, *shapes[:size]) for size in (1, 2, 3)),
            feature("shapes across", rows, *before, shapes[0]),
            feature("word across", rows, before[-1], words[0]),
        ]
    )
