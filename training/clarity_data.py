"""The labels as arrays, beside what the clarity model sees."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sumlens.engine.coverage.clarity.cues import CueFinder, Cues, SpanCues
from sumlens.engine.coverage.clarity.likeness import likeness
from sumlens.engine.coverage.trimming.deletions import deletable_spans, describe, without
from sumlens.engine.coverage.trimming.phrasing import Tree
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.quotes import quoted
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.support.arrays import Bools, Floats, Ints
from training.clusters import Loaded
from training.labels import Labels, labels_of

_BATCH = 50  # sentences


@dataclass(frozen=True, eq=False)
class Batch:
    cues: Cues
    among_few: Floats  # cues.numbers again, were the sentence's article one of only a few
    sentence: Ints  # for each token
    words: Floats  # [token, fault]
    labelled: Bools  # for each sentence; the others are here for their deletions
    parts: Floats  # [sentence, part]: whether it is an opener, or a stray
    shortlisted: Bools  # only these were judged as strays
    spans: SpanCues
    deletion_faults: Floats  # [deletion, fault]

    @property
    def faulty(self) -> Floats:
        """[sentence, fault]"""
        return np.sign(self.cues.pooling @ self.words)


@dataclass(frozen=True, eq=False)
class Pairs:
    names: list[str]
    likeness: Floats  # [pair, direction, cue]
    repeats: Floats


def _small_folders(corpus: Corpus, random: np.random.Generator) -> list[tuple[CueFinder, int]]:
    """For each article, a reader of a few articles that include it, and the number of their first sentence."""
    readers: list[tuple[CueFinder, int]] = []
    while (first := len(readers)) < len(corpus.documents):
        few = slice(first, first + random.choice([1, 1, 2, 3, 5]))
        readers += [
            (CueFinder(Corpus(corpus.documents[few], corpus.splits[few], corpus.analyser)), corpus.starts[first])
        ] * len(corpus.documents[few])
    return readers


def _word_faults(sentence: Sentence, marks: list[tuple[str, int]]) -> Floats:
    return np.array([[(letter, token.start) in marks for letter in "LN"] for token in sentence.tokens], np.float32)


def _deletions(corpus: Corpus, index: int, labels: Labels) -> tuple[SpanCues, Floats]:
    sentence, verdicts = corpus.sentence(index), labels.deletions[index]
    tree = Tree(sentence, corpus.memo(quoted)[slice(*corpus.tokens.offsets[index : index + 2])].tolist())
    offered = deletable_spans(tree) if verdicts else {}
    places = {span: without(sentence, [span])[1][0] for span in offered}
    spans = {span: kind for span, kind in offered.items() if places[span] in verdicts}
    faults = [[letter in verdicts[places[span]] for letter in "GMV"] for span in spans]
    return describe(tree, spans), np.array(faults, np.float32).reshape(-1, 3)


def _batch(corpus: Corpus, sentences: Ints, labels: Labels, readers: list[tuple[CueFinder, int]]) -> Batch:
    marks = [labels.sentences.get(index, []) for index in sentences.tolist()]
    shortlist = [labels.shortlist.get(index, set()) for index in sentences.tolist()]
    spans, deletion_faults = zip(*(_deletions(corpus, index, labels) for index in sentences.tolist()))
    among_few, articles = [], corpus.document[sentences]
    for article in np.unique(articles):
        reader, first = readers[article]
        among_few.append(reader.cues(sentences[articles == article] - first).numbers)
    return Batch(
        corpus.memo(CueFinder).cues(sentences),
        np.vstack(among_few),
        np.arange(len(sentences)).repeat(np.diff(corpus.tokens.offsets)[sentences]),
        np.vstack([_word_faults(corpus.sentence(index), own) for index, own in zip(sentences.tolist(), marks)]),
        np.isin(sentences, list(labels.sentences)),
        np.array([("O" in more or ("O", 0) in own, "S" in more) for own, more in zip(marks, shortlist)], np.float32),
        np.isin(sentences, list(labels.shortlist)),
        SpanCues(
            spans[0].names,
            np.vstack([own.numbers for own in spans]),
            sparse.block_diag([own.links for own in spans], "csr"),
        ),
        np.vstack(deletion_faults),
    )


def batches_of(cluster: Loaded) -> list[Batch]:
    corpus, labels = cluster.corpus, labels_of(cluster)
    random = np.random.default_rng(len(corpus))
    readers = _small_folders(corpus, random)
    sentences = random.permutation(sorted({*labels.sentences, *labels.deletions, *labels.shortlist}))
    groups = np.array_split(sentences, -(-len(sentences) // _BATCH))
    return [_batch(corpus, np.sort(group), labels, readers) for group in groups]


def pairs_of(cluster: Loaded) -> Pairs:
    grades = labels_of(cluster).pairs
    sentences, places = np.unique(np.array(list(grades), np.int64).reshape(-1, 2), return_inverse=True)
    repeats = np.array([0, 0.35, 1], np.float32)[list(grades.values())]
    return Pairs(*likeness(cluster.corpus, sentences, *places.reshape(-1, 2).T), repeats)
