"""In what exactly two sentences differ. It does not say whether they are about the same thing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from sumlens.engine.language.annotation.figures import Figure
from sumlens.engine.language.annotation.sentence import Annotation, annotation_of
from sumlens.engine.language.annotation.stance import Cue
from sumlens.engine.language.words import TOKEN, Word
from sumlens.engine.lexicon.stemming import is_word
from sumlens.engine.lexicon.word_lists import opposites

_NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non")


class Kind(Enum):
    FIGURE = "figure"
    DATE = "date"
    NAME = "name"
    OPPOSITE = "opposite"  # a negation by another word: "rose" and "fell", "safe" and "unsafe"
    NEGATION = "negation"
    HEDGE = "hedge"


@dataclass(frozen=True)
class Difference:
    """For a negation or a hedge, one side is the cue, and the other is the word that goes without it."""

    kind: Kind
    own: Word
    theirs: Word | None = None  # None where the other sentence is only silent
    is_own_cue: bool = False


class _Pair:
    def __init__(self, own: Annotation, theirs: Annotation, partners: Mapping[Word, Word]) -> None:
        self._own = own
        self._theirs = theirs
        by_stem = {word.stem: word for word in reversed(theirs.words)}
        self._partners = {word: by_stem[word.stem] for word in own.words if word.stem in by_stem} | dict(partners)

    def _sides_shared(self, own: Word, theirs: Word) -> int:
        """On how many sides they have the same neighbour, or the same end of the sentence."""
        own_sides, their_sides = _neighbours(self._own, own), _neighbours(self._theirs, theirs)
        shared = 0
        for word, other in zip(own_sides, their_sides):
            if word is None or other is None:
                shared += word is other
            else:
                shared += word.stem == other.stem or self._partners.get(word) == other
        return shared

    def _count_one_thing(self, own: Figure, theirs: Figure) -> bool:
        if own in self._own.tolls and theirs in self._theirs.tolls:
            return self._own.tolls[own] == self._theirs.tolls[theirs]
        if own.measure != theirs.measure:
            return own.value == theirs.value
        count_one_noun = bool(own.unit) and own.unit == theirs.unit and not own.measure
        return count_one_noun or self._sides_shared(own.words, theirs.words) > 0

    def figures(self) -> Iterator[Difference]:
        own, theirs = self._own.figures, self._theirs.figures
        spare = [other for other in theirs if not any(map(other.agrees_with, own))]
        for figure in own:
            if not any(map(figure.agrees_with, theirs)):
                rivals = (other.words for other in spare if self._count_one_thing(figure, other))
                yield Difference(Kind.FIGURE, figure.words, next(rivals, None))

    def dates(self) -> Iterator[Difference]:
        own, theirs = ({(part.field, part.value) for part in each.date_parts} for each in (self._own, self._theirs))
        spare = [other for other in self._theirs.date_parts if (other.field, other.value) not in own]
        for part in self._own.date_parts:
            if (part.field, part.value) not in theirs:
                # A day may stand anywhere in its sentence, but a year often dates something in passing.
                alike = (other.words for other in spare if other.field == part.field)
                rivals = (each for each in alike if part.field != "year" or self._sides_shared(part.words, each))
                yield Difference(Kind.DATE, part.words, next(rivals, None))

    def names(self) -> Iterator[Difference]:
        own, theirs = ({word.stem for word in each.words} for each in (self._own, self._theirs))
        for name in self._own.names:
            if name.stem not in theirs:
                rivals = (other for other in self._theirs.names if other.stem not in own)
                yield Difference(Kind.NAME, name, next((each for each in rivals if self._stands_for(name, each)), None))
            elif swapped := self._swapped_with(name):
                yield Difference(Kind.NAME, name, swapped)

    def _stands_for(self, own: Word, theirs: Word) -> bool:
        return self._sides_shared(own, theirs) + (self._partners.get(own) == theirs) > 1

    def _swapped_with(self, name: Word) -> Word | None:
        """Another of its own names, which the other sentence has in its very place."""
        own_stems = {each.stem for each in self._own.names} - {name.stem}
        place = _tokens_beside(self._own.text, name)
        if any(
            _tokens_beside(self._theirs.text, each) == place for each in self._theirs.names if each.stem == name.stem
        ):
            return None
        rivals = (each for each in self._theirs.names if each.stem in own_stems)
        is_listed = not {"and", "or"}.isdisjoint(place)
        return (
            None
            if is_listed
            else next((each for each in rivals if _tokens_beside(self._theirs.text, each) == place), None)
        )

    def opposites(self) -> Iterator[Difference]:
        own, theirs = ({word.stem for word in each.words} for each in (self._own, self._theirs))
        spare = [other for other in self._theirs.words if other.stem not in own]
        for word in self._own.words:
            for other in spare if word.stem not in theirs else ():
                is_denied = _is_denied(word, self._own) != _is_denied(other, self._theirs)
                if _are_opposite(word, other) and self._sides_shared(word, other) and not is_denied:
                    yield Difference(Kind.OPPOSITE, word, other)

    def cues(self, kind: Kind, of: Callable[[Annotation], Sequence[Cue]]) -> Iterator[Difference]:
        """A word that only one of the sentences negates, or that only one hedges."""
        own_cues, their_cues = of(self._own), of(self._theirs)
        partners = {word: other for word, other in self._partners.items() if not _are_opposite(word, other)}
        if len(own_cues) > len(their_cues):
            for cue, other in _unmatched(self._own, own_cues, their_cues, partners):
                yield Difference(kind, cue, other, is_own_cue=True)
        elif len(their_cues) > len(own_cues):
            for cue, word in _unmatched(self._theirs, their_cues, own_cues, {b: a for a, b in partners.items()}):
                yield Difference(kind, word, cue)


def _neighbours(sentence: Annotation, phrase: Word) -> tuple[Word | None, Word | None]:
    before = [word for word in sentence.words if word.end <= phrase.start]
    after = [word for word in sentence.words if word.start >= phrase.end]
    return before[-1] if before else None, after[0] if after else None


def _tokens_beside(text: str, word: Word) -> tuple[str, str]:
    before, after = TOKEN.findall(text[: word.start].lower()), TOKEN.findall(text[word.end :].lower())
    return "".join(before[-1:]), "".join(after[:1])


def _unmatched(
    sentence: Annotation, cues: Sequence[Cue], other_cues: Sequence[Cue], partners: Mapping[Word, Word]
) -> Iterator[tuple[Word, Word]]:
    """Each cue, with the other sentence's form of the first word that it governs, if no cue reaches that."""
    for cue in cues:
        governed = next((word for word in sentence.words if word.start in cue.scope), None)
        other = partners.get(governed) if governed and cue.is_plain else None
        if other and not _is_reached(other, other_cues):
            yield cue.words, other


