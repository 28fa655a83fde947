"""The parts of a sentence that can go while it stays true and grammatical."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise

from engine.language.sentence import Sentence
from engine.selection import vocabulary as words
from engine.selection.selector import Deletions

Span = tuple[int, int]  # tokens
_PROTECTED = words.NEGATIONS | words.CONDITIONS | words.HEDGES | words.SAYING
_DASHES = ("--", "—", "–")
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
_MOST_SPANS = 4


class _Tree:
    def __init__(self, sentence: Sentence, quoted: Sequence[bool]) -> None:
        self.sentence, self.tokens, self.quoted = sentence, sentence.tokens, quoted
        self.lower = [token.text.lower() for token in self.tokens]
        self.start, self.end = list(range(len(self.tokens))), list(range(1, len(self.tokens) + 1))
        for index, token in enumerate(self.tokens):
            for above in self.ancestors(index) if token.relation != "punct" else ():
                self.start[above], self.end[above] = min(self.start[above], index), max(self.end[above], index + 1)

    def ancestors(self, index: int) -> Iterator[int]:
        while (head := self.tokens[index].head) != index:
            yield (index := head)

    def word(self, index: int) -> str:
        return self.lower[index] if 0 <= index < len(self.lower) else ""

    def is_asserted(self, verb: int) -> bool:
        """Whether the sentence, or its source, states the verb's clause as a fact. Only then does less stay true."""
        chain = [verb, *self.ancestors(verb)]
        for index, above in pairwise(chain):
            relation = self.tokens[index].relation
            if not (relation == "conj" or (relation == "ccomp" and self.lower[above] in words.SAYING)):
                return False
        return self.tokens[verb].tag.startswith("VB")

    def is_source(self, index: int) -> bool:
        """Whether the word names who says it: "Lee said", "said Lee", "according to Lee"."""
        token = self.tokens[index]
        if token.relation == "pobj":
            return self.word(token.head - 1) == "according"
        return token.relation == "nsubj" and self.lower[token.head] in words.SAYING

    def is_qualified(self, span: Span, reach: int = 1000) -> bool:
        """Whether the rest holds a negation or a ranking, whose scope the span may limit: "no rain on Monday"."""
        rest = (index for index in range(min(len(self.tokens), span[1] + reach)) if not span[0] <= index < span[1])
        limiting = words.NEGATIONS | words.CONDITIONS | {"first", "last", "all", "every", "few", "record", "again"}
        return any(
            self.lower[i] in limiting or (self.tokens[i].tag in ("JJS", "RBS") and self.word(i - 1) != "at")
            for i in rest
        )

    def has_quantity(self, verb: int, span: Span) -> bool:
        rest = (i for i in range(self.start[verb], self.end[verb]) if not span[0] <= i < span[1])
        return any(self.tokens[i].tag in ("CD", "JJR", "RBR", "MD") for i in rest)

    def opens_a_clause(self, index: int) -> bool:
        is_subject = any(t.relation.startswith("nsubj") and self.start[i] == index for i, t in enumerate(self.tokens))
        return is_subject or (index < len(self.tokens) and self.tokens[index].tag in ("VBG", "CC", "IN"))

    def with_commas(self, start: int, end: int, *, closes_clause: bool = False) -> Span | None:
        """The span with the punctuation that sets it off, or None if it is not set off."""
        before, after = self.word(start - 1), self.word(end)
        if start == 0:
            return (0, end + 1) if after == "," else None
        if before == "," or before in _DASHES:
            if end == len(self.tokens) - 1 and after == ".":
                return start - 1, end
            if after == before:
                return start - 1, end + (not (closes_clause and after == ","))
        return None

    def comma_serves_the_rest(self, start: int, end: int) -> bool:
        """Whether the comma after a span also ends something else, as before ", police said" or after "Lee, 75"."""
        if any(
            t.relation == "appos" and self.end[i] == start - 1 and self.word(self.start[i] - 1) == ","
            for i, t in enumerate(self.tokens)
        ):
            return True
        if any(
            t.relation.startswith("nsubj") and i > end and self.start[t.head] < start
            for i, t in enumerate(self.tokens)
            if self.start[i] == end + 1
        ):
            return True  # the next clause's subject comes straight after
        if self.word(end + 1) == "that":
            return False
        following = [i for i in range(end + 1, len(self.tokens)) if self.start[i] == end + 1]
        if not following:  # the verb of the phrase before
            return self.word(end + 1) in words.SAYING and any(t.relation == "ccomp" for t in self.tokens[:start])
        token = self.tokens[max(following, key=self.end.__getitem__)]
        is_aside = (
            token.relation in ("advcl", "relcl", "appos", "acl", "ccomp", "parataxis", "npadvmod") and token.tag != "VB"
        )
        return is_aside or self.word(end + 1) in (
            "but",
            "according",
            "including",
            "while",
            "although",
            "though",
            "with",
        )


