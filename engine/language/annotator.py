"""Paragraphs to an Analysis: split, tell the story from the rest, parse, label."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from sumlens.engine.language.analysis import SENTENCE, SPAN, TOKEN, Analysis
from sumlens.engine.language.kinds.model import shipped_model as kind_model
from sumlens.engine.language.model import Model
from sumlens.engine.language.parser import Parser
from sumlens.engine.language.roles.labeller import label_roles
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.reading.limits import SENTENCE_CHARACTERS

# A batch never spans articles, so an article's analysis cannot depend on its neighbours.
_BATCH = 64


@cache
def parser_for(model: Model) -> Parser:
    return Parser(model)


def warm_up(model: Model) -> None:
    annotate(model, False, ["Crews opened the road."])


def annotate(model: Model, entities: bool, paragraphs: Sequence[str]) -> Analysis:
    found = [(number, text) for number, paragraph in enumerate(paragraphs) for text in split_sentences(paragraph)]
    kept = kind_model().unglued([(number, text) for number, text in found if len(text) <= SENTENCE_CHARACTERS])
    texts = tuple(text for _, text in kept)
    sentences = np.zeros(len(kept), SENTENCE)
    sentences["paragraph"] = [number for number, _ in kept]
    sentences["kind"] = kind_model().kinds(kept)
    words: dict[str, int] = {}
    tokens, spans = [np.zeros(0, TOKEN)], [np.zeros(0, SPAN)]
    for first in range(0, len(texts), _BATCH):
        batch = slice(first, first + _BATCH)
        trees = parser_for(model).parse(texts[batch], entities=entities)
        sentences["tokens"][batch] = lengths = np.diff(trees.offsets)
        records = np.zeros(len(trees.words), TOKEN)
        records["word"] = [words.setdefault(word, len(words)) for word in trees.words]
        records["head"] = trees.head - np.repeat(trees.offsets[:-1], lengths)
        for column in ("start", "tag", "relation", "entity"):
            records[column] = getattr(trees, column)
        tokens.append(records)
        labelled, sentences["spans"][batch] = label_roles(trees)
        spans.append(labelled)
    arrays = sentences, np.concatenate(tokens), np.concatenate(spans)
    return Analysis(texts, tuple(words), tuple(map(stem, words)), *arrays, entities)
