"""The forms in which a sentence may enter a coverage summary: whole, or trimmed in each safe way."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Ints
from engine.language.corpus import Corpus
from engine.language.quotes import quoted
from engine.language.sentence import Sentence
from engine.language.sentences import count_words
from engine.scoring.concepts.inventory import PAIR, pair_keys
from engine.scoring.concepts.weights import concepts_of
from engine.selection import vocabulary as words
from engine.selection.figures import Updates, figures
from engine.selection.introductions import needs_and_gives, short_names
from engine.selection.phrasing import Span
from engine.selection.readability import dangling_word, fixed_fault
from engine.selection.selector import Pick, Reason
from engine.selection.trimming import trimmings, without

_FEWEST_WORDS_LEFT = 7
_FIRST_PERSON_SHARE = 0.15  # of sentences, outside quotation marks: above it, the author is the speaker


@dataclass(frozen=True, eq=False)
class Form:
    pick: Pick
    concepts: Ints  # with repeats
    needs: frozenset[str]
    gives: frozenset[str]
    figures: dict[str, int]
    fault: Reason | None


class Forms:
    """Works out a sentence's forms when first asked, so a large folder pays only for its best sentences."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._concepts, self._quoted = corpus, corpus.memo(concepts_of), corpus.memo(quoted)
        self._updates = Updates(corpus)
        self._forms: dict[tuple[int, bool], list[Form]] = {}
        self._short_names: dict[int, frozenset[str]] = {}
        sentence = corpus.tokens.sentence
        self._offsets = [
            np.searchsorted(sentence[found.second], np.arange(len(corpus) + 1)) for found in self._concepts.kinds
        ]

    @cached_property
    def _is_first_person(self) -> bool:
        tokens = self._corpus.tokens
        is_speaker = np.array([word.lower() in words.SPEAKER for word in tokens.vocabulary.words], bool)[tokens.word]
        return len(np.unique(tokens.sentence[is_speaker & ~self._quoted])) > _FIRST_PERSON_SHARE * len(self._corpus)

    def _concepts_in(self, index: int, kept: list[int]) -> Ints:
        tokens, concepts = self._corpus.tokens, self._concepts
        base, stop = tokens.offsets[index : index + 2]
        if len(kept) == stop - base:
            row = slice(*concepts.counts.indptr[index : index + 2])
            return np.repeat(concepts.counts.indices[row], concepts.counts.data[row])
        stays = np.zeros(stop - base, bool)
        stays[kept] = True
        found = []
        for kind, offsets, start in zip(concepts.kinds, self._offsets, concepts.starts):
            places = slice(offsets[index], offsets[index + 1])
            found.append(
                start + kind.concept[places][stays[kind.first[places] - base] & stays[kind.second[places] - base]]
            )
        # A deletion puts two words side by side, which may be a known pair.
        left = np.flatnonzero(stays & (tokens.term[base:stop] > 0)) + base
        words_before = np.cumsum(tokens.term[base:stop] > 0)[left - base]
        joins = np.flatnonzero(np.diff(words_before) > 1)
        keys, known = pair_keys(tokens, left[joins], left[joins + 1]), concepts.kinds[PAIR].keys
        rows = np.searchsorted(known, keys).clip(max=len(known) - 1)
        found.append(concepts.starts[PAIR] + rows[known[rows] == keys] if len(known) else rows[:0])
        return np.concatenate(found)

    def _form(self, index: int, sentence: Sentence, spans: tuple[Span, ...], fault: str | None) -> Form:
        corpus, article = self._corpus, int(self._corpus.document[index])
        kept = [i for i in range(len(sentence.tokens)) if not any(start <= i < end for start, end in spans)]
        text, deleted = without(sentence, spans) if spans else (sentence.text, ())
        if article not in self._short_names:
            self._short_names[article] = short_names(corpus, article)
        needs, gives = needs_and_gives(
            sentence, kept, self._short_names[article], opens_article=corpus.position[index] == 1
        )
        given, reason = figures(text), fault and Reason(f"Left out: {fault}.")
        if not reason and (word := dangling_word(sentence, kept)):
            reason = Reason(f"Left out: its “{word}” points at something in an earlier sentence.")
        if not reason and (later := self._updates.later(index, given)) is not None:
            reason = Reason(f"Left out: a later article updates its figure, in {corpus.id(later)}.", later)
        return Form(Pick(index, text, deleted), self._concepts_in(index, kept), needs, gives, given, reason or None)

    def of(self, index: int, *, trim: bool) -> list[Form]:
        """The whole sentence comes first."""
        if (index, trim) not in self._forms:
            sentence = self._corpus.sentence(index)
            in_quotes = self._quoted[slice(*self._corpus.tokens.offsets[index : index + 2])].tolist()
            fault = fixed_fault(sentence, in_quotes[0], speaker_is_known=self._is_first_person)
            options = trimmings(sentence, in_quotes) if trim and not fault else [()]
            whole, *trimmed = (self._form(index, sentence, spans, fault) for spans in options)
            usable = [form for form in trimmed if count_words(form.pick.text) >= _FEWEST_WORDS_LEFT and not form.fault]
            self._forms[index, False] = [whole]  # the selector asks for this next
            self._forms[index, trim] = [whole, *usable]
        return self._forms[index, trim]
