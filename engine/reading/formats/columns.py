"""What each column of a table holds, by its name and its cells."""

import re
from collections.abc import Mapping, Sequence

from sumlens.engine.reading.cleanup.paragraphs import is_prose
from sumlens.engine.reading.document import Unreadable

_TEXT = frozenset("text body content article story document fulltext maintext articletext articlebody bodytext".split())
# Names for the text where no column has one of the above, the likeliest first.
_OTHER_TEXT = (
    re.compile(r"abstract(?:note)?|ab|.*(?:text|body|content)"),
    re.compile(
        r"(?:review|comment|message|post|tweet|response|answer|feedback|transcript|speech|paragraph|sentence)s?"
    ),
    re.compile(r"description|summary"),
)
_NEVER_TEXT = re.compile(
    r"affiliation|references|keywords|addresses|correspondence|funding|title$|^authors?(?:full|s?id|$)|url$|^link"
)
# The names of the other columns that are read, the likeliest first. Those of two letters are Web of Science's.
_TITLE = ("title", "headline", "heading", "articletitle", "documenttitle", "ti", "subject", "displayname")
_SOURCE = {
    "outlet": "outlet publication publicationtitle pubtitle sourcetitle journal newspaper so sourcename medianame"
    " primarylocationsourcedisplayname sitename site source publisher domain",
    "author": "author authors byline authorname au creator",
    "url": "url link documenturl weburl articleurl sourceurl permalink source doi di",
    "year": "year publicationyear py",
}
# A column's name is made of these alone if it holds the article's own date, and not that of an edit or an event.
_OWN_DATE = re.compile(
    r"(?:date|time|stamp|pub(?:lish(?:ed)?|lication)?|creat(?:ed|ion)|post(?:ed)?|issued?|released?|sent|cover|first"
    r"|article|story|news|document|doc|review|comment|tweet|message|web|online|print|original|meta|data|fields|dc"
    r"|of|at|on|utc|gmt|local|iso|unix)+|pd"
)
_SAMPLE_ROWS = 200
_LONG = 12  # words in a typical cell of an article
_WORDY = 4  # words in a typical cell of a short text, such as a review


def _key(column: str) -> str:
    return re.sub(r"[^a-z]", "", column.lower())


def _named(columns: Sequence[str], names: Sequence[str]) -> list[str]:
    by_key = {_key(column): column for column in reversed(columns)}
    return [by_key[name] for name in names if name in by_key]


def is_known_column(column: str) -> bool:
    return _key(column) in _TEXT or _key(column) in _TITLE


def is_web_of_science(columns: Sequence[str]) -> bool:
    return {"PT", "TI", "SO"} <= set(columns)


def _sample(rows: Sequence[Mapping[str, str]]) -> Sequence[Mapping[str, str]]:
    return rows[:: len(rows) // _SAMPLE_ROWS + 1]


def _may_be_text(column: str) -> bool:
    return _key(column) not in _TITLE and not _NEVER_TEXT.search(_key(column))


def prose_columns(columns: Sequence[str], rows: Sequence[Mapping[str, str]]) -> list[str]:
    sample = [] if is_web_of_science(columns) else _sample(rows)  # its other long columns are never the text
    return [name for name in columns if _may_be_text(name) and any(is_prose(row.get(name, "")) for row in sample)]


def text_column(columns: Sequence[str], rows: Sequence[Mapping[str, str]]) -> str:
    sample = _sample(rows)
    words = {c: sum(len(row.get(c, "").split(maxsplit=2000)) for row in sample) / len(sample) for c in columns}
    filled = [column for column in columns if words[column] and _may_be_text(column)]
    long = [column for column in filled if words[column] >= _LONG]
    wordy = [column for column in filled if words[column] >= _WORDY]
    named = [column for column in filled if _key(column) in _TEXT]
    likely = [[column for column in filled if name.fullmatch(_key(column))] for name in _OTHER_TEXT]
    if is_web_of_science(columns):  # its other long columns are never the text
        return "AB"
    # The first kind of evidence that any column shows decides, if only one shows it.
    evidence = [
        [column for column in named if _key(column) == "text" and (column in wordy or not wordy)],
        [column for column in named if column in long],
        *([column for column in group if column in wordy] for group in likely[:2]),
        long,
        named,
        wordy,
        *likely,
        list(columns) if len(columns) == 1 else [],
    ]
    found = next(filter(None, evidence), [])
    if len(found) == 1:
        return found[0]
    raise Unreadable(f"has no one obvious text column among {quoted(columns)}: name one of them “text”, and only one")


def title_column(columns: Sequence[str]) -> str | None:
    return next(iter(_named(columns, _TITLE)), None)


def source_columns(columns: Sequence[str]) -> dict[str, list[str]]:
    """The columns that may give a row's outlet, author, url and year, the likeliest first."""
    return {field: _named(columns, names.split()) for field, names in _SOURCE.items()}


def quoted(columns: Sequence[str]) -> str:
    return ", ".join(f"“{column[:40]}”" for column in columns[:20])


def is_abstract(column: str) -> bool:
    return _key(column) in ("abstract", "abstractnote", "ab")


def date_columns(columns: Sequence[str]) -> list[str]:
    dated = [
        column for column in columns if re.search("date|publish|created|posted|timestamp|^time|^pd$", _key(column))
    ]
    own = [column for column in dated if _OWN_DATE.fullmatch(_key(column.partition("(")[0])[:60])]
    return sorted(own, key=lambda column: "pub" not in _key(column))
