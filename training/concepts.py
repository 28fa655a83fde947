"""Train the concept model and write resources/concepts.npz, or cross-validate it.

python -m training.concepts DATA
python -m training.concepts DATA --folds 5 [--without roles tree] [--out DIR]
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from sumlens.engine.coverage.concepts.inventory import LINK, PAIR, WORD, inventory
from sumlens.engine.coverage.concepts.model import LEVELS, PATH, ConceptModel, feature_names, inputs
from sumlens.engine.coverage.method import Models, coverage
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.methods import METHODS
from sumlens.engine.reading.cleanup.paragraphs import clean
from sumlens.engine.reading.document import Document
from sumlens.engine.scoring.words import query_terms
from sumlens.engine.summaries.summary import Steering, Summary, summarize
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.arrays import Floats
from training import clarity
from training.clusters import Loaded, load_clusters

KINDS = (WORD, PAIR, LINK)
HIDDEN, EPOCHS, DECAY = 96, 12, 0.5
RARE_KEPT = 0.2  # most pairs occur once and are in no summary, so a weighted sample of those is enough


@dataclass(frozen=True, eq=False)
class Rows:
    x: Floats
    shares: Floats  # [concept, level]
    weight: Floats


def _terms(corpus: Corpus, kind: int) -> list[tuple[str, str]]:
    found, stems, term = corpus.memo(inventory)[kind], list(corpus.tokens.vocabulary.terms), corpus.tokens.term
    return [(stems[a], stems[b]) for a, b in zip(term[found.first[found.example]], term[found.second[found.example]])]


def _shares(references: Corpus, kind: int) -> dict[tuple[str, str], Floats]:
    """For each concept in the references, the share of them that hold it once, twice and so on."""
    found = references.memo(inventory)[kind]
    counts = np.zeros((len(found.keys), len(references.documents)))
    np.add.at(counts, (found.concept, references.document[references.tokens.sentence[found.first]]), 1)
    return dict(zip(_terms(references, kind), (counts[:, :, None] > np.arange(LEVELS)).mean(1)))


def rows_of(cluster: Loaded) -> list[Rows]:
    """By kind. A few of the cluster's articles alone are an example too, so that the model knows small folders."""
    texts = [Document("", None, (clean(text),), str(number)) for number, text in enumerate(cluster.references)]
    references = Corpus(texts, cluster.corpus.analyser.split(texts), cluster.corpus.analyser)
    whole, random = cluster.corpus, np.random.default_rng(len(cluster.corpus))
    few = sorted(random.choice(len(whole.documents), random.choice([1, 1, 2, 3, 5]), replace=False))
    corpora = whole, Corpus([whole.documents[n] for n in few], [whole.splits[n] for n in few], whole.analyser)
    result = []
    for kind in KINDS:
        known = _shares(references, kind)
        x = np.vstack([rows for c in corpora for rows in inputs(c, query_terms(c, cluster.query), kind)])
        shares = np.array(
            [known.get(terms, np.zeros(LEVELS)) for c in corpora for terms in _terms(c, kind)], np.float32
        )
        uses = np.concatenate([np.bincount(c.memo(inventory)[kind].concept) for c in corpora])
        chance = np.where((uses == 1) & (shares[:, 0] == 0), RARE_KEPT, 1).astype(np.float32)
        kept = random.random(len(x)) < chance
        result.append(Rows(x[kept], shares[kept], 1 / chance[kept]))
    return result


def _used(corpus: Corpus, kind: int, without: Sequence[str]) -> Floats:
    return np.array([name.split(".")[0] not in without for name in feature_names(corpus, (), kind)], np.float32)


