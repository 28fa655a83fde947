"""A list of the works that an article cites. It is known by its entries, since other sections may share its name."""

import re
from collections.abc import Sequence

from sumlens.engine.reading.cleanup.dates import MONTH
from sumlens.engine.reading.document import Aside, Heading

_NAME = re.compile(
    r"(?:[\dIVX]{1,4}\.? )?"
    r"(?:(?:list of |selected |notes and )?(?:references?|bibliography)(?: cited| list| and notes)?"
    r"|(?:works|literature|sources)(?: cited| consulted)?|citations|further reading)[.:]?",
    re.IGNORECASE,
)
_SOURCE = re.compile(r"(?<![\d.,])(?:1[6-9]|20)\d\d[a-z]?\b|https?:|www\.|\bdoi\b|\bn\.d\.|\bin press\b|\bibid\b", re.I)
_NUMBER = r"(?:\[\w{1,8}\] ?|\d{1,3}[.)]? |[↑^] |[⁰¹²³⁴-⁹]+ ?)"
_SURNAME = r"(?:(?:v[ao]n|de[lnr]?|d[ai]|l[ae]) ){0,2}[A-ZÀ-Ž][\w'’-]+"
_INITIALS = r"[A-ZÀ-Ž]\.[ -]?"
# "Morrow, A.", "Morrow AB," and "A. Morrow,"
_AUTHOR = re.compile(
    rf"{_NUMBER}?(?:{_SURNAME}, {_INITIALS}|{_SURNAME} [A-Z]{{1,3}}(?:[,.]| \()"
    rf"|(?:{_INITIALS}){{1,3}}{_SURNAME}(?:[,.:]| and| et))"
)
# A year that stands by itself after the authors' names: "Ann Morrow. 2011." and "River Trust (2011)."
_AUTHORS_AND_YEAR = re.compile(
    rf"{_NUMBER}?(?:(?:{_SURNAME}|[A-Z]|and|&|et al)\.?,? ){{1,40}}\(?\d{{4}}[a-z]?(?:\)[.:,]|\.) "
)
# A name that runs straight on into a sentence, as an author's never does: "Ann T. Morrow joined", "Morrow, 54, is".
_OPENS_A_CLAUSE = re.compile(
    rf"(?:(?:{_SURNAME}|{_INITIALS}),? ){{2,6}}(?:(?:aged? )?\d\d, |\((?:aged? )?\d\d\) )?"
    r"(?:[a-z]+ed|is|was|has|had|will|who|became|began|took|left|ran|holds|serves)\b"
)
_OF_PROSE = frozenset(
    """is are was were be been has have had will would can could should
    we our i you it they he she this these that""".split()
)
_VOLUME_AND_PAGES = re.compile(r"\d\)?[,:] ?\d{1,5}(?:[-–]\d| \(|\.)|\bpp\. \d|\bdoi\b")
_DAY_AND_YEAR = re.compile(rf"{MONTH}\.? \d\d?, \d{{4}}")  # which looks like a volume and a page
_SHORTEST_UNNAMED_LIST = 3
_LONGEST_INTERRUPTION = 60  # words


def names_references(line: str) -> bool:
    return len(line) < 40 and bool(_NAME.fullmatch(line))


def _share_of_prose(words: Sequence[str]) -> float:
    return sum(word.lower() in _OF_PROSE for word in words) / len(words)


def _is_in_parts(text: str) -> bool:
    """Whether it is made of names, titles and numbers rather than of clauses."""
    words = text.split()
    parts = len(re.findall(r"[.,:;)][\"”]?(?: |$)|//", text))
    small = sum(word.islower() and word.isalpha() for word in words) / len(words)
    return _share_of_prose(words) < 0.05 and parts >= max(2, len(words) / 6) and small < 0.6


def _opens_with_authors(text: str) -> bool:
    return bool(_AUTHOR.match(text) or _AUTHORS_AND_YEAR.match(text))


def _has_authors_year_and_title(text: str) -> bool:
    """A title's capital follows the year, as it does not in "Adams (2001), a surveyor, found cracks"."""
    opening = _AUTHORS_AND_YEAR.match(text)
    return bool(opening and text[opening.end() :][:1].isupper()) and _is_in_parts(text)


def is_entry(text: str) -> bool:
    if not _SOURCE.search(text) or _OPENS_A_CLAUSE.match(text):
        return False
    if _opens_with_authors(text):
        return _share_of_prose(text.split()) < 0.15
    return _is_in_parts(text)


def _end_of_list(blocks: Sequence[str], start: int) -> int:
    """Just past the last entry. A heading or a stretch of prose ends the list, as an appendix does."""
    end, interruption = start, 0
    for place in range(start, len(blocks)):
        block = blocks[place]
        if isinstance(block, Heading) or block.lower().startswith("appendi") or interruption > _LONGEST_INTERRUPTION:
            break
        if is_entry(block):
            end, interruption = place + 1, 0
        else:
            interruption += len(block.split())
    entries = list(filter(is_entry, blocks[start:end]))
    is_most_of_the_text = 2 * sum(map(len, entries)) > sum(map(len, blocks[start:end]))
    return end if is_most_of_the_text and 2 * len(entries) >= end - start else start


def _end_of_unnamed_list(blocks: Sequence[str], start: int) -> int:
    opening = blocks[start : start + _SHORTEST_UNNAMED_LIST]
    have_authors = all(_opens_with_authors(block) and is_entry(block) for block in opening)
    if len(opening) < _SHORTEST_UNNAMED_LIST or not have_authors:
        return start
    # Books have no volume or pages, but a list by author and year is in the order of the alphabet.
    is_by_author = all(map(_has_authors_year_and_title, opening))
    is_sorted = list(opening) == sorted(opening, key=str.casefold)
    has_pages = any(_VOLUME_AND_PAGES.search(_DAY_AND_YEAR.sub("", block)) for block in opening)
    is_list = has_pages or (is_by_author and is_sorted)
    return _end_of_list(blocks, start) if is_list else start


def split_off_references(blocks: Sequence[str]) -> tuple[list[str], list[Aside]]:
    """The blocks that are in no list of references, and the entries of those that are."""
    body: list[str] = list(blocks[:1])  # an article does not open with its references
    entries: list[str] = []
    place = 1
    while place < len(blocks):
        is_named = names_references(blocks[place])
        start = place + 1 if is_named else place
        end = _end_of_list(blocks, start) if is_named else _end_of_unnamed_list(blocks, start)
        if end > start:
            entries += blocks[start:end]
            place = end
        else:
            body.append(blocks[place])
            place += 1
    return body, [Aside(str(entry), "reference") for entry in entries]
