"""A sentence's phrases and their punctuation, as trimming needs to see them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sumlens.engine.coverage.clarity import word_lists as words
from sumlens.engine.language.sentence import Sentence

Span = tuple[int, int]  # tokens
DASHES = ("--", "—", "–")


class Tree:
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
        if before == "," or before in DASHES:
            if end == len(self.tokens) - 1 and after == ".":
                return start - 1, end
            if after == before:
                return start - 1, end + (not (closes_clause and after == ","))
        return None

    def comma_serves_the_rest(self, start: int, end: int) -> bool:
        """Whether the comma after a span also ends something else, as before ", police said" or after "Lee, 75"."""
        if any(
            t.relation == "appos" and self.end[i] in (start - 1, end) and self.word(self.start[i] - 1) == ","
            for i, t in enumerate(self.tokens)
            if i < start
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
