"""The figures in a sentence: how many, of what, and what is said of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from sumlens.engine.language.annotation.syntax import Syntax, word_set
from sumlens.engine.language.annotation.word_kinds import CALENDAR, number_in
from sumlens.engine.language.words import content_stem
from sumlens.engine.lexicon.stemming import is_year, stem_set
from sumlens.engine.lexicon.tables import PERSON, TIME, supersenses
from sumlens.engine.meaning.tolls import TOLLS

PEOPLE = "people"
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_CURRENCIES = {"$": "dollar", "us$": "dollar", "£": "pound", "€": "euro", "%": "percent", "cent": "percent"}
_ANYONE = stem_set("people person persons others lives victims")
_BEFALLING = stem_set("die died perish missing")  # their subject is the victim
_DEATH_TOLL = re.compile(r"\bdeath toll\b[^\d,;]*\b(?:to|at|is|was|of|reached|hit) $", re.IGNORECASE)
_ASIDES = ("ARGM-TMP", "ARGM-ADV", "ARGM-DIS")
_APIECE, _APIECE_REACH = word_set("each apiece"), 6  # "15 years in prison on each count"
_PART_OF = word_set("another additional further other more including remaining first last top")


class Bound(Enum):
    EXACT = auto()
    ABOUT = auto()
    OVER = auto()
    AT_LEAST = auto()
    UP_TO = auto()


_HEDGES = {
    Bound.AT_LEAST: r"at least",
    Bound.OVER: r"more than|over|upwards of",
    Bound.UP_TO: r"up to|as many as|as much as|less than|fewer than|under",
    Bound.ABOUT: r"about|around|nearly|almost|some|roughly|approximately|estimated|close to",
}
_HEDGE = re.compile(rf"\b(?:{'|'.join(f'(?P<{b.name}>{words})' for b, words in _HEDGES.items())}) $", re.IGNORECASE)
_RANGE_BEFORE = re.compile(r"\d\w*(?: \w+illion)? ?(?:to|or|[-–/]) ?\W?$|between \S+(?: \w+)? and \W?$|[-–]$")
_RANGE_AFTER = re.compile(r" ?(?:to|or|[-–/]) ?\W?\d|[-–]| (?:to|or) \w+ (?:people|percent)")


@dataclass(frozen=True, slots=True)
class Quantity:
    index: int  # its sentence
    start: int  # in characters, with any hedge such as "at least"
    end: int
    value: float
    bound: Bound
    unit: str  # the stem of what is counted
    predicate: str  # the stem of its verb, or the kind of toll
    role: str  # how it stands to that verb
    qualifiers: frozenset[str]  # stems that narrow what is counted, as "foreign" does in "12 foreign workers"
    label: str  # what is counted, for a reader
    setting: frozenset[str]  # the stems of the rest of its frame: who, what and where, but not when
    names: frozenset[str]  # those of them that are names
    parties: frozenset[str]  # those that stand for who acts, and on what
    is_of_main_event: bool  # so that the sentence's date is its own

    @property
    def is_toll(self) -> bool:
        return self.predicate in TOLLS

    def agrees_with(self, other: "Quantity") -> bool:
        """ "About 100" agrees with 103, and "more than 100" with 114. "At least 6" does not with 14."""
        return self._allows(other.value) or other._allows(self.value)

    def _allows(self, value: float) -> bool:
        low, high = {
            Bound.EXACT: (1.0, 1.0),
            Bound.AT_LEAST: (1.0, 1.0),
            Bound.ABOUT: (0.88, 1.12),
            Bound.OVER: (1.0, 1.25),
            Bound.UP_TO: (0.8, 1.0),
        }[self.bound]
        digits = f"{self.value:.0f}"
        rounding = min(0.05 * self.value, 10 ** (len(digits) - len(digits.rstrip("0"))) / 2) if self.value >= 100 else 0
        return low * self.value - rounding <= value <= high * self.value + rounding


def _value(words: list[str]) -> float | None:
    """Of "2.5 million", "twenty-four" or "1,200". An ordinal, a time of day or a code has none."""
    total = 0.0
    for word in words:
        if word in _SCALES:
            total = (total or 1) * _SCALES[word]
        elif re.fullmatch(r"\d+(?:,\d{3})*(?:\.\d+)?|[a-z]+", word) and (number := number_in(word) or "")[:1].isdigit():
            total += float(number)
        elif word != "-":
            return None
    return total or None


def _numbers(syntax: Syntax) -> Iterator[tuple[int, int]]:
    """Each run of number words."""
    tags, start = [token.tag for token in syntax.tokens], 0
    while start < len(tags):
        end = start + 1
        if tags[start] == "CD":
            while tags[end : end + 1] == ["CD"] and syntax.lower[end] in _SCALES:
                end += 1
            if syntax.lower[start].endswith("ty") and syntax.lower[end : end + 1] == ["-"] and "CD" in tags[end:][1:2]:
                end += 2
            yield start, end
        start = end


def _toll(syntax: Syntax, word: int) -> str | None:
    return next((name for name, stems in TOLLS.items() if syntax.stem(word) in stems), None)


def _predicate(syntax: Syntax, noun: int) -> tuple[int, str] | None:
    """The verb of the smallest phrase that holds the noun, and that phrase's role."""
    holding = [
        (each.end - each.start, frame.predicate, each)
        for frame in syntax.sentence.frames
        for each in frame.arguments
        if each.start <= noun < each.end
    ]
    if not holding:
        return None
    _, verb, phrase = min(holding, key=lambda item: (item[0], not _toll(syntax, item[1]), item[1]))
    # "rose by 5", "rose to 5" and "rose from 5" are three quantities.
    above = [syntax.head_of(phrase.start, phrase.end)]
    path = [word for word in syntax.ancestors(noun) if phrase.start <= word < phrase.end] if noun not in above else []
    return verb, " ".join([phrase.role, *(syntax.stem(word) for word in path)])


