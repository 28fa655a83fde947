"""Where a sentence is quoted, from the quotation marks of its paragraph."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from sumlens.engine.support.arrays import offsets_of

# A straight mark opens where it starts a word. A single one is as often an apostrophe, so it needs more.
_DOUBLE = re.compile(r"""(?P<opens>[“„«]|``|(?<![^\s(\[—–:-])"(?=[^\s,;)]))|[”»"]|''|’’""")
_SINGLE = re.compile(r"""(?P<opens>(?<![^\s(\[])[‘'](?=[A-Z]|[a-z][^‘'’]*\S[’'](?!\w)))|(?<=[^\s'’])[’'](?![\w'’])""")
_LONGEST_RUN = 3  # sentences
_MARK = re.compile(r"""["“”„«»`‘]|['’](?!\w)|(?<!\w)'""")
_WITHIN_A_WORD = re.compile(r"""\d["”'’]|\w['’]""")  # inches, or a plural's possessive


class Quoted(NamedTuple):
    ranges: list[tuple[int, int]]  # of the sentence's characters, the marks included
    starts_inside: bool
    ends_inside: bool

    def holds(self, character: int) -> bool:
        return any(start <= character < end for start, end in self.ranges)


_NONE = Quoted([], False, False)


def _quotations(text: str, marks: re.Pattern[str]) -> Iterator[tuple[int | None, int | None]]:
    """Each one's start and end, with None for a mark that is missing."""
    start = None
    for mark in marks.finditer(text):
        if mark["opens"]:
            if start is not None:
                yield start, None
            start = mark.start()
        elif start is not None or not _WITHIN_A_WORD.match(text, max(mark.start() - 1, 0)):
            yield start, mark.end()
            start = None
    if start is not None:
        yield start, None


def _within(texts: Sequence[str]) -> list[Quoted]:
    """For each of some sentences, past which no quotation runs."""
    if not any(map(_MARK.search, texts)):
        return [_NONE] * len(texts)
    joined, starts = " ".join(texts), offsets_of([len(text) + 1 for text in texts])
    found = [_NONE] * len(texts)
    for marks in (_DOUBLE, _SINGLE):
        quotations = list(_quotations(joined, marks))
        for (start, end), (following, _) in zip(quotations, [*quotations[1:], (None, None)]):
            # One that is never closed runs up to the sentence that opens the next.
            next_sentence = starts[np.searchsorted(starts, following or len(joined) + 1, "right") - 1]
            last = end or max(int(next_sentence) - 1, (start or 0) + 1)
            first = last - 1 if start is None else start
            for number in range(np.searchsorted(starts, first, "right") - 1, np.searchsorted(starts, last)):
                own, offset, length = found[number], int(starts[number]), len(texts[number])
                starts_inside, ends_inside = start is None or first < offset, end is None or last > offset + length
                span = (0 if starts_inside else first - offset, length if ends_inside else last - offset)
                found[number] = Quoted(
                    [*own.ranges, span], own.starts_inside or starts_inside, own.ends_inside or ends_inside
                )
    return found


def _soon_closes(texts: Sequence[str]) -> bool:
    """Whether the next double mark is plainly a closing one."""
    mark = re.search('["“”]', " ".join(texts))
    return mark is not None and mark[0] == "”"


def quotations_in(texts: Sequence[str], paragraphs: Sequence[int]) -> list[Quoted]:
    """For each sentence of an article. A quotation runs past its paragraph only if it soon closes."""
    found: list[Quoted] = []
    for end in range(1, len(texts) + 1):
        if end == len(texts) or paragraphs[end] != paragraphs[end - 1]:
            own = _within(texts[len(found) : end])
            if not (own[-1].ends_inside and _soon_closes(texts[end : end + _LONGEST_RUN])):
                found += own
    return found
