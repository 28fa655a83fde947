"""Walking one sentence's tree, and knowing which of its words are quoted."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from sumlens.engine.language.annotation.quotations import Quoted
from sumlens.engine.language.annotation.sentence import annotation_of
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.language.words import Word
from sumlens.engine.lexicon import closed_classes
from sumlens.engine.lexicon.stemming import stem, stems_of

SAYING = stems_of(closed_classes.SAYING)
_CORE = ("nsubj", "nsubjpass", "dobj", "attr", "acomp")


class Outline(NamedTuple):
    """A sentence's main clauses, as places among its characters."""

    subjects: tuple[tuple[int, int], ...]
    core: tuple[int, ...]  # where the main verbs start, and the heads of their subjects and objects


class Syntax:
    """A parsed sentence. Words are named by their place in it."""

    def __init__(self, sentence: Sentence, quotation: Quoted, paragraph: int) -> None:
        self.sentence = sentence
        self.quotation = quotation
        self.paragraph = paragraph
        self.annotation = annotation_of(sentence.text)
        self.tokens = sentence.tokens
        self.lower = [token.text.lower() for token in self.tokens]
        self.quoted = [quotation.holds(token.start) for token in self.tokens]  # the marks included

    @cached_property
    def _children(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.tokens]
        for word, token in enumerate(self.tokens):
            if token.head != word:
                found[token.head].append(word)
        return found

    @cached_property
    def root(self) -> int:
        return next(word for word, token in enumerate(self.tokens) if token.head == word)

    @property
    def is_all_quoted(self) -> bool:
        return all(is_quoted or not word[0].isalnum() for word, is_quoted in zip(self.lower, self.quoted))

    def children(self, word: int, *relations: str) -> list[int]:
        return [child for child in self._children[word] if not relations or self.tokens[child].relation in relations]

    def ancestors(self, word: int) -> Iterator[int]:
        while (head := self.tokens[word].head) != word:
            yield (word := head)

    def stem(self, word: int) -> str:
        return stem(self.tokens[word].text)

    def is_verb(self, word: int) -> bool:
        return self.tokens[word].tag.startswith("VB")

    def is_name(self, word: int) -> bool:
        return self.tokens[word].tag.startswith("NNP") and self.tokens[word].text[0].isupper()

    def words_of(self, phrase: Word) -> range:
        inside = [n for n, token in enumerate(self.tokens) if token.end > phrase.start and token.start < phrase.end]
        return range(inside[0], inside[-1] + 1)

    def head_of(self, start: int, end: int) -> int:
        """The highest word of a phrase."""
        return min(range(start, end), key=lambda word: len(list(self.ancestors(word))))

    def main_verbs(self) -> list[int]:
        """Those that say what the sentence is about. What was said comes before the saying."""
        verbs = [self.root]
        for verb in verbs:
            reported = ["ccomp"] if self.stem(verb) in SAYING else []
            verbs += self.children(verb, "xcomp", *reported)
        return verbs[::-1]

    def outline(self) -> Outline:
        verbs = self.main_verbs()
        subjects = (word for verb in verbs for word in self.children(verb, "nsubj", "nsubjpass"))
        stated = [verb for verb in verbs if self.stem(verb) not in SAYING]
        core = stated + [word for verb in stated for word in self.children(verb, *_CORE)]
        return Outline(tuple(map(self._characters, subjects)), tuple(self.tokens[word].start for word in core))

    def _characters(self, head: int) -> tuple[int, int]:
        words = [head]
        for word in words:
            words += self._children[word]
        return self.tokens[min(words)].start, self.tokens[max(words)].end

    def argument(self, verb: int, role: str) -> int | None:
        """The head of the phrase that has this role in the verb's frame."""
        frames = (frame for frame in self.sentence.frames if frame.predicate == verb)
        phrases = (each for frame in frames for each in frame.arguments if each.role == role)
        return next((self.head_of(each.start, each.end) for each in phrases), None)


def mend_opening_names(sentences: Sequence[Syntax]) -> None:
    """A capital tells the tagger nothing at the start of a sentence, but the rest of the article does."""
    names = {token.text for syntax in sentences for token in syntax.tokens[1:] if token.tag == "NNP"}
    for syntax in sentences:
        first, *rest = syntax.tokens
        if first.text in names and first.relation == "nsubj" and first.tag.startswith(("NN", "VB")):
            syntax.tokens = (first._replace(tag="NNP"), *rest)
