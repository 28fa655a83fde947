"""What an argument is, in plain words. ARG2 to ARG4 mean something different for each verb."""

from functools import cache

from sumlens.engine.language.labels import ROLE_GLOSSES
from sumlens.engine.language.sentence import Argument, Frame, Sentence
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.lexicon.tables import read_table

OWN_ROLES = ("ARG2", "ARG3", "ARG4")
NO_CUE = "-"
_CUES = frozenset(
    """about after against around as at between by down for from in into like of off on onto out over that through to
    toward towards under up upon with""".split()
)
_SHORT_FORMS = {"'s": "be", "'re": "be", "'m": "be", "'ve": "have"}


@cache
def _table() -> dict[str, str]:
    return read_table("glosses.tsv.gz")


def lemma_of(verb: str, particle: str = "") -> str:
    term = _SHORT_FORMS.get(stem(verb), stem(verb))
    return f"{term}_{particle.lower()}" if particle else term


def cue_of(first_word: str) -> str:
    """An argument's preposition is the best cheap sign of its verb's sense: "charged with", "charged to"."""
    return word if (word := first_word.lower()) in _CUES else NO_CUE


def own_gloss(verb: str, particle: str, role: str, first_word: str) -> str | None:
    lemmas, cues = (lemma_of(verb, particle), lemma_of(verb)), (cue_of(first_word), NO_CUE)
    keys = (f"{lemma}:{role}:{cue}" for lemma in lemmas for cue in cues)
    return next((_table()[key].replace("_", " ") for key in keys if key in _table()), None)


def gloss(sentence: Sentence, frame: Frame, argument: Argument) -> str:
    """From the frame file of the verb's likeliest sense, where PropBank has one."""
    role, tokens = argument.role.removeprefix("C-").removeprefix("R-"), sentence.tokens
    if role not in OWN_ROLES:
        return ROLE_GLOSSES[argument.role]
    particle = next((t.text for t in tokens if t.head == frame.predicate and t.relation == "prt"), "")
    opening = next((each for each in frame.arguments if each.role == role), argument).start
    if (own := own_gloss(tokens[frame.predicate].text, particle, role, tokens[opening].text)) is None:
        return ROLE_GLOSSES[argument.role]
    return {"C": f"{own}, continued", "R": f"refers to {own}"}.get(argument.role[0], own)
