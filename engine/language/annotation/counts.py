"""What each figure of a sentence counts, and what is said of that. It needs the tree and the roles."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sumlens.engine.language.annotation.dates import is_calendar_word
from sumlens.engine.language.annotation.figures import ORDINAL, Figure
from sumlens.engine.language.annotation.syntax import Syntax
from sumlens.engine.language.annotation.tolls import TOLLS, kind_of_toll
from sumlens.engine.language.words import content_stem
from sumlens.engine.lexicon.closed_classes import word_set
from sumlens.engine.lexicon.stemming import stem_set
from sumlens.engine.lexicon.tables import PERSON, TIME, supersenses

_ANYONE = stem_set("people person persons others lives victims")
_DEATH_TOLL = re.compile(r"\bdeath toll\b[^\d,;]*\b(?:to|at|is|was|of|reached|hit) $", re.IGNORECASE)
_ASIDES = ("ARGM-TMP", "ARGM-ADV", "ARGM-DIS")
_MODIFIERS = ("amod", "compound", "det", "advmod", "nmod")
_PART_OF = word_set("another additional further other more including remaining first last top")
_RANGE_BEFORE = re.compile(r"\d\w*(?: \w+illion)? ?(?:to|or|[-–/]) ?\W?$|between \S+(?: \w+)? and \W?$|[-–]$")
_RANGE_AFTER = re.compile(r" ?(?:to|or|[-–/]) ?\W?\d|[-–]| (?:to|or) \w+ (?:people|percent)")


@dataclass(frozen=True, slots=True)
class Count:
    figure: Figure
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


def _toll(syntax: Syntax, word: int) -> str | None:
    return kind_of_toll(syntax.stem(word))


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
    if role == "ARG1":
        beside += [verb, *syntax.children(verb, "acomp", "oprd")]
    return next((toll for word in beside if (toll := _toll(syntax, word))), None)


def _is_foreseen(syntax: Syntax, verb: int) -> bool:
    """As in "could rise" and "is expected to rise"."""
    return any(syntax.tokens[word].tag in ("MD", "TO") for word in syntax.children(verb, "aux"))


def _setting(syntax: Syntax, verb: int) -> list[int]:
    frames = (frame for frame in syntax.sentence.frames if frame.predicate == verb)
    phrases = [each for frame in frames for each in frame.arguments if each.role not in _ASIDES]
    words = (word for each in phrases for word in range(each.start, each.end))
    return [
        word
        for word in words
        if syntax.tokens[word].tag.startswith(("NN", "JJ"))
        and content_stem(syntax.tokens[word].text)
        and not is_calendar_word(syntax.tokens[word].text)
    ]


def _parties(syntax: Syntax, verb: int) -> set[int]:
    return {word for role in ("ARG0", "ARG1") if (word := syntax.argument(verb, role)) is not None}


def _is_a_whole_count(syntax: Syntax, figure: Figure, number: range) -> bool:
    """Not an ordinal, a lone "one", one end of a range, or "five more"."""
    text = syntax.sentence.text
    if figure.unit == ORDINAL or figure.words.text.lower() == "one" or syntax.tokens[number[-1]].tag != "CD":
        return False
    is_in_a_range = _RANGE_BEFORE.search(text[: figure.words.start]) or _RANGE_AFTER.match(text, figure.words.end)
    return not is_in_a_range and _PART_OF.isdisjoint(syntax.lower[max(0, number.start - 1) : number.stop + 1])


def _qualifiers(syntax: Syntax, number: range, noun: int, verb: int) -> frozenset[str]:
    modifiers = [word for word in syntax.children(noun, *_MODIFIERS) if word >= number.stop and not _toll(syntax, word)]
    prepositions = [word for word in syntax.children(noun, "prep") if syntax.lower[word] in ("of", "per")]
    objects = [word for each in prepositions for word in syntax.children(each, "pobj")]
    found = {syntax.stem(word) for word in (*modifiers, *objects)}
    if _is_foreseen(syntax, verb):
        found.add("foreseen")
    return frozenset(found)


def _count(syntax: Syntax, figure: Figure) -> Count | None:
    tokens = syntax.tokens
    number = syntax.words_of(figure.words)
    if not _is_a_whole_count(syntax, figure, number):
        return None
    head = syntax.head_of(number.start, number.stop)
    noun = tokens[head].head if tokens[head].relation == "nummod" and tokens[head].head > head else head
    if tokens[noun].relation == "appos" or (found := _predicate(syntax, noun)) is None:  # as an age is
        return None
    verb, role = found
    if syntax.children(verb, "neg"):
        return None

    unit = figure.measure or ("" if noun == head else syntax.stem(noun))
    sense = supersenses().get(f"n:{unit}")
    death_toll = _DEATH_TOLL.search(syntax.sentence.text[: figure.start])
    toll = "dead" if death_toll else _kind_of_toll(syntax, noun, verb, role)
    if toll and (not unit or unit in _ANYONE or _toll(syntax, noun)):
        unit = "people"
        label = f"people {toll}"
    elif toll and sense == PERSON:
        label = f"{syntax.lower[noun]} {toll}"
    elif not unit or (sense == TIME and role.startswith("ARGM-TMP")):
        return None
    else:
        toll = None
        label = f"{figure.currency + 's' if figure.currency else syntax.lower[noun]} ({syntax.lower[verb]})"

    # In "collapsed on Monday, killing six and injuring nine", the event is the collapse.
    event = next((word for word in (verb, *syntax.ancestors(verb)) if tokens[word].tag != "VBG"), verb)
    own = [noun, *syntax.children(noun, *_MODIFIERS)]
    around = [word for word in _setting(syntax, verb) or _setting(syntax, event) if word not in own]
    if death_toll:  # the words between "death toll" and its figure say whose it is
        around = [word for word in around if death_toll.start() + len("death toll") < tokens[word].start < figure.start]
    return Count(
        figure=figure,
        unit=unit,
        predicate=toll or syntax.stem(verb),
        role="" if toll else role,
        qualifiers=_qualifiers(syntax, number, noun, verb),
        label=label,
        setting=frozenset(map(syntax.stem, around)),
        names=frozenset(map(syntax.stem, filter(syntax.is_name, around))),
        parties=frozenset(map(syntax.stem, _parties(syntax, verb).intersection(around))),
        is_of_main_event=event in syntax.main_verbs() and not death_toll,
    )


def counts_in(syntax: Syntax) -> Iterator[Count]:
    return filter(None, (_count(syntax, figure) for figure in syntax.annotation.figures))
