"""Phrases that a sentence can often do without, but not always. The clarity model says which."""

from collections.abc import Iterator

from sumlens.engine.coverage.clarity import word_lists as words
from sumlens.engine.coverage.trimming.phrasing import Span, Tree
from sumlens.engine.lexicon.stemming import is_year

# These mostly bring in a verb's own arguments, or the frame that a claim holds in.
_BOUND = {
    *("of", "to", "by", "for", "from", "into", "as", "about", "against", "than", "like", "between", "out", "up"),
    *("since", "each", "every", "under", "among", "within", "through", "off", "once", "toward", "compared"),
    *("when", "before"),
}
_NEVER_A_FRAME = {"after", "following", "amid", "because", "while"}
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
        span = start, end = tree.start[index], tree.end[index]
        opens_well = token.relation != "advcl" or tree.tokens[start].tag in ("IN", "WRB", "VBG")
        if token.relation not in ("prep", "advcl", "npadvmod") or not (opens_well and tree.is_asserted(token.head)):
            continue
        if {tree.lower[index], tree.word(start)} & _BOUND or (
            end - start <= 4 and words.TIMES & {*tree.lower[start:end]}
        ):
            continue
        if end - start <= 3 and is_year(tree.word(end - 1)):  # or an old event reads as the news
            continue
        # "In Utah, no cases were found" and "7,000 died in 2003" hold only within their frames.
        may_be_a_frame = tree.is_qualified(span) or tree.has_quantity(token.head, span)
        may_be_a_frame |= start == 0 or tree.tokens[token.head].tag not in ("VBD", "VBN")
        if tree.word(start) in _NEVER_A_FRAME or tree.lower[token.head] in words.SAYING or not may_be_a_frame:
            yield _phrase(tree, index)


def flourishes(tree: Tree) -> Iterator[Span | None]:
    """Adverbs and adjectives that only add colour. Most others limit a claim: "former", "often", "nearly"."""
    for index, token in enumerate(tree.tokens):
        is_alone = tree.end[index] - tree.start[index] == 1 and token.relation in ("advmod", "amod")
        is_denied = not words.NEGATIONS.isdisjoint(tree.lower[max(index - 4, 0) : index])
        is_the_point = token.text == "very" and tree.tokens[token.head].relation != "amod"  # "he was very ill"
        if token.text in words.FLOURISHES and is_alone and not (is_denied or is_the_point):
            yield _fitting_the_article(tree, _phrase(tree, index))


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
        is_reported = tree.lower[head.head] in words.SAYING and tree.tokens[head.head].tag.startswith("VB")
        if token.text == "that" and token.relation == "mark" and is_reported:
            yield None if tree.word(index - 1) in words.CONDITIONS else (index, index + 1)
        is_relative = token.text in ("who", "which", "that") and head.relation == "relcl"
        if is_relative and tree.word(index + 1) in ("is", "are", "was", "were") and token.head == index + 2:
            yield (index, index + 2) if head.tag == "VBN" else None


def extra_clauses(tree: Tree) -> Iterator[Span | None]:
    """What commas set off after a noun, and a last clause after "and"."""
    for index, token in enumerate(tree.tokens):
        start, end = tree.start[index], tree.end[index]
        is_aside = token.relation in ("appos", "relcl", "acl") and tree.word(start - 1) == "," and index > token.head
        # The parser takes many a list for an appositive, and a name may be the sentence's only one.
        is_doubtful = token.relation == "appos" and (
            token.tag.startswith("NNP") or not {"and", "or"}.isdisjoint(tree.lower[start : end + 2])
        )
        is_doubtful |= token.relation == "acl" and tree.tokens[token.head].relation == "appos"  # often a main verb
        if is_aside and not is_doubtful and tree.word(start) != "that" and not tree.is_source(token.head):
            yield _phrase(tree, index)
        is_second = token.relation == "conj" and tree.tokens[token.head].relation != "conj"
        first = tree.tokens[token.head]  # "flooding the town and killing six" states both
        is_outcome = token.tag == first.tag == "VBG" and first.relation == "advcl" and tree.is_asserted(first.head)
        is_outcome &= tree.start[token.head] == token.head and tree.word(token.head - 1) == ","
        if is_second and (is_outcome or tree.is_asserted(index)) and tree.word(start - 1) == "and":
            yield start - 1 - (tree.word(start - 2) == ","), end
