"""Train the projection of word vectors and the weights that rank answers, and write resources/meaning.npz.

python -m training.meaning DATA [--weights-only]

Both learn from DATA/questions/train.jsonl: a line for each article, with its `text` and its `questions`, each a
`question` and an `answer`. Ten articles make a folder. It prints cross-validated figures first.
"""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import analyse_folder, with_sentences
from sumlens.engine.meaning.encoder import load_encoder
from sumlens.engine.meaning.encoder_files import ensure_encoder
from sumlens.engine.meaning.find import Search
from sumlens.engine.meaning.index import meaning_index
from sumlens.engine.meaning.vectors import PATH, WORD_WIDTH, trained
from sumlens.engine.reading.folder import read_texts
from sumlens.engine.support.arrays import Bools, Floats, unit_vectors

Article = dict[str, Any]
Example = tuple[Floats, Bools]  # [sentence, cue], and which sentences hold the answer
FOLDER = 10
FOLDS = 5
PROJECTION_ARTICLES = 100
SHRINKAGE = 0.02


def folders(articles: Sequence[Article]) -> Iterator[tuple[Corpus, Sequence[Article]]]:
    analyser = Analyser(cache=Cache())
    for start in range(0, len(articles), FOLDER):
        group = articles[start : start + FOLDER]
        read = read_texts({str(number): article["text"] for number, article in enumerate(group)})
        yield analyse_folder(with_sentences(read), analyser).corpus(), group


def projection(articles: Sequence[Article]) -> dict[str, Floats]:
    """The principal components of content words' vectors, whitened."""
    encoder = load_encoder(ensure_encoder())
    texts = [text for corpus, _ in folders(articles[:PROJECTION_ARTICLES]) for text in corpus.texts]
    words = unit_vectors(np.vstack([encoder.encode(text)[1] for text in texts]))
    variances, axes = np.linalg.eigh(np.cov(words.T))
    whitened = (axes / np.sqrt(variances.clip(1e-9)))[:, : -WORD_WIDTH - 1 : -1]
    return {"centre": words.mean(0), "projection": whitened.astype(np.float32)}


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def examples(articles: Sequence[Article]) -> tuple[list[str], list[Example]]:
    found = []
    for corpus, group in folders(articles):
        index = corpus.memo(meaning_index)
        for number, article in enumerate(group):
            for item in article["questions"]:
                search, answer = Search(index, item["question"]), _letters(item["answer"])
                holds = [
                    corpus.id(i).startswith(f"{number}:") and answer in _letters(corpus.texts[i])
                    for i in search.sentences
                ]
                story = corpus.main_text[search.sentences]
                found.append((search.cues.table()[story], np.array(holds)[story]))
    return search.cues.names, found


def fit(found: Sequence[Example]) -> Floats:
    """The weights that give the right sentences the greatest chance. None is negative, so each reads as a reason."""
    usable = [(table, holds) for table, holds in found if holds.any()]
    cues, right = (np.concatenate(column) for column in zip(*usable))
    question = np.repeat(np.arange(len(usable)), [len(holds) for _, holds in usable])

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = np.exp(cues @ weights)
        every, wanted = np.bincount(question, odds), np.bincount(question, odds * right)
        slope = odds / every[question] - odds * right / wanted[question]
        return np.log(every / wanted).sum() + SHRINKAGE * weights @ weights, slope @ cues + 2 * SHRINKAGE * weights

    weights = minimize(loss, np.ones(cues.shape[1]), jac=True, bounds=[(0, 30)] * cues.shape[1]).x
    return weights / weights.sum()


def cross_validate(found: Sequence[Example]) -> str:
    fold, hits = np.arange(len(found)) * FOLDS // len(found), []
    for held_out in range(FOLDS):
        weights = fit([example for example, own in zip(found, fold) if own != held_out])
        tested = (example for example, own in zip(found, fold) if own == held_out)
        hits += [holds[np.argsort(-table @ weights)[:3]] for table, holds in tested]
    return f"first {100 * np.mean([h[0] for h in hits]):.1f}, first three {100 * np.mean([h.any() for h in hits]):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--weights-only", action="store_true", help="keep the projection, and so the cached vectors")
    arguments = parser.parse_args()
    articles = [*map(json.loads, (arguments.data / "questions/train.jsonl").read_text("utf-8").splitlines())]
    if not arguments.weights_only:
        np.savez(PATH, **projection(articles))  # type: ignore[arg-type]
    names, found = examples(articles)
    print(cross_validate(found))
    weights = fit(found)
    print(dict(zip(names, weights.round(3).tolist())))
    np.savez(PATH, centre=trained()["centre"], projection=trained()["projection"], cues=names, weights=weights)


if __name__ == "__main__":
    main()
