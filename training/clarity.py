"""Train the clarity model and write resources/clarity.npz, or cross-validate it.

python -m training.clarity DATA [--folds 3] [--only sentences pairs deletions]
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy import stats
from torch.nn.functional import binary_cross_entropy_with_logits

from sumlens.engine.coverage.clarity.encoding import SCALE
from sumlens.engine.coverage.clarity.model import (
    LAYERS,
    PATH,
    QUESTIONS,
    SHORT_NAME,
    Array,
    ClarityModel,
    shipped_model,
)
from sumlens.engine.coverage.clarity.verdicts import padded
from sumlens.engine.meaning.encoder import WIDTH
from sumlens.engine.support.arrays import Floats, Ints, logistic, offsets_of
from training.clarity_data import Deletions, Pairs, Sentences, deletions_of, pairs_of, sentences_of
from training.labels import Labels, labelled_clusters

UNITS, EPOCHS, BATCH, DROPOUT, DECAY = 64, 6, 64, 0.15, 0.1
WITHOUT_ENCODER = 0.25  # of the sentences in each step
WEB_TURNS = 2  # in each epoch, as newswire has six times the labels
SPELLINGS, SYMBOLS, WHITENED = 700, 2500, 96
Arrays = dict[str, Array]
Outcome = tuple[str, bool, Floats, Floats]  # a question, whether the encoder was used, log-odds, and truth


class _Learner(ClarityModel):
    def _relu(self, x: Array) -> Array:
        return torch.relu(x) * ((torch.rand(x.shape) > DROPOUT) / (1 - DROPOUT))


def _layers(shapes: dict[str, tuple[int, int]]) -> Arrays:
    weights = {name: (torch.rand(shape) * 2 - 1) * shape[0] ** -0.5 for name, shape in shapes.items()}
    return weights | {f"{name}.bias": torch.zeros(outputs) for name, (_, outputs) in shapes.items()}


def _entropy(scores: Array, truth: Floats) -> torch.Tensor:
    asked = torch.from_numpy(~np.isnan(truth))
    return binary_cross_entropy_with_logits(scores[asked], torch.from_numpy(truth)[asked], reduction="sum")


def _fit(
    arrays: Arrays, steps: Sequence[Any], loss: Callable[[ClarityModel, Any], torch.Tensor], rate: float
) -> Arrays:
    groups = [
        {"params": [a.requires_grad_() for a in arrays.values() if a.dim() == rank], "weight_decay": decay}
        for rank, decay in ((2, DECAY), (1, 0))
    ]
    optimiser, learner = torch.optim.AdamW(groups, fused=True), _Learner(arrays, torch)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=len(steps), pct_start=0.1)
    for step in steps:
        loss(learner, step).backward()
        torch.nn.utils.clip_grad_norm_(arrays.values(), 2)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return {name: array.detach().numpy() for name, array in arrays.items()}


def _joined(examples: Sequence[Any], field: str, axis: int = 0) -> Any:
    return np.concatenate([getattr(each, field) for each in examples], axis)


def _commonest(symbols: Sequence[Sequence[str]], count: int) -> Array:
    """By the number of clusters that hold them, so that no one story's names get in."""
    found = Counter(symbol for own in symbols for symbol in dict.fromkeys(own))
    return np.array(["", *(symbol for symbol, _ in found.most_common(count))])


class _Batches:
    def __init__(self, examples: Sequence[Sentences], model: ClarityModel) -> None:
        self.offsets = offsets_of(_joined(examples, "lengths"))
        self.spellings = np.array(model.numbered("spellings", [word for each in examples for word in each.spellings]))
        self.vectors, self.words, self.whole, self.word_truth, self.truth = (
            _joined(examples, field) for field in ("vectors", "words", "whole", "word_truth", "truth")
        )

    def of(self, rows: Ints, encoded: Floats) -> tuple[list[Array], Floats]:
        """The network's inputs, and the words' truth."""
        token, is_word = padded(self.offsets, rows)
        whole, scale = self.whole[rows], (encoded / SCALE).astype(np.float32)[:, None, None]
        whole[:, -1] = encoded
        truth = np.where(is_word[..., None] > 0, self.word_truth[token], np.nan)
        return [self.vectors[token] * scale, self.spellings[token], self.words[token], whole, is_word], truth


