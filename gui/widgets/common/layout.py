"""Where arcs and role spans go. These are pure functions, tested with no window."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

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


def densest(places: Sequence[float], weights: Mapping[int, float], width: float) -> float:
    """Where the first stretch of this width that holds the most weight starts."""

    def held(start: float) -> float:
        return round(sum(weight for word, weight in weights.items() if start <= places[word] <= start + width), 9)

    return max([0, *sorted(places[word] for word in weights)], key=held)


def fold(sentence: Sentence, kept: Collection[int]) -> tuple[Sentence, dict[int, int]]:
    """With "…" for each run of the other words, and each kept word's new place. An arc needs both of its ends."""
    shown = [index for index in range(len(sentence.tokens)) if index in kept or index == 0 or index - 1 in kept]
    places = {index: place for place, index in enumerate(shown) if index in kept}
    tokens = []
    for index in shown:
        token = sentence.tokens[index]
        if index in kept and token.head in kept:
            tokens.append(token._replace(head=places[token.head]))
        else:
            tokens.append(token._replace(text=token.text if index in kept else "…", head=-1, relation="punct"))
    return replace(sentence, tokens=tuple(tokens), frames=()), places


@dataclass(frozen=True)
class Chip:
    """A span's box."""

    lines: list[str]
    row: int
    x: float
    width: float


def spans(sentence: Sentence, frame: Frame) -> list[tuple[str, int, int]]:
    """(role, start, end) in reading order, with the verb as "V" and the words between as ""."""
    labelled = [("V", *sentence.verb_span(frame)), *((a.role, a.start, a.end) for a in frame.arguments)]
    result: list[tuple[str, int, int]] = []
    for role, start, end in sorted(labelled, key=lambda span: span[1]):
        if result and result[-1][2] < start:
            result.append(("", result[-1][2], start))
        result.append((role, start, end))
    return result


def _wrapped(text: str, measure: Measure, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def flow(texts: Sequence[tuple[str, float]], measure: Measure, width: float, padding: float) -> list[Chip]:
    """Put (text, least width) spans in rows, one box each. Text wraps inside its box."""
    chips: list[Chip] = []
    row, x = 0, 0.0
    for text, least in texts:
        # A text that must wrap anyway stays beside its neighbours, if they leave it half the row.
        stays = measure(text) + padding > width and x <= width / 2
        lines = _wrapped(text, measure, width - padding - (x if stays else 0))
        own = max([least, *map(measure, lines)]) + padding
        if x and x + own > width:
            row, x = row + 1, 0
        chips.append(Chip(lines, row, x, own))
        x += own + padding / 3
    return chips
