"""Questions, stories and facts: beside a sentence-transformers script, and on large folders.

python -m benchmarks.folders SET [--only peer scale again] [--peers PYTHON]
"""

import argparse
import os
import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path
from unittest.mock import patch

import sumlens as lens
from benchmarks.inputs import QUESTIONS, articles_of, write_folder
from benchmarks.timing import medians, report, run, run_watching_memory, seconds, sumlens
from sumlens.engine.reading.document import Document

PEERS = Path(__file__).with_name("peers.py")
COMMANDS = {"find": [QUESTIONS[0]], "stories": [], "facts": []}


def _folder(scratch: Path, articles: list[Document], size: int) -> Path:
    path = scratch / str(size)
    return path if path.exists() else write_folder(path, articles, size, vary=size > len(articles))


def peer(scratch: Path, articles: list[Document], options: argparse.Namespace) -> None:
    folder, cache = _folder(scratch, articles, 100), scratch / "warm"
    ours = sumlens("find", folder, QUESTIONS[0])
    theirs = partial(run, [options.peers, PEERS, "find", folder, QUESTIONS[0]])
    run(ours, cache)
    theirs()  # it may have to download its encoder
    times = medians({"peer": theirs, "empty cache": partial(run, ours), "cached": partial(run, ours, cache)}, 3)
    for state in ("empty cache", "cached"):
        report(f"100 articles, find, {state}", times[state], times["peer"], against="sentence-transformers")


def scale(scratch: Path, articles: list[Document], options: argparse.Namespace) -> None:
    """Each command starts with an empty cache."""
    folders = [_folder(scratch, articles, size) for size in options.sizes]
    for command in options.commands:
        for state in ("empty cache", "cached"):
            (small, _), (large, memory) = (
                run_watching_memory(sumlens(command, folder, *COMMANDS[command]), folder.with_suffix(f".{command}"))
                for folder in folders
            )
            work = f"{options.sizes[1]:,} articles, {command}, {state}, {memory:.2f} GB"
            report(work, large, small, against=f"{options.sizes[0]:,}", slower=True)


def again(scratch: Path, articles: list[Document], options: argparse.Namespace) -> None:
    """In a folder that stays open, as in the window."""
    summary = " ".join(" ".join(articles[0].paragraphs).split()[:250])
    for size in (100, options.sizes[1]):
        with patch.dict(os.environ, SUMLENS_CACHE=str(scratch / f"{size}.again")):
            folder = lens.open(_folder(scratch, articles, size))
        folder.find("What happened?")
        times = [seconds(partial(folder.find, question)) for question in QUESTIONS]
        report(f"{size:,} articles, a further question (worst {max(times):.2f})", statistics.median(times))
        report(f"{size:,} articles, checking 250 words", seconds(partial(folder.check, summary)))


SECTIONS = {section.__name__: section for section in (peer, scale, again)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("set", type=Path, help="a set of clusters with over 100 articles")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--commands", nargs="+", choices=COMMANDS, default=list(COMMANDS), help="those of `scale`")
    parser.add_argument("--sizes", type=int, nargs=2, default=[500, 5000], help="the folders of `scale`")
    parser.add_argument(
        "--peers", default=sys.executable, help="a Python that has sentence-transformers (default: this one)"
    )
    options = parser.parse_args()
    articles = articles_of(options.set)
    with tempfile.TemporaryDirectory() as name:
        for section in options.only:
            SECTIONS[section](Path(name), articles, options)


if __name__ == "__main__":
    main()
