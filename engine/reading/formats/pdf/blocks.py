"""From lines to blocks: the lines in one column that make a paragraph, a heading, a caption or a note."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from sumlens.engine.reading.cleanup.dates import is_date_line
from sumlens.engine.reading.cleanup.paragraphs import BULLET, ENDS_SENTENCE, is_byline
from sumlens.engine.reading.cleanup.reference_lists import names_references
from sumlens.engine.reading.cleanup.sections import SECTION_NUMBER, has_usual_name
from sumlens.engine.reading.formats.pdf.lines import Line
from sumlens.engine.reading.formats.pdf.spelling import HYPHENS, join_lines
from sumlens.engine.reading.formats.pdf.style import Style

_SMALL_WORD = re.compile(r"(?<![^\s(“\"‘])[a-z][a-z’'-]+(?![^\s.,;:)”\"?!])")
_PHRASE = re.compile(r"(?<!\S)(?:[a-z]{2,},? ){5}[a-z]{2}")
_COMMON_VERB = re.compile(r" (?:is|are|was|were|has|have|had|will|said) ")
_LEADS_ON = re.compile(r" (?:an?|the|of|to|in|on|at|by|for|from|with|and|or)$")
_ANY_WORD = re.compile(r"[^\W\d_]{3,}(?![(\w])")
_OPERATOR = re.compile(r"[=<>±×^|{}\u0391-\u03c9\u2190-\u22ff\U0001d400-\U0001d7ff]|\(\d{1,2}\)$")
_CAPTION = re.compile(
    r"(?:(?:Supplementary |Extended Data )?(?:Fig(?:ure|\.)?|FIG(?:URE|\.)|Table|TABLE|Tab\.|Chart|Exhibit|Plate|Scheme"
    r"|Algorithm|Listing) ?(?:[A-Z]?\.?\d{1,3}(?:[.-]\d{1,2})?[a-z]?|[IVX]{1,5}))(?:$|\.$| ?[:|—–]| -|\.? +[A-Z(])"
)


@dataclass(eq=False)
class Block:
    lines: list[Line]
    text: str
    level: int = 0  # of a heading, from 1

    @property
    def first(self) -> Line:
        return self.lines[0]

    @property
    def last(self) -> Line:
        return self.lines[-1]

    @cached_property
    def size(self) -> float:
        return sorted(line.size for line in self.lines)[len(self.lines) // 2]

    @cached_property
    def words(self) -> int:
        return self.text.count(" ") + 1

    @cached_property
    def ends_sentence(self) -> bool:
        return ends_sentence(self.text)

    @cached_property
    def is_caption(self) -> bool:
        return bool(_CAPTION.match(self.text))

    @cached_property
    def is_tabular(self) -> bool:
        return 2 * sum(line.cells > 1 for line in self.lines) > len(self.lines)

    @cached_property
    def has_clauses(self) -> bool:
        """Whether it is mostly words in small letters, as names, labels, figures and formulas are not."""
        opening = self.text[:600]
        return len(_SMALL_WORD.findall(opening)) >= 0.4 * (opening.count(" ") + 1) and not self.is_tabular

    @property
    def has_phrase(self) -> bool:
        """Whether six words in small letters stand in a row, whatever symbols surround them."""
        return bool(_PHRASE.search(self.text))

    @property
    def is_sentence(self) -> bool:
        return self.has_clauses and self.ends_sentence

    @property
    def states_something(self) -> bool:
        """Whether it is a sentence with a common verb, however short it is and however many names it has."""
        return self.ends_sentence and not self.is_tabular and bool(_COMMON_VERB.search(self.text))

    @cached_property
    def is_prose(self) -> bool:
        return (self.has_clauses or self.states_something) and self.words >= (6 if self.ends_sentence else 18)

    def stands_beside(self, other: "Block") -> bool:
        is_level = self.first.y - self.size < other.last.y and other.first.y - other.size < self.last.y
        return self.first.page == other.first.page and is_level and not self.first.overlaps(other.first)

    def is_just_below(self, other: "Block", ems: float) -> bool:
        is_below = self.first.page == other.last.page and 0 < self.first.y - other.last.y < ems * other.size
        return is_below and any(line.overlaps(self.first) for line in other.lines)


def ends_sentence(text: str) -> bool:
    return bool(ENDS_SENTENCE.search(text[-8:])) and not text.endswith(("e.g.", "i.e.", "cf.", " vs."))


def leads_on(text: str) -> bool:
    """Whether it stops at a word that no sentence ends with."""
    return bool(_LEADS_ON.search(text[-8:]))


def is_formula(text: str) -> bool:
    letters = sum(map(len, _ANY_WORD.findall(text)))
    return letters < 0.5 * (len(text) - text.count(" ")) and bool(_OPERATOR.search(text))


def is_full(line: Line, after: Line, style: Style) -> bool:
    """Whether the next line's first word would not have fitted on this one."""
    next_word = (after.right - after.left) * (len(after.text.split(maxsplit=1)[0]) + 1) / len(after.text)
    is_next_row = after.page == line.page and 0 < after.y - line.y < 3 * line.size and line.overlaps(after)
    edge = line.edge or max(style.right_edge(line), after.right if is_next_row else 0)
    return line.right + 1.3 * next_word + line.size >= edge


