"""Sentences to an Analysis: parse them, and label their roles."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from sumlens.engine.language.analysis import PARSED_SENTENCE, SPAN, TOKEN, Analysis
from sumlens.engine.language.model import Model
from sumlens.engine.language.parser import Parser
from sumlens.engine.language.roles.labeller import label_roles
from sumlens.engine.lexicon.stemming import stem

# A batch never spans articles, so an article's analysis cannot depend on its neighbours.
_BATCH = 64


@cache
def parser_for(model: Model) -> Parser:
    return Parser(model)


def _batches(count: int, aside: Sequence[int]) -> Iterator[list[int]]:
    """The main text goes apart from the rest, since the models let a little through between a batch's sentences."""
    for group in (sorted(set(range(count)) - set(aside)), list(aside)):
        yield from (group[first : first + _BATCH] for first in range(0, len(group), _BATCH))


def annotate(model: Model, entities: bool, texts: Sequence[str], aside: Sequence[int] = ()) -> Analysis:
    """`aside` lists the sentences that are not main text."""
    sentences = np.zeros(len(texts), PARSED_SENTENCE)
    words: dict[str, int] = {}
    tokens, spans = [np.zeros(0, TOKEN)] * len(texts), [np.zeros(0, SPAN)] * len(texts)  # of each sentence
    for batch in _batches(len(texts), aside):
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
    return Analysis(tuple(words), tuple(map(stem, words)), *arrays)
