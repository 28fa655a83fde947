"""What a sentence takes for granted ("Okafor", "the dam"), and what it introduces."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from engine.language.corpus import Corpus
from engine.language.labels import IS_NAME
from engine.language.sentence import Sentence, Token
from engine.lexicon.stemming import stem
from engine.lexicon.tables import is_common, supersenses
from engine.selection import vocabulary as words

_PLACE = "15"  # WordNet's noun.location
_HONORIFICS = ("Mr.", "Mrs.", "Ms.", "Mr", "Mrs", "Ms", "Miss", "Dr.", "Dr")
_COMPANY = ("Corp.", "Inc.", "Co.", "Ltd.", "&")
_VAGUE = words.SHELL_NOUNS | {"area", "neighborhood", "region", "building", "agency", "company", "town", "village"}
_DESCRIBING = ("prep", "relcl", "acl", "appos", "nmod", "conj")


def short_names(corpus: Corpus, article: int) -> frozenset[str]:
    """Words that an article first gives at either end of a longer name. Some family names come first."""
    tokens = corpus.tokens
    first, last = tokens.offsets[corpus.starts[article : article + 2]]
    is_name = np.pad(IS_NAME[tokens.tag[first:last]], 1).tolist()
    in_full: dict[str, bool] = {}
    for place in np.flatnonzero(is_name).tolist():
        is_joined = is_name[place + 1] and tokens.text(first + place) not in _COMPANY
        in_full.setdefault(tokens.text(first + place - 1), is_name[place - 1] or is_joined)
    return frozenset(
        name
        for name, full in in_full.items()
        if full
        and not name.isupper()
        and name.lower() not in words.TIMES
        and supersenses().get(f"n:{stem(name)}") != _PLACE
    )


def _is_stranger(token: Token) -> bool:
    """A lone subject that no dictionary knows as a place or a thing is someone's name."""
    is_subject = token.relation in ("nsubj", "nsubjpass", "poss") and token.text.istitle()
    return is_subject and f"n:{stem(token.text)}" not in supersenses() and not is_common(stem(token.text))


def _names(sentence: Sentence, kept: Sequence[int], short: frozenset[str]) -> Iterator[tuple[str, bool]]:
    """Each word of a name, and whether it stands alone for a longer one."""
    tokens = [sentence.tokens[index] for index in kept]
    for before, token, after in zip([tokens[-1], *tokens], tokens, [*tokens[1:], tokens[-1]]):
        if token.tag.startswith("NNP"):
            is_titled = (
                before.tag.startswith("NN")
                and before.text.lower() not in words.TIMES
                and before.text not in _HONORIFICS
            )
            goes_on = after.tag in ("NNP", "NNPS", "HYPH") and after.text.lower() not in words.DAYS
            is_alone = not (is_titled or goes_on or before.text.lower() == "the" or token.relation == "compound")
            yield token.text, is_alone and (token.text in short or _is_stranger(token))


def _is_taken_as_known(noun: Token, before: list[Token], after: list[Token], is_subject: bool) -> bool:
    """Whether it is "the noun", with too little said of it to tell a reader which. The lists are its dependents."""
    is_definite = noun.tag in ("NN", "NNS") and any(word.text.lower() == "the" for word in before)
    if not is_definite or noun.relation in ("appos", "attr") or any(word.relation in _DESCRIBING for word in after):
        return False
    is_vague = noun.text.lower() in _VAGUE
    modifiers = [word for word in before if word.relation in ("amod", "compound", "nmod")]
    if any(word.tag == "JJS" or word.text[0].isupper() for word in modifiers):
        return is_vague and is_subject  # "the Texas case" is no better known for the name
    return is_subject or is_vague or not modifiers


def _nouns(sentence: Sentence, kept: Sequence[int], opens_article: bool) -> Iterator[tuple[str, bool]]:
    """Each noun as "the <stem>", and whether the sentence takes it as known."""
    tokens = sentence.tokens
    dependents: dict[tuple[int, bool], list[Token]] = defaultdict(list)
    for index in kept:
        dependents[tokens[index].head, index > tokens[index].head].append(tokens[index])
    for index in kept:
        token, lower = tokens[index], tokens[index].text.lower()
        if not token.tag.startswith("NN") or lower in words.UNIQUE_NOUNS or lower in words.TIMES:
            continue
        is_subject = token.relation.startswith("nsubj") and tokens[token.head].relation in ("ROOT", "ccomp")
        sides = dependents[index, False], dependents[index, True]
        is_known = not opens_article and _is_taken_as_known(token, *sides, is_subject)
        if is_known and lower in words.SHELL_NOUNS and token.relation != "poss":
            yield f"the {lower} (of its own article)", True
        elif is_known or tokens[index - 1].tag != "HYPH":  # "wind-power" introduces no power
            yield f"the {stem(lower)}", is_known


def needs_and_gives(
    sentence: Sentence, kept: Sequence[int], short: frozenset[str], *, opens_article: bool
) -> tuple[frozenset[str], frozenset[str]]:
    needs, gives = set(), set()
    for thing, is_known in (*_names(sentence, kept, short), *_nouns(sentence, kept, opens_article)):
        if not is_known:
            gives.add(thing)
        elif thing not in gives:
            needs.add(thing)
    # A verb introduces its noun: "erupted", then "the eruption".
    gives |= {f"the {stem(sentence.tokens[i].text)}" for i in kept if sentence.tokens[i].tag.startswith("VB")}
    return frozenset(needs), frozenset(gives - needs)
