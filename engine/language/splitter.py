"""Paragraphs to a Split: find the sentences, tell the story from the rest, and find the words."""

from collections.abc import Sequence

import numpy as np

from sumlens.engine.language.analysis import SENTENCE, WORD, Split
from sumlens.engine.language.kinds.model import shipped_model
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.language.words import TOKEN, bare
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.reading.limits import SENTENCE_CHARACTERS


def split_of(texts: Sequence[str], paragraphs: Sequence[int], kinds: Sequence[int]) -> Split:
    words: dict[str, int] = {}
    by_sentence = [[words.setdefault(word, len(words)) for word in TOKEN.findall(text)] for text in texts]
    sentences = np.array(list(zip(paragraphs, map(len, by_sentence), kinds)), SENTENCE)
    tokens = np.array([word for own in by_sentence for word in own], "<i4").view(WORD)
    return Split(tuple(words), tuple(stem(bare(word)) for word in words), sentences, tokens, tuple(texts))


def split_article(paragraphs: Sequence[str]) -> Split:
    found = [(number, text) for number, paragraph in enumerate(paragraphs) for text in split_sentences(paragraph)]
    kept = shipped_model().unglued([(number, text) for number, text in found if len(text) <= SENTENCE_CHARACTERS])
    return split_of([text for _, text in kept], [number for number, _ in kept], shipped_model().kinds(kept).tolist())
