"""Train the concept model and write resources/concepts.npz, or with --folds cross-validate the coverage methods.

python -m training.concepts DATA [--folds N] [-m METHOD ...]
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from sumlens.engine.coverage.concepts.features import Table, word_table
from sumlens.engine.coverage.concepts.model import LENGTHS, LEVELS, PATH, ConceptModel
from sumlens.engine.coverage.method import coverage
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.arrays import Floats
from training.clusters import Loaded, load_clusters
from training.concept_data import Example, examples
from training.sets import NEWSWIRE, PAPERS, WEB_NEWS

WIDTH = 128
EPOCHS = 10
BATCH = 1024
DECAY = 0.1
KEPT_OF_THE_UNUSED = 0.25  # most concepts are in no reference, and a sample of those is enough


def _rows(tables: Sequence[Table], shares: Sequence[Floats], weights: Sequence[float]) -> tuple[Floats, Floats, Floats]:
    random, parts = np.random.default_rng(0), []
    for table, share, weight in zip(tables, shares, weights):
        is_used = np.nan_to_num(share[:, :, 0]).any(1)
        kept = is_used | (random.random(len(share)) < KEPT_OF_THE_UNUSED)
        parts.append((table.values[kept], share[kept], np.where(is_used, weight, weight / KEPT_OF_THE_UNUSED)[kept]))
    features, targets, row_weights = (np.concatenate(column).astype(np.float32) for column in zip(*parts))
    return features, targets, row_weights


def fit(kind: str, tables: Sequence[Table], shares: Sequence[Floats], weights: Sequence[float]) -> dict[str, Any]:
    """Each level is learned as a chance given the one before, so that the shares can only fall."""
    features, targets, row_weights = _rows(tables, shares, weights)
    mean, spread = features.mean(0), features.std(0) + 0.05
    spread[[name.startswith("vector") for name in tables[0].names]] *= 3  # or the network learns topics by heart
    known = ~np.isnan(targets) * row_weights[:, None, None]
    targets = np.nan_to_num(targets)
    reached = np.concatenate([np.ones_like(targets[:, :, :1]), targets[:, :, :-1]], axis=2)
    x, hits, trials = (
        torch.from_numpy(each) for each in ((features - mean) / spread, targets * known, reached * known)
    )
    torch.manual_seed(0)
    first, second = torch.nn.Linear(x.shape[1], WIDTH), torch.nn.Linear(WIDTH, len(LENGTHS) * LEVELS)
    optimiser = torch.optim.AdamW([*first.parameters(), *second.parameters()], weight_decay=DECAY)
    batches = [batch for _ in range(EPOCHS) for batch in torch.randperm(len(x)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-2, total_steps=len(batches))
    for batch in batches:
        scores = second(first(x[batch]).relu()).view(len(batch), len(LENGTHS), LEVELS) - 2
        loss = (trials[batch] * torch.nn.functional.softplus(scores) - hits[batch] * scores).sum() / BATCH
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    hidden = first.weight.detach().numpy().T / spread[:, None]
    arrays = {"w1": hidden, "b1": first.bias.detach().numpy() - mean @ hidden, "names": np.array(tables[0].names)}
    arrays |= {"w2": second.weight.detach().numpy().T, "b2": second.bias.detach().numpy() - 2}
    return {f"{kind}.{name}": values for name, values in arrays.items()}


def train(found: Sequence[Example]) -> ConceptModel:
    weights, words = [each.weight for each in found], [each.corpus.memo(word_table) for each in found]
    model = ConceptModel(fit("word", words, [each.shares[0] for each in found], weights))
    pairs = [model.pair_table(each.corpus, model.scores("word", table)) for each, table in zip(found, words)]
    return ConceptModel({**model.arrays, **fit("pair", pairs, [each.shares[1] for each in found], weights)})


def held_out_models(found: Sequence[Example], folds: int) -> list[ConceptModel]:
    """Cluster n is unseen by model n modulo `folds`."""
    return [train([each for each in found if each.cluster % folds != fold]) for fold in range(folds)]


def cross_validate(clusters: Sequence[Loaded], models: Sequence[ConceptModel], variant: Variant) -> str:
    trim, scores = variant.method.name == "coverage-trim", defaultdict(list)
    for number, cluster in enumerate(clusters):
        method = replace(variant.method, selector=coverage(trim=trim, model=models[number % len(models)]))
        for words in {"duc2006": [250], "papers": [150], "webnews-train": [100, 250]}.get(cluster.set, [100]):
            summary = summarize(cluster.corpus, replace(variant, method=method), Steering(Budget(words), cluster.query))
            scores[cluster.set, words].append(cluster.recall(summary.lines, Budget(words)))
    rows = (
        f"{name} at {words}: {' / '.join(map('{:.2f}'.format, np.mean(own, 0)))}"
        for (name, words), own in scores.items()
    )
    return f"{variant.name}: {'; '.join(rows)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--folds", type=int)
    parser.add_argument("-m", "--method", action="append", type=Variant.parse)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    clusters = load_clusters(arguments.data, NEWSWIRE + WEB_NEWS + PAPERS)
    found = list(examples(clusters))
    if not arguments.folds:
        np.savez_compressed(PATH, **train(found).arrays)
        return
    models = held_out_models(found, arguments.folds)
    for variant in arguments.method or [Variant.of("coverage"), Variant.of("coverage-trim")]:
        print(cross_validate(clusters, models, variant), flush=True)


if __name__ == "__main__":
    main()
