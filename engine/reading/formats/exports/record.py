"""One record of an export, as an article."""

import re
import textwrap
from collections import defaultdict

from sumlens.engine.reading.cleanup.dates import find_date
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import ends_sentence, is_prose, split_paragraphs
from sumlens.engine.reading.cleanup.sources import address, with_source
from sumlens.engine.reading.document import Aside, AsideKind, Document, Unreadable
from sumlens.engine.reading.formats.exports.abstracts import abstract_text, date_of, is_missing
from sumlens.engine.reading.formats.exports.heads import Head, is_run_on
from sumlens.engine.reading.formats.exports.layouts import Layout
from sumlens.engine.reading.formats.exports.local_dates import local_date

_NOT_FIELDS = ("other", "closing", "text", "abstract")
_PICTURE = re.compile(r" *(?:GRAPHIC|Graphic|Illustration|ART)\b")
_SHOWN = 60  # characters of a headline in a message


class Record:
    def __init__(self, text: str, layout: Layout, labels: re.Pattern[str]) -> None:
        self._layout = layout
        self._lines = text.strip("\n").split("\n")
        matches = [labels.match(line) if line else None for line in self._lines]
        self._roles = [match.lastgroup if match else None for match in matches]
        self._values = [line[match.end() :].strip() if match else line for line, match in zip(self._lines, matches)]

    @property
    def has_fields(self) -> bool:
        return any(role not in (None, "other") for role in self._roles)

    def article(self, *, is_closed: bool) -> Document:
        """`is_closed` says that the line that ends a record was found."""
        head = self._layout.head(self._lines, self._roles) if self._layout.head else Head()
        span = self._span(self._roles.index("text") if "text" in self._roles else head.text_start, "text")
        text = self._text(span, "text")
        if is_missing(text):
            span = self._span(self._roles.index("abstract") if "abstract" in self._roles else None, "abstract")
            text = abstract_text(" ".join(self._text(span, "abstract").split()))
        fields = defaultdict(str, head.fields | self._fields(span))
        if not text.strip():
            title = textwrap.shorten(fields["title"], _SHOWN, placeholder="…")
            raise Unreadable(f"is a record with no text or abstract (“{title}”)" if title else "is a damaged record")
        if not is_closed and span.stop == len(self._lines) and not ends_sentence(text.rstrip()):
            raise Unreadable("is a record that is cut off: export it again")
        cited_date = fields["citation"].rpartition("]")[2]
        date = (
            date_of(fields["date"], fields["year"]) or find_date(cited_date) or local_date(fields["date"] + cited_date)
        )
        return with_source(
            assemble(split_paragraphs(text), title=fields["title"], date=date, asides=self._asides(span)),
            outlet=(fields["outlet"] or fields["citation"].partition("[")[0]).partition(";")[0],
            author=fields["author"],
            url=address(fields["url"].replace(" ", "")) or fields["doi"],
        )

    def _asides(self, text: range) -> list[Aside]:
        """Sentences outside the text: a standfirst, a caption, a correction. A cover page ends at the first field."""
        if self._layout.is_tagged:  # an index's other fields are addresses and cited works
            return []
        first_field = next((number for number, role in enumerate(self._roles) if role), text.start)
        fields: list[list[int]] = []
        for number in range(min(first_field, text.start), len(self._lines)):
            if number in text:
                continue
            if self._roles[number] or not fields or number == text.stop:
                fields.append([])
            fields[-1].append(number)
        asides = []
        for numbers in fields:
            if self._roles[numbers[0]] in (None, "other", "closing"):
                kind: AsideKind = "caption" if _PICTURE.match(self._lines[numbers[0]]) else "notice"
                paragraphs = split_paragraphs("\n".join(self._values[number] for number in numbers))
                asides += [Aside(paragraph, kind) for paragraph in paragraphs if is_prose(paragraph)]
        return asides

    def _span(self, start: int | None, role: str) -> range:
        """The lines of a text: from its start to the first label after its last sentence."""
        if start is None:
            return range(0)
        roles, end = self._roles, len(self._lines)
        if role == "text":
            end = next((number for number in range(start, end) if roles[number] == "closing"), end)
            last = next((n for n in range(end - 1, start, -1) if not roles[n] and self._is_story(n)), start)
        else:
            last = start
        labelled = (number for number in range(last + 1, end) if roles[number] not in (None, role))
        return range(start, next(labelled, end))

    def _is_story(self, number: int) -> bool:
        """A sentence, and not the rest of a field's value."""
        if not is_prose(self._lines[number]):
            return False
        before = next((n for n in range(number - 1, -1, -1) if self._lines[n]), 0)
        is_value = self._roles[before] not in (None, "text") and (
            is_run_on(self._lines, number) or not self._values[before]
        )
        return not is_value

    def _text(self, span: range, role: str) -> str:
        parts: list[list[str]] = [[]]
        for number in span:
            if self._roles[number] == role:
                parts.append([self._values[number]])
            else:
                parts[-1].append(self._lines[number])
        # An abstract may stand twice, under two labels.
        return "\n\n".join(dict.fromkeys("\n".join(part).strip("\n") for part in parts if any(part)))

    def _fields(self, text: range) -> dict[str, str]:
        """The first value of each role outside the text, and every author."""
        fields: dict[str, list[str]] = defaultdict(list)
        for number, role in enumerate(self._roles):
            is_wanted = role not in _NOT_FIELDS and number not in text
            if role and is_wanted and (not fields[role] or (role == "author" and self._layout.is_tagged)):
                fields[role] += self._value(number)
        between = {"author": "; "} if self._layout.is_tagged else {}
        return {role: between.get(role, " ").join(parts) for role, parts in fields.items() if parts}

    def _value(self, start: int) -> list[str]:
        """A field's lines. Its value may begin in the next paragraph, as in a table."""
        parts = [self._values[start]] if self._values[start] else []
        for number in range(start + 1, len(self._lines)):
            line = self._lines[number]
            runs_on = line and (self._layout.is_tagged or is_run_on(self._lines, number))
            if self._roles[number] or (parts and not runs_on):
                break
            if line:
                parts.append(line.strip())
        return parts
