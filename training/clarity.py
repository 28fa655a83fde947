"""Train the clarity model and write resources/clarity.npz, or cross-validate it.

python -m training.clarity DATA [--folds 4]
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy import sparse, stats
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

from sumlens.engine.coverage.clarity.cues import SYMBOL_NAMES
from sumlens.engine.coverage.clarity.model import LAYERS, OPENER, PATH, SHORT_NAME, STRAY, UNCLEAR, ClarityModel
from sumlens.engine.support.arrays import Floats
from training.clarity_data import Batch, Pairs, batches_of, pairs_of
from training.clusters import Loaded, load_clusters

UNITS, EPOCHS, DROPOUT, DECAY = 128, 14, 0.25, 0.2
SMALL_FOLDERS = 0.25  # of the steps see the sentence among only a few articles


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, matrix: sparse.csr_array, dense: torch.Tensor) -> torch.Tensor:
        context.matrix = matrix
        return torch.from_numpy(matrix @ dense.detach().numpy())

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[None, torch.Tensor]:
        return None, torch.from_numpy(context.matrix.T @ gradients[0].numpy())


@dataclass(frozen=True)
class _Sparse:
    """A SciPy matrix that gradients pass through."""

    matrix: sparse.csr_array

    def __matmul__(self, dense: torch.Tensor) -> torch.Tensor:
        return _Product.apply(self.matrix, dense)


def _dropped(x: torch.Tensor) -> torch.Tensor:
    return x * ((torch.rand(x.shape) > DROPOUT) / (1 - DROPOUT))


class _Learner(ClarityModel):
    def _hidden(self, name: str, x: Any) -> Any:
        return _dropped(super()._hidden(name, x))


def _for_torch(cues: Any, numbers: torch.Tensor) -> Any:
    matrices = {name: _Sparse(value) for name, value in vars(cues).items() if sparse.issparse(value)}
    return replace(cues, numbers=numbers, **matrices)


def _layers(shapes: dict[str, tuple[int, int, float]]) -> dict[str, torch.Tensor]:
    """From (inputs, outputs, first bias) by name."""
    arrays = {}
    for name, (inputs, outputs, bias) in shapes.items():
        arrays[name] = (torch.rand(inputs, outputs) * 2 - 1) * inputs**-0.5
        arrays[f"{name}.bias"] = torch.full((outputs,), float(bias))
    return arrays


def _entropy(scores: Any, truth: Floats, weight: Floats | float = 1) -> torch.Tensor:
    weights = torch.tensor(weight, dtype=torch.float32)
    return binary_cross_entropy_with_logits(scores, torch.from_numpy(truth), weights, reduction="sum")


def _loss(model: ClarityModel, batch: Batch, numbers: torch.Tensor, *, is_small: bool) -> torch.Tensor:
    cues = _for_torch(batch.cues, _dropped(numbers))
    states = model.states(cues)
    loss = _entropy(
        model.deletions(_for_torch(batch.spans, torch.from_numpy(batch.spans.numbers)), states), batch.deletion_faults
    )
    words: Any = model.words(states)
    labelled = torch.from_numpy(batch.labelled)
    tokens = labelled[batch.sentence]
    loss += _entropy(words[tokens], batch.words[tokens.numpy()])
    # The labeller may blame either of two words, so the sentence as a whole is scored too.
    hazard = (_Sparse(batch.cues.pooling.sign()) @ softplus(words))[labelled, UNCLEAR] + 1e-5
    truth = torch.from_numpy(batch.faulty[batch.labelled, UNCLEAR])
    loss += 0.5 * ((1 - truth) * hazard - truth * torch.log(-torch.expm1(-hazard))).sum()
    # A sentence's part in the whole story says less about its part in a few of the articles.
    weight = np.stack([np.maximum(batch.labelled, 3 * batch.shortlisted), 3 * batch.shortlisted], 1)
    return loss + _entropy(model.parts(cues, states), batch.parts, weight * (0.3 if is_small else 1))


def _finished(arrays: dict[str, torch.Tensor], firsts: Sequence[str], mean: Floats, scale: Floats) -> dict[str, Floats]:
    """With the scaling of the inputs folded into the layers that see them."""
    result = {name: array.detach().numpy() for name, array in arrays.items()}
    for first in firsts:
        result[first] = result[first] / scale[:, None]
        result[f"{first}.bias"] = result[f"{first}.bias"] - mean @ result[first]
    return result


def _fit_sentences(batches: Sequence[Batch]) -> dict[str, Floats]:
    sample = np.vstack([batch.cues.numbers[::5] for batch in batches])
    mean, scale, example = sample.mean(0), sample.std(0) + 0.05, batches[0]
    kinds, edges = (cues.links.shape[0] // len(cues.numbers) for cues in (example.cues, example.spans))
    arrays = _layers(
        {"cues": (len(mean), UNITS, 0), "words": (UNITS, 2, -5), "sentences": (UNITS, 16, 0), "parts": (16, 2, -2)}
        | {f"layer {layer}": (kinds * UNITS, UNITS, 0) for layer in range(LAYERS)}
        | {"edges": (edges * UNITS, 32, 0), "spans": (example.spans.numbers.shape[1], 32, 0), "deletions": (32, 3, -2)}
    )
    arrays |= {"direct": torch.zeros(len(mean), 2), "direct.bias": torch.zeros(2)}
    arrays["symbols"] = torch.randn(example.cues.symbols.shape[1], UNITS) * 0.1
    groups = [
        {"params": [array.requires_grad_() for array in arrays.values() if array.dim() == rank], "weight_decay": decay}
        for rank, decay in ((2, DECAY), (1, 0))
    ]
    optimiser, random, model = torch.optim.AdamW(groups, fused=True), np.random.default_rng(0), _Learner(arrays)
    steps = [batches[number] for _ in range(EPOCHS) for number in random.permutation(len(batches))]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=len(steps), pct_start=0.1)
    for batch in steps:
        is_small = random.random() < SMALL_FOLDERS
        numbers = ((batch.among_few if is_small else batch.cues.numbers) - mean) / scale
        (_loss(model, batch, torch.from_numpy(numbers), is_small=is_small) / 50).backward()
        torch.nn.utils.clip_grad_norm_(arrays.values(), 2)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return _finished(arrays, ["cues", "direct"], mean, scale)


def _fit_pairs(pairs: Sequence[Pairs]) -> dict[str, Floats]:
    x, truth = np.vstack([own.likeness for own in pairs]), np.concatenate([own.repeats for own in pairs])
    mean, scale = x.mean((0, 1)), x.std((0, 1)) + 0.01
    arrays = _layers({"likeness": (len(mean), 16, 0), "repeats": (16, 1, -3)})
    optimiser = torch.optim.Adam([array.requires_grad_() for array in arrays.values()], 0.02, weight_decay=0.002)
    inputs: Any = torch.from_numpy((x - mean) / scale)
    for _ in range(200):
        either: Any = ClarityModel(arrays).repeats(pairs[0].names, inputs)
        (_entropy(either.logsumexp(1), truth) / len(truth)).backward()
        optimiser.step()
        optimiser.zero_grad()
    return _finished(arrays, ["likeness"], mean, scale)


def train(batches: Sequence[list[Batch]], pairs: Sequence[Pairs]) -> ClarityModel:
    """Both are by cluster."""
    torch.manual_seed(0)
    return ClarityModel(_fit_sentences([batch for own in batches for batch in own]) | _fit_pairs(pairs))


def held_out_model(batches: Sequence[list[Batch]], pairs: Sequence[Pairs], fold: int, folds: int) -> ClarityModel:
    kept = [number for number in range(len(pairs)) if number % folds != fold]
    return train([batches[number] for number in kept], [pairs[number] for number in kept])


def held_out_models(batches: Sequence[list[Batch]], pairs: Sequence[Pairs], folds: int) -> list[ClarityModel]:
    """For each cluster, a model that has not seen it."""
    models = [held_out_model(batches, pairs, fold, folds) for fold in range(folds)]
    return [models[number % folds] for number in range(len(pairs))]


def examples(clusters: Sequence[Loaded]) -> tuple[list[list[Batch]], list[Pairs]]:
    return [batches_of(cluster) for cluster in clusters], [pairs_of(cluster) for cluster in clusters]


def _outcomes(model: ClarityModel, batches: list[Batch], pairs: Pairs) -> list[tuple[str, Floats, Floats]]:
    """(question, scores, truth)"""
    found = [("repeat", np.logaddexp.reduce(model.repeats(pairs.names, pairs.likeness), 1), pairs.repeats)]
    for batch in batches:
        states, labelled = model.states(batch.cues), batch.labelled
        hazard = batch.cues.pooling.sign() @ np.logaddexp(0, model.words(states))
        parts = model.parts(batch.cues, states)[batch.shortlisted]
        found += [
            ("unclear word", hazard[labelled, UNCLEAR], batch.faulty[labelled, UNCLEAR]),
            ("short name", hazard[labelled, SHORT_NAME], batch.faulty[labelled, SHORT_NAME]),
            ("opener", parts[:, OPENER], batch.parts[batch.shortlisted, OPENER]),
            ("stray", parts[:, STRAY], batch.parts[batch.shortlisted, STRAY]),
            (
                "bad deletion",
                np.logaddexp(0, model.deletions(batch.spans, states)).sum(1),
                batch.deletion_faults.max(1),
            ),
        ]
    return found


def report(models: Sequence[ClarityModel], batches: Sequence[list[Batch]], pairs: Sequence[Pairs]) -> str:
    """The area under the ROC curve for each question. All three are by cluster."""
    outcomes = [outcome for own in zip(models, batches, pairs) for outcome in _outcomes(*own)]
    lines = []
    for question in dict.fromkeys(name for name, _, _ in outcomes):
        scores, truth = map(np.concatenate, zip(*(rest for name, *rest in outcomes if name == question)))
        yes, no = scores[truth == 1], scores[truth == 0]
        area = stats.mannwhitneyu(yes, no).statistic / len(yes) / len(no)
        lines.append(f"{question:14}{area:.3f}  ({len(yes):,} of {len(truth):,})")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds sets/")
    parser.add_argument("--folds", type=int, help="cross-validate, and leave the shipped model alone")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    batches, pairs = examples(load_clusters(arguments.data))
    if folds := arguments.folds:
        print(report(held_out_models(batches, pairs, folds), batches, pairs))
    else:
        arrays = {name: array.astype(np.float16) for name, array in train(batches, pairs).arrays.items()}
        example = batches[0][0]
        names = {
            "cues": example.cues.names,
            "symbols": SYMBOL_NAMES,
            "spans": example.spans.names,
            "likeness": pairs[0].names,
        }
        arrays |= {f"{layer}.names": np.array(own) for layer, own in names.items()}
        np.savez(PATH, allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