def _asides(tree: _Tree) -> Iterator[Span | None]:
    """Appositives, non-restrictive clauses and brackets."""
    dashes = [index for index, word in enumerate(tree.lower) if word in _DASHES]
    for index, token in enumerate(tree.tokens):
        start, end, head = tree.start[index], tree.end[index], tree.tokens[token.head]
        if token.text == "(" and ")" in tree.lower[index:]:
            close = tree.lower.index(")", index)
            if index and close - index > 2 and tree.word(close + 1) != "-":  # one word is an acronym, used later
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


def _set_off_adjuncts(tree: _Tree) -> Iterator[Span | None]:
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


def _day_at(tree: _Tree, index: int) -> Span | None:
    """The whole of "late on Friday night", if it is an adverbial. The parser often misplaces these."""
    start, end = index, index + 1
    if tree.lower[index] in ("week", "month") and tree.word(index - 1) in ("last", "this"):
        start -= 1
        if tree.has_quantity(tree.tokens[index].head, (start, end)):  # "rose 5 percent last month"
            return None
    elif tree.lower[index] not in words.DAYS:
        return None
    while tree.word(start - 1) in ("on", "early", "late", "earlier", "last"):
        start -= 1
    end += tree.word(end) in ("morning", "afternoon", "evening", "night")
    before, after = tree.tokens[max(start - 1, 0)], tree.tokens[min(end, len(tree.tokens) - 1)]
    leans_on_before = start > 0 and (
        before.tag in ("IN", "TO", "DT", "POS", "PRP$", "CC", "HYPH", ",") or before.text in _BE
    )
    # "Saturday, her 85th birthday" and "Sunday, May 3" are more than a day.
    goes_on = after.tag in ("POS", "HYPH", "CD") or tree.word(end + 1) in words.DAYS
    goes_on |= after.text == "," and start > 0 and not tree.opens_a_clause(end + 1)
    is_argument = (
        tree.tokens[index].relation in ("nsubj", "nsubjpass", "attr", "poss") and before.text not in words.SAYING
    )
    return None if leans_on_before or goes_on or is_argument else (start, end)


def _days(tree: _Tree) -> Iterator[Span | None]:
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


def _thats(tree: _Tree) -> Iterator[Span | None]:
    """The "that" of "said that", if there is no second one and the clause opens with its subject."""
    for index, token in enumerate(tree.tokens):
        if (
            token.text == "that"
            and token.relation == "mark"
            and tree.lower[tree.tokens[token.head].head] in ("said", "says")
        ):
            is_only = sum(t.text == "that" and t.relation == "mark" for t in tree.tokens) == 1
            follows = tree.word(index - 1) in ("said", "says", *words.DAYS)
            if is_only and follows and tree.tokens[index + 1].tag in ("DT", "PRP", "PRP$", "NNP", "NNS", "JJ"):
                yield index, index + 1


def _role_adjuncts(tree: _Tree) -> Iterator[Span | None]:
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


def _links(tree: _Tree) -> Iterator[Span | None]:
    """Words that only tie the sentence to the one before."""
    for index, token in enumerate(tree.tokens):
        if tree.lower[index] in _LINKS and token.relation in ("advmod", "cc") and tree.is_asserted(token.head):
            if index == 0:
                yield 0, 1 + (tree.word(1) == ",")
            elif tree.tokens[token.head].relation == "ROOT" and token.relation == "advmod":
                yield tree.with_commas(index, index + 1)


