"""The phrases whose deletion the rules of truth allow, and the text that is left without them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sumlens.engine.language.annotation.periods import WEEKDAYS
from sumlens.engine.language.annotation.quotations import Quoted
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.lexicon.closed_classes import (
    ATTRIBUTING,
    CONDITIONS,
    HEDGES,
    IMPLIED_NEGATIONS,
    NEGATIONS,
    QUALIFIERS,
    SAYING,
)
from sumlens.engine.lexicon.stemming import is_year, noun_sense, stem, stems_of
from sumlens.engine.lexicon.tables import TIME
from sumlens.engine.selection.selector import CharacterRanges

Span = tuple[int, int]  # tokens, with no comma at either end
_LIMITS = NEGATIONS | IMPLIED_NEGATIONS | CONDITIONS
_WEAKENING = HEDGES | QUALIFIERS
_REPORTING = stems_of(SAYING | ATTRIBUTING)
_DAYS = frozenset({*WEEKDAYS, "today", "yesterday"})
_ABSOLUTES = frozenset({"always", "all", "every", "first"})
# Any other adverb, and any adjective, may carry the claim: "wrongly jailed", "the official reason".
_LINKS = frozenset(
    """additionally again already also currently earlier eventually finally furthermore however indeed later meanwhile
    moreover nevertheless nonetheless now recently separately still then yet""".split()
)
# WordNet's animals, artefacts, body parts, foods, groups, places, objects, people, plants, substances and times.
_CONCRETE = frozenset("05 06 08 13 14 15 17 18 20 27 28".split())
_DASHES = ("--", "—", "–")
_ASIDES = ("appos", "relcl", "acl")
_CLAUSES = (*_ASIDES, "advcl", "conj", "ccomp", "parataxis")


class Tree:
    def __init__(self, sentence: Sentence, quoted: Quoted) -> None:
        self.sentence, self.tokens = sentence, sentence.tokens
        self.lower = [token.text.lower().replace("’", "'") for token in self.tokens]
        self.quoted = [quoted.holds(token.start) for token in self.tokens]
        self.start, self.end = list(range(len(self.tokens))), list(range(1, len(self.tokens) + 1))  # of its phrase
        for index, token in enumerate(self.tokens):
            for above in self.ancestors(index) if token.relation != "punct" else ():
                self.start[above], self.end[above] = min(self.start[above], index), max(self.end[above], index + 1)

    def ancestors(self, index: int) -> Iterator[int]:
        while (head := self.tokens[index].head) != index:
            yield (index := head)

    def word(self, index: int) -> str:
        return self.lower[index] if 0 <= index < len(self.lower) else ""

    def says(self, index: int) -> bool:
        """Whether it is a verb that makes a statement someone's."""
        return stem(self.word(index)) in _REPORTING and self.tokens[index].tag.startswith("VB")

    def top(self, span: Span) -> int:
        return max(range(*span), key=lambda index: self.end[index] - self.start[index])

    def is_asserted(self, verb: int) -> bool:
        """Whether the sentence, or its source, states the verb's clause as a fact. Only then does less stay true."""
        return self.tokens[verb].tag.startswith("VB") and all(
            self.tokens[index].relation == "conj" or (self.tokens[index].relation == "ccomp" and self.says(up))
            for index, up in pairwise([verb, *self.ancestors(verb)])
        )

    def is_framed(self, verb: int) -> bool:
        """Whether its clause may hold only when or where it says: "could open in May", "has always won since May"."""
        is_hedged = any(token.head == verb and word in _WEAKENING for token, word in zip(self.tokens, self.lower))
        return is_hedged or any(
            self.lower[i] in _ABSOLUTES or (self.tokens[i].tag in ("JJS", "RBS") and self.word(i - 1) != "at")
            for i in range(self.start[verb], self.end[verb])
            if verb in list(self.ancestors(i))[:2]
        )

    def is_source(self, index: int) -> bool:
        """Whether the word names who says it: "Lee said", "said Lee", "according to Lee"."""
        token = self.tokens[index]
        if token.relation == "pobj":
            return self.word(token.head - 1) == "according"
        return token.relation.startswith("nsubj") and self.says(token.head)

    def is_limited(self, span: Span) -> bool:
        """Whether the rest holds a negation or a condition, whose scope the span may set: "no rain on Monday"."""
        return not _LIMITS.isdisjoint(self.lower[: span[0]] + self.lower[span[1] :])


