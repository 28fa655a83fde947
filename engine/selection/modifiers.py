"""Phrases that a sentence can often do without, but not always. The clarity model says which."""

from collections.abc import Iterator

from engine.selection import vocabulary as words
from engine.selection.phrasing import Span, Tree

# These mostly bring in a verb's own arguments.
_BOUND = {"of", "to", "by", "for", "from", "into", "as", "about", "against", "than", "like", "between", "out", "up"}
_PLACING = {"in", "at", "near", "on", "during", "after", "across", "outside", "throughout"}
_VOWELS = tuple("aeiou")


def _phrase(tree: Tree, index: int) -> Span | None:
    """A word's whole phrase, with any commas that set it off."""
    start, end = tree.start[index], tree.end[index]
    if start == 0 or tree.word(start - 1) == ",":
        return tree.with_commas(start, end, closes_clause=tree.comma_serves_the_rest(start, end))
    return start, end


def circumstances(tree: Tree) -> Iterator[Span | None]:
    """Where, when, how or why a stated event took place."""
    for index, token in enumerate(tree.tokens):
        is_free = token.relation == "prep" and (tree.lower[index] not in _BOUND or tree.start[index] == 0)
        if (is_free or token.relation in ("advcl", "npadvmod")) and tree.is_asserted(token.head):
            yield _phrase(tree, index)


def placings(tree: Tree) -> Iterator[Span | None]:
    """Where or when, of a thing or of a lesser clause."""
    for index, token in enumerate(tree.tokens):
        is_placing = (token.relation == "prep" and tree.lower[index] in _PLACING) or token.relation == "npadvmod"
        if is_placing and index > token.head and not tree.is_asserted(token.head):
            yield _phrase(tree, index)


def adverbs(tree: Tree) -> Iterator[Span | None]:
    for index, token in enumerate(tree.tokens):
        if token.relation == "advmod" and token.tag == "RB" and tree.tokens[token.head].tag[0] in "VJ":
            yield _fitting_the_article(tree, _phrase(tree, index))


def adjectives(tree: Tree) -> Iterator[Span | None]:
    for index, token in enumerate(tree.tokens):
        is_plain = token.tag in ("JJ", "VBN", "VBG") and token.text.islower()
        if token.relation == "amod" and is_plain and index < token.head and tree.start[index] > 0:
            yield _fitting_the_article(tree, (tree.start[index], tree.end[index]))


def _fitting_the_article(tree: Tree, span: Span | None) -> Span | None:
    """Deleting cannot turn "an" into "a", nor mend "a , dark night"."""
    if span is None or (span[0] and tree.word(span[1]) in (",", "and", "or") and tree.tokens[span[1] - 1].tag == "JJ"):
        return None
    before, after = tree.word(span[0] - 1), tree.word(span[1])
    if before in ("a", "an") and (after.startswith(_VOWELS) != (before == "an") or not after.isalpha()):
        return None
    return span


def joiners(tree: Tree) -> Iterator[Span | None]:
    """The "that" of "warned that", and the "who is" of "who is wanted"."""
    for index, token in enumerate(tree.tokens[:-2]):
        head = tree.tokens[token.head]
        if token.text == "that" and token.relation == "mark" and tree.lower[head.head] in words.SAYING:
            yield index, index + 1
        is_relative = token.text in ("who", "which", "that") and head.relation == "relcl"
        if is_relative and tree.word(index + 1) in ("is", "are", "was", "were") and token.head == index + 2:
            yield index, index + 2


def extra_clauses(tree: Tree) -> Iterator[Span | None]:
    """What commas set off after a noun, and a last clause after "and"."""
    for index, token in enumerate(tree.tokens):
        start, end = tree.start[index], tree.end[index]
        is_aside = token.relation in ("appos", "relcl", "acl") and tree.word(start - 1) == "," and index > token.head
        if is_aside and tree.word(start) != "that" and not tree.is_source(token.head):
            yield _phrase(tree, index)
        if token.relation == "conj" and tree.is_asserted(index) and tree.word(start - 1) == "and":
            yield start - 1 - (tree.word(start - 2) == ","), end
