"""Where arcs and role spans go. These are pure functions, tested with no window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sumlens.engine.language.sentence import Frame, Sentence

Measure = Callable[[str], float]  # a text's width


@dataclass(frozen=True)
class Arc:
    head: int
    dependent: int
    level: int  # from 1; an arc is higher than all that it spans


def arcs(sentence: Sentence) -> list[Arc]:
    """Punctuation has no arc: it says nothing, and its long arcs would double the height."""
    pairs = [(t.head, index) for index, t in enumerate(sentence.tokens) if t.head != index and t.relation != "punct"]
    height, result = [0] * len(sentence.tokens), []  # of the gap after each token
    for head, dependent in sorted(pairs, key=lambda pair: abs(pair[0] - pair[1])):
        left, right = sorted((head, dependent))
        level = max(height[left:right]) + 1
        height[left:right] = [level] * (right - left)
        result.append(Arc(head, dependent, level))
    return result


def centres(sentence: Sentence, measure: Measure, measure_label: Measure) -> list[float]:
    """Each word's middle, far enough from the last for both words and for the label of an arc between them."""
    places: list[float] = []
    for index, token in enumerate(sentence.tokens):
        if not places:
            places.append(measure(token.text) / 2)
            continue
        before = sentence.tokens[index - 1]
        labels = [t.relation for t, other in ((token, index - 1), (before, index)) if t.head == other]
        room = max((measure_label(text) + 22 for text in labels if text != "punct"), default=0)
        places.append(places[-1] + max(room, (measure(before.text) + measure(token.text)) / 2 + 12))
    return places


@dataclass(frozen=True)
class Chip:
    """The part of a span that lies on one line."""

    span: int
    text: str
    line: int
    x: float
    width: float
    first: bool


def spans(sentence: Sentence, frame: Frame) -> list[tuple[str, int, int]]:
    """(role, start, end) in reading order, with the verb as "V" and the words between as ""."""
    labelled = [("V", frame.predicate, frame.predicate + 1), *((a.role, a.start, a.end) for a in frame.arguments)]
    result: list[tuple[str, int, int]] = []
    for role, start, end in sorted(labelled, key=lambda span: span[1]):
        if result and result[-1][2] < start:
            result.append(("", result[-1][2], start))
        result.append((role, start, end))
    return result


def flow(texts: Sequence[tuple[str, float]], measure: Measure, width: float, padding: float) -> list[Chip]:
    """Wrap (text, least width) spans into lines."""
    chips: list[Chip] = []
    line, x = 0, 0.0
    for span, (text, least) in enumerate(texts):
        words, first = text.split(), True
        while words:
            smallest = least if first else 0
            if x and x + max(measure(words[0]), smallest) + padding > width:
                line, x = line + 1, 0
            count = 1
            while count < len(words) and x + measure(" ".join(words[: count + 1])) + padding <= width:
                count += 1
            piece, words = " ".join(words[:count]), words[count:]
            chips.append(Chip(span, piece, line, x, max(measure(piece), smallest) + padding, first))
            line, x, first = (line + 1, 0, False) if words else (line, x + chips[-1].width + padding / 3, False)
    return chips