def _completes_a_word(tree: Tree, span: Span) -> bool:
    """Whether a verb or an abstract noun needs the phrase: "charged with complicity *in the theft*".

    The parser often hangs such a phrase on the wrong word, so the word before it counts whatever the tree says.
    """
    start, end = span
    arguments = (argument for frame in tree.sentence.frames for argument in frame.arguments)
    if any((each.start, each.end) == span and each.role[:4] != "ARGM" for each in arguments):
        return True
    before = tree.tokens[start - 1].tag if start else ""
    is_abstract = before in ("NN", "NNS") and noun_sense(tree.word(start - 1)) not in _CONCRETE
    objects = (tree.word(index) for index in range(start, end) if tree.tokens[index].head == start)
    gives_a_time = any(is_year(word) or noun_sense(word) == TIME for word in objects)
    return (is_abstract or before.startswith("JJ")) and not gives_a_time


def _opens_a_report(tree: Tree, index: int) -> bool:
    """Not after "and", where only the "that" shows that the source is still speaking."""
    verb = tree.tokens[tree.tokens[tree.tokens[index].head].head]
    is_plain = tree.word(index - 1) not in ("and", "but", "or", ",") and tree.word(index + 1) != ","
    return tree.word(index) == "that" and verb.tag.startswith("VB") and is_plain


def _modifiers(tree: Tree) -> Iterator[Span]:
    for index, (_, _, _, head, relation) in enumerate(tree.tokens):
        span = start, end = tree.start[index], tree.end[index]
        is_set_off = index > head and tree.word(start - 1) == "," and tree.word(end) in (",", ".")
        is_of_saying = tree.says(head)
        if relation in _ASIDES:
            is_free = is_set_off and not any(map(tree.is_source, (head, *tree.ancestors(head))))
        elif relation in ("prep", "advcl"):
            is_stated = tree.is_asserted(head) and (is_of_saying or not (tree.is_framed(head) or tree.is_limited(span)))
            is_measured = start and tree.tokens[start - 1].relation == "npadvmod" and tree.word(start - 1) not in _DAYS
            is_free = (is_stated and not is_measured) or (is_set_off and not tree.is_limited(span))  # "a mile past it"
            is_free = is_free and not (relation == "prep" and _completes_a_word(tree, span))
        elif relation == "advmod":
            is_free = (
                tree.word(index) in _LINKS and end - start == 1 and (tree.word(end) == "," or not tree.is_limited(span))
            )
        else:
            is_free = (relation == "cc" and index == 0) or (relation == "mark" and _opens_a_report(tree, index))
        if is_free:
            yield span
        elif relation == "conj" and tree.word(start - 1) == "and" and tree.is_asserted(index):
            yield from [(start - 1, end)] if tree.tokens[head].relation != "conj" else []


def _days(tree: Tree) -> Iterator[Span]:
    """The whole of "late on Friday night". The parser often misplaces these."""
    for index in (index for index, word in enumerate(tree.lower) if word in _DAYS):
        start, end = index, index + 1 + (tree.word(index + 1) in ("morning", "afternoon", "evening", "night"))
        while tree.word(start - 1) in ("on", "early", "late", "earlier", "last"):
            start -= 1
        if not tree.is_limited((start, end)) or tree.says(start - 1) or tree.says(end):
            yield start, end


def _bracketed(tree: Tree) -> Iterator[Span]:
    for (start, opening), (end, closing) in pairwise(pair for pair in enumerate(tree.lower) if pair[1] in ("(", ")")):
        if (opening, closing) == ("(", ")") and end - start > 2:  # one word is an acronym
            yield start, end + 1
    if len(dashes := [index for index, word in enumerate(tree.lower) if word in _DASHES]) == 2:
        yield dashes[0], dashes[1] + 1