def fit_sentences(examples: Sequence[Sentences]) -> Arrays:
    names = {f"{layer}.names": np.array(own) for layer, own in examples[0].names.items()}
    names["spellings.names"] = _commonest([each.spellings for each in examples], SPELLINGS)
    data, random = _Batches(examples, ClarityModel(names)), np.random.default_rng(0)
    arrays = _layers(
        {"words": (data.words.shape[1], UNITS), "whole": (data.whole.shape[1], UNITS), "by word": (UNITS, 2)}
        | {f"{reach} {n}": (width * UNITS, UNITS) for n in range(LAYERS) for reach, width in (("near", 3), ("far", 1))}
        | {"pooled": (3 * UNITS, UNITS), "by sentence": (UNITS, len(QUESTIONS))}
    )
    arrays["by word.bias"] -= 4
    arrays["vectors"], arrays["spellings"] = torch.randn(WIDTH, UNITS) * 0.2, torch.randn(SPELLINGS + 1, UNITS) * 0.1
    arrays["worst word"] = torch.eye(len(QUESTIONS))[0].clone()
    is_newswire = ~np.isnan(data.word_truth[data.offsets[:-1], SHORT_NAME])
    epoch, steps = np.repeat(np.arange(len(is_newswire)), np.where(is_newswire, 1, WEB_TURNS)), []
    for _ in range(EPOCHS):
        order = epoch[np.argsort(np.diff(data.offsets)[epoch] + 4 * random.random(len(epoch)))]
        batches = np.array_split(order, len(order) // BATCH)
        steps += [batches[number] for number in random.permutation(len(batches))]

    def loss(model: ClarityModel, rows: Ints) -> torch.Tensor:
        inputs, word_truth = data.of(rows, (random.random(len(rows)) > WITHOUT_ENCODER) * 1.0)
        by_word, by_sentence = model.sentences(*map(torch.from_numpy, inputs))
        return (0.5 * _entropy(by_word, word_truth) + _entropy(by_sentence, data.truth[rows])) / BATCH

    return names | _fit(arrays, steps, loss, 6e-3)


def try_sentences(model: ClarityModel, example: Sentences) -> Iterator[Outcome]:
    data = _Batches([example], model)
    for encoded in (True, False):
        inputs, word_truth = data.of(np.arange(len(data.truth)), np.full(len(data.truth), float(encoded)))
        by_word, by_sentence = model.sentences(*inputs)
        yield from ((question, encoded, *own) for question, *own in zip(QUESTIONS, by_sentence.T, data.truth.T))  # type: ignore[misc]
        is_asked = ~np.isnan(word_truth[:, 0, SHORT_NAME])
        has_name = np.nan_to_num(word_truth[..., SHORT_NAME]).max(1)
        yield "short name", encoded, by_word[is_asked, :, SHORT_NAME].max(1), has_name[is_asked]


def whitening(examples: Sequence[Sentences]) -> Arrays:
    content = examples[0].names["words"].index("content")
    sample = np.vstack([each.vectors[each.words[:, content] > 0][::5] for each in examples]) / SCALE
    variances, directions = np.linalg.eigh(np.cov(sample.T))
    matrix = directions[:, -WHITENED:] / variances[-WHITENED:] ** 0.5
    return {"centre": sample.mean(0).astype(np.float32), "whitening": matrix.astype(np.float32)}


def fit_pairs(examples: Sequence[Pairs]) -> Arrays:
    features, truth, random = _joined(examples, "features", 1), _joined(examples, "truth"), np.random.default_rng(0)

    def loss(model: ClarityModel, rows: Ints) -> torch.Tensor:
        encoded = (random.random(len(rows)) > WITHOUT_ENCODER).astype(np.int64)
        return _entropy(model.pairs(torch.from_numpy(features[encoded, rows])).sum(-1), truth[rows]) / len(rows)

    arrays = _layers({"pairs": (features.shape[-1], 24), "by pair": (24, 1)})
    steps = list(random.integers(len(truth), size=(2000, 512)))
    return {"pairs.names": np.array(examples[0].names)} | _fit(arrays, steps, loss, 2e-2)


def try_pairs(model: ClarityModel, example: Pairs) -> Iterator[Outcome]:
    for encoded in (True, False):
        yield "repeats", encoded, model.pairs(example.features[int(encoded)]).sum(-1), example.truth


def fit_deletions(examples: Sequence[Deletions]) -> Arrays:
    held = [[symbol for row in each.symbols for symbol in row] for each in examples]
    names = {"spans.names": np.array(examples[0].names), "symbols.names": _commonest(held, SYMBOLS)}
    model, random = ClarityModel(names), np.random.default_rng(0)
    symbols = np.array([model.numbered("symbols", row) for each in examples for row in each.symbols])
    features, vectors, truth = (_joined(examples, field) for field in ("features", "vectors", "truth"))

    def loss(model: ClarityModel, rows: Ints) -> torch.Tensor:
        own, encoded = features[rows], random.random(len(rows)) > WITHOUT_ENCODER
        own[:, -1] = encoded
        seen = symbols[rows] * (random.random(symbols[rows].shape) > DROPOUT)
        scores = model.deletions(*map(torch.from_numpy, (seen, own, vectors[rows] * encoded[:, None])))
        return _entropy(scores, truth[rows]) / len(rows)

    arrays = _layers({"spans": (features.shape[1], UNITS), "by span": (UNITS, 1)})
    arrays |= {"symbols": torch.randn(SYMBOLS + 1, UNITS) * 0.02, "edges": torch.randn(vectors.shape[1], UNITS) * 0.02}
    steps = [rows for _ in range(4) for rows in np.array_split(random.permutation(len(truth)), len(truth) // BATCH)]
    return names | _fit(arrays, steps, loss, 3e-3)


def try_deletions(model: ClarityModel, example: Deletions) -> Iterator[Outcome]:
    symbols = np.array([model.numbered("symbols", row) for row in example.symbols])
    for encoded in (True, False):
        features = np.column_stack([example.features[:, :-1], np.full(len(symbols), encoded)])
        yield "bad deletion", encoded, model.deletions(symbols, features, example.vectors * encoded), example.truth


def report(outcomes: Sequence[tuple[str, Outcome]]) -> str:
    """By question and genre: the area under the ROC curve, and how often the likelier half of the chances is right."""
    groups: dict[tuple[str, str], dict[bool, list[Floats]]] = defaultdict(lambda: defaultdict(list))
    for genre, (question, encoded, scores, truth) in outcomes:
        groups[question, genre][encoded].append(np.stack([scores, truth])[:, ~np.isnan(truth)])
    lines = [f"{'':24}encoder  none    yes of all      above 0.5: mean chance, share that are"]
    for (question, genre), found in sorted(groups.items()):
        (scores, truth), (plain, _) = np.hstack(found[True]), np.hstack(found[False])
        yes, high = truth == 1, scores > 0
        if 0 < yes.sum() < len(yes) and high.any():
            areas = [stats.mannwhitneyu(s[yes], s[~yes]).statistic / yes.sum() / (~yes).sum() for s in (scores, plain)]
            lines.append(
                f"{question:14}{genre:10}{areas[0]:.3f}    {areas[1]:.3f} {yes.sum():6,} {len(yes):6,}"
                f"      {logistic(scores[high]).mean():.2f} {truth[high].mean():.2f}"
            )
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds sets/")
    parser.add_argument("--folds", type=int, help="cross-validate by cluster, and leave the shipped model alone")
    parser.add_argument("--only", nargs="+", choices=("sentences", "pairs", "deletions"), help="keep the others")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    clusters = labelled_clusters(arguments.data)
    sentences = {n: sentences_of(labels) for n, labels in enumerate(clusters) if labels.sentences}
    arrays = (shipped_model().arrays if arguments.only else {}) | whitening(list(sentences.values()))
    networks: dict[str, tuple[Callable[[int, Labels], Any], Any, Any]] = {
        "sentences": (lambda n, _: sentences.get(n), fit_sentences, try_sentences),
        "pairs": (lambda _, labels: labels.pairs and pairs_of(labels, ClarityModel(arrays)), fit_pairs, try_pairs),
        "deletions": (
            lambda _, own: own.deletions and deletions_of(own, ClarityModel(arrays)),
            fit_deletions,
            try_deletions,
        ),
    }
    for name in arguments.only or networks:
        example_of, fit, attempt = networks[name]
        examples = {n: example for n, labels in enumerate(clusters) if (example := example_of(n, labels))}
        if not (folds := arguments.folds):
            arrays |= fit(list(examples.values()))
            continue
        models = [
            ClarityModel(fit([each for n, each in examples.items() if n % folds != fold])) for fold in range(folds)
        ]
        found = [(clusters[n].genre, own) for n, each in examples.items() for own in attempt(models[n % folds], each)]
        print(report(found), flush=True)
    if not arguments.folds:
        np.savez(PATH, **{name: a if a.dtype.kind == "U" else a.astype(np.float16) for name, a in arrays.items()})


if __name__ == "__main__":
    main()
