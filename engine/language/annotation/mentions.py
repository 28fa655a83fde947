"""The names of people and bodies in one parsed sentence, each with its titles."""

from dataclasses import dataclass

from sumlens.engine.language.annotation.dates import is_calendar_word
from sumlens.engine.language.annotation.syntax import Syntax
from sumlens.engine.lexicon.closed_classes import word_set
from sumlens.engine.lexicon.word_lists import REGION, kind_of_place

HE = "he"
SHE = "she"
PRONOUNS = dict.fromkeys(("he", "his", "him", "himself"), HE) | dict.fromkeys(("she", "her", "herself"), SHE)
_ADDRESSES = word_set("mr sir lord mrs ms miss dame lady")
_GENDERED = {
    **dict.fromkeys(word_set("mr sir lord king prince pope spokesman congressman father son brother husband"), HE),
    **dict.fromkeys(word_set("mrs ms miss dame lady queen princess spokeswoman congresswoman chairwoman"), SHE),
    **dict.fromkeys(word_set("mother daughter sister wife widow"), SHE),
}
_SHORT_TITLES = {"sen": "senator", "gov": "governor", "rep": "representative", "gen": "general", "prof": "professor"}
_TITLES = word_set(
    """president minister secretary chancellor premier ambassador mayor speaker leader whip chairman chair director
        chief executive officer ceo commissioner administrator manager adviser advisor counsel attorney prosecutor judge
        justice sheriff superintendent inspector detective agent dr rev reverend bishop archbishop cardinal rabbi sheikh
        col colonel lt lieutenant maj major capt captain sgt sergeant adm admiral cmdr commander coach spokesperson
        republican democrat elect staff councillor councilman councilwoman deputy treasurer mp principal"""
) | {*_GENDERED, *_SHORT_TITLES, *_SHORT_TITLES.values()}
_PARTICLES = word_set("de da del della di du la le van von der den bin al el")
_NO_LONGER = word_set("former ex late then vice deputy assistant")


def plain_title(word: str) -> str:
    word = word.lower().rstrip(".")
    return _SHORT_TITLES.get(word, word)


def is_title(word: str) -> bool:
    return plain_title(word) in _TITLES


@dataclass(frozen=True, slots=True)
class Mention:
    name: str  # without titles
    titles: frozenset[str]  # in small letters, as "senator" for "Sen."
    may_be_a_person: bool
    address: str = ""  # such as "Mrs.", as it stands before the name

    @property
    def is_titled(self) -> bool:
        return not self.titles.isdisjoint(_TITLES)

    @property
    def gender(self) -> str | None:
        return next((_GENDERED[title] for title in sorted(self.titles) if title in _GENDERED), None)


def mention_at(syntax: Syntax, head: int) -> Mention | None:
    """The name whose last word this is. "The President" is no name."""
    tokens = syntax.tokens
    if not syntax.is_name(head) or is_calendar_word(tokens[head].text):
        return None
    start = head
    while start and _continues_name(syntax, start - 1, head):
        start -= 1
    if start == head and plain_title(tokens[head].text) in _TITLES:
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
    titles = {plain_title(tokens[word].text) for word in describing}
    name = syntax.sentence.span(start, _end_of_name(syntax, head) if is_thing else head + 1)
    is_thing |= name.isupper() or tokens[head].tag == "NNPS" or kind_of_place(name) == REGION
    address = tokens[start - 1].text if start and plain_title(tokens[start - 1].text) in _ADDRESSES else ""
    held = titles & _GENDERED.keys() if around & _NO_LONGER else titles
    return Mention(name, frozenset(held), not is_thing, address)


def _end_of_name(syntax: Syntax, head: int) -> int:
    """An organisation's name may go on, as "the Institute of Public Health" does."""
    if syntax.lower[head + 1 : head + 2] in (["of"], ["for"]):
        return next((word + 1 for word in syntax.children(head + 1, "pobj") if syntax.is_name(word)), head + 1)
    return head + 1


def _is_title(syntax: Syntax, word: int) -> bool:
    return is_title(syntax.tokens[word].text)


def _continues_name(syntax: Syntax, word: int, head: int) -> bool:
    token = syntax.tokens[word]
    if token.text == "-":
        is_joined = (
            word > 0 and syntax.tokens[word - 1].end == token.start and token.end == syntax.tokens[word + 1].start
        )
        return is_joined and not _is_title(syntax, word - 1)
    if _is_title(syntax, word) or is_calendar_word(token.text):
        return False
    is_part = token.text[0].isupper() or token.text in _PARTICLES
    return syntax.lower[word + 1] == "-" or (is_part and token.tag.startswith("NNP") and word < token.head <= head)


def mentions_in(syntax: Syntax) -> dict[int, Mention]:
    heads = (word for word, token in enumerate(syntax.tokens) if token.relation not in ("compound", "nmod"))
    return {word: mention for word in heads if (mention := mention_at(syntax, word))}