def _is_allowed(tree: Tree, span: Span) -> bool:
    (start, end), tokens = span, tree.tokens
    inside, words = range(start, end), tree.lower[start:end]
    if end >= len(tokens) or any(tree.quoted[start:end]) or any(map(tree.says, inside)):
        return False
    if not (_LIMITS | _WEAKENING).isdisjoint(words):
        return False
    is_before_its_verb = start == 0 and tokens[end].tag in ("VBD", "VBZ", "VBP", "MD")
    if is_before_its_verb or tokens[tree.top(span)].relation.startswith("nsubj"):
        return False  # "Sunday was the anniversary"
    if words.count("(") != words.count(")") or sum(word in _DASHES for word in words) % 2:
        return False
    if any(
        t.head in inside and t.relation != "punct" and (i not in inside or t.head == i) for i, t in enumerate(tokens)
    ):
        return False  # something that stays depends on it
    if tree.word(start - 1) in ("a", "an") and (tree.word(end)[0] in "aeiou") != (tree.word(start - 1) == "an"):
        return False
    if tree.word(start - 1) in (*_DASHES, "-", ":", ";") and tree.word(end) in (",", "."):
        return False  # the mark would be left hanging
    is_between_words = [edge == 0 or tokens[edge - 1].end < tokens[edge].start for edge in span]
    return is_between_words[0] and (is_between_words[1] or tree.word(end) in (",", "."))


def deletable_spans(tree: Tree) -> list[Span]:
    found = {*_modifiers(tree), *_days(tree), *_bracketed(tree)}
    return sorted(span for span in found if _is_allowed(tree, span))


def _needs_a_comma(tree: Tree, start: int, end: int) -> bool:
    """Whether the words either side of a gap still need one between them, as before "police said"."""
    for index, token in enumerate(tree.tokens):
        if token.relation == "punct" or start <= index < end:
            continue
        if index < start and start <= tree.end[index] <= end:
            is_fronted = index < token.head and token.relation in ("ccomp", "advcl", "prep", "npadvmod", "advmod")
            if is_fronted or (token.relation in _ASIDES and tree.word(tree.start[index] - 1) == ","):
                return True
        if index >= end and tree.start[index] == end + 1 and token.head < start:
            joins_clauses = token.relation == "cc" and tree.tokens[token.head].tag.startswith("VB")
            is_aside = token.relation in _CLAUSES and token.tag != "VB" and tree.word(end + 1) != "that"
            if joins_clauses or is_aside or token.tag == "VBG":  # "according to", "including"
                return True
    return False


def _with_commas(tree: Tree, spans: Sequence[Span]) -> list[Span]:
    """A phrase that commas set off takes one with it, and the other too unless what stays needs that."""
    gaps: list[Span] = []
    for start, end in sorted(spans):
        if tree.word(start - 1) == "," and tree.word(end) in (",", "."):
            start -= 1
        elif tree.word(end) == "," and (tree.tokens[tree.top((start, end))].head > end or not start):
            end += 1
        if gaps and start <= gaps[-1][1]:
            start = gaps.pop()[0]
        gaps.append((start, end))
    is_spare = (
        tree.word(end) == "," and (not start or (tree.word(start) == "," and not _needs_a_comma(tree, start, end)))
        for start, end in gaps
    )
    return [(start, end + spare) for (start, end), spare in zip(gaps, is_spare)]


def without(tree: Tree, spans: Sequence[Span]) -> tuple[str, CharacterRanges]:
    """The trimmed text, and the characters that were deleted. Only a new first word's case changes."""
    tokens, source = tree.tokens, tree.sentence.text
    deleted = tuple(
        (tokens[start - 1].end, tokens[end - 1].end) if start else (0, tokens[min(end, len(tokens) - 1)].start)
        for start, end in _with_commas(tree, spans)
    )
    edges = [0, *(edge for gap in deleted for edge in gap), len(source)]
    text = "".join(source[start:end] for start, end in zip(edges[::2], edges[1::2]))
    is_small = deleted[0][0] == 0 and text.partition(" ")[0].islower()
    return text[0].upper() + text[1:] if is_small else text, deleted
