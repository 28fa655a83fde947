"""Paragraphs to a Split: find the sentences, tell the main text from the rest, and find the words."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from sumlens.engine.language.analysis import SENTENCE, WORD, Split
from sumlens.engine.language.annotation.quotations import quotations_in
from sumlens.engine.language.kinds.model import Found, shipped_model
from sumlens.engine.language.kinds.names import GARBLED, KINDS
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.language.words import TOKEN, bare
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.reading.document import UNREADABLE_SIGN, Aside
from sumlens.engine.reading.limits import SENTENCE_CHARACTERS


def split_of(texts: Sequence[str], paragraphs: Sequence[int], kinds: Sequence[int]) -> Split:
    quotations = quotations_in(texts, paragraphs)
    words: dict[str, int] = {}
    numbers = [[words.setdefault(word, len(words)) for word in TOKEN.findall(text)] for text in texts]
    tokens = np.zeros(sum(map(len, numbers)), WORD)
    tokens["word"] = [word for own in numbers for word in own]
    for text, first, quoted in zip(texts, accumulate(map(len, numbers), initial=0), quotations):
        if quoted.ranges:
            are_quoted = [quoted.holds(token.start()) for token in TOKEN.finditer(text)]
            tokens["quoted"][first : first + len(are_quoted)] = are_quoted
    rows = zip(paragraphs, numbers, kinds, quotations)
    sentences = np.array([(paragraph, len(own), kind, *quoted[1:]) for paragraph, own, kind, quoted in rows], SENTENCE)
    return Split(tuple(words), tuple(stem(bare(word)) for word in words), sentences, tokens, tuple(texts))


def _sentences(paragraphs: Sequence[str], first: int = 0) -> list[Found]:
    found = ((number, text) for number, whole in enumerate(paragraphs, first) for text in split_sentences(whole))
    return [(number, text) for number, text in found if len(text) <= SENTENCE_CHARACTERS]


def split_article(paragraphs: Sequence[str], asides: Sequence[Aside] = ()) -> Split:
    """The body's sentences, whose kinds the model finds, and then those that the reader set aside."""
    body = shipped_model().unglued(_sentences(paragraphs))
    set_aside = _sentences([aside.text for aside in asides], first=len(paragraphs))
    kinds = shipped_model().kinds(body).tolist()
    kinds += [KINDS.index(asides[number - len(paragraphs)].kind) for number, _ in set_aside]
    numbers = [number for number, _ in body + set_aside]
    texts = [text for _, text in body + set_aside]
    kinds = [GARBLED if UNREADABLE_SIGN in text else kind for text, kind in zip(texts, kinds)]
    return split_of(texts, numbers, kinds)
