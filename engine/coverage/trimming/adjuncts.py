"""Each kind of phrase that a sentence can do without. A finder yields None for one that must stay."""

from collections.abc import Iterator

from sumlens.engine.coverage.clarity import word_lists as words
from sumlens.engine.coverage.trimming.phrasing import DASHES, Span, Tree

_JOINING = {"and", "or", "but", "that"}
_BE = ("is", "are", "was", "were", "be", "been")
_LINKS = {"however", "meanwhile", "but", "and", "separately"}
# Not "in", "with" or "as": "In the 1990s, numbers tripled" holds only within its frame.
_OPENERS = {"after", "following", "amid"}
_EXAMPLES = ("including", "such", "especially", "particularly")
_TRAILERS = {"after", "as", "while", "amid", "during", "following", "because", "with", *_EXAMPLES}
_BARE_ADJUNCTS = {
    "ARGM-TMP": {"after", "during", "following", "amid", "as", "while"},
    "ARGM-LOC": {"at", "in", "near", "outside"},
    "ARGM-ADV": {"amid", "as"},
    "ARGM-CAU": {"amid", "following", "after"},
}


def asides(tree: Tree) -> Iterator[Span | None]:
    """Appositives, non-restrictive clauses and brackets."""
    dashes = [index for index, word in enumerate(tree.lower) if word in DASHES]
    for index, token in enumerate(tree.tokens):
        start, end, head = tree.start[index], tree.end[index], tree.tokens[token.head]
        if token.text == "(" and ")" in tree.lower[index:]:
            close = tree.lower.index(")", index)
            says_who = tree.tokens[index - 1].tag == "NNP" and all(t.tag != "CD" for t in tree.tokens[index:close])
            if index and close - index > 2 and tree.word(close + 1) != "-" and not says_who:  # one word is an acronym
                yield index, close + 1
        if (
            len(dashes) == 2
            and index == dashes[0]
            and _JOINING.isdisjoint((tree.word(index - 1), tree.word(index + 1)))
        ):
            yield index, dashes[1] + 1
        if index < token.head or head.relation == "appos":
            continue
        is_description = token.tag in ("NN", "NNS") and tree.word(start) in ("a", "an", "the", "one")
        is_description |= token.tag == "NN" and any(t.relation == "poss" for t in tree.tokens[start:index])
        is_age = token.tag == "CD" and end - start == 1 and len(token.text) <= 2
        in_list = (
            any(t.relation in ("conj", "cc") and t.head == token.head for t in tree.tokens) or head.relation == "conj"
        )
        appositive = token.relation == "appos" and (is_description or is_age) and not in_list
        appositive &= head.tag.startswith("NNP") or (
            is_description and tree.word(end + 1) not in ("and", "or", "a", "the")
        )
        # A list is often parsed as an appositive, and who a source is belongs to the attribution.
        appositive &= not any(t.relation == "conj" and t.head == index for t in tree.tokens)
        if tree.is_source(token.head):
            continue
        relative = token.relation == "relcl" and tree.word(start) in ("which", "who", "whose", "where")
        relative |= token.relation == "acl" and token.tag == "VBN" and head.tag.startswith("NNP")
        if appositive or relative:
            yield tree.with_commas(start, end, closes_clause=tree.comma_serves_the_rest(start, end))


def set_off_adjuncts(tree: Tree) -> Iterator[Span | None]:
    for index, token in enumerate(tree.tokens):
        start, end, first = tree.start[index], tree.end[index], tree.word(tree.start[index])
        if token.relation not in ("advcl", "prep") or not (first in _EXAMPLES or tree.is_asserted(token.head)):
            continue
        participle = token.relation == "advcl" and tree.tokens[start].tag == "VBG"
        ends_list_item = start > 1 and tree.tokens[start - 2].relation == "conj" and "and" not in tree.lower[:start]
        if start == 0 and (participle or first in _OPENERS):
            yield None if tree.is_qualified((start, end)) else tree.with_commas(start, end)
        elif ends_list_item:  # "for drinking, farming, cooling engines and washing"
            continue
        elif index > token.head and (participle or first in _TRAILERS) and tree.word(end + 1) not in ("and", "or"):
            yield tree.with_commas(start, end, closes_clause=tree.comma_serves_the_rest(start, end))


