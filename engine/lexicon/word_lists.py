"""Lists that tell names from ordinary words, each loaded on first use."""

import re
import unicodedata

from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.lexicon.tables import STOP_WORDS, look_up

# A TOWN's name more often means something else, as Flint and Jackson do.
REGION, CITY, TOWN = "region", "city", "town"


def place_key(name: str) -> str:
    """The same for "SÃO PAULO" and "Sao Paulo"."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "_".join(re.findall("[a-z]+", plain.lower().replace(".", "").replace("'", "")))


def kind_of_place(name: str) -> str | None:
    return look_up("places.tsv.gz", place_key(name))


def is_lower_case_word(word: str) -> bool:
    """Whether it takes a capital only to open a sentence, as "investors" does and "army" does not."""
    return word.lower() in STOP_WORDS or look_up("lower_case.tsv.gz", word.lower()) is not None


def opposites(word: str) -> list[str]:
    """The stems of its antonyms."""
    return (look_up("opposites.tsv.gz", stem(word)) or "").split(",")
