"""Halve and double each price and threshold of the coverage search, and print what that does to training summaries.

python -m training.thresholds DATA [--sets tac2009 duc2006] [-m coverage-trim]

ROUGE cannot see how a summary reads, so this shows what a price costs in content, and not that it should be lower.
"""

import argparse
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import numpy as np

from sumlens.engine.coverage.search import beam, choice, costs, ending, goal, order, prices, shortlist
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant
from training.clusters import Loaded, load_clusters
from training.sets import NEWSWIRE

MODULES = (prices, goal, shortlist, ending, costs, beam, choice, order)
FACTORS = (0.5, 2)


def constants() -> dict[str, float]:
    named = (item for module in MODULES for item in vars(module).items())
    return {name: value for name, value in named if name.isupper() and isinstance(value, int | float)}


def lines_with(cluster: Loaded, variant: Variant, changes: dict[str, float]) -> list[str]:
    with ExitStack() as stack:
        stack.enter_context(patch.object(shortlist, "ending", lambda corpus: ending.ending(corpus)))  # not remembered
        stack.enter_context(patch.object(costs, "ending", shortlist.ending))
        for module in MODULES:
            own = {name: value for name, value in changes.items() if hasattr(module, name)}
            stack.enter_context(patch.dict(vars(module), own))
        return summarize(cluster.corpus, variant, Steering(cluster.budget, cluster.query)).lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds sets/")
    parser.add_argument("--sets", nargs="+", default=NEWSWIRE)
    parser.add_argument("-m", "--method", type=Variant.parse, default="coverage")
    arguments = parser.parse_args()
    clusters = load_clusters(arguments.data, arguments.sets)
    gains = defaultdict(list)  # in ROUGE, for each summary that changes
    trials = [(name, type(value)(value * factor)) for name, value in constants().items() for factor in FACTORS]
    for cluster in clusters:
        usual = lines_with(cluster, arguments.method, {})
        for name, value in trials:
            if (lines := lines_with(cluster, arguments.method, {name: value})) != usual:
                gains[name, value].append(cluster.recall(lines) - cluster.recall(usual))
    print(f"Summaries changed, of {len(clusters)}, and the change in ROUGE-1 and ROUGE-2:")
    for name, value in trials:
        rouge_1, rouge_2 = sum(gains[name, value], np.zeros(2)) / len(clusters)
        print(f"{name:22} {value:<8g} {len(gains[name, value]):4} {rouge_1:+6.2f} {rouge_2:+6.2f}")


if __name__ == "__main__":
    main()
