"""The clarity model's examples as arrays. A truth of NaN means that the question was not asked."""

from dataclasses import dataclass

import numpy as np

from sumlens.engine.coverage.clarity.encoding import token_vectors
from sumlens.engine.coverage.clarity.features import SentenceBatch
from sumlens.engine.coverage.clarity.model import LEANS, QUESTIONS, SHORT_NAME, ClarityModel, stacked
from sumlens.engine.coverage.clarity.repeats import both_ways, pair_features
from sumlens.engine.coverage.trimming.trims import describe, trees_of, vectors_at
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.meaning.encoder_files import ensure_encoder
from sumlens.engine.support.arrays import Floats, Ints
from training.labels import Labels

_GRADES = np.array([0, 0.3, 1], np.float32)  # a partial overlap is a third of a repeat


@dataclass(frozen=True, eq=False)
class Sentences:
    names: dict[str, list[str]]  # of the features, by layer
    lengths: Ints
    spellings: list[str]
    vectors: Ints  # [token, WIDTH]
    words: Floats  # [token, feature]
    whole: Floats  # [sentence, feature]
    word_truth: Floats  # [token, question]
    truth: Floats  # [sentence, question]


@dataclass(frozen=True, eq=False)
class Pairs:
    names: list[str]
    features: Floats  # [without and with the encoder, pair, direction, feature]
    truth: Floats


@dataclass(frozen=True, eq=False)
class Deletions:
    names: list[str]
    symbols: list[list[str]]
    features: Floats
    vectors: Floats
    truth: Floats


def vectors_of(corpus: Corpus, sentences: list[int]) -> list[Ints]:
    ensure_encoder()  # training cannot do without
    return token_vectors(corpus, sentences) or []


def _answers(labels: Labels, index: int, is_authored: bool) -> dict[str, bool]:
    letters, answers = {letter for letter, _ in labels.sentences.get(index, [])}, {}
    if index in labels.sentences:
        answers = {"broken": "X" in letters, "opens": "O" in letters}
        if "L" in letters or not letters & {"Q", "X"}:  # the labeller stopped at the worse fault
            answers["leans"] = "L" in letters
        if labels.genre == "newswire":
            answers |= {} if letters & {"L", "X"} else {"speakerless": False}
        else:
            answers |= {} if is_authored else {"speakerless": "Q" in letters}
            answers |= {} if letters & {"Q", "X"} else {"strays": "S" in letters}
    if index in labels.shortlist:
        answers |= {"opens": "O" in labels.shortlist[index], "strays": "S" in labels.shortlist[index]}
    return answers


def sentences_of(labels: Labels) -> Sentences:
    indices = sorted({*labels.sentences, *labels.shortlist})
    batch = SentenceBatch(labels.corpus, indices)
    of_words, of_sentences = batch.features()
    answers = [_answers(labels, index, batch.folder.is_authored) for index in indices]
    word_truth = np.full((len(batch.token), 2), np.nan, np.float32)
    for number, index in enumerate(indices):
        own, is_newswire = slice(*batch.offsets[number : number + 2]), labels.genre == "newswire"
        if index in labels.sentences and is_newswire:
            word_truth[own] = 0
        elif answers[number].get("leans") is False:  # elsewhere only the first leaning word is marked, and no name
            word_truth[own, LEANS] = 0
        for letter, place in labels.sentences.get(index, []):
            if letter in "LN":
                token = own.start + np.searchsorted(batch.starts[own], place, "right") - 1
                word_truth[token, LEANS if letter == "L" else SHORT_NAME] = 1
    return Sentences(
        {"words": list(of_words), "whole": [*of_sentences, "encoded"]},
        np.diff(batch.offsets),
        batch.spellings,
        np.vstack(vectors_of(labels.corpus, indices)),
        stacked(of_words),
        stacked({**of_sentences, "encoded": True}),
        word_truth,
        np.array([[own.get(question, np.nan) for question in QUESTIONS] for own in answers], np.float32),
    )


def pairs_of(labels: Labels, model: ClarityModel) -> Pairs:
    indices, places = np.unique(list(labels.pairs), return_inverse=True)
    batch = SentenceBatch(labels.corpus, indices.tolist())
    found = [pair_features(batch, own, model) for own in (None, vectors_of(labels.corpus, indices.tolist()))]
    features = np.stack([both_ways(stacked(own), *places.reshape(-1, 2).T) for own in found])
    return Pairs(list(found[0]), features, _GRADES[list(labels.pairs.values())])


def deletions_of(labels: Labels, model: ClarityModel) -> Deletions:
    indices, rows = sorted(labels.deletions), []
    for index, tree, vectors in zip(indices, trees_of(labels.corpus, indices), vectors_of(labels.corpus, indices)):
        for (start, end), letters in labels.deletions[index].items():
            if inside := [n for n, token in enumerate(tree.tokens) if start <= token.start < end and token.text != ","]:
                symbols, features, seen = describe(tree, (inside[0], inside[-1] + 1))
                rows.append((symbols, {**features, "encoded": True}, vectors_at(tree, seen, vectors, model), letters))
    return Deletions(
        list(rows[0][1]),
        [row[0] for row in rows],
        np.array([stacked(row[1]) for row in rows]),
        np.array([row[2] for row in rows]),
        np.array([bool(row[3]) for row in rows], np.float32),
    )
