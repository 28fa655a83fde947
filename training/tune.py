"""Score methods on the training sets without queries, as the papers did: 665 bytes, the last sentence cut.

python -m training.tune DATA ck:alpha=1 ck:alpha=10 ...
"""

import argparse
from pathlib import Path

import numpy as np

from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant
from training.clusters import load_clusters

BUDGET = Budget(665, "bytes", cut=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("methods", nargs="+", type=Variant.parse)
    arguments = parser.parse_args()
    clusters = [cluster for cluster in load_clusters(arguments.data, with_copies=True) if not cluster.query]
    sets = np.array([cluster.set for cluster in clusters])
    for variant in arguments.methods:
        recall = np.array([c.recall(summarize(c.corpus, variant, Steering(BUDGET)).lines, BUDGET) for c in clusters])
        means = {"all": recall.mean(0)} | {name: recall[sets == name].mean(0) for name in dict.fromkeys(sets)}
        print(f"{variant.name:32}", *(f"{name} {one:.2f}/{two:.2f} " for name, (one, two) in means.items()), flush=True)


if __name__ == "__main__":
    main()
