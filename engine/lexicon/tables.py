"""The word tables in resources/, each loaded on first use."""

import gzip
from bisect import bisect_left
from functools import cache

from sumlens import resources

GROUP, PLACE, LANDFORM, PERSON, TIME = "14", "15", "17", "18", "28"  # supersenses
STOP_WORDS = frozenset(
    """a about above across after again against all almost along already also although always am among an and another
    any anyone anything are around as at be because been before being below between both but by ca can cannot could did
    do does doing done down during each either else enough even ever every few for from further had has have having he
    her here hers herself him himself his how however i if in into is it its itself just least less many may me might
    more most mr mr. mrs mrs. ms ms. much must my myself neither never no nor not now of off often on once one only onto
    or other others our ours ourselves out over own per perhaps quite rather said same say says several shall she should
    since so some something still such than that the their theirs them themselves then there therefore these they this
    those though through thus to too toward towards under until up upon us very via was we were what whatever when where
    whether which while who whom whose why will with within without wo would yet you your yours yourself
    's 're 've 'd 'll 'm n't ’s ’re ’ve ’d ’ll ’m n’t""".split()
)
NAMES_LIKE_STOP_WORDS = ("US", "WHO")


def is_stop_word(word: str) -> bool:
    return word.lower() in STOP_WORDS and word not in NAMES_LIKE_STOP_WORDS


def _text(name: str) -> str:
    return gzip.decompress((resources.FOLDER / name).read_bytes()).decode()


def read_table(name: str) -> dict[str, str]:
    fields = _text(name).split()
    return dict(zip(fields[::2], fields[1::2]))


@cache
def _rows(name: str) -> list[str]:
    return _text(name).split("\n")[:-1]


def look_up(name: str, key: str) -> str | None:
    """The rows are sorted. For the few words of a small folder, a search is quicker than making a dictionary."""
    rows, start = _rows(name), f"{key}\t"
    place = bisect_left(rows, start)
    return rows[place][len(start) :] if place < len(rows) and rows[place].startswith(start) else None


@cache
def irregular_forms() -> dict[str, str]:
    return read_table("irregular.tsv.gz")


def idf(stems: list[str]) -> list[float]:
    """Inverse document frequency in general English. The table's "*" row is for stems that it lacks."""
    unknown = look_up("idf.tsv.gz", "*")
    return [float(look_up("idf.tsv.gz", stem) or unknown or 0) for stem in stems]


def is_common(stem: str) -> bool:
    return look_up("idf.tsv.gz", stem) is not None


@cache
def hypernyms() -> dict[str, str]:
    """The hypernym of a word's first sense, by "n:stem" or "v:stem"."""
    return read_table("hypernyms.tsv.gz")


@cache
def supersenses() -> dict[str, str]:
    """WordNet's broad class (place, time, person...) of a word's first sense, by "n:stem" or "v:stem"."""
    return read_table("supersenses.tsv.gz")


@cache
def verb_roles() -> dict[str, str]:
    """By stem: PropBank's function of ARG0 to ARG4 in the verb's first sense, then the roles of all its senses."""
    return read_table("verbs.tsv.gz")
