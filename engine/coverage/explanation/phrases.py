"""A sentence's score, shared among its few phrases. Small words count with the phrase that they belong to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

import numpy as np

from sumlens.engine.coverage.concepts.worth import Worth
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.labels import ROLE_GLOSSES
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.language.words import TOKEN, content_words
from sumlens.engine.lexicon.stemming import noun_sense
from sumlens.engine.lexicon.tables import PERSON
from sumlens.engine.scoring.parts import Evidence, Part
from sumlens.engine.scoring.statements import Count, Excerpt, Statement
from sumlens.engine.support.arrays import Floats, Ints
from sumlens.engine.support.errors import SumLensError

_LONGEST = 14  # tokens: a longer phrase is divided if it can be
_ROLES = {role: gloss for role, gloss in ROLE_GLOSSES.items() if role.startswith("ARG")} | {
    "ARG2": "what",
    "ARG3": "what",
}
_PERSONAL = frozenset("i we you he she me us him her who".split())
_LEADING_IN = ("IN", "TO")  # the tags of prepositions, and of words such as "because"
_PER = 20  # words


@dataclass(frozen=True)
class Phrase:
    start: int  # in characters
    end: int
    text: str
    role: str  # in plain words, or empty


@dataclass(frozen=True)
class PhraseIn(Statement):
    role: str
    phrase: Excerpt
    articles: Count
    template = "{role}{phrase}, in {articles}"


def _by_role(sentence: Sentence, start: int, end: int, role: str) -> Iterator[tuple[int, str]]:
    """Where each phrase of these tokens starts. A long one is divided by its own verb's frame, or at its commas."""
    inside = [
        (frame, [each for each in frame.arguments if start <= each.start and each.end <= end])
        for frame in sentence.frames
        if start <= frame.predicate < end
    ]
    if end - start <= _LONGEST and (start or end < len(sentence.tokens)):
        yield start, role
    elif inside := [(frame, arguments) for frame, arguments in inside if arguments]:
        frame, arguments = max(inside, key=lambda own: sum(each.end - each.start for each in own[1]))
        spans = sorted(
            [
                (frame.predicate, frame.predicate + 1, "action"),
                *((a.start, a.end, _ROLES.get(a.role, "")) for a in arguments),
            ]
        )
        for first, last, gloss in spans:
            while start < first and sentence.tokens[first - 1].tag in ("IN", "TO", "CC"):  # it leads into this one
                first -= 1
            if start < first:
                yield from _by_role(sentence, start, first, "")
            yield from _by_role(sentence, first, last, gloss)
            start = last
        if start < end:
            yield from _by_role(sentence, start, end, "")
    else:
        yield start, role
        yield from ((n + 1, "") for n in range(start, end - 1) if sentence.tokens[n].text in (",", ";", ":", "—", "--"))


def _is_person(sentence: Sentence, start: int, end: int) -> bool:
    """By the word that heads these tokens. A name may be a firm's or a storm's, so it does not show this."""
    tokens = sentence.tokens
    heads = [tokens[n] for n in range(start, end) if tokens[n].head == n or not start <= tokens[n].head < end]
    return any(
        head.text.lower() in _PERSONAL or (head.tag in ("NN", "NNS") and noun_sense(head.text.lower()) == PERSON)
        for head in heads
    )


def _true_role(sentence: Sentence, phrase: Phrase) -> str:
    """Its role, unless "who" or "what" would be false of the phrase as it is shown."""
    inside = [n for n, token in enumerate(sentence.tokens) if phrase.start <= token.start < phrase.end]
    words = [n for n in inside if sentence.tokens[n].text[0].isalnum()]
    if phrase.role not in ("who", "what") or not words:
        return phrase.role
    if sentence.tokens[words[0]].tag in _LEADING_IN:
        return ""
    return phrase.role if _is_person(sentence, words[0], words[-1] + 1) == (phrase.role == "who") else ""


def phrases_of(corpus: Corpus, index: int) -> list[Phrase]:
    text = corpus.texts[index]
    sentence = None
    try:
        (sentence,) = corpus.parse_alone([index])
        starts = [(sentence.tokens[n].start, role) for n, role in _by_role(sentence, 0, len(sentence.tokens), "")]
    except SumLensError:  # the summary needed no parser, and there is none here
        starts = [(0, ""), *((mark.end(), "") for mark in TOKEN.finditer(text) if mark[0] in ",;:—")]
    words, found, cursor = [word.start for word in content_words(text)], list[tuple[int, str]](), 0
    for (start, role), (end, _) in pairwise([*starts, (len(text), "")]):
        if any(start <= word < end for word in words):  # one of small words alone joins the next
            found.append((cursor, role))
            cursor = end
    edges = [*(found or [(0, "")]), (len(text), "")]
    phrases = [Phrase(a, b, text[a:b].strip(' ,;:.—-"“”') or text, role) for (a, role), (b, _) in pairwise(edges)]
    return [replace(each, role=_true_role(sentence, each)) for each in phrases] if sentence else phrases


def by_phrase(worth: Worth, index: int, phrases: list[Phrase], held: Ints | None = None) -> Floats:
    """What each phrase adds to a summary that has `held` of each concept."""
    concepts, tokens = worth.uses_in(index)
    starts = np.array([token.start() for token in TOKEN.finditer(worth.corpus.texts[index])])
    phrase = np.searchsorted([each.start for each in phrases], starts[tokens], "right") - 1
    return np.bincount(phrase, worth.of_uses(concepts, held), len(phrases)).astype(float)


def shares_of(corpus: Corpus, text: str) -> Floats:
    """The share of the text's words that each sentence has, with rare ones counting for more."""
    words, weight = corpus.words, np.zeros(len(corpus.words.vocabulary.idf))
    terms = [term for word in content_words(text) if (term := words.vocabulary.terms.get(word.stem))]
    weight[terms] = words.vocabulary.idf[terms]
    return words.sums(weight / (weight.sum() or 1))


def _holders(corpus: Corpus, phrase: str) -> list[int]:
    """The sentences that have it word for word, in any case."""
    folded = phrase.casefold()
    whole_words = re.compile(rf"(?<!\w){re.escape(folded)}(?!\w)")
    texts = enumerate(map(str.casefold, corpus.texts))
    return [index for index, text in texts if folded in text and whole_words.search(text)]


def _evidence(worth: Worth, index: int) -> list[Evidence]:
    corpus, found = worth.corpus, []
    phrases = corpus.memo(phrases_of, index)
    for phrase, value in zip(
        phrases, (by_phrase(worth, index, phrases) * _PER / corpus.word_counts[index].clip(_PER / 2)).tolist()
    ):
        holders = sorted({index, *_holders(corpus, phrase.text)})
        says = PhraseIn(
            f"{phrase.role}: " if phrase.role else "",
            Excerpt(phrase.text),
            Count(len(corpus.articles_of(holders)), "article"),
        )
        found.append(Evidence(says, value, holders, (phrase.start, phrase.end)))
    return found


def phrase_part(worth: Worth) -> Part:
    description = f"How much of a person's summary it is likely to have, in words and pairs, for each {_PER} words."
    return Part(
        "Phrases", description, worth.alone * _PER / worth.corpus.word_counts.clip(_PER / 2), partial(_evidence, worth)
    )