def _fit(rows: Sequence[Rows], used: Floats) -> dict[str, Floats]:
    """A network of one hidden layer, with the input scaling folded in."""
    x, shares, weight = (
        torch.from_numpy(np.concatenate([getattr(r, n) for r in rows])) for n in ("x", "shares", "weight")
    )
    mean, scale = x.mean(0), torch.from_numpy(used) / (x.std(0) + 0.05)
    x = (x - mean) * scale
    reached = torch.cat([torch.ones(len(x), 1), shares[:, :-1]], 1)
    torch.manual_seed(0)
    first = torch.nn.Linear(x.shape[1], HIDDEN)
    second = torch.nn.Parameter(torch.randn(HIDDEN, LEVELS) * 0.05)
    bias = torch.nn.Parameter(torch.logit((weight @ shares + 1) / (weight @ reached + 2)))
    optimiser = torch.optim.AdamW(
        [{"params": [*first.parameters(), second]}, {"params": [bias], "weight_decay": 0}], weight_decay=DECAY
    )
    batches = [batch for _ in range(EPOCHS) for batch in torch.randperm(len(x)).split(1024)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=len(batches), pct_start=0.1)
    for batch in batches:
        scores = first(x[batch]).relu() @ second + bias
        # Level n is the chance of an nth use given the one before, so only those who reached it count.
        loss = reached[batch] * torch.nn.functional.softplus(scores) - shares[batch] * scores
        (loss.sum(1) * weight[batch]).mean().backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    w1 = first.weight.T * scale[:, None]
    arrays = {"w1": w1, "b1": first.bias - mean @ w1, "w2": second, "b2": bias}
    return {name: array.detach().numpy() for name, array in arrays.items()}


def train(rows: Sequence[list[Rows]], example: Corpus, without: Sequence[str] = ()) -> ConceptModel:
    fitted = {kind: _fit([cluster[kind] for cluster in rows], _used(example, kind, without)) for kind in KINDS}
    names = {f"{kind}.names": np.array(feature_names(example, (), kind)) for kind in KINDS}
    return ConceptModel(names | {f"{kind}.{name}": array for kind in KINDS for name, array in fitted[kind].items()})


def held_out_models(
    clusters: Sequence[Loaded], rows: Sequence[list[Rows]], folds: int, without: Sequence[str]
) -> list[ConceptModel]:
    """For each cluster, a model that has not seen it."""
    models = [
        train([r for n, r in enumerate(rows) if n % folds != fold], clusters[0].corpus, without)
        for fold in range(folds)
    ]
    return [models[number % folds] for number in range(len(clusters))]


def summary_by(models: Models, cluster: Loaded, variant: Variant) -> Summary:
    method = replace(variant.method, selector=coverage(trim=variant.method is METHODS["coverage-trim"], models=models))
    return summarize(cluster.corpus, replace(variant, method=method), Steering(cluster.budget, cluster.query))


def cross_validate(clusters: Sequence[Loaded], models: Sequence[Models], variant: Variant, out: Path | None) -> str:
    summaries = [summary_by(model, cluster, variant).lines for model, cluster in zip(models, clusters)]
    for cluster, lines in zip(clusters, summaries) if out else ():
        assert out is not None
        (folder := out / cluster.set / variant.name).mkdir(parents=True, exist_ok=True)
        (folder / f"{cluster.name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    recall, sets = (
        np.array([c.recall(lines) for c, lines in zip(clusters, summaries)]),
        np.array([c.set for c in clusters]),
    )
    means = {"100 words": recall[sets != "duc2006"].mean(0)} | {
        s: recall[sets == s].mean(0) for s in dict.fromkeys(sets)
    }
    return f"{variant.name:32}" + "  ".join(f"{name} {one:.2f}/{two:.2f}" for name, (one, two) in means.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds sets/")
    parser.add_argument("--folds", type=int, help="cross-validate, and leave the shipped model alone")
    parser.add_argument("--without", nargs="*", default=[], choices=["roles", "tree"], help="features to leave out")
    parser.add_argument("-m", "--method", action="append", type=Variant.parse, help="default: both coverage methods")
    parser.add_argument("--out", type=Path, help="write the held-out summaries to OUT/<set>/<method>/")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    clusters = load_clusters(arguments.data)
    rows = [rows_of(cluster) for cluster in clusters]
    if not arguments.folds:
        np.savez(PATH, allow_pickle=False, **train(rows, clusters[0].corpus).arrays)
        return
    concepts = held_out_models(clusters, rows, arguments.folds, arguments.without)
    models = list(map(Models, concepts, clarity.held_out_models(*clarity.examples(clusters), arguments.folds)))
    for variant in arguments.method or map(Variant.of, ("coverage", "coverage-trim")):
        print(cross_validate(clusters, models, variant, arguments.out), flush=True)


if __name__ == "__main__":
    main()
