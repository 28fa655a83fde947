"""Following people through an article, or a folder: their fullest names, their titles, and "he" or "she"."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from sumlens.engine.language.annotation.mentions import HE, PRONOUNS, SHE, Mention, mentions_in, plain_title
from sumlens.engine.language.annotation.syntax import Syntax
from sumlens.engine.lexicon.closed_classes import word_set
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.lexicon.tables import is_common

_ONE_OFFICE = word_set("representative congressman congresswoman")
_SUFFIXES = word_set("jr sr ii iii")
_OF_A_WIFE = ("Mrs", "Lady")  # who bears a surname that is first of all someone else's
_FOR_A_TITLE = 3  # votes on a gender, where a pronoun has one
Key = tuple[str, str]  # a first name and a surname


@dataclass(frozen=True, slots=True)
class Person:
    """Or a body. One who is known only as "Mrs. Hale" has the name "Hale", and that form of address."""

    name: str
    gender: str | None = None
    address: str = ""
    may_be_a_person: bool = True
    is_unexplained: bool = False  # a surname, titled or rare, that its article never gives in full

    @property
    def key(self) -> Key | None:
        words = self.name.split()
        surname = " ".join(words[-2:]) if plain_title(words[-1]) in _SUFFIXES else words[-1]
        return (words[0], surname) if self.may_be_a_person and self.name != surname else None

    def may_be(self, other: "Person") -> bool:
        if self.address.startswith(_OF_A_WIFE):
            return other.gender == SHE
        return None in (self.gender, other.gender) or self.gender == other.gender


class Bearers:
    """Everyone who is named in full, by whom a shorter name may be known."""

    def __init__(self, people: Iterable[Person]) -> None:
        forms: dict[Key, Counter[str]] = defaultdict(Counter)
        genders: dict[Key, Counter[str]] = defaultdict(Counter)
        for person in people:
            if key := person.key:
                forms[key][person.name] += 1
                genders[key].update([person.gender] if person.gender else [])
        self._fullest = {
            key: Person(max(own, key=lambda name: (len(name.split()), own[name], name)), _clear_majority(genders[key]))
            for key, own in forms.items()
        }
        self._by_surname: dict[str, list[Person]] = defaultdict(list)
        self._by_first_name: dict[str, list[Person]] = defaultdict(list)
        for (first, surname), person in self._fullest.items():
            self._by_surname[surname].append(person)
            self._by_first_name[first].append(person)

    def sharing(self, surname: str) -> list[Person]:
        return self._by_surname.get(surname, [])

    def fullest(self, person: Person, *, may_come_first: bool = False) -> Person:
        """A surname stays as it is where it could be either of two people's. Chinese and Korean ones come first."""
        if person.key or not person.may_be_a_person:
            return self._fullest.get(person.key, person) if person.key else person
        bearers = self.sharing(person.name) or (self._by_first_name.get(person.name, []) if may_come_first else [])
        possible = list(filter(person.may_be, bearers))
        return possible[0] if len(possible) == 1 else person


def _clear_majority(votes: Counter[str]) -> str | None:
    return next((gender for gender, count in votes.items() if count > 2 * (votes.total() - count)), None)


def _pronoun_for(syntax: Syntax, word: int, mentions: dict[int, Mention]) -> str | None:
    """The gender of a "he" or "her" that follows a subject before any other name does."""
    if syntax.tokens[word].relation not in ("nsubj", "nsubjpass") or syntax.quoted[word]:
        return None
    for later in range(word + 1, len(syntax.tokens)):
        if later in mentions and mentions[later].may_be_a_person:
            break
        if syntax.lower[later] in ("he", "she", "his", "her") and not syntax.quoted[later]:
            return PRONOUNS[syntax.lower[later]]
    return None


def _as_named(mention: Mention) -> Person:
    return Person(mention.name, mention.gender, mention.address, mention.may_be_a_person)


class People:
    """Those of one article."""

    def __init__(self, sentences: Sequence[Syntax]) -> None:
        self._mentions = {syntax: mentions_in(syntax) for syntax in sentences}
        in_order = [
            (mention, mention.gender or _pronoun_for(syntax, word, own))
            for syntax, own in self._mentions.items()
            for word, mention in own.items()
        ]
        self._every = [mention for mention, _ in in_order]
        self._titled = {mention.name for mention in self._every if mention.titles}
        self._bearers = Bearers(replace(_as_named(mention), gender=gender) for mention, gender in in_order)
        self._apart = self._addressed_apart()
        self._votes: dict[Person, Counter[str]] = defaultdict(Counter)
        for mention, gender in in_order:
            if gender:
                self._votes[self._fullest(mention)][gender] += _FOR_A_TITLE if mention.gender else 1

    def _addressed_apart(self) -> set[tuple[str, str]]:
        """Each "Mr. Hale" who is not the Hale that is named in full, or may not be."""
        addresses: dict[str, set[str | None]] = defaultdict(set)
        introduced = set()
        apart = set()
        for mention in self._every:
            if key := _as_named(mention).key:
                introduced.add(key[1])
            elif mention.address:
                addresses[mention.name].add(mention.gender)
                if mention.name not in introduced and self._bearers.sharing(mention.name):  # a name comes in full first
                    apart.add((mention.address, mention.name))
        for mention in self._every:
            is_a_couple = addresses.get(mention.name) == {HE, SHE}
            if is_a_couple and self._bearers.fullest(_as_named(mention)).gender is None:
                apart.add((mention.address, mention.name))
        return apart

    def _fullest(self, mention: Mention) -> Person:
        person = _as_named(mention)
        is_apart = (mention.address, mention.name) in self._apart
        return person if is_apart else self._bearers.fullest(person, may_come_first=True)

    def who(self, mention: Mention) -> Person:
        person = self._fullest(mention)
        gender = _clear_majority(self._votes[person]) or person.gender
        stands_out = person.name in self._titled or not is_common(stem(person.name))
        is_unexplained = not person.key and stands_out and not self._bearers.sharing(person.name)
        return replace(person, gender=gender, is_unexplained=is_unexplained)

    def mentions_in(self, syntax: Syntax) -> dict[int, Mention]:
        return self._mentions[syntax]

    def named_in(self, syntax: Syntax) -> tuple[Person, ...]:
        return tuple(dict.fromkeys(map(self.who, self._mentions[syntax].values())))

    def is_person(self, mention: Mention) -> bool:
        person = self.who(mention)
        return mention.may_be_a_person and (" " in person.name or mention.is_titled or bool(person.gender))

    def holder_of(self, title: str) -> Person | None:
        """The one person whom this article gives that title."""
        titles = _ONE_OFFICE if plain_title(title) in _ONE_OFFICE else {plain_title(title)}
        holders = {self.who(each) for each in self._every if each.titles & titles}
        return holders.pop() if len(holders) == 1 else None