def _day_at(tree: Tree, index: int) -> Span | None:
    """The whole of "late on Friday night", if it is an adverbial. The parser often misplaces these."""
    start, end = index, index + 1
    if tree.lower[index] in ("week", "month") and tree.word(index - 1) in ("last", "this"):
        start -= 1
        if tree.lower[tree.tokens[index].head] not in words.SAYING:  # or an old event would read as the news
            return None
    elif tree.lower[index] not in words.DAYS:
        return None
    while tree.word(start - 1) in ("on", "early", "late", "earlier", "last"):
        start -= 1
    end += tree.word(end) in ("morning", "afternoon", "evening", "night")
    before, after = tree.tokens[max(start - 1, 0)], tree.tokens[min(end, len(tree.tokens) - 1)]
    leans_on_before = start > 0 and (
        before.tag in ("IN", "TO", "DT", "POS", "PRP$", "CC", "HYPH", ",")
        or before.text in _BE
        or before.relation == "acl"  # "research published on Friday"
    )
    # "Saturday, her 85th birthday" and "Sunday, May 3" are more than a day.
    goes_on = after.tag in ("POS", "HYPH", "CD") or tree.word(end + 1) in words.DAYS
    goes_on |= after.text == "," and start > 0 and not tree.opens_a_clause(end + 1)
    is_argument = (
        tree.tokens[index].relation in ("nsubj", "nsubjpass", "attr", "poss") and before.text not in words.SAYING
    )
    return None if leans_on_before or goes_on or is_argument else (start, end)


def days(tree: Tree) -> Iterator[Span | None]:
    """The day of a report, which means nothing in a summary of several."""
    for index, token in enumerate(tree.tokens):
        if token.text == "here" and token.relation == "advmod" and tree.tokens[token.head].tag == "VBD":
            yield None if tree.lower[token.head] in _BE else (index, index + 1)
        if span := _day_at(tree, index):
            verb = next(
                (above for above in tree.ancestors(index) if tree.tokens[above].tag.startswith("VB")), token.head
            )
            of_saying = tree.word(span[0] - 1) in words.SAYING or tree.word(span[1]) in words.SAYING
            is_state = tree.lower[verb] in (*_BE, "remained", "set", "scheduled", "due")
            is_state |= tree.lower[verb] in ("closed", "open") and tree.word(verb - 1) in _BE
            if of_saying or not (is_state or tree.is_qualified(span, reach=3)):
                yield tree.with_commas(*span) if span[0] == 0 and tree.word(span[1]) == "," else span


def role_adjuncts(tree: Tree) -> Iterator[Span | None]:
    """ARGM spans with no commas: when or where, of a plainly stated event."""
    for frame in tree.sentence.frames:
        verb = frame.predicate
        is_complete = any(a.role in ("ARG1", "ARG2") and a.start > verb for a in frame.arguments)
        is_complete |= any(t.relation == "auxpass" and t.head == verb for t in tree.tokens) and len(frame.arguments) > 2
        if not (is_complete and tree.is_asserted(verb)) or tree.lower[verb] in _BE:
            continue
        for argument in frame.arguments:
            span = start, end = argument.start, argument.end
            tops = [i for i in range(start, end) if not start <= tree.tokens[i].head < end]
            # The labeller and the parser must agree on the phrase.
            agreed = (
                len(tops) == 1
                and (tree.start[tops[0]], tree.end[tops[0]]) == span
                and tree.tokens[tops[0]].head == verb
            )
            if not agreed or start < verb or end - start < 3 or "," in (tree.word(start - 1), tree.word(end)):
                continue
            # A place or a period can be what a number is counted over. What came before cannot.
            is_plain = tree.word(start) in ("after", "following", "amid") or not tree.has_quantity(verb, span)
            is_plain = is_plain and not tree.is_qualified(span)
            if tree.word(start) in _BARE_ADJUNCTS.get(argument.role, ()) and (
                is_plain or tree.lower[verb] in words.SAYING
            ):
                yield span


def links(tree: Tree) -> Iterator[Span | None]:
    """Words that only tie the sentence to the one before."""
    for index, token in enumerate(tree.tokens):
        if tree.lower[index] in _LINKS and token.relation in ("advmod", "cc") and tree.is_asserted(token.head):
            if index == 0:
                yield 0, 1 + (tree.word(1) == ",")
            elif tree.tokens[token.head].relation == "ROOT" and token.relation == "advmod":
                # "Lee, however, left" loses both commas, and "In Tollen, however, Lee left" only one.
                before_verb = any(t.tag.startswith(("VB", "MD", "RB")) for t in tree.tokens[index + 2 : index + 3])
                yield tree.with_commas(index, index + 1, closes_clause=not before_verb)