def _kind_of_toll(syntax: Syntax, noun: int, verb: int, role: str) -> str | None:
    beside = [noun, *syntax.children(noun, "amod", "acl"), min(noun + 1, len(syntax.tokens) - 1)]
    if role == "ARG1" or (role == "ARG0" and syntax.stem(verb) in _BEFALLING):
        beside += [verb, *syntax.children(verb, "acomp", "oprd")]
    return next((toll for word in beside if (toll := _toll(syntax, word))), None)


def _is_foreseen(syntax: Syntax, verb: int) -> bool:
    """As in "could rise" and "is expected to rise"."""
    return any(syntax.tokens[word].tag in ("MD", "TO") for word in syntax.children(verb, "aux"))


def _is_a_whole(syntax: Syntax, start: int) -> bool:
    """As the second number is in "three of its eight branches"."""
    before = [word for word in range(start) if syntax.tokens[word].tag not in ("DT", "PRP$")][-2:]
    return len(before) == 2 and syntax.tokens[before[0]].tag == "CD" and syntax.lower[before[1]] == "of"


def _is_only_some(syntax: Syntax, noun: int, verb: int) -> bool:
    """As in "Two who died were visitors", but not "The two who died"."""
    is_subject = syntax.tokens[noun].relation.startswith("nsubj")
    return is_subject and verb in syntax.children(noun, "relcl") and not syntax.children(noun, "det")


def _setting(syntax: Syntax, verb: int) -> list[int]:
    frames = (frame for frame in syntax.sentence.frames if frame.predicate == verb)
    phrases = [each for frame in frames for each in frame.arguments if each.role not in _ASIDES]
    words = (word for each in phrases for word in range(each.start, each.end))
    return [
        word
        for word in words
        if syntax.tokens[word].tag.startswith(("NN", "JJ"))
        and content_stem(syntax.tokens[word].text)
        and syntax.lower[word].rstrip(".") not in CALENDAR
    ]


def _parties(syntax: Syntax, verb: int) -> set[int]:
    return {word for role in ("ARG0", "ARG1") if (word := syntax.argument(verb, role)) is not None}