def _is_displaced(line: Line, after: Line, style: Style) -> bool:
    """Whether `after` is anywhere but on the next row of the same column."""
    drop, em = after.y - line.y, max(line.size, after.size)
    if after.page != line.page or after.is_turned != line.is_turned or not line.overlaps(after):
        return True
    return not 0 < drop < 1.45 * max(style.pitch, 1.2) * em


def _size_change(line: Line, after: Line) -> float:
    return abs(after.size - line.size) / max(line.size, after.size)


def _borders_formula(line: Line, after: Line) -> bool:
    indent = (after.left - line.left) / max(line.size, after.size)
    return (indent > 2.5 and is_formula(after.text)) or (indent < -2.5 and is_formula(line.text))


def _changes_type(line: Line, after: Line, style: Style) -> bool:
    """A scan's sizes waver, and a word may be bold, so a slight change counts only where a line could end a block."""
    change, is_short = _size_change(line, after), not is_full(line, after, style)
    if change > 0.15 or (change > 0.07 and is_short) or (line.is_bold and not after.is_bold and is_short):
        return True
    return ends_sentence(line.text) and (change > 0.07 or line.is_bold != after.is_bold)


def _is_spaced(line: Line, after: Line, style: Style) -> bool:
    drop = (after.y - line.y) / max(line.size, after.size)
    return drop > 1.2 * style.pitch and not (style.is_large(line.size) and drop < 1.5)


def _is_numbered_heading(line: Line, after: Line, style: Style) -> bool:
    """One that fills its line, in type much like the text's."""
    if not SECTION_NUMBER.match(line.text) or BULLET.match(line.text) or line.size > 1.3 * style.size:
        return False
    has_emphasis = (line.is_bold and not after.is_bold) or (line.is_italic and not after.is_italic)
    return has_emphasis or _size_change(line, after) > 0.04 or after.y - line.y > 1.08 * style.pitch * after.size


def _ends_paragraph(line: Line, after: Line, style: Style) -> bool:
    """For two lines in the same type, at the usual spacing."""
    is_short = not is_full(line, after, style)
    if style.is_large(line.size) or (line.is_bold and after.is_bold and not style.is_bold):
        # A title or a heading is broken wherever it looks best.
        return bool(SECTION_NUMBER.match(after.text)) or (ends_sentence(line.text) and is_short)
    if is_byline(line.text) or (line.cells > 1 and after.cells > 1):
        return True
    if ends_sentence(line.text):
        return is_short or after.left > line.left + line.size / 2 or bool(BULLET.match(after.text))
    edge = line.edge or max(style.right_edge(line), after.right)
    if line.right - line.left < 0.7 * (edge - line.left) and line.right + 4 * line.size < edge:
        return is_short or is_date_line(line.text)
    return line.text[-1] in ":;" and bool(BULLET.match(after.text))


def _starts_block(line: Line, after: Line, style: Style, *, is_first: bool) -> bool:
    if after.opens_item or _is_displaced(line, after, style) or _borders_formula(line, after):
        return True
    if _size_change(line, after) < 0.25:
        # A word may be split at the foot of a column, just above a note.
        is_note = style.is_small(after.size) and _size_change(line, after) > 0.07 and not after.text[0].isalpha()
        if line.text[-1] in HYPHENS and not is_note and not _CAPTION.match(after.text):
            return False
        is_from_box = _size_change(line, after) > 0.07 and line.left - after.left > 6 * after.size
        if after.text[0].islower() and not ends_sentence(line.text):
            return is_from_box or (line.cells > 1 and after.cells > 1)
    is_name = line.text[0].isupper() and line.text[-1] != "." and has_usual_name(line.text)
    if (is_name or names_references(line.text)) and not line.text[0].islower():
        return True
    is_row = line.cells > 1 or line.text[-1] in "0123456789-" or not _SMALL_WORD.search(line.text)
    if is_row and _CAPTION.match(after.text):
        return True
    if _is_spaced(line, after, style) or _changes_type(line, after, style):
        return True
    return (is_first and _is_numbered_heading(line, after, style)) or _ends_paragraph(line, after, style)


def blocks_of(lines: Sequence[Line], style: Style, vocabulary: Set[str]) -> list[Block]:
    starts = [0]
    for place, (line, after) in enumerate(pairwise(lines)):
        if _starts_block(line, after, style, is_first=starts[-1] == place):
            starts.append(place + 1)
    runs = [list(lines[start:stop]) for start, stop in pairwise([*starts, len(lines)])]
    return [Block(run, join_lines([line.text for line in run], vocabulary)) for run in runs]
