"""Walking one sentence's tree, and knowing which of its words are quoted."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.quotes import DOUBLE_QUOTES
from sumlens.engine.language.sentence import Sentence, sentence_in
from sumlens.engine.lexicon.stemming import stem, stem_set
from sumlens.engine.support.progress import checkpoint

_CORE = ("nsubj", "nsubjpass", "dobj", "attr", "acomp")
_LONGEST_RUN = 3  # sentences


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Verbs that report speech with or without quotation marks.
SAYING = stem_set(
    """say said tell add added write ask reply respond answer argue insist claim contend assert maintain declare
    announce retort state note explain warn admit acknowledge concede confirm deny testify recall complain suggest
    tweet report predict stress emphasize emphasise vow pledge promise allege remark comment observe conclude estimate
    reiterate"""
)


class Outline(NamedTuple):
    """A sentence's main clauses, as places among its characters."""

    subjects: tuple[range, ...]
    core: tuple[int, ...]  # where the main verbs start, and the heads of their subjects and objects


class Syntax:
    """A parsed sentence. Words are named by their place in it."""

    def __init__(self, index: int, sentence: Sentence, opens_in_quotation: bool = False) -> None:
        self.index, self.sentence, self.tokens = index, sentence, sentence.tokens
        self.lower = [token.text.lower() for token in self.tokens]
        self.opens_in_quotation = is_inside = opens_in_quotation
        self.quoted: list[bool] = []  # the marks included
        for token in self.tokens:
            is_mark = token.text in DOUBLE_QUOTES
            self.quoted.append(is_inside or is_mark)
            if is_mark:
                is_inside = token.text in ("“", "``") or (not is_inside and token.text not in ("”", "''"))
        self.ends_in_quotation = is_inside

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

    def _characters(self, head: int) -> range:
        words = [head]
        for word in words:
            words += self._children[word]
        return range(self.tokens[min(words)].start, self.tokens[max(words)].end)

    def argument(self, verb: int, role: str) -> int | None:
        """The head of the phrase that has this role in the verb's frame."""
        frames = (frame for frame in self.sentence.frames if frame.predicate == verb)
        phrases = (each for frame in frames for each in frame.arguments if each.role == role)
        return next((self.head_of(each.start, each.end) for each in phrases), None)


def _closes(corpus: Corpus, index: int) -> bool:
    """Whether the next quotation mark, here or soon after, is plainly a closing one."""
    end = min(index + _LONGEST_RUN, corpus.starts[corpus.document[index] + 1])
    mark = re.search('["“”]', " ".join(corpus.texts[index:end]))
    return mark is not None and mark[0] == "”"


def _mend_opening_names(sentences: list[Syntax]) -> None:
    """A capital tells the tagger nothing at the start of a sentence, but the rest of the article does."""
    names = {token.text for syntax in sentences for token in syntax.tokens[1:] if token.tag == "NNP"}
    for syntax in sentences:
        first, *rest = syntax.tokens
        if first.text in names and first.relation == "nsubj" and first.tag.startswith(("NN", "VB")):
            syntax.tokens = (first._replace(tag="NNP"), *rest)


def story_sentences(corpus: Corpus, article: int) -> list[Syntax]:
    """An article's finished main text sentences. A quotation runs past its paragraph only if it soon closes."""
    checkpoint()
    (analysis,) = corpus.analyser.parse([corpus.splits[article]])
    found: list[Syntax] = []
    start, end = corpus.starts[article : article + 2].tolist()
    for index in range(start, end):
        if corpus.main_text[index] and not corpus.unfinished[index]:
            sentence = sentence_in(analysis, index - start, corpus.id(index), corpus.texts[index], corpus.kind(index))
            is_open = bool(found) and found[-1].ends_in_quotation
            runs_on = is_open and (
                corpus.paragraph[found[-1].index] == corpus.paragraph[index] or _closes(corpus, index)
            )
            found.append(Syntax(index, sentence, runs_on))
    _mend_opening_names(found)
    return found


def articles(corpus: Corpus) -> Iterator[list[Syntax]]:
    """One at a time, so that a large folder is never all in objects."""
    corpus.analyses()  # all at once, which uses every core and reports progress
    return (story_sentences(corpus, article) for article in range(len(corpus.documents)))
