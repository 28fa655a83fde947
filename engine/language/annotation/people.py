"""The names in the articles: their fullest forms, their bearers' titles, and "he" or "she"."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sumlens.engine.language.annotation.syntax import Syntax, word_set
from sumlens.engine.language.annotation.word_kinds import CALENDAR
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.lexicon.tables import is_common
from sumlens.engine.lexicon.word_lists import REGION, kind_of_place

HE, SHE = "he", "she"
PRONOUNS = dict.fromkeys(("he", "his", "him", "himself"), HE) | dict.fromkeys(("she", "her", "herself"), SHE)
_GENDERED = dict.fromkeys(word_set("mr sir lord king prince pope spokesman congressman father"), HE) | dict.fromkeys(
    word_set("mrs ms miss dame lady queen princess spokeswoman congresswoman chairwoman mother"), SHE
)
_SHORT_TITLES = {"sen": "senator", "gov": "governor", "rep": "representative", "gen": "general", "prof": "professor"}
_TITLES = word_set(
    """president minister secretary chancellor premier ambassador mayor speaker leader whip chairman chair director
        chief executive officer ceo commissioner administrator manager adviser advisor counsel attorney prosecutor judge
        justice sheriff superintendent inspector detective agent dr rev reverend bishop archbishop cardinal rabbi sheikh
        col colonel lt lieutenant maj major capt captain sgt sergeant adm admiral cmdr commander coach spokesperson
        republican democrat elect staff councillor councilman councilwoman deputy treasurer mp principal"""
) | {*_GENDERED, *_SHORT_TITLES, *_SHORT_TITLES.values()}
_ONE_OFFICE = word_set("representative congressman congresswoman")
_SUFFIXES = word_set("jr sr ii iii")
_PARTICLES = word_set("de da del della di du la le van von der den bin al el")
_NO_LONGER = word_set("former ex late then vice deputy assistant")


def _plain(word: str) -> str:
    word = word.lower().rstrip(".")
    return _SHORT_TITLES.get(word, word)


@dataclass(frozen=True, slots=True)
class Mention:
    name: str  # without titles
    titles: frozenset[str]  # in small letters, as "senator" for "Sen."
    may_be_a_person: bool

    @property
    def gender(self) -> str | None:
        return next((_GENDERED[title] for title in sorted(self.titles) if title in _GENDERED), None)


def mention_at(syntax: Syntax, head: int) -> Mention | None:
    """The name whose last word this is. "The President" is no name."""
    tokens = syntax.tokens
    if not syntax.is_name(head) or _plain(tokens[head].text) in CALENDAR:
        return None
    start = head
    while start and _continues_name(syntax, start - 1, head):
        start -= 1
    if start == head and _plain(tokens[head].text) in _TITLES:
        return None
    describing = [word for word in syntax.children(head, "compound", "nmod", "amod") if word < start]
    is_thing = bool(syntax.children(head, "det")) and not describing
    describing += [
        word for word in syntax.children(head, "appos") if not syntax.is_name(word) or _is_title(syntax, word)
    ]
    if tokens[head].relation == "appos":
        describing.append(tokens[head].head)
    if start and _is_title(syntax, start - 1):
        describing.append(start - 1)
    around = {syntax.lower[w] for word in describing for w in (word, max(0, word - 1), *syntax.children(word))}
    titles = {_plain(tokens[word].text) for word in describing}
    name = syntax.sentence.span(start, _end_of_name(syntax, head) if is_thing else head + 1)
    is_thing |= name.isupper() or tokens[head].tag == "NNPS" or kind_of_place(name) == REGION
    return Mention(name, frozenset(titles & _GENDERED.keys() if around & _NO_LONGER else titles), not is_thing)


def _end_of_name(syntax: Syntax, head: int) -> int:
    """An organisation's name may go on, as "the Institute of Public Health" does."""
    if syntax.lower[head + 1 : head + 2] in (["of"], ["for"]):
        return next((word + 1 for word in syntax.children(head + 1, "pobj") if syntax.is_name(word)), head + 1)
    return head + 1