def _is_reached(word: Word, cues: Sequence[Cue]) -> bool:
    return any(cue.reaches(word) for cue in cues)


def _is_denied(word: Word, sentence: Annotation) -> bool:
    """By another word: "rejected" is itself a negation."""
    return _is_reached(word, [cue for cue in sentence.negations if cue.words.start != word.start])


def _are_opposite(one: Word, other: Word) -> bool:
    shorter, longer = sorted((one.text.lower(), other.text.lower()), key=len)
    is_prefixed = longer.endswith(shorter) and longer.removesuffix(shorter) in _NEGATING_PREFIXES
    return (is_prefixed and is_word(shorter)) or other.stem in opposites(one.text)


def differences(
    own: str, theirs: str, partners: Mapping[Word, Word] | None = None, kinds: Iterable[Kind] = Kind
) -> list[Difference]:
    """What `own` says that `theirs` says otherwise, or lacks. A figure, date or name that only `theirs` has is none.

    `partners` pairs content words that mean the same, where an encoder has found them. Stems pair the rest.
    """
    pair = _Pair(annotation_of(own), annotation_of(theirs), partners or {})
    finders = {
        Kind.FIGURE: pair.figures,
        Kind.DATE: pair.dates,
        Kind.NAME: pair.names,
        Kind.OPPOSITE: pair.opposites,
        Kind.NEGATION: lambda: pair.cues(Kind.NEGATION, lambda sentence: sentence.negations),
        Kind.HEDGE: lambda: pair.cues(Kind.HEDGE, lambda sentence: sentence.hedges),
    }
    return sorted((each for kind in kinds for each in finders[kind]()), key=lambda difference: difference.own.start)


def conflict(own: str, theirs: str, *kinds: Kind) -> bool:
    """Whether both say something of one of these kinds, and not the same."""
    return any(each.theirs for each in differences(own, theirs, kinds=kinds))
