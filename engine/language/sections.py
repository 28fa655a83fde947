"""An article's sections, counted in sentences."""

from dataclasses import dataclass

import numpy as np

from sumlens.engine.language.analysis import Split
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.reading.document import Document


@dataclass(frozen=True)
class Section:
    """It holds its article's sentences from `start` up to `end`, counted from 0. Its subsections lie within it."""

    title: str
    level: int  # from 1
    start: int
    end: int


def end_of_body(document: Document, split: Split) -> int:
    """How many sentences come before those that the reader set aside."""
    return int(np.searchsorted(split.sentences["paragraph"], len(document.paragraphs)))


def sections_of(document: Document, split: Split) -> tuple[Section, ...]:
    starts = np.searchsorted(split.sentences["paragraph"], [each.start for each in document.sections]).tolist()
    ends = [end_of_body(document, split)] * len(starts)
    unclosed: list[int] = []
    for number, section in enumerate(document.sections):
        while unclosed and document.sections[unclosed[-1]].level >= section.level:
            ends[unclosed.pop()] = starts[number]
        unclosed.append(number)
    return tuple(Section(each.title, each.level, *span) for each, *span in zip(document.sections, starts, ends))


def sentence_sections(corpus: Corpus) -> list[tuple[Section, ...]]:
    """For each sentence, the sections that hold it, outermost first. An article's opening may be in none."""
    found: list[tuple[Section, ...]] = [()] * len(corpus)
    for document, split, first in zip(corpus.documents, corpus.splits, corpus.starts.tolist()):
        for section in sections_of(document, split):
            for index in range(first + section.start, first + section.end):
                found[index] += (section,)
    return found
