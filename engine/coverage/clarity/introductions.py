"""What a sentence takes for granted ("Okafor", "the dam"), and what it introduces."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from sumlens.engine.coverage.clarity import word_lists as words
from sumlens.engine.coverage.clarity.cues import CueFinder
from sumlens.engine.coverage.clarity.pointers import dangling_word
from sumlens.engine.coverage.clarity.verdicts import Verdict
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.sentence import Sentence

_CAPITALISED = re.compile(r"[A-Z][a-z]+(?: (?:of |and |for |the |on )*[A-Z][a-z]+)+")
_SHORT_NAME, _DOUBTFUL = 0.05, 0.1  # the chances from which a word is taken to be one
# The share of a word's doubt that is left once it has something to lean on.
_ONCE_INTRODUCED, _AFTER_THE_LEAD, _AFTER_ANOTHER = 0.3, 0.2, 0.5


@dataclass(frozen=True, eq=False)
class Reliance:
    """What a sentence would rely on earlier ones for, and how unclear it would be even so."""

    needs: Mapping[str, str]  # what earlier sentences must give, each with the word that asks for it
    doubt: float  # the expected number of words that would still be unclear
    suspect: str  # the likeliest of them


UNJUDGED = Reliance({}, 0, "")  # for a sentence that is barred, or let in despite the rules


def straight_after(index: int) -> str:
    return f"after {index}"


def _initials(text: str) -> Iterator[str]:
    """ "The World Food Programme" introduces "WFP"."""
    for name in _CAPITALISED.findall(text):
        letters = "".join(filter(str.isupper, name))
        yield from (letters[start:] for start in range(len(letters) - 1))


class Introductions:
    """For one sentence, and any subset of its words."""

    def __init__(self, corpus: Corpus, index: int, sentence: Sentence, verdict: Verdict) -> None:
        self._index, self._sentence, self._unclear = index, sentence, verdict.unclear
        self._position, tokens = int(corpus.position[index]), sentence.tokens
        own = slice(*corpus.tokens.offsets[index : index + 2])
        met_before = corpus.memo(CueFinder).first_use[own] < own.start
        self._short = {i for i in np.flatnonzero(verdict.short_name > _SHORT_NAME).tolist() if self._position > 1}
        self._names = {i for i, token in enumerate(tokens) if token.tag.startswith("NNP")} - self._short
        # "The study" is the one that its own article told of, and no other article's.
        article = int(corpus.document[index])
        self._things = {
            i: f"{term} in {article}"
            for i, term in enumerate(corpus.tokens.term[own].tolist())
            if tokens[i].tag.startswith("NN") and tokens[i].text.lower() not in words.TIMES
        }
        self._appositives = {i: t.head for i, t in enumerate(tokens) if t.relation == "appos" and t.tag != "CD"}
        doubtful = np.flatnonzero(verdict.unclear > _DOUBTFUL).tolist()
        self._known = {i for i in doubtful if i in self._things and met_before[i]}

    def gives(self, kept: Sequence[int], text: str) -> frozenset[str]:
        tokens, stays = self._sentence.tokens, set(kept)
        given = {tokens[i].text for i in stays & self._names - self._undescribed(stays)} | set(_initials(text))
        given |= {thing for i, thing in self._things.items() if i in stays and i not in self._known}
        if self._things.keys() <= stays:  # or the next sentence may point at what was deleted
            given.add(straight_after(self._index))
        return frozenset(given)

    def _undescribed(self, stays: set[int]) -> set[int]:
        """Lone names that lose the phrase which says who they are."""
        tokens = self._sentence.tokens
        described = {head for i, head in self._appositives.items() if i not in stays}
        return {i for i in described & stays & self._names if not (i and tokens[i - 1].tag.startswith("NN"))}

    def pointer(self, kept: Sequence[int]) -> str | None:
        """A word such as "however", which rules out standing alone. Deletions can leave one even in a lead."""
        is_whole_lead = self._position == 1 and len(kept) == len(self._sentence.tokens)
        return dangling_word(self._sentence, kept, is_lead=is_whole_lead)

    def reliances(self, kept: Sequence[int]) -> list[Reliance]:
        """Alone, and leaning on other sentences of its article."""
        tokens, stays = self._sentence.tokens, set(kept)
        needs = {tokens[i].text: tokens[i].text for i in sorted(stays & self._short | self._undescribed(stays))}
        unclear = np.zeros(len(tokens))
        unclear[kept] = self._unclear[kept]

        def reliance() -> Reliance:
            return Reliance(dict(needs), float(unclear.sum()), tokens[unclear.argmax()].text)

        pointer = self.pointer(kept)
        found = [] if pointer else [reliance()]
        if known := sorted(self._known & stays):
            needs |= {self._things[i]: tokens[i].text for i in known}
            unclear[known] *= _ONCE_INTRODUCED
            found += [] if pointer else [reliance()]
        # Only a dateline says where "here" is.
        if self._position > 1 and pointer != "here" and (pointer or unclear.max() > _DOUBTFUL):
            needs[straight_after(self._index - 1)] = pointer or tokens[unclear.argmax()].text
            unclear *= _AFTER_THE_LEAD if self._position == 2 else _AFTER_ANOTHER
            found.append(reliance())
        return found
