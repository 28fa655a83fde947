"""Paragraphs to an Analysis: split, tell the story from the rest, parse, label."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from sumlens.engine.language.analysis import SENTENCE, SPAN, TOKEN, Analysis
from sumlens.engine.language.kinds.model import shipped_model as kind_model
from sumlens.engine.language.kinds.names import STORY
from sumlens.engine.language.model import Model
from sumlens.engine.language.parser import Parser
from sumlens.engine.language.roles.labeller import label_roles
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.reading.limits import SENTENCE_CHARACTERS
from sumlens.engine.support.arrays import Bools

# A batch never spans articles, so an article's analysis cannot depend on its neighbours.
_BATCH = 64


@cache
def parser_for(model: Model) -> Parser:
    return Parser(model)


def warm_up(model: Model) -> None:
    annotate(model, False, ["Crews opened the road."])


def _batches(is_story: Bools) -> Iterator[list[int]]:
    """The story goes apart from the rest, since the models let a little through between a batch's sentences."""
    for group in (np.flatnonzero(is_story).tolist(), np.flatnonzero(~is_story).tolist()):
        yield from (group[first : first + _BATCH] for first in range(0, len(group), _BATCH))


def annotate(model: Model, entities: bool, paragraphs: Sequence[str]) -> Analysis:
    found = [(number, text) for number, paragraph in enumerate(paragraphs) for text in split_sentences(paragraph)]
    kept = kind_model().unglued([(number, text) for number, text in found if len(text) <= SENTENCE_CHARACTERS])
    texts = tuple(text for _, text in kept)
    sentences = np.zeros(len(kept), SENTENCE)
    sentences["paragraph"] = [number for number, _ in kept]
    sentences["kind"] = kind_model().kinds(kept)
    words: dict[str, int] = {}
    tokens, spans = [np.zeros(0, TOKEN)] * len(texts), [np.zeros(0, SPAN)] * len(texts)  # of each sentence
    for batch in _batches(sentences["kind"] == STORY):
        trees = parser_for(model).parse([texts[index] for index in batch], entities=entities)
        sentences["tokens"][batch] = lengths = np.diff(trees.offsets)
        records = np.zeros(len(trees.words), TOKEN)
        records["word"] = [words.setdefault(word, len(words)) for word in trees.words]
        records["head"] = trees.head - np.repeat(trees.offsets[:-1], lengths)
        for column in ("start", "tag", "relation", "entity"):
            records[column] = getattr(trees, column)
        labelled, counts = label_roles(trees)
        sentences["spans"][batch] = counts
        for index, own, roles in zip(batch, np.split(records, lengths.cumsum()), np.split(labelled, counts.cumsum())):
            tokens[index], spans[index] = own, roles
    arrays = sentences, np.concatenate([np.zeros(0, TOKEN), *tokens]), np.concatenate([np.zeros(0, SPAN), *spans])
    return Analysis(texts, tuple(words), tuple(map(stem, words)), *arrays, entities)
