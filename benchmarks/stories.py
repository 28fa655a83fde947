"""How well and how quickly a set's pooled clusters are grouped: python -m benchmarks.stories SET [CLUSTERS]"""

import resource
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import sumlens


def b_cubed(pairs: Sequence[tuple[str, int]]) -> float:
    """F1, from each article's true cluster and found story (Bagga and Baldwin 1998)."""
    both, wanted, found = Counter(pairs), Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    precision = sum(both[pair] / found[pair[1]] for pair in pairs) / len(pairs)
    recall = sum(both[pair] / wanted[pair[0]] for pair in pairs) / len(pairs)
    return 2 * precision * recall / (precision + recall)


def main(place: str, most: str = "40") -> None:
    clusters, started = sorted(Path(place).glob("*/docs"))[: int(most)], time.perf_counter()
    stories = sumlens.open(clusters).stories
    seconds, megabytes = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    pairs = [(path.partition("/")[0], number) for number, story in enumerate(stories) for path in story.paths]
    print(f"{len(pairs):,} articles: B-cubed F1 {100 * b_cubed(pairs):.1f}, {seconds:.1f} s, {megabytes:.0f} MB")
    alone = [folder for folder in map(sumlens.open, clusters[:40]) if len(folder.documents) >= 5]
    whole = sum(len(folder.stories[0].paths) >= 0.8 * len(folder.documents) for folder in alone)
    print(f"{whole} of {len(alone)} clusters with five or more articles stay whole")


if __name__ == "__main__":
    main(*sys.argv[1:])