def _further_deeds(tree: _Tree) -> Iterator[Span | None]:
    """A last "and did something else", which the first clause does not depend on."""
    for index, token in enumerate(tree.tokens):
        start, end = tree.start[index], tree.end[index]
        if token.relation != "conj" or not tree.is_asserted(index) or tree.word(start - 1) != "and":
            continue
        first = tree.tokens[token.head]
        has_object = any(t.head == token.head and t.relation in ("dobj", "prep", "ccomp", "xcomp") for t in tree.tokens)
        if first.relation != "conj" and first.tag == token.tag and has_object and tree.word(end) in (".", ","):
            span = start - 1 - (tree.word(start - 2) == ","), end
            yield None if tree.is_qualified(span) else span


def _is_safe(tree: _Tree, span: Span) -> bool:
    start, end = span
    if any(tree.quoted[start:end]) or not _PROTECTED.isdisjoint(tree.lower[start:end]):
        return False
    if any(token.tag in ("``", "''") or token.text in ("'", "‘") for token in tree.tokens[start:end]):
        return False
    if start == 0 and not words.DEMONSTRATIVES.isdisjoint(tree.lower[:end]):
        return False  # "After that vote," shows that the rest leans on the sentence before
    last_word = next((token for token in tree.tokens[start:end][::-1] if token.relation != "punct"), tree.tokens[start])
    if start and "CC" in (tree.tokens[start - 1].tag, last_word.tag):
        return False  # it would leave half of an "and"
    if tree.lower[start:end].count("(") != tree.lower[start:end].count(")") or end >= len(tree.tokens):
        return False
    # Nothing that stays may depend on what goes, and the cut must fall between words.
    orphans = any(
        start <= token.head < end and token.relation != "punct" and not start <= index < end
        for index, token in enumerate(tree.tokens)
    )
    inside_word = any(
        edge > 0 and tree.tokens[edge - 1].end == tree.tokens[edge].start and tree.word(edge) not in (",", ".")
        for edge in span
    )
    return not (orphans or inside_word or any(token.relation == "ROOT" for token in tree.tokens[start:end]))


def trimmings(sentence: Sentence, quoted: Sequence[bool]) -> list[tuple[Span, ...]]:
    """Each set of deletions that may be made together, starting with none."""
    tree = _Tree(sentence, quoted)

    def safe(*finders: Callable[[_Tree], Iterator[Span | None]]) -> list[Span]:
        return [
            span
            for span in dict.fromkeys(span for find in finders for span in find(tree))
            if span and _is_safe(tree, span)
        ]

    # Words that carry no news go all together or not at all, which keeps the choices few.
    filler = safe(_links, _days, _thats)
    optional = safe(_asides, _set_off_adjuncts, _further_deeds, _role_adjuncts)[:_MOST_SPANS]
    found: dict[tuple[Span, ...], None] = {(): None}
    for group in (group for size in range(len(optional) + 1) for group in combinations(sorted(optional), size)):
        if all(a[1] <= b[0] for a, b in pairwise(group)):
            spans = list(group)
            for span in filler:
                spans += [span] * all(span[1] <= start or end <= span[0] for start, end in spans)
            found[tuple(sorted(spans))] = None
    return list(found)


def without(sentence: Sentence, spans: Sequence[Span]) -> tuple[str, Deletions]:
    """The trimmed text, and the characters that were deleted."""
    tokens, deleted, text, cursor = sentence.tokens, [], "", 0
    for start, end in spans:
        at_front = not text and cursor == tokens[start].start
        first, last = (cursor, tokens[end].start) if at_front else (tokens[start - 1].end, tokens[end - 1].end)
        text += sentence.text[cursor:first]
        deleted.append((first, last))
        cursor = last
    text += sentence.text[cursor:]
    if spans[0][0] == 0 and text.split()[0].islower():
        text = text[0].upper() + text[1:]
    return text, tuple(deleted)
