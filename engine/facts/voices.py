"""Who said what, across the articles."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sumlens.engine.language.annotation.people import Bearers, Person
from sumlens.engine.language.contexts import contexts
from sumlens.engine.language.corpus import Corpus


@dataclass(frozen=True, slots=True)
class Quote:
    index: int
    speaker: str | None
    is_direct: bool  # it has the speaker's own words, and is not only reported speech


def _name(person: Person, bearers: Bearers) -> str:
    """The fullest in the folder. A bare surname keeps its "Mrs." where others bear it too."""
    fullest = bearers.fullest(person) if person.key or person.is_unexplained else person
    is_shared = bool(bearers.sharing(fullest.name)) or not fullest.is_unexplained
    return f"{fullest.address} {fullest.name}" if fullest.address and not fullest.key and is_shared else fullest.name


def quotes(corpus: Corpus) -> tuple[Quote, ...]:
    """Each sentence with a quotation or reported speech, in reading order. Pass this to `Corpus.memo`."""
    found = corpus.memo(contexts)
    speeches = {index: context.speech for index, context in found.items() if context.speech}
    speakers = (speech.speaker for speech in speeches.values() if speech.speaker)
    bearers = Bearers([*(person for context in found.values() for person in context.people), *speakers])
    return tuple(
        Quote(index, _name(speech.speaker, bearers) if speech.speaker else None, speech.is_direct)
        for index, speech in speeches.items()
    )


def by_speaker(found: Sequence[Quote]) -> dict[str | None, list[Quote]]:
    """Those who say most come first, and last, under None, what has no named speaker."""
    counts = Counter(quote.speaker for quote in found)
    speakers: dict[str | None, list[Quote]] = {
        name: [] for name in sorted(counts, key=lambda name: (name is None, -counts[name], name))
    }
    for quote in found:
        speakers[quote.speaker].append(quote)
    return speakers


def said_by(found: Iterable[Quote], name: str) -> list[Quote]:
    """By any speaker whose name has all these words, in any case."""
    wanted = set(name.casefold().split())
    return [quote for quote in found if quote.speaker and wanted <= set(quote.speaker.casefold().split())]
