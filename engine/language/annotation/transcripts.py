"""Speakers that the layout names, with no verb: a transcript's "ALMA REEVE:", and a signature such as "-Ida Marsh"."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sumlens.engine.language.annotation.mentions import is_title
from sumlens.engine.language.annotation.people import Bearers, Person
from sumlens.engine.language.annotation.syntax import Syntax
from sumlens.engine.lexicon.word_lists import is_lower_case_word

_NAME = r"(?P<name>[A-ZÀ-Þ][\w.'’-]*(?: [A-ZÀ-Þ][\w.'’-]*){0,4})"
_LABEL = re.compile(rf"{_NAME}(?:, [^:.]{{1,60}}| \([^()]{{1,60}}\))?: ")
_SIGNATURE = re.compile(rf"(?:^|(?<=[\"”’']) ?)(?:--?|[—–―~]) ?{_NAME}(?:, [^\"“”]{{1,80}})?$")


class Turn(NamedTuple):
    person: Person | None  # None under a label such as "HOST:"


def _person(name: str) -> Person | None:
    words = [word.title() if word.isupper() else word for word in name.rstrip(".").split()]
    while words and is_title(words[0]):
        words.pop(0)
    is_a_role = all(len(word) < 2 or is_lower_case_word(word) for word in words)
    return None if is_a_role else Person(" ".join(words))


def signature_in(sentences: Sequence[Syntax], place: int) -> Person | None:
    """At the end of a quotation's last sentence, or alone after it."""
    texts = [each.sentence.text for each in sentences[place : place + 2]]
    signed = _SIGNATURE.search(texts[0]) or (_SIGNATURE.match(texts[-1]) if sentences[place].is_all_quoted else None)
    return _person(signed["name"]) if signed else None


def turns_in(sentences: Sequence[Syntax]) -> list[Turn | None]:
    """Whose turn each sentence is in. A turn lasts for a paragraph, or in a transcript until the next label."""
    opens = [place == 0 or each.paragraph != sentences[place - 1].paragraph for place, each in enumerate(sentences)]
    labels = [_LABEL.match(each.sentence.text) if is_first else None for each, is_first in zip(sentences, opens)]
    people = [label and _person(label["name"]) for label in labels]
    bearers = Bearers(filter(None, people))
    uses = Counter(bearers.fullest(person) for person in people if person)
    is_a_transcript = sum(map(bool, labels)) > 2 and max(uses.values(), default=0) > 1
    turns: list[Turn | None] = []
    turn = None
    for label, person, is_first in zip(labels, people, opens):
        if label and (is_a_transcript or (person and person.key and label["name"].isupper())):
            turn = Turn(bearers.fullest(person) if person else None)
        elif is_first and not is_a_transcript:
            turn = None
        turns.append(turn)
    return turns
