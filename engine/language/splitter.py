"""Paragraphs to a Split: find the sentences, tell the main text from the rest, and find the words."""

from collections.abc import Sequence

import numpy as np

from sumlens.engine.language.analysis import SENTENCE, WORD, Split
from sumlens.engine.language.kinds.model import Found, shipped_model
from sumlens.engine.language.kinds.names import GARBLED, KINDS
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.language.words import TOKEN, bare
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.reading.document import UNREADABLE_SIGN, Aside
from sumlens.engine.reading.limits import SENTENCE_CHARACTERS


def split_of(texts: Sequence[str], paragraphs: Sequence[int], kinds: Sequence[int]) -> Split:
    words: dict[str, int] = {}
    by_sentence = [[words.setdefault(word, len(words)) for word in TOKEN.findall(text)] for text in texts]
    sentences = np.array(list(zip(paragraphs, map(len, by_sentence), kinds)), SENTENCE)
    tokens = np.array([word for own in by_sentence for word in own], "<i4").view(WORD)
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
