"""The user's focus as a part of any method's score, and an answer's score as evidence."""

from dataclasses import dataclass, replace

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import content_words
from sumlens.engine.meaning.find import Answer, Search, Source, Term
from sumlens.engine.scoring.parts import Context, Evidence, Focus, Part, Scorer, weight
from sumlens.engine.scoring.statements import Excerpt, Statement
from sumlens.engine.similarity.needs import Needs

_WORDS = {
    Source.EXACT: "has your exact words",
    Source.SUBJECT: "is on the question's subject, taken as a whole",
    Source.ARTICLE_SUBJECT: "its article is on that subject",
    Source.EARLY: "comes early in its article",
    Source.LENGTH: "is long enough to say something",
}


@dataclass(frozen=True)
class Matched(Statement):
    asked: Excerpt
    found: Excerpt
    template = "{asked} matches {found}"


@dataclass(frozen=True)
class Nearest(Statement):
    asked: Excerpt
    found: Excerpt
    template = "{asked} has no match, and {found} comes nearest"


@dataclass(frozen=True)
class Nearby(Statement):
    asked: Excerpt
    template = "it and the sentences around it speak of {asked}"


@dataclass(frozen=True)
class KindOfAnswer(Statement):
    kind: str
    found: Excerpt
    template = "you ask for {kind}, and it has {found}"


def _says(term: Term) -> str | Statement:
    match term.source:
        case Source.WORD:
            return Matched(Excerpt(term.asked), Excerpt(term.found))
        case Source.NEAREST_WORD:
            return Nearest(Excerpt(term.asked), Excerpt(term.found))
        case Source.WORD_NEARBY:
            return Nearby(Excerpt(term.asked))
        case Source.KIND_OF_ANSWER:
            return KindOfAnswer(term.asked, Excerpt(term.found))
    return _WORDS[term.source]


def evidence_for(answer: Answer) -> list[Evidence]:
    """It adds up to the answer's score."""
    return [Evidence(_says(term), term.value) for term in answer.terms]


def focus_of(search: Search, corpus: Corpus) -> Focus:
    """`corpus` is the one that was searched, or its main text."""
    places = dict(zip(search.sentences[search.ranked].tolist(), search.ranked.tolist()))
    whole, searched = corpus.in_whole(np.arange(len(corpus)))
    values = np.zeros(len(whole))
    values[list(places)] = search.relevance[search.ranked]
    values = values[searched]

    def evidence(index: int) -> list[Evidence]:
        if not values[index]:
            return []
        answer = search.answer(places[int(searched[index])])
        return [replace(item, value=item.value * values[index] / answer.score) for item in evidence_for(answer)]

    part = Part("Focus", "How closely it matches your focus, where the closest has 1.", values, evidence)
    return Focus(part, len(content_words(search.question)))


def _focus(context: Context) -> Part | None:
    return context.focus.part if context.focus else None


# The search that needs the encoder is made before any scorer runs, and only if there is a focus.
FOCUS = Scorer(_focus, weight("focus", "Focus", "matching your focus", 2), needs=Needs.NOTHING)
