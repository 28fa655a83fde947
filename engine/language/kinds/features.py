"""What the model sees of a sentence: its words and its shape, and its place in the article. It needs no parse."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sumlens.engine.lexicon.tables import STOP_WORDS
from sumlens.engine.reading.cleanup.dates import MONTH
from sumlens.engine.reading.cleanup.paragraphs import ends_sentence

_TOKEN = re.compile(r"\w+|[^\w\s]")
_PLAIN = str.maketrans("123456789“”‘’–—", "000000000\"\"''--")
_MONTH = re.compile(MONTH)
_WEEKDAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday".split())
_PAST = frozenset("said was were had told did went came took made found became began".split())
_ENDINGS = {"ed": "<past>", "ing": "<word-ing>", "s": "<word-s>"}
_EDGE = 40  # tokens at each end: the middle of a longer sentence adds nothing
_OPENING = 30  # characters: a page often gives a caption twice, once cut short
_SHORTEST_GLUED = 5  # characters, which is more than a list's "(a)"
_LONGEST_GLUED = 30  # words
_LEADS_ON = STOP_WORDS - {"below"}  # as in "Story continues below"
_CAN_OPEN = re.compile(r"[\"“]?[A-Z]")


def _shape(token: str) -> str:
    if not token[0].isalpha():
        return token[:5]
    if token[0].islower():
        if token in STOP_WORDS:
            return token
        return next((shape for ending, shape in _ENDINGS.items() if token.endswith(ending)), "<word>")
    if _MONTH.fullmatch(token):
        return "<month>"
    if token.lower() in _WEEKDAYS:
        return "<day>"
    return "<initial>" if len(token) == 1 else "<CAPITALS>" if token.isupper() else "<Name>"


def _tokens(text: str) -> list[str]:
    tokens = _TOKEN.findall(text.translate(_PLAIN)) or ["?"]
    return tokens if len(tokens) <= 2 * _EDGE else tokens[:_EDGE] + tokens[-_EDGE:]


def _step(count: int) -> int:
    """0, 1, 2 to 3, 4 to 7 and so on, up to 32 and more."""
    return min(count.bit_length(), 6)


def _fifths(part: float, whole: int) -> int:
    return round(5 * part / max(whole, 1))


def _wording(tokens: list[str]) -> list[str]:
    words, shapes = [token.lower() for token in tokens], [*map(_shape, tokens)]
    edged = ["^", *shapes, "$"]
    return [
        *words,
        *map(" ".join, pairwise(["^", *words, "$"])),
        *(f"shape {a} {b} {c}" for a, b, c in zip(edged, edged[1:], edged[2:])),
        f"length {_step(len(words))}",
        f"names {_fifths(shapes.count('<Name>'), len(words))}",
        f"capitals {_fifths(shapes.count('<CAPITALS>'), len(words))}",
        f"stop words {_fifths(2 * sum(word in STOP_WORDS for word in words), len(words))}",
        f"past tense {'<past>' in shapes or not _PAST.isdisjoint(words)}",
    ]


def sentence_features(texts: Sequence[str], paragraphs: Sequence[int]) -> Iterator[list[str]]:
    """The names of the features that each of an article's sentences has."""
    tokens = [_tokens(text) for text in texts]
    topics = [{token.lower() for token in own if len(token) > 3} - STOP_WORDS for own in tokens]
    holders = Counter(word for topic in topics for word in topic)
    in_paragraph, stops = Counter(paragraphs), [ends_sentence(text) for text in texts]
    long = [stop for stop, own in zip(stops, tokens) if len(own) > 7]
    has_stops = sum(long) > 0.6 * len(long)
    openings = Counter(text[:_OPENING] for text in texts)
    is_short = len(texts) < 6
    for index, text in enumerate(texts):
        opens = index == 0 or paragraphs[index - 1] != paragraphs[index]
        shared = sum(holders[word] > 1 for word in topics[index])
        yield [
            *_wording(tokens[index]),
            f"full stop {stops[index]}, in the article {has_stops}",
            f"full stop {stops[index]}, length {_step(len(tokens[index]))}",
            f"opens paragraph {opens}, of {_step(in_paragraph[paragraphs[index]])}",
            f"opening repeated {openings[text[:_OPENING]] > 1}",
            f"one case {text.islower() or text.isupper()}",
            "short article" if is_short else f"from the start {_step(index)}",
            "short article" if is_short else f"from the end {_step(len(texts) - 1 - index)}",
            "short article" if is_short else f"words shared {_fifths(shared, len(topics[index]))}",
        ]


def seams(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each place where a sentence could start after something glued to its front, with the features of that place."""
    words = text.split(" ")
    place = 0
    for count, (word, following) in enumerate(pairwise(words[: min(_LONGEST_GLUED, len(words) - 4)]), 1):
        place += len(word) + 1
        leads_on = word in _LEADS_ON or word.endswith((",", ";"))
        if _CAN_OPEN.match(following) and place > _SHORTEST_GLUED and not leads_on:
            front, rest = _tokens(text[: place - 1]), _tokens(" ".join(words[count : count + 4]))
            before, after = [*map(_shape, front[-2:])], [*map(_shape, rest[:3])]
            yield (
                place,
                [
                    *(f"front: {name}" for name in _wording(front)),
                    *(f"next: {' '.join(rest[:size]).lower()}" for size in (1, 2)),
                    *(f"next shape: {' '.join(after[:size])}" for size in (1, 2, 3)),
                    f"across: {' '.join(before)} | {after[0]}",
                    f"across: {before[-1]} | {rest[0].lower()}",
                ],
            )
