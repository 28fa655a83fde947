"""The word tables in resources/, each loaded on first use."""

import gzip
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


def read_table(name: str) -> dict[str, str]:
    fields = gzip.decompress((resources.FOLDER / name).read_bytes()).decode().split()
    return dict(zip(fields[::2], fields[1::2]))


@cache
def irregular_forms() -> dict[str, str]:
    return read_table("irregular.tsv.gz")


@cache
def _idf() -> dict[str, str]:
    return read_table("idf.tsv.gz")


def idf(stems: list[str]) -> list[float]:
    """Inverse document frequency in general English. The table's "*" row is for stems that it lacks."""
    table = _idf()
    return [float(table.get(stem) or table["*"]) for stem in stems]


def is_common(stem: str) -> bool:
    return stem in _idf()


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