def _quantity(syntax: Syntax, start: int, end: int) -> Quantity | None:
    tokens, text, words = syntax.tokens, syntax.sentence.text, syntax.lower[start:end]
    number = syntax.head_of(start, end)
    currency = _CURRENCIES.get(syntax.lower[start - 1]) if start and tokens[start - 1].tag == "$" else None
    first, last = tokens[start - 1 if currency else start].start, tokens[end - 1].end
    is_date = is_year(words[0]) or not CALENDAR.isdisjoint(
        w.rstrip(".") for w in syntax.lower[max(0, start - 1) : end + 1]
    )
    if (value := _value(words)) is None or is_date or words == ["one"]:
        return None
    if _RANGE_BEFORE.search(text[:first]) or _RANGE_AFTER.match(text, last):
        return None
    noun = tokens[number].head if tokens[number].relation == "nummod" and tokens[number].head > number else number
    if tokens[noun].relation == "appos" or (found := _predicate(syntax, noun)) is None:  # as an age is
        return None
    verb, role = found
    modifiers = syntax.children(noun, "amod", "compound", "det", "advmod", "nmod")
    hedge = _HEDGE.search(text[:first])
    if _PART_OF.intersection(syntax.lower[max(0, start - 1) : end + 1]) or syntax.children(verb, "neg"):
        return None
    unit = currency or _CURRENCIES.get(syntax.lower[noun]) or ("" if noun == number else syntax.stem(noun))
    death_toll = _DEATH_TOLL.search(text[: hedge.start() if hedge else first])
    toll = "dead" if death_toll else _kind_of_toll(syntax, noun, verb, role)
    if toll and (_is_foreseen(syntax, verb) or _is_only_some(syntax, noun, verb)):
        return None
    sense = supersenses().get(f"n:{unit}")
    qualifiers = {syntax.stem(word) for word in modifiers if word >= end and not _toll(syntax, word)}
    qualifiers.update(map(syntax.stem, syntax.children(noun, "npadvmod")))  # "deaths a year"
    qualifiers.update(["foreseen"] if _is_foreseen(syntax, verb) else [])
    qualifiers.update(["whole"] if _is_a_whole(syntax, start) else [])
    qualifiers.update(_APIECE.intersection(syntax.lower[end : end + _APIECE_REACH]))
    for of in syntax.children(noun, "prep"):
        if syntax.lower[of] in ("of", "per"):
            qualifiers.update(syntax.stem(word) for word in syntax.children(of, "pobj"))
    if toll and (not unit or unit in _ANYONE or _toll(syntax, noun)):
        unit, label = PEOPLE, f"people {toll}"
    elif toll and sense == PERSON:
        label = f"{syntax.lower[noun]} {toll}"
    elif not unit or (sense == TIME and role.startswith("ARGM-TMP")):  # "three days ago" changes by the day
        return None
    else:
        toll, label = None, f"{currency + 's' if currency else syntax.lower[noun]} ({syntax.lower[verb]})"
    bound = Bound[hedge.lastgroup] if hedge and hedge.lastgroup else Bound.EXACT
    predicate, role = (toll, "") if toll else (syntax.stem(verb), role)
    first = hedge.start() if hedge else first
    # In "collapsed on Monday, killing six and injuring nine", the event is the collapse.
    event = next((word for word in (verb, *syntax.ancestors(verb)) if tokens[word].tag != "VBG"), verb)
    around = [
        word for word in _setting(syntax, verb) or _setting(syntax, event) if word != noun and word not in modifiers
    ]
    if death_toll:  # the words between "death toll" and its figure say whose it is
        around = [word for word in around if death_toll.start() + len("death toll") < tokens[word].start < first]
    setting, names = (frozenset(map(syntax.stem, words)) for words in (around, filter(syntax.is_name, around)))
    parties = frozenset(map(syntax.stem, _parties(syntax, verb).intersection(around)))
    is_main = event in syntax.main_verbs() and not death_toll
    narrowing = frozenset(qualifiers)
    return Quantity(
        syntax.index,
        first,
        last,
        value,
        bound,
        unit,
        predicate,
        role,
        narrowing,
        label,
        setting,
        names,
        parties,
        is_main,
    )


def quantities_in(syntax: Syntax) -> list[Quantity]:
    return [found for start, end in _numbers(syntax) if (found := _quantity(syntax, start, end))]