def _is_title(syntax: Syntax, word: int) -> bool:
    return _plain(syntax.tokens[word].text) in _TITLES


def _continues_name(syntax: Syntax, word: int, head: int) -> bool:
    token = syntax.tokens[word]
    if token.text == "-":
        is_joined = (
            word > 0 and syntax.tokens[word - 1].end == token.start and token.end == syntax.tokens[word + 1].start
        )
        return is_joined and not _is_title(syntax, word - 1)
    if _is_title(syntax, word) or _plain(token.text) in CALENDAR:
        return False
    is_part = token.text[0].isupper() or token.text in _PARTICLES
    return syntax.lower[word + 1] == "-" or (is_part and token.tag.startswith("NNP") and word < token.head <= head)


def mentions_in(syntax: Syntax) -> dict[int, Mention]:
    heads = (word for word, token in enumerate(syntax.tokens) if token.relation not in ("compound", "nmod"))
    return {word: mention for word in heads if (mention := mention_at(syntax, word))}


def _surname(name: str) -> str:
    words = name.split()
    return " ".join(words[-2:]) if _plain(words[-1]) in _SUFFIXES else words[-1]


class People:
    """Give it every article with `read`, and then ask."""

    def __init__(self) -> None:
        self._forms: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)  # by first name and surname
        self._bearers: dict[str, set[tuple[str, str]]] = defaultdict(set)  # by surname
        self._mentions: list[set[Mention]] = []
        self._pronouns: list[tuple[int, Mention, str]] = []
        self._genders: dict[str, Counter[str]] | None = None

    def read(self, sentences: Sequence[Syntax]) -> None:
        article = len(self._mentions)
        self._mentions.append(set())
        for syntax in sentences:
            mentions = mentions_in(syntax)
            self._mentions[article].update(mentions.values())
            for word, mention in mentions.items():
                if key := _key(mention):
                    self._forms[key][mention.name] += 1
                    self._bearers[key[1]].add(key)
                if gender := mention.gender or _pronoun_for(syntax, word, mentions):
                    self._pronouns.append((article, mention, gender))

    def _fullest(self, key: tuple[str, str]) -> str:
        forms = self._forms[key]
        return max(forms, key=lambda name: (len(name.split()), forms[name], name))

    def full_name(self, article: int, mention: Mention) -> str:
        """A surname stays as it is where it could be either of two people's."""
        if key := _key(mention):
            return self._fullest(key)
        if not mention.may_be_a_person:
            return mention.name
        keys = {key: each for each in self._mentions[article] if (key := _key(each))}
        # Chinese and Korean surnames come first.
        own = [key for key in keys if key[1] == mention.name] or [key for key in keys if key[0] == mention.name]
        if not own and (mention.titles or not is_common(stem(mention.name))):
            own = list(self._bearers.get(mention.name, ()))
        return self._fullest(own[0]) if len(own) == 1 else mention.name

    def gender(self, name: str) -> str | None:
        """From titles such as "Ms.", and from pronouns beside the name anywhere in the folder."""
        if self._genders is None:
            self._genders = defaultdict(Counter)
            for article, mention, gender in self._pronouns:
                self._genders[self.full_name(article, mention)][gender] += 3 if mention.gender else 1
        votes = self._genders[name]
        return next((gender for gender, count in votes.items() if count > 2 * (votes.total() - count)), None)

    def is_person(self, article: int, mention: Mention) -> bool:
        name = self.full_name(article, mention)
        return mention.may_be_a_person and (" " in name or bool(mention.titles & _TITLES) or bool(self.gender(name)))

    def holder_of(self, article: int, title: str) -> str | None:
        """The one person whom this article gives that title."""
        titles = _ONE_OFFICE if _plain(title) in _ONE_OFFICE else {_plain(title)}
        titled = (each for each in self._mentions[article] if each.titles & titles)
        names = {self.full_name(article, each) for each in titled}
        return names.pop() if len(names) == 1 else None


def _key(mention: Mention) -> tuple[str, str] | None:
    first, surname = mention.name.split()[0], _surname(mention.name)
    return (first, surname) if mention.may_be_a_person and mention.name != surname else None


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
