"""Stories, questions and checks through the Python interface, on folders of any size.

python -m benchmarks.folders SET [SIZE ...]
"""

import argparse
import resource
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

import sumlens
from benchmarks.inputs import articles_of, write_folder
from benchmarks.timing import report, seconds

QUESTIONS = (
    "How many people lost their lives?",
    "Who was put in charge of the inquiry?",
    "Why did the talks break down?",
    "What will it cost?",
    "When does the new law take effect?",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, help="a set of clusters")
    parser.add_argument("sizes", type=int, nargs="*", default=[100, 5000])
    arguments = parser.parse_args()
    articles = articles_of(arguments.set)
    summary = " ".join(" ".join(articles[0].paragraphs).split()[:250])
    for size in arguments.sizes:
        with tempfile.TemporaryDirectory() as name:
            path, start = write_folder(Path(name, "articles"), articles, size, vary=True), time.perf_counter()
            folder = sumlens.open(path)
            len(folder.stories)
            grouping = time.perf_counter() - start
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
            report(f"{size:,} articles, read and grouped, {peak:.2f} GB", grouping)
            report(f"{size:,} articles, encoded", seconds(partial(folder.find, "What happened?")))
            times = [seconds(partial(folder.find, question)) for question in QUESTIONS]
            report(f"{size:,} articles, a question", statistics.median(times))
            report(f"{size:,} articles, checking 250 words", seconds(partial(folder.check, summary)))


if __name__ == "__main__":
    main()
